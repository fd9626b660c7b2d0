"""Desk checks of Python and pseudocode, forcing the target, and what the command prints and writes."""

import json

import pytest
from commands import run_grader
from games import REFERENCE, ROOT, changed, finding, need, write_files
from pypdf import PdfReader
from rich.cells import cell_len
from traces import outline, traced, values_of

import grader
from grader.errors import GraderError
from grader.teaching.tracing.phrasing import summary
from grader.teaching.tracing.text import blank_text, trace_text

YES_NO = ROOT / "reference_solution/yes_no.py"
NO_HINTS = "import random, time\n{}\nguess = int(input())\nif guess == n:\n    print('yes')\n"


@pytest.mark.parametrize(
    "game",
    [REFERENCE["py"], REFERENCE["c"], ROOT / "reference_solution/guess.pseudo"],
    ids=lambda path: path.suffix,
)
def test_a_trace_prints_what_a_play_prints(game):
    if game.suffix == ".c":
        need("gdb")
    options = [game, "--target", 42, "--input", 50, "--input", 7, "--input", 42, "--json", "-"]
    trace, play = (json.loads(run_grader(command, *options).stdout) for command in ("trace", "play"))
    typed = {None: ""} | {text: f"{text}\n" for text in play["inputs"]}
    assert "".join(step["output"] + typed[step["input"]] for step in trace["steps"]) == play["transcript"]
    assert (trace["transcript"], trace["ending"], trace["notes"]) == (play["transcript"], "exit 0", [])
    assert trace["format"] == 1
    assert {"line", "source", "changed", "condition", "input", "output"} <= trace["steps"][0].keys()


def test_conditions_and_loops(tmp_path):
    source = "n = 0\nwhile (n < 2 and\n       n != 7):\n    if n: print('one')\n    elif n == 0: pass\n    n += 1\nfor c in 'a':\n    w = input('? ')\n"
    trace = traced(tmp_path, "t.py", source, "hi")
    assert outline(trace) == [
        *[(1, {"n": "0"}), (2, True), (4, False), (5, True), (5,), (6, {"n": "1"})],
        *[(2, True), (4, True), (4, "one\n"), (6, {"n": "2"}), (2, False)],
        *[(7, {"c": "'a'"}, True), (8, {"w": "'hi'"}, "? ", "hi"), (7, False)],
    ]
    assert [step.source for step in trace.steps[1:5]] == [
        "while (n < 2 and n != 7):",
        "if n:",
        "elif n == 0:",
        "pass",
    ]
    assert (
        summary(trace)
        == "With the input hi, t.py ran for 14 steps. The loop at line 2 ran twice; the loop at line 7 ran once. It ended normally."
    )


def test_each_call_has_its_own_variables(tmp_path):
    source = "def f(n):\n    if n == 0:\n        return 1\n    return 2 * f(n - 1)\nx = f(1)\n"
    assert outline(traced(tmp_path, "t.py", source)) == [
        *[
            (5,),
            (1, {"n": "1"}),
            (2, False),
            (4,),
            (1, {"n": "0"}),
            (2, True),
            (3, "1"),
            (4, "2"),
            (5, {"x": "2"}),
        ]
    ]


def test_looking_runs_none_of_the_programs_code(tmp_path):
    source = """import sys
class Loud:
    def __init__(self): self.size = [1]
    def __bool__(self): print('asked'); return False
    def __repr__(self): print('shown'); return ''
a, out, f = Loud(), sys.stdout, lambda: 0
if a and 1: pass
a.size.append(2)
"""
    trace = traced(tmp_path, "t.py", source)
    assert trace.transcript == "asked\n"
    assert values_of(trace, "a") == ["Loud(size=[1])", "Loud(size=[1, 2])"]
    assert {name for step in trace.steps for name in step.changed} == {"a", "self"}


def test_an_imported_file_and_a_generator_are_followed(tmp_path):
    write_files(tmp_path, {"lib.py": "def two():\n\xa0\xa0yield 1\n\xa0\xa0yield 2\n"})
    trace = traced(tmp_path, "t.py", "import lib\nfor n in lib.two():\n    print(n)\n")
    assert [
        trace.place(step.file, step.line) for step in trace.steps if step.output or "yield" in step.source
    ] == ["lib.py:2", "3", "lib.py:3", "3"]
    assert (values_of(trace, "n"), trace.loops) == (["1", "2"], {("t.py", 2): 2})


@pytest.mark.parametrize(
    ("source", "inputs", "said"),
    [
        ("input()\ninput()\n", ["a"], "The inputs ran out while it waited for another at line 2."),
        ("input()\n", ["a", "b c"], 'It never read the last input: "b c".'),
        ("def f():\n    int('x')\nf()\n", [], "It stopped on an uncaught ValueError at line 2."),
        ("raise SystemExit(3)\n", [], "It ended with exit status 3."),
        (
            "for i in range(99): pass\n",
            [],
            "more than 20 steps, so the table is cut there. Up to the cut, the loop at line 1 ran 10 times. After the cut it ended normally.",
        ),
        (
            "while True: print('x' * 999)\n",
            [],
            "printed without end, and was stopped: it seems to be in an endless loop.",
        ),
    ],
)
def test_the_summary_says_how_it_ended(tmp_path, source, inputs, said):
    assert summary(traced(tmp_path, "t.py", source, *inputs, max_steps=20)).endswith(said)


def test_a_traceback_is_that_of_a_plain_run(tmp_path):
    trace = traced(tmp_path, "t.py", "def f(n):\n    for i in n:\n        pass\nif f(3):\n    pass\n")
    assert (
        trace.transcript
        == json.loads(run_grader("play", tmp_path / "t.py", "--input", "", "--json", "-").stdout)[
            "transcript"
        ]
    )


@pytest.mark.parametrize(
    ("draw", "target"),
    [
        ("n = random.randint(1, 10)", 4),
        ("n = random.randint(1, 10)", 1),
        ("n = random.randrange(20)", 0),
        ("n = random.randint(500, 900)", 777),
        ("r = random.random(); n = int(r * 10) + 1", 9),
        ("n = random.randrange(5, 55, 5)", 35),
        ("mood = random.randint(0, 2); n = random.randint(-5, 5)", -2),
        ("n = int(time.time()) % 10 + 1", 6),
        ("tries = 3; n = 7", 7),
    ],
)
def test_any_game_is_given_its_target_without_its_rules(tmp_path, monkeypatch, draw, target):
    monkeypatch.setattr("grader.guessing.forcing.chance_for", None)
    trace = traced(tmp_path, "t.py", NO_HINTS.format(draw), str(target), target=target)
    assert (values_of(trace, "n"), trace.steps[-1].output) == ([str(target)], "yes\n")


@pytest.mark.parametrize("target", [1, 42, 100])
def test_a_secret_that_is_adjusted_after_the_draw(tmp_path, monkeypatch, target):
    monkeypatch.setattr("grader.guessing.forcing.chance_for", None)
    source = NO_HINTS.format("n = random.randrange(100)\nn += 1")
    assert traced(tmp_path, "t.py", source, str(target), target=target).steps[-1].output == "yes\n"


@pytest.mark.parametrize(
    ("draw", "why"),
    [("n = 7", "its secret is always 7"), ("n = random.randint(1, 3)", ".* n never came out as that")],
)
def test_a_target_out_of_reach_is_refused(tmp_path, draw, why):
    with pytest.raises(GraderError, match=f"cannot be made to draw 4: {why}"):
        traced(tmp_path, "t.py", NO_HINTS.format(draw), "4", target=4)


def test_a_secret_that_no_variable_holds_is_found_by_playing(tmp_path):
    changes = {
        "target = random.randint(LOWEST, HIGHEST)": "box = [random.randint(LOWEST, HIGHEST)]",
        "< target": "< box[0]",
        "> target": "> box[0]",
        "{target}": "{box[0]}",
    }
    trace = traced(tmp_path, "t.py", changed("py", changes), "42", target=42)
    assert values_of(trace, "box") == ["[42]"]


def test_a_run_that_ends_before_the_draw_needs_no_steering(tmp_path, monkeypatch):
    monkeypatch.setattr("grader.guessing.forcing.chance_for", None)
    source = "import random\nchoice = int(input())\nif choice == 1:\n    n = random.randint(1, 10)\n"
    assert outline(traced(tmp_path, "t.py", source, "2", target=4))[-1] == (3, False)


def test_pseudocode(tmp_path):
    source = 'SET secret ← 7 // fixed\nREPEAT UNTIL guess=secret\n  INPUT guess\n  IF guess < secret THEN SAY "low"\nREPEAT 2 TIMES\n  w ← "a"\nSAY nobody\n'
    trace = traced(tmp_path, "t.pseudo", source, "3", "7", target=7)
    assert outline(trace)[:-1] == [
        *[(1, {"secret": "7"}), (3, {"guess": "3"}, "3"), (4, True), (4, "low\n"), (2, False)],
        *[(3, {"guess": "7"}, "7"), (4, False), (2, True)],
        *[(5, True), (6, {"w": '"a"'}), (5, True), (6,), (5, False)],
    ]
    assert trace.steps[0].source == "SET secret ← 7"
    assert summary(trace).endswith(
        "line 2 ran twice; the loop at line 5 ran twice. It stopped on an error at line 7."
    )
    assert summary(traced(tmp_path, "t.pseudo", source, "3")).endswith("waited for another at line 3.")
    assert traced(tmp_path, "t.pseudo", source, "3", "7", max_steps=4).is_cut
    with pytest.raises(GraderError, match="its secret is always 7"):
        traced(tmp_path, "t.pseudo", source, "3", target=3)


def test_code_pasted_from_a_web_page(tmp_path):
    source = 'for n in [1]:\n\n\xa0\xa0\xa0\xa0\n\n\xa0\xa0\xa0\xa0word =\xa0"a\xa0b"\n\n\xa0 \xa0 print(word)\n\xa0\n'
    trace = traced(tmp_path, "t.py", source)
    assert (trace.transcript, [step.line for step in trace.steps]) == ("a\xa0b\n", [1, 5, 7, 1])
    assert trace.notes[0].startswith("t.py holds no-break spaces")
    assert "no-break spaces" in finding(grader.check(tmp_path / "t.py"), "builds").message


@pytest.mark.parametrize("width", [40, 72, 100])
def test_text_fits_the_terminal_and_stays_text(tmp_path, width):
    source = "word = input('猜' * 60)\nprint('\\x1b_trace{\"line\": \"x\"}\\x1b\\\\[red]')  # \x1b[2J\n"
    trace = traced(tmp_path, "t.py", source, "\x1b[31m")
    for text in (trace_text(trace, width), blank_text(trace, width)):
        assert max(map(cell_len, text.split("\n"))) <= width
        assert "\x1b" not in text
    assert trace.steps[-1].output == "[red]\n"


def test_a_blank_table_has_its_key_on_another_page(tmp_path):
    done = run_grader(
        "trace", YES_NO, "--target", 4, "--input", "Y", "--input", 4, "--blank", "-o", tmp_path / "t.pdf"
    )
    pages = [page.extract_text() for page in PdfReader(tmp_path / "t.pdf").pages]
    key = next(number for number, page in enumerate(pages) if page.startswith("Key"))
    for exercise in (done.stdout, "".join(pages[:key])):
        assert "import random" in exercise
        assert "Y, 4" in exercise
        assert " = 4" not in exercise
    assert " = 4" in pages[key]
    assert "It ended normally." in " ".join(pages[-1].split())


def test_what_cannot_be_traced(tmp_path):
    broken = run_grader("trace", write_files(tmp_path, {"t.py": "if"}) / "t.py")
    assert (broken.returncode, broken.stderr.split("\n")[0]) == (1, "Python cannot read your program.")
    java = run_grader("trace", REFERENCE["java"])
    assert (java.returncode, java.stderr) == (
        2,
        "grader: Java cannot be traced: only Python, pseudocode and C can.\n",
    )
