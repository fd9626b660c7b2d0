"""The reference games earn full marks, and one mistake fails one check."""

import subprocess

import pytest
from games import DRAW, REFERENCE, ROOT, failures, finding, grade_game, need, not_passed, write_files

import grader

LOW, HIGH = 'printf("Too low.\\n");', 'printf("Too high.\\n");'
WIN = 'printf("Correct! You found it in %d %s.\\n", turns, turns == 1 ? "guess" : "guesses");'
REFUSAL = 'printf("Please stay between %d and %d.\\n", LOWEST, HIGHEST);'
SEED = "srand((unsigned) time(NULL));"

C_MISTAKES = {
    "builds: a missing semicolon": {"int turns = 0;": "int turns = 0"},
    "intro: no range": {'from %d to %d.\\n", LOWEST, HIGHEST': '.\\n"'},
    "intro: only the top": {'from %d to %d.\\n", LOWEST, HIGHEST': 'up to %d.\\n", HIGHEST'},
    "prompts: only the first is asked for": {
        'printf("Guess %d: ", turn);': 'if (turn == 1) printf("Guess: ");'
    },
    "prompts: replies come late": {'"%d", &guess': '"%d\\n", &guess'},
    "hints: swapped": {"guess < target": "guess > target + 0", "(guess > target)": "(guess < target)"},
    "hints: wrong next to the target": {"guess < target": "guess < target || guess == target + 1"},
    "hints: the same for both": {"Too high": "Too low"},
    "hints: none": {LOW: 'puts("Wrong.");', HIGH: 'puts("Wrong.");'},
    "hints: a ; after the if": {
        "if (guess < target) {": f"if (guess < target); if (guess != target) {LOW} if (guess < target) {{",
        f"{LOW}\n        }}": "}",
    },
    "hints: only for high guesses": {LOW: ""},
    "hints: the right guess gets one": {"found = true;": "found = true;" + HIGH},
    "win: cannot be won": {"guess > target": "guess >= target"},
    "win: the last turn is a loss": {"if (found)": "if (turns < MAX_TURNS)"},
    "win: every win is also a loss": {
        '} else {\n        printf("You have used': '} {\n        printf("You have used'
    },
    "win: a loss is called a win": {"if (found)": "if (true)"},
    "win: the game goes on": {"!found && ": "", "found = true;": "found = true;" + WIN},
    "win: any guess wins": {
        "if (guess < target)": "if (guess = target) found = true; else if (guess < target)"
    },
    "count: one short": {'%s.\\n", turns,': '%s.\\n", turns - 1,'},
    "count: turns left instead": {'%s.\\n", turns,': '%s.\\n", MAX_TURNS - turns,'},
    "count: none": {WIN: 'puts("Correct!");'},
    "turn-limit: nine": {"turns < MAX_TURNS": "turns < MAX_TURNS - 1"},
    "turn-limit: eleven": {"turns < MAX_TURNS": "turns <= MAX_TURNS"},
    "turn-limit: one": {"turns < MAX_TURNS": "turns < 1"},
    "turn-limit: none": {" && turns < MAX_TURNS": ""},
    "reveal: no number": {' The number was %d.\\n", target': '\\n"'},
    "reveal: always fifty": {'was %d.\\n", target': 'was %d.\\n", 50'},
    "range: from 0": {DRAW["c"]: "rand() % 100"},
    "range: never 100": {DRAW["c"]: "rand() % 99 + 1"},
    "range: 101 at the very top": {DRAW["c"]: "rand() / (double) RAND_MAX * 100 + 1"},
    "range: to 10": {DRAW["c"]: "rand() % 10 + 1"},
    "range: to 1000, scaled": {DRAW["c"]: "rand() / (RAND_MAX + 1.0) * 1000 + 1"},
    "random: no seed": {SEED: ""},
    "random: a constant seed": {SEED: "srand(7);"},
    "random: seeded after the draw": {SEED: "", "int turns = 0;": "int turns = 0;" + SEED},
    "random: a constant": {DRAW["c"]: "42"},
    "random: drawn each turn": {"turns++;": f"turns++; target = {DRAW['c']};"},
    "random: taken from the clock each turn": {
        DRAW["c"]: "0",
        "turns++;": "turns++; target = time(0) % 100 + 1;",
    },
    "endpoints: 1 refused": {"guess >= LOWEST": "guess > LOWEST"},
    "endpoints: 100 refused as too high": {"guess <= HIGHEST": "guess < HIGHEST", REFUSAL: HIGH},
    "invalid: ends the game": {REFUSAL: REFUSAL + "exit(1);"},
    "invalid: an unannounced sentinel": {REFUSAL: "if (guess == 0) exit(0);" + REFUSAL},
    "no-crash: on a win at once": {WIN: WIN + 'printf("%d\\n", target / (turns - 1));'},
    "no-crash: a missing &": {"&guess": "guess", "int guess;\n\n": "int guess = 0;\n"},
    "no-globals: a counter": {"    int turns = 0;\n": "", "int main": "int turns;\nint main"},
}
PYTHON_MISTAKES = {
    "builds: a missing colon": {"if found:": "if found"},
    "hints: swapped": {'"Too low."': '"My number is lower."', '"Too high."': '"My number is higher."'},
    "win: the last turn is a loss, after a word of its own": {
        "            found = True": "            found = turns < MAX_TURNS or print('Hot!')"
    },
    "range: never 100": {"randint": "randrange"},
    "range: truncated": {DRAW["py"]: "int(random.uniform(1, 100))"},
    "random: a constant seed": {"    target =": "    random.seed(1)\n    target ="},
    "random: drawn each turn": {"turns += 1": f"turns += 1; target = {DRAW['py']}"},
    "no-crash: an exception": {"found = True": "found = 1 / (turns - 1)"},
    "no-globals: assigned in a function": {"    target =": "    global turns\n    target ="},
}
MISTAKES = [
    pytest.param(language, name.partition(":")[0], changes, id=f"{language} {name}")
    for language, mistakes in (("c", C_MISTAKES), ("py", PYTHON_MISTAKES))
    for name, changes in mistakes.items()
]


@pytest.mark.parametrize("language", REFERENCE)
def test_a_correct_game_earns_full_marks(tmp_path, language):
    result = grade_game(tmp_path, language)
    assert (not_passed(result), result.score, result.max_score, result.notes) == ({}, 16, 16, ())


def test_the_reference_game_builds_without_a_warning(tmp_path):
    need("make")
    folder = ROOT / "reference_solution"
    write_files(tmp_path, {name: (folder / name).read_bytes() for name in ("Makefile", "guess.c")})
    done = subprocess.run(["make", "-C", tmp_path], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert "-Wall -Wextra" in done.stdout


@pytest.mark.parametrize(("language", "check", "changes"), MISTAKES)
def test_one_mistake_fails_one_check(tmp_path, language, check, changes):
    result = grade_game(tmp_path, language, changes)
    assert failures(result) == {check: "fail"}
    assert {other.finding.blocked_by for other in result.checks} <= {check, None}
    shown = finding(result, check)
    assert shown.excerpt or shown.lines or shown.output, "a failure must show its evidence"


@pytest.mark.parametrize(("low", "high"), [(1, 10), (1, 20), (1, 50), (20, 100)])
def test_a_narrower_range_costs_only_the_checks_of_the_range(tmp_path, low, high):
    changes = {"LOWEST 1\n": f"LOWEST {low}\n", "HIGHEST 100": f"HIGHEST {high}"}
    result = grade_game(tmp_path, "c", changes | {'"Guess %d: ", turn': '"Your guess: "'})
    assert not_passed(result) == dict.fromkeys(("intro", "range", "endpoints"), "fail")
    assert all(play.target is None or low <= play.target <= high for play in finding(result, "range").plays)


def test_a_narrower_range_hides_no_other_mistake(tmp_path):
    result = grade_game(tmp_path, "c", {"HIGHEST 100": "HIGHEST 50"} | C_MISTAKES["count: one short"])
    assert set(failures(result)) == {"intro", "range", "endpoints", "count"}


def test_refusing_half_the_guesses_says_nothing_sure_of_the_number(tmp_path):
    changes = {"guess <= HIGHEST": "guess <= 50", REFUSAL: 'puts("Only 1 to 50, please.");'}
    assert not_passed(grade_game(tmp_path, "c", changes)) == {"endpoints": "fail", "range": "review"}


@pytest.mark.parametrize(
    ("mistake", "blocked"),
    [
        ("turn-limit: none", {"reveal"}),
        ("turn-limit: nine", set()),
        ("random: no seed", set()),
        ("random: a constant", {"range"}),
        ("endpoints: 1 refused", set()),
        ("no-crash: on a win at once", set()),
        ("prompts: replies come late", set()),
        ("win: the last turn is a loss", set()),
    ],
)
def test_a_check_is_blocked_only_when_it_cannot_be_observed(tmp_path, mistake, blocked):
    verdicts = not_passed(grade_game(tmp_path, "c", C_MISTAKES[mistake]))
    assert {check for check, verdict in verdicts.items() if verdict == "skip"} == blocked


@pytest.mark.parametrize(
    ("mistake", "hint", "line"),
    [
        ("range: from 0", "+ 1 may be missing", "rand() % 100"),
        ("random: no seed", "never be seeded", "rand() %"),
        ("random: a constant seed", "same seed", "srand(7)"),
        ("hints: a ; after the if", "a ; straight after an if", "if (guess < target);"),
        ("count: one short", "winning guess may not be getting counted", "turns++"),
        ("prompts: replies come late", "end of a scanf format", '"%d\\n"'),
        ("no-crash: a missing &", "& may be missing", 'scanf("%d", guess)'),
        ("win: any guess wins", "==", "guess = target"),
        ("win: the last turn is a loss", "turn counter alone", "if (turns < MAX_TURNS)"),
    ],
)
def test_a_known_mistake_is_named_with_its_line(tmp_path, mistake, hint, line):
    shown = finding(grade_game(tmp_path, "c", C_MISTAKES[mistake]), mistake.partition(":")[0])
    assert hint in shown.hint
    assert line in shown.lines[0].text
    assert line in (tmp_path / "guess.c").read_text().split("\n")[shown.lines[0].line - 1]


@pytest.mark.parametrize(
    ("mistake", "said", "typed", "marked"),
    [
        ("hints: a ; after the if", "both too low and too high", range(51, 101), "Too low"),
        ("hints: the same for both", "low when it is too high", range(51, 101), "Too low"),
        ("count: turns left instead", "goes down with each guess", [1], "8"),
    ],
)
def test_the_play_shown_is_one_that_goes_wrong(tmp_path, mistake, said, typed, marked):
    shown = finding(grade_game(tmp_path, "c", C_MISTAKES[mistake]), mistake.partition(":")[0])
    play = shown.plays[0]
    assert said in shown.message
    assert int(play.inputs[shown.excerpt.input_count - 1]) in typed
    assert play.transcript[slice(*shown.excerpt.mark)] == marked


def test_seeding_in_the_loop_is_named(tmp_path):
    changes = {SEED: "", "turns++;": f"turns++; {SEED} target = {DRAW['c']};"}
    shown = finding(grade_game(tmp_path, "c", changes), "random")
    assert "srand and the draw may be inside the loop" in shown.hint
    assert SEED in shown.lines[0].text


@pytest.mark.parametrize(
    ("language", "changes", "cause", "line"),
    [
        ("c", {"<stdbool.h>": "<conio.h>"}, "only on Windows", "conio.h"),
        ("c", {"    int turns = 0": "\xa0\xa0int turns = 0"}, "no-break spaces", "turns = 0"),
        ("c", {"scanf(": "scanf_s("}, "only on Windows", "scanf_s"),
        ("py", {'print("Too low.")': 'print "Too low."'}, "Python 2", 'print "Too low."'),
        ("py", {"input(": "raw_input("}, "Python 2", "raw_input"),
        ("py", {"import random": "import random, msvcrt"}, "only on Windows", "msvcrt"),
        ("py", {"    turns = 0": "\xa0\xa0\xa0\xa0turns = 0"}, "no-break spaces", "turns = 0"),
    ],
)
def test_a_failed_build_names_its_cause(tmp_path, language, changes, cause, line):
    shown = finding(grade_game(tmp_path, language, changes), "builds")
    assert shown.verdict == "fail"
    assert cause in shown.message
    assert line in shown.lines[0].text


def test_the_penalty_is_taken_and_a_score_stops_at_zero(tmp_path):
    result = grade_game(tmp_path, "c", C_MISTAKES["no-globals: a counter"])
    penalty = next(check for check in result.checks if check.id == "no-globals")
    assert (result.score, penalty.points, penalty.max_points) == (11, -5, 0)
    assert grader.check(tmp_path / "guess.c", only=["builds", "no-globals"]).score == 0


@pytest.mark.parametrize(
    ("changes", "rules"),
    [
        ({"HIGHEST 100": "HIGHEST 20", "TURNS 10": "TURNS 5"}, {"high": 20, "turns": 5}),
        ({"HIGHEST 100": "HIGHEST 10"}, {"high": 10}),
        ({"HIGHEST 100": "HIGHEST 5", "TURNS 10": "TURNS 2"}, {"high": 5, "turns": 2}),
        ({"LOWEST 1": "LOWEST (-50)", "HIGHEST 100": "HIGHEST 50"}, {"low": -50, "high": 50}),
        ({"HIGHEST 100": "HIGHEST 1000000", "TURNS 10": "TURNS 20"}, {"high": 1000000, "turns": 20}),
        ({" && turns < MAX_TURNS": ""}, {"turns": None}),
    ],
)
def test_the_scenarios_follow_the_rules(tmp_path, changes, rules):
    assert not_passed(grade_game(tmp_path, "c", changes, rules=rules)) == {}
    assert failures(grade_game(tmp_path, "c", changes)), "the same game is wrong under the lab's own rules"


def test_a_count_that_is_two_off(tmp_path):
    result = grade_game(tmp_path, "c", {'.\\n", turns,': '.\\n", turns + 2,'})
    assert failures(result) == {"count": "fail"}
    assert "two guesses more" in finding(result, "count").message


def test_a_range_that_lacks_only_its_lowest_number(tmp_path):
    result = grade_game(tmp_path, "c", {"LOWEST + rand() % (HIGHEST - LOWEST + 1)": "2 + rand() % 99"})
    assert failures(result) == {"range": "fail"}
    assert "never be 1" in finding(result, "range").message
