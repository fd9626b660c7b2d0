"""Any console lab: what each step accepts and refuses, with real programs."""

import json

import pytest
import yaml
from classes import feedback_of, grade_class, grades
from commands import run_grader
from games import ROOT, need_tool_for, not_passed, write_files
from pypdf import PdfReader

import grader
from grader.assignment import load_assignment
from grader.assignment.dialogues import Number
from grader.dialogue import expecting
from grader.dialogue.numerals import is_close, numerals_in

FAHRENHEIT = ROOT / "reference_solution/fahrenheit.c"


def graded(folder, source, steps, name="program.py", **more):
    need_tool_for(name)
    lab = yaml.safe_dump({"scenarios": [{"name": "it", "steps": yaml.safe_load(steps), **more}]})
    write_files(folder, {name: source, "lab.yaml": lab})
    (check,) = grader.check(folder / name, folder / "lab.yaml").checks
    return check


@pytest.mark.parametrize(
    ("printed", "steps", "verdict"),
    [
        (
            "212 Degrees   FAHRENHEIT",
            "[expect: degrees fahrenheit, expect: degreesfahrenheit, exits]",
            "pass",
        ),
        ("Celsius", "[expect: fahrenheit]", "fail"),
        ("odd", "[expect: {any: [even, odd]}]", "pass"),
        ("Grade: B", "[expect: A]", "fail"),
        ("212F", "[expect: f]", "pass"),
        ("2120", "[expect: '212']", "fail"),
        ("1 2", "[expect: '12']", "fail"),
        ("It’s done", '[expect: "it\'s"]', "pass"),
        ("212 F", r"[expect: {regex: '\bF\b'}, expect-not: {regex: '^F'}]", "pass"),
        ("212 f", r"[expect: {regex: '\bF\b'}]", "fail"),
        ("An ERROR!", "[expect-not: error]", "fail"),
        ("invalid, in order", "[expect-not: valid, expect-not: 'no']", "pass"),
        ("No errors", "[expect-not: error]", "review"),
        ("Invalid", "[expect: valid]", "review"),
        ("Invalid", "[expect: valid, expect-not: invalid]", "fail"),
        ("EVEN. Thanks for using the odd/even checker", "[expect: even, expect-not: odd]", "pass"),
        ("No idea whether it is even or odd", "[expect: even, expect-not: odd]", "fail"),
        ("even\nodd", "[expect: even, expect-not: odd]", "fail"),
        ("Prime or not? It is not prime", "[expect: prime, expect-not: not]", "fail"),
        ("A non-leap year", "[expect: leap, expect-not: non]", "fail"),
        ("Sum:-7", "[expect: {number: 7}]", "review"),
        ("Sum:-7", "[expect: {number: -7}]", "pass"),
        ("Sum: -7", "[expect: {number: 7}]", "fail"),
        ("212.009", "[expect: {number: 212, within: 0.01}, expect-not: {number: 212}]", "pass"),
        ("212.02", "[expect: {number: 212, within: 0.01}]", "fail"),
        ("bye", "[asks-again]", "fail"),
        ("bye", "[send: 1]", "fail"),
        ("bye", "[exits: 3]", "fail"),
    ],
)
def test_a_step_against_what_was_printed(tmp_path, printed, steps, verdict):
    assert graded(tmp_path, f"print({printed!r})", steps).verdict == verdict


@pytest.mark.parametrize(
    ("printed", "number", "is_there"),
    [
        ("98.599998", "98.6", True),
        ("1000001", "1000000", False),
        ("$1,234,567.50", "1234567.5", True),
        ("1.234,5 €", "1234.5", True),
        ("98,6", "98.6", True),
        ("[3,4,5]", "4", True),
        ("1.5,2.5", "2.5", True),
        ("-$5", "-5", True),
        ("($45.50)", "-45.5", True),
        ("−40°", "-40", True),
        ("is -40", "40", False),
        ("1-100", "-100", False),
        ("6.02e+23", "6.02e23", True),
        ("It is 212.", "212", True),
        ("is .5", "0.5", True),
        ("1,234.5", "234.5", False),
        ("16 288,95 €", "16288.95", True),
        ("-1\u202f000\u202f000", "-1000000", True),
        ("1'250.50", "1250.5", True),
        ("16 288", "288", True),
        ("16 2880", "16288", False),
        ("<U+2028>", "2028", False),
    ],
)
def test_numbers_however_they_are_written(printed, number, is_there):
    assert (
        any(is_close(value, Number(number)) for one in numerals_in(printed) for value in one.values)
        == is_there
    )


MENU = 'print("1. Add\\n2) Double\\n[3] Quit")'


@pytest.mark.parametrize(
    ("source", "steps", "verdict"),
    [
        (
            "c = float(input()); print(c, 'C is', c * 1.8 + 32, 'F')",
            "[send: -40, expect: {number: -40}]",
            "pass",
        ),
        ("print(float(input()) * 1.8 + 32)", "[send: -40, expect: {number: -40}]", "pass"),
        ("c = float(input()); print(c, 'C is', c * 1.8, 'F')", "[send: -40, expect: {number: -40}]", "fail"),
        ("print('You entered', input())", "[send: -40, expect: {number: -40}]", "fail"),
        ("print('Sum:', input())", "[send: 5, expect: {number: 5}]", "review"),
        ("print('Sum:', input())", "[send: 5, expect: {number: 5, echo: true}]", "pass"),
        (
            "v = [int(input()) for _ in '123']; print('Of 3: min', min(v), 'max', max(v), 'mean', sum(v) / 3)",
            "[send: [4, 9, 2], expect: {number: 9}, expect: {number: 2}]",
            "pass",
        ),
        (
            "a, b = map(int, input().split()); print('Of', a, 'and', b, 'the larger is', min(a, b))",
            "[send: 3 9, expect: {number: 9}]",
            "fail",
        ),
        ("print('You got', abs(int(input())))", "[send: 5, expect: {number: 5}]", "pass"),
        (
            "print('Largest input:', max(int(input()) for _ in '12'))",
            "[send: [5, 3], expect: {number: 5}]",
            "pass",
        ),
        (
            "import sys; print('Total', sum(map(int, sys.stdin)))",
            "[send: 7, end-input, expect: {number: 7}]",
            "pass",
        ),
        (
            "t = 0\nwhile input('Go? '): t += int(input('Sum? ')); print('Balance', t)",
            "[send: y, send: 7, expect: {number: 7}]",
            "pass",
        ),
        ("while True: print('Value', input())", "[send: 7, expect: {number: 7}]", "review"),
        ("print('1. to\\n2. be\\nCount: 1')", "[expect: {number: 2}]", "review"),
        ("print('Size:', abs(int(input())))", "[send: 5, expect: {number: 5}]", "pass"),
        (
            "while True: print(int(input('Enter a number from 0 to 212: ')) + 1)",
            "[send: 100, expect: {number: 212}]",
            "fail",
        ),
        (
            "while True: print(int(input('Celsius (up to 212)?\\n')) + 1)",
            "[send: 100, expect: {number: 212}]",
            "fail",
        ),
        (
            "n = 0\nwhile True: n += 1; print(int(input(f'Enter value {n}: ')) * 7)",
            "[send: 5, expect: {number: 2}]",
            "fail",
        ),
        (f"while True: {MENU}; print(int(input()) * 100)", "[send: 5, expect: {number: 2}]", "fail"),
        (
            "while True: print(int(input('Enter 1 to 212: ')) * 2, end='. ')",
            "[send: 106, expect: {number: 212}]",
            "pass",
        ),
        (
            "t = 0\nwhile True: t += int(input(f'Total {t}> '))",
            "[send: 0, expect: {number: 0}, send: 4, send: 5, expect: {number: 9}]",
            "review",
        ),
        ("t = 0\nwhile True: t += int(input(f'Total {t}> '))", "[send: [4, 5], expect: {number: 9}]", "pass"),
        ("while True: input('Enter 1 to 5: ')", "[send: 9, expect-not: {number: 5}]", "pass"),
    ],
)
def test_a_number_in_a_prompt_or_an_echo_is_not_the_answer(tmp_path, source, steps, verdict):
    check = graded(tmp_path, source, steps)
    assert check.verdict == verdict, check.message


def test_values_reach_the_program_as_typed(tmp_path):
    lab = "scenarios:\n- name: it\n  steps:\n  - send: 010\n  - send: no\n  - send: 1.50\n  - send:\n  - send: ~\n  - exits"
    write_files(tmp_path, {"lab.yaml": lab, "a.py": "print([input() for _ in range(5)])"})
    (play,) = grader.check(tmp_path / "a.py", tmp_path / "lab.yaml").plays
    assert "['010', 'no', '1.50', '', '~']" in play.transcript


@pytest.mark.parametrize(
    ("name", "source"),
    [
        (
            "a.c",
            '#include <stdio.h>\nint main(int n, char **v) { int x, sum = 0; FILE *f = fopen(v[2], "r"); fscanf(f, "%d", &sum); while (scanf("%d", &x) == 1) sum += x; printf("%s %d", v[1], sum); return 3; }',
        ),
        (
            "a.py",
            "import random, sys\nprint(sys.argv[1], int(open(sys.argv[2]).read()) + sum(map(int, sys.stdin)))\nsys.exit(3)",
        ),
        (
            "A.java",
            'import java.util.*;\nclass A { public static void main(String[] v) throws Exception { int sum = new Scanner(new java.io.File(v[1])).nextInt(); for (Scanner in = new Scanner(System.in); in.hasNextInt();) sum += in.nextInt(); System.out.print(v[0] + " " + sum); System.exit(3); } }',
        ),
    ],
)
def test_arguments_files_end_of_input_and_exit_status(tmp_path, name, source):
    steps = "[send: [1, 2], asks-again, end-input, expect: two words, expect: {number: 43}, exits: 3]"
    check = graded(
        tmp_path,
        source,
        steps,
        name,
        arguments="'two words' data/start.txt",
        files={"data/start.txt": "40\n"},
    )
    assert check.verdict == "pass", check.message


@pytest.mark.parametrize(
    ("source", "steps", "said"),
    [
        ("input(); print(212); 1 / 0", "[send: 1, expect: {number: 212}]", "uncaught ZeroDivisionError"),
        ("input(); input()", "[send: 1, exits]", "waits for more input"),
        ("input(); input('Press Enter to close')", "[send: 1, exits]", "Every step"),
        ("input(); input()", "[send: 1]", "Every step"),
    ],
)
def test_how_a_program_ends(tmp_path, source, steps, said):
    assert said in graded(tmp_path, source, steps).message


RETRY = "while (n := int(input('n? '))) < 0: {}\nprint(n * n)"
SQUARE = "[send: -5, asks-again, send: 5, expect: {number: 25}, exits: 0]"


@pytest.mark.parametrize(
    ("source", "steps", "verdict"),
    [
        (RETRY.format("input('Bad. Press Enter to try again')"), SQUARE, "pass"),
        ("input('Hit any key to start')\n" + RETRY.format("pass"), SQUARE, "pass"),
        (RETRY.format("input('Press Enter')").replace("n? ", "Type n and press Enter: "), SQUARE, "pass"),
        (RETRY.format("input('Press Enter')").replace("n * n", "n + n"), SQUARE, "fail"),
        (RETRY.format("pass") + "\ninput()", SQUARE, "review"),
        (RETRY.format("pass") + "\ninput('Presione Enter para salir')", SQUARE, "review"),
        (RETRY.format("pass") + "\nwhile True: input()", SQUARE, "fail"),
        (RETRY.format("pass") + "\nint(input())", SQUARE, "fail"),
        (
            "input('Press Enter'); input(); input('Press Enter'); print(input())",
            "[send: ['', a, b], expect: b, exits]",
            "pass",
        ),
    ],
)
def test_a_pause_that_the_scenario_has_no_step_for(tmp_path, source, steps, verdict):
    check = graded(tmp_path, source, steps)
    assert check.verdict == verdict, check.message


@pytest.mark.parametrize(
    ("prompt", "answer", "verdict"),
    [
        ("Even or odd? ", "even", "pass"),
        ("Even or odd? ", "no idea", "fail"),
        ("Even or odd? ", "even odd", "fail"),
        ("I spot odd numbers: ", "even", "review"),
        ("I spot odd numbers: ", "even, odd", "fail"),
    ],
)
def test_a_word_in_a_repeated_prompt_is_not_the_answer(tmp_path, prompt, answer, verdict):
    source = f"while True: input({prompt!r}); print({answer!r})"
    assert graded(tmp_path, source, "[send: 4, expect: even, expect-not: odd]").verdict == verdict


def test_void_main_is_named_as_the_cause_of_a_wrong_status(tmp_path):
    check = graded(tmp_path, "#include <stdlib.h>\nvoid main() { abs(4); }", "[exits: 77]", "a.c")
    assert "int main" in check.finding.details[0]


C_DICE = '#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\nint main() {{ srand(time(0)); {} printf("%d and %d", a, 10 * b); }}'


@pytest.mark.parametrize(
    ("name", "source", "verdict"),
    [
        (
            "a.c",
            C_DICE.format("int a = rand() % 6 + 1, b = 1 + (int) (6.0 * rand() / (RAND_MAX + 1.0));"),
            "pass",
        ),
        ("a.c", C_DICE.format("rand(); int a = rand() % 6 + 1; rand(); int b = rand() % 6 + 1;"), "pass"),
        ("a.c", C_DICE.format("int a = rand() % 6, b = rand() % 6;"), "fail"),
        ("a.c", C_DICE.format("int a = rand() % 6 + 1, b = a;"), "fail"),
        ("a.c", C_DICE.format("int a = 4, b = 4;"), "fail"),
        ("a.c", C_DICE.format("int a = rand() % 5 + 1, b = rand() % 5 + 1;"), "fail"),
        ("a.c", C_DICE.format("int a = rand() % 7 + 1, b = rand() % 7 + 1;"), "review"),
        ("a.c", C_DICE.format("int a = 6 - rand() % 6, b = 6 - rand() % 6;"), "review"),
        ("a.c", C_DICE.format("int a = (rand() >> 4) % 6 + 1, b = (rand() >> 4) % 6 + 1;"), "review"),
        (
            "a.cpp",
            '#include <cstdio>\n#include <random>\nint main() { std::default_random_engine g; int a = g() % 6 + 1, b = std::uniform_int_distribution<int>(1, 6)(g); printf("%d %d", a, 10 * b); }',
            "pass",
        ),
        ("a.py", "from random import *\nprint(randint(1, 7), 10 * randint(1, 7))", "review"),
        (
            "a.py",
            "from random import *\nfaces = [1, 2, 3, 4, 5, 6]\nfor n in 1, 10: shuffle(faces); print(n * faces[-1])",
            "review",
        ),
        (
            "a.c",
            C_DICE.format(
                "int r[40]; for (int i = 0; i < 40; i++) r[i] = rand() % 6 + 1; int a = r[11], b = r[29];"
            ),
            "review",
        ),
        ("a.c", C_DICE.format("int a = time(0) % 1000, b = 4;"), "review"),
        (
            "a.cpp",
            '#include <cstdio>\n#include <random>\nint main() { std::mt19937 g{std::random_device{}()}; std::uniform_int_distribution<int> d(1, 6); int a = d(g), b = d(g); printf("%d %d", a, 10 * b); }',
            "pass",
        ),
        (
            "a.py",
            "from random import *\nprint(choice('xyz'), randint(1, 6), choice('xyz'), 10 * choice([1, 2, 3, 4, 5, 6]))",
            "pass",
        ),
        ("a.py", "from random import *\nprint(int(random() * 6) + 1, 10 * randrange(1, 7))", "pass"),
        ("a.py", "from random import *\nprint(randrange(1, 6), 10 * randrange(1, 6))", "fail"),
        (
            "a.py",
            "from random import *\na, b = divmod(randrange(36), 6)\nprint(a + 1, 10 * b + 10)",
            "review",
        ),
        (
            "A.java",
            'class A { public static void main(String[] v) { System.out.print((new java.util.Random().nextInt(6) + 1) + " " + 10 * (int) (Math.random() * 6 + 1)); } }',
            "pass",
        ),
    ],
)
def test_forced_draws(tmp_path, name, source, verdict):
    check = graded(
        tmp_path,
        source,
        "[expect: {number: 6}, expect: {number: 20}]",
        name,
        draws={"low": 1, "high": 6, "values": [6, 2]},
    )
    assert check.verdict == verdict, check.finding


def test_a_scenarios_seed_fixes_its_chance(tmp_path):
    def drawn(seed):
        return (
            graded(tmp_path, "import random; print(random.random())", "[exits]", seed=seed)
            .finding.plays[0]
            .transcript
        )

    assert drawn(1) == drawn(1) != drawn(2)


def test_a_slow_regex_is_a_doubt(tmp_path, monkeypatch):
    monkeypatch.setattr(expecting, "REGEX_SECONDS", 0.05)
    assert graded(tmp_path, "print('a' * 60 + '!')", "[expect: {regex: '(a|aa)+$'}]").verdict == "review"


def test_with_no_builds_check_every_scenario_gets_the_compilers_message(tmp_path):
    write_files(tmp_path, {"a.c": "int main() { oops }"})
    result = grader.check(tmp_path / "a.c", "dice")
    assert [(check.verdict, "oops" in check.finding.output) for check in result.checks] == [
        ("fail", True)
    ] * 3
    assert run_grader("check", "a.c", "-a", "dice", cwd=tmp_path).stdout.count("does not compile") == 1
    assert set(not_passed(grader.check(tmp_path / "a.c", "fahrenheit")).values()) == {"fail", "skip"}


def test_a_game_may_have_steps_too_and_a_lab_may_have_hand_in_checks(tmp_path):
    write_files(
        tmp_path,
        {"game.yaml": "extends: guess-100\nscenarios: [{name: letters, steps: [send: abc, asks-again]}]"},
    )
    result = grader.check(ROOT / "reference_solution/guess.c", tmp_path / "game.yaml")
    assert (not_passed(result), result.max_score) == ({"letters": "fail"}, 17)
    write_files(
        tmp_path,
        {
            "lab.yaml": "extends: fahrenheit\nrubric: {honesty: 1, too cold: none, boiling point: 5}",
            "work/a.c": FAHRENHEIT.read_text(),
        },
    )
    result = grader.check(tmp_path / "work", tmp_path / "lab.yaml")
    assert (not_passed(result), result.score, result.max_score) == ({"honesty": "fail"}, 9, 10)


def test_a_failure_is_shown_marked_and_can_be_replayed(tmp_path):
    write_files(tmp_path, {"a.py": "c = float(input('Celsius? ')); print(c, 'is', c * 1.8)"})
    said = run_grader(
        "check",
        "a.py",
        "-a",
        "fahrenheit",
        "--only",
        "where the scales meet,too cold",
        "--show-hidden",
        cwd=tmp_path,
    ).stdout
    assert "      -40.0 is -72.0\n      ^^^^^ this only repeats what was typed" in said
    assert "grader play a.py -a fahrenheit --scenario 'too cold'" in said
    assert "boiling" not in said
    assert (
        "Celsius? [-500]"
        in run_grader("play", "a.py", "-a", "fahrenheit", "--scenario", "too cold", cwd=tmp_path).stdout
    )


def test_the_plan_says_when_only_a_hidden_scenario_meets_a_demand(tmp_path):
    write_files(tmp_path, {"lab.yaml": "extends: fahrenheit\ndemands: {a tie: [where the scales meet]}"})
    run_grader("plan", "-a", "lab.yaml", "-o", "plan.pdf", cwd=tmp_path)
    assert "a tie A hidden scenario" in PdfReader(tmp_path / "plan.pdf").pages[0].extract_text()


def test_a_hidden_scenario_reaches_no_student(tmp_path):
    write_files(tmp_path, {"class/a.py": "print('You typed', input())", "class/b.c": FAHRENHEIT.read_text()})
    done = run_grader("check", "class/a.py", "-a", "fahrenheit", "--json", "result.json", cwd=tmp_path)
    texts = [
        " ".join(page.extract_text() for page in PdfReader(pdf).pages)
        for pdf in tmp_path.glob("reports/*/*.pdf")
    ]
    texts += [done.stdout, (tmp_path / "reports/a.py/transcript.txt").read_text()]
    grade_class(tmp_path / "class", "-a", "fahrenheit")
    texts.append(feedback_of(tmp_path / "graded", "a.py"))
    assert [("-500" in text, "-40" in text) for text in texts] == [(True, False)] * 6
    assert "After we typed -40" in (tmp_path / "graded/index.html").read_text()
    assert "You typed -40" in json.loads((tmp_path / "result.json").read_text())["plays"][-1]["transcript"]
    assert grades(tmp_path / "graded", "score", "where the scales meet") == {
        "a.py": ("1", "0"),
        "b.c": ("7", "1"),
    }


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("steps:\n    - sned: 1", "line 4: 'sned' is not a step. Did you mean 'send'?"),
        ("steps:\n    - send 1", "line 4: .*with a colon"),
        ("steps:\n    - send: !", "line 4: .*in quotes"),
        ("steps:\n    - send: ! 5", "line 4: .*in quotes"),
        ("steps:\n    - send: &5", "line 4: .*in quotes"),
        ("steps:\n    - send: #5", "line 4: .*in quotes"),
        ("steps:\n    - send: *", "line 4: .*symbol in quotes"),
        ("steps:\n    - send: -", "line 4: .*symbol in quotes"),
        ("steps: [exits]\nlanguages: [C++]", "line 4: .*Did you mean 'cpp'"),
        ("steps:\n    - {}", "line 4: this step is empty"),
        ("steps:\n    - expect: Total: 5", "line 4: .*colon in quotes"),
        ('steps:\n    - expect: {regex: "\\d+"}', "line 4: .*single quotes"),
        ('steps:\n    - expect: {regex: "\\bF"}', "line 4: .*single quotes"),
        ("steps:\n    - expect: {regex: '(a'}", "line 4: this is not a valid regex"),
        ("steps:\n    - expect: {numbr: 1}", "line 4: .*Did you mean 'number'?"),
        ("steps:\n    - expect: {number: ten}", "line 4: 'ten' is not a number"),
        ("steps:\n    - expect: [a, b]", "line 4: .*any:"),
        ("steps:\n    - expect: # comment", "line 4: .*no text"),
        ("steps:\n    - exits\n    - send: 1", "line 5: 'send' comes after 'exits'"),
        ("steps: [exits: -1]", "line 3: .*255"),
        ("step: [exits]", "line 3: .*Did you mean 'steps'?"),
        ("points: 1", "line 2: this scenario needs 'steps'"),
        ("steps: [exits]\n  target: 5", "line 4: unknown key 'target'"),
        ("steps: [exits]\n  draws: [1, 2]", "line 4: give the range too"),
        ("steps: [exits]\n  draws: {low: 1, high: 6, values: [7]}", "line 4: 7 is outside 1 to 6"),
        ("steps: [exits]\n  files: {../x: text}", "line 4: .*cannot be put"),
        ("steps: [exits]\n  files: {x: {from: absent.txt}}", "line 4: cannot read"),
        ("steps: [exits]\nrubric: {hints: 1}", "line 4: 'hints' is a check of the guessing game"),
        ("steps: [exits]\nsamples: [{file: a.c, fails: ti}]", "line 4: there is no check named 'ti'"),
    ],
)
def test_a_mistake_names_file_line_and_fix(tmp_path, text, said):
    write_files(tmp_path, {"lab.yaml": f"scenarios:\n- name: it\n  {text}\n"})
    with pytest.raises(grader.GraderError, match=f"lab.yaml, {said}"):
        load_assignment(tmp_path / "lab.yaml")
