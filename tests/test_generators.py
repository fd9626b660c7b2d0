"""Every usual source of randomness is steered; any other is searched, or played blind."""

import pytest
from games import DRAW, ONE_SCENARIO, ONE_WIN, grade_game, not_passed, write_game

import grader
from grader.assignment import load_assignment
from grader.grading.one_program import workspace_for
from grader.languages import building
from grader.languages.chance import Chance, Draw
from grader.submission import load_submission

ENGINE = "std::mt19937 engine(std::random_device{}());"
CLOCK_SEED = "std::chrono::steady_clock::now().time_since_epoch().count()"
C_HEADERS = {"#include <time.h>": "#include <time.h>\n#include <unistd.h>\n#include <sys/random.h>"}

C_DRAWS = [
    "100 - rand() % 100",
    "rand() / (RAND_MAX + 1.0) * 100 + 1",
    "rand() / (RAND_MAX / 100 + 1) + 1",
    "(rand() >> 8) % 100 + 1",
    "rand() % 10 * 10 + rand() % 10 + 1",
    "({ int r; do r = rand() % 128; while (r < 1 || r > 100); r; })",
    "(srandom(getpid()), random() % 100 + 1)",
    "(srand48(clock()), lrand48() % 100 + 1)",
    "(srand48(time(0)), drand48() * 100 + 1)",
    "({ unsigned state = time(0); rand_r(&state) % 100 + 1; })",
    "({ unsigned arc4random(void); arc4random() % 100 + 1; })",
    "({ unsigned arc4random_uniform(unsigned); arc4random_uniform(100) + 1; })",
    "({ unsigned r; getrandom(&r, sizeof r, 0); r % 100 + 1; })",
    '({ unsigned r; fread(&r, sizeof r, 1, fopen("/dev/urandom", "rb")); r % 100 + 1; })',
    "time(0) % 100 + 1",
    "(time(0) * 1103515245u + 12345) / 65536 % 100 + 1",
]
PYTHON_DRAWS = [
    ("random", "random.choice(range(1, 101))"),
    ("random", "random.choices(range(1, 101))[0]"),
    ("random", "random.sample(range(1, 101), 1)[0]"),
    ("random", "int(random.uniform(1, 101))"),
    ("random", "round(random.random() * 99) + 1"),
    ("random", "random.getrandbits(32) % 100 + 1"),
    ("random", "random.SystemRandom().randint(1, 100)"),
    ("random", "(deck := list(range(1, 101)), random.shuffle(deck), deck.pop())[2]"),
    ("secrets", "secrets.randbelow(100) + 1"),
    ("secrets", "int(secrets.token_hex(4), 16) % 100 + 1"),
    ("os, random", "int.from_bytes(os.urandom(4), 'little') % 100 + 1"),
    ("time", "int(time.time() * 1) % 100 + 1"),
    ("datetime, random", "datetime.datetime.now().microsecond % 100 + 1"),
    ("numpy", "numpy.random.randint(1, 101)"),
    ("numpy", "numpy.random.default_rng().integers(1, 100, endpoint=True)"),
]
CPP_CHANGES = [
    {ENGINE: f"std::mt19937_64 engine({CLOCK_SEED});"},
    {ENGINE: "std::default_random_engine engine(std::time(nullptr));"},
    {ENGINE: "std::random_device engine;"},
    {ENGINE: "std::srand(std::time(nullptr));", DRAW["cpp"]: "std::rand() % 100 + 1"},
]
JAVA_DRAWS = [
    "(int) (Math.random() * 100) + 1",
    "java.util.concurrent.ThreadLocalRandom.current().nextInt(1, 101)",
    "new java.security.SecureRandom().nextInt(100) + 1",
    "new SplittableRandom().nextInt(1, 101)",
    "new Random(System.currentTimeMillis()).ints(1, 101).findFirst().getAsInt()",
    "java.util.random.RandomGenerator.getDefault().nextInt(100) + 1",
    "0; List<Integer> deck = new ArrayList<>(); for (int n = 1; n <= 100; n++) deck.add(n);"
    " Collections.shuffle(deck, new Random()); target = deck.get(0)",
]


def assert_steered(result):
    assert not_passed(result) == {}
    targets = {play.name: play.target for play in result.plays}
    assert (targets["Lowest target"], targets["Win at once"], targets["Highest target"]) == (1, 50, 100)


@pytest.mark.parametrize("draw", C_DRAWS)
def test_c(tmp_path, draw):
    assert_steered(grade_game(tmp_path, "c", {DRAW["c"]: draw, **C_HEADERS}))


@pytest.mark.parametrize(("modules", "draw"), PYTHON_DRAWS)
def test_python(tmp_path, modules, draw):
    if modules == "numpy":
        pytest.importorskip("numpy")
    assert_steered(grade_game(tmp_path, "py", {"import random": f"import {modules}", DRAW["py"]: draw}))


@pytest.mark.parametrize("changes", CPP_CHANGES)
def test_cpp(tmp_path, changes):
    assert_steered(grade_game(tmp_path, "cpp", changes))


@pytest.mark.parametrize("draw", JAVA_DRAWS)
def test_java(tmp_path, draw):
    """A whole grading in Java is slow, so this plays only the targets that matter."""
    path = write_game(tmp_path, "java", {DRAW["java"]: draw})
    assignment = load_assignment("guess-100")
    with workspace_for(path, assignment) as workspace:
        program = building.build(load_submission(path), path.name, assignment, workspace)
        for target in (1, 42, 100):
            with program.run(Chance(0, Draw.aimed_at(target - 1, 100))) as run:
                assert run.type(str(target)).output == "Correct! Guesses: 1\n"


@pytest.mark.parametrize(
    ("language", "changes"),
    [
        ("cpp", {ENGINE: "std::mt19937 engine;"}),
        ("java", {"new Random()": "new Random(7)"}),
    ],
)
def test_an_engine_with_no_fresh_seed_fails_random_alone(tmp_path, language, changes):
    assert not_passed(grade_game(tmp_path, language, changes, only=["random", "range"])) == {"random": "fail"}


def test_an_unsteered_run_draws_what_the_student_sees(tmp_path):
    changes = {"    target =": "    random.seed(2024)\n    target ="}
    messages = [check.message for check in grade_game(tmp_path, "py", changes, only=["random"]).checks]
    assert "Your number is 61 in every run." in messages


def test_draws_that_pick_a_message_are_no_redraw(tmp_path):
    taunt = 'print(random.choice(["Ha!", "Not even close.", "You will never win."]), "Too low.")'
    assert not_passed(grade_game(tmp_path, "py", {'print("Too low.")': taunt})) == {}


def test_drawing_the_same_number_again_is_no_redraw(tmp_path):
    changes = {
        DRAW["c"]: "0; unsigned seed = time(0)",
        "turns++;": "turns++; srand(seed); target = rand() % 100 + 1;",
    }
    assert not_passed(grade_game(tmp_path, "c", changes)) == {}


def test_both_ends_but_little_between_is_for_review(tmp_path):
    assert not_passed(grade_game(tmp_path, "c", {DRAW["c"]: "rand() % 10 * 11 + 1"})) == {"range": "review"}


UNSTEERABLE = {DRAW["py"]: "int.from_bytes(open('/dev/urandom', 'rb').read(4), 'big') % 100 + 1"}


def test_blind_play_decides_what_it_can(tmp_path):
    result = grade_game(tmp_path, "py", UNSTEERABLE)
    verdicts = not_passed(result)
    assert set(verdicts.values()) == {"review"}
    assert {"range", "reveal"} <= verdicts.keys() <= {"range", "reveal", "win"}
    assert "neither steered nor repeated" in result.notes[0]


def test_blind_play_still_finds_swapped_hints(tmp_path):
    swapped = {'"Too low."': '"Go lower."', '"Too high."': '"Go higher."'}
    assert not_passed(grade_game(tmp_path, "py", UNSTEERABLE | swapped))["hints"] == "fail"


@pytest.mark.parametrize(
    ("language", "changes"),
    [
        ("c", {"turns++;": 'turns++; sleep(900); usleep(9e8); system("sleep 900");', **C_HEADERS}),
        ("c", {"turns++;": "turns++; for (time_t until = time(0) + 9; time(0) < until;);"}),
        (
            "py",
            {
                "turns += 1": "turns += 1; import time, asyncio; time.sleep(900); asyncio.run(asyncio.sleep(900))"
            },
        ),
        ("cpp", {"int guess;": "int guess; std::this_thread::sleep_for(std::chrono::hours(1));"}),
        (
            "java",
            {
                "int guess =": "Thread.sleep(900000); java.util.concurrent.TimeUnit.HOURS.sleep(1); int guess ="
            },
        ),
    ],
)
def test_sleeps_are_skipped(tmp_path, language, changes):
    assert not_passed(grade_game(tmp_path, language, changes, assignment=ONE_WIN)) == {}


def test_the_seed_fixes_the_clock_the_process_id_and_the_entropy(tmp_path):
    show = "import os, time; print(time.time(), os.getpid(), os.urandom(9), hash('a'))\n    turns = 0"
    path = write_game(tmp_path, "py", {"turns = 0": show})
    first, again, other = (grader.check(path, ONE_SCENARIO, seed=seed).to_json() for seed in (5, 5, 6))
    assert first == again
    assert first["plays"] != other["plays"]


def test_the_seed_fixes_numpys_own_generators(tmp_path):
    pytest.importorskip("numpy")
    show = "import numpy; print(numpy.random.PCG64().random_raw())\n    turns = 0"
    path = write_game(tmp_path, "py", {"turns = 0": show})
    first, again, other = (grader.check(path, ONE_WIN, seed=seed).plays[0].transcript for seed in (5, 5, 6))
    assert first == again
    assert first.split()[0] != other.split()[0]


def test_a_program_whose_own_replay_differs_is_told_so(tmp_path):
    noise = "print(open('/dev/urandom', 'rb').read(16).hex())\n    if found:"
    assert "no starting value" in grade_game(tmp_path, "py", {"if found:": noise}).notes[0]


def test_a_game_that_imports_random_but_takes_its_number_from_a_hash(tmp_path):
    result = grade_game(tmp_path, "py", {DRAW["py"]: 'hash("secret") % 100 + 1'}, only=["random"])
    assert not_passed(result) == {}
