"""Writing an assignment: init, record, validate, the schema, and the pytest plugin."""

import json
import subprocess
import sys

import jsonschema
import pexpect
import pytest
import yaml
from commands import run_grader
from games import REFERENCE, ROOT, changed, not_passed, write_files

import grader
from grader.assignment import dialogues, game_rules, late, layers, load_assignment, rubric, samples, schema

SOLUTIONS = ROOT / "reference_solution"


def run_pytest(folder, *arguments):
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", *map(str, arguments)]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


@pytest.mark.parametrize("name", list(layers.bundled()))
def test_each_bundled_assignment_is_sound_and_fits_the_schema(name):
    report = json.loads(run_grader("validate", name, "--json", "-").stdout)
    assert report["is_valid"], report
    assert not [warning for warning in report["warnings"] if warning.startswith("No ")]
    jsonschema.validate(yaml.safe_load(layers.bundled()[name].read_text()), schema.assignment_schema())


def test_validate_says_what_does_not_hold(tmp_path):
    lab = """solution: good.py
scenarios:
  - {name: doubles, steps: [send: 2, expect: {number: 4}]}
  - {name: triples, steps: [send: 2, expect: {number: 6}]}
  - {name: ends, steps: [send: 1, exits]}
samples:
  - {name: squares, change: {"2 * n": "n * n"}, fails: [doubles, triples]}
"""
    write_files(tmp_path, {"lab.yaml": lab, "good.py": "n = int(input()); print(2 * n)"})
    done = run_grader("validate", "lab.yaml", cwd=tmp_path)
    assert done.returncode == 1
    assert "lab.yaml, line 1: good.py should pass 'triples', and gets fail." in done.stdout
    assert "lab.yaml, line 7: squares should fail 'doubles', and gets pass." in done.stdout
    assert "No sample fails 'ends'" in done.stdout
    write_files(tmp_path, {"good.py": "pass"})
    done = run_grader("validate", "lab.yaml", cwd=tmp_path)
    assert (done.returncode, "line 7: good.py does not hold the text '2 * n'" in done.stderr) == (2, True)


def test_other_rules_inherit_no_solution(tmp_path):
    write_files(tmp_path, {"lab.yaml": "extends: guess-100\nrules: {high: 20}"})
    done = run_grader("validate", "lab.yaml", cwd=tmp_path)
    assert (done.returncode, "No 'solution' is named" in done.stdout) == (0, True)


def test_the_schema_has_the_loaders_keys():
    pairs = [
        (schema.assignment_schema(), layers.KEYS),
        (schema.DIALOGUE, layers.DIALOGUE_KEYS),
        (schema.GAME_SCENARIO, layers.GAME_SCENARIO_KEYS),
        (schema.STEP, dialogues.STEPS),
        (schema.EXPECTED, dialogues.EXPECT_KEYS),
        (schema.DRAWS, dialogues.DRAW_KEYS),
        (schema.RULES, game_rules.RULE_NAMES),
        (schema.MANUAL_CHECK, rubric.MANUAL_KEYS),
        (schema.LATE, late.KEYS),
        (schema.SAMPLE, samples.KEYS),
    ]
    assert [set(part["properties"]) for part, _ in pairs] == [set(keys) for _, keys in pairs]
    printed = json.loads(run_grader("schema").stdout)
    jsonschema.Draft7Validator.check_schema(printed)
    for wrong in (
        {"titel": "x"},
        {"scenarios": [{"name": "a", "steps": [{"sned": 1}]}]},
        {"rubric": {"hints": "lots"}},
    ):
        assert not jsonschema.Draft7Validator(printed).is_valid(wrong)


def test_a_new_repository_passes_at_once_and_shows_a_students_mistake(tmp_path):
    assert run_grader("init", "lab", cwd=tmp_path).returncode == 0
    lab = tmp_path / "lab"
    assert "8 passed" in run_pytest(lab).stdout
    assert run_grader("validate", "assignment.yaml", cwd=lab).returncode == 0
    write_files(lab, {"fahrenheit.c": (lab / "fahrenheit.c").read_text().replace("+ 32", "+ 33")})
    done = run_pytest(lab, "-k", "boiling or meet or builds")
    assert "2 failed, 1 passed" in done.stdout
    assert "100.0 Celsius is 213.0 Fahrenheit." in done.stdout
    assert "-39" not in done.stdout
    assert "exists already" in run_grader("init", "lab", cwd=tmp_path).stderr


def test_the_plugin_gives_a_test_a_check_and_a_session(tmp_path):
    tests = """
def test_a_win(grader_session, grader_result):
    session = grader_session(target=42)
    assert "low" in session.send(41)
    assert "Correct" in session.send(42)
    assert (session.is_waiting, session.exit_status, grader_result.max_score) == (False, 0, 16)

def test_it_is_seeded(grader_session):
    def ending(**options):
        session = grader_session(**options)
        return [session.send(guess) for guess in [1] * 10 if session.is_waiting][-1]
    assert ending(seed=1) == ending(seed=1) != ending(seed=2)
    assert "was 77" in ending(draws=(1, 100, [77]))

def test_typing_past_the_end(grader_session):
    session = grader_session(target=42)
    session.send(42)
    session.send(43)
"""
    write_files(
        tmp_path,
        {"test_own.py": tests, "guess.c": changed("c", {"turns < MAX_TURNS": "turns < MAX_TURNS - 1"})},
    )
    said = run_pytest(
        tmp_path, "-v", "--grader-submission", "guess.c", "--grader-assignment", "guess-100"
    ).stdout
    assert "2 failed, 15 passed" in said
    assert "grader::turn-limit FAILED" in said
    assert "To see it yourself:" in said
    assert "had ended before we could type '43'" in said
    assert "Score: 15 of 16 points" in said
    assert (
        run_pytest(
            tmp_path, "--grader-submission", REFERENCE["c"], "--grader-assignment", "absent"
        ).returncode
        == 4
    )


def test_the_plugin_loads_nothing_where_it_is_not_used(tmp_path):
    test = "import sys\ndef test_it():\n    assert sorted(m for m in sys.modules if m.startswith('grader')) == ['grader', 'grader.pytest_plugin']"
    assert "1 passed" in run_pytest(write_files(tmp_path, {"test_it.py": test})).stdout


def test_a_recording_tolerates_other_wording_and_catches_a_wrong_answer(tmp_path):
    child = pexpect.spawn(
        sys.executable,
        ["-m", "grader", "record", str(SOLUTIONS / "fahrenheit.c"), "-o", "lab.yaml"],
        cwd=tmp_path,
        timeout=60,
    )
    for line in ("-500", "37.1"):
        child.expect("temperature.*: ")
        child.sendline(line)
    child.expect(pexpect.EOF)
    with (tmp_path / "lab.yaml").open("a") as file:
        file.write("title: Mine  # kept\n")
    run_grader(
        "record", SOLUTIONS / "fahrenheit.c", "-o", "lab.yaml", "--name", "no", "--input=-40", cwd=tmp_path
    )
    assert "# kept" in (tmp_path / "lab.yaml").read_text()
    other = "while (c := float(input('> '))) < -273: print('Brr')\nprint(f'{c * 1.8 + 32:.3f}')"
    write_files(tmp_path, {"other.py": other, "wrong.py": other.replace("1.8", "1.79")})
    assert not_passed(grader.check(tmp_path / "other.py", tmp_path / "lab.yaml")) == {}
    assert not_passed(grader.check(tmp_path / "wrong.py", tmp_path / "lab.yaml")) == {
        "play 1": "fail",
        "no": "fail",
    }
    assert run_grader("validate", "lab.yaml", cwd=tmp_path).returncode == 0


@pytest.mark.parametrize(
    ("source", "typed", "numbers"),
    [
        ("print(input(), 'is prime')", [7], []),
        (
            "n, t = int(input()), 0\nfor i in range(n): t += int(input()); print(n - i - 1, 'left')\nprint(t)",
            [3, 70, 81, 93],
            [244],
        ),
        ("t = 0\nwhile n := int(input()): t += 2 * n; print(t)", [5, 6, 0], [10, 22]),
    ],
)
def test_a_recording_demands_no_echo_and_no_progress_count(tmp_path, source, typed, numbers):
    write_files(tmp_path, {"a.py": source})
    done = run_grader("record", "a.py", "-o", "lab.yaml", *(f"--input={n}" for n in typed), cwd=tmp_path)
    (scenario,) = yaml.safe_load((tmp_path / "lab.yaml").read_text())["scenarios"]
    assert [step["expect"]["number"] for step in scenario["steps"] if "expect" in step] == numbers
    assert ("No answer was a number" in done.stdout) == (not numbers)


def test_a_blank_file_has_no_names_that_a_recording_could_clash_with(tmp_path):
    write_files(tmp_path, {"lab.yaml": "\n"})
    options = ["-o", "lab.yaml", "--name", "invalid", "--input=-500"]
    assert run_grader("record", SOLUTIONS / "fahrenheit.c", *options, cwd=tmp_path).returncode == 0
    assert yaml.safe_load((tmp_path / "lab.yaml").read_text())["scenarios"][0]["name"] == "invalid"


def test_a_recording_keeps_draws_arguments_and_files(tmp_path):
    source = '#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\nint main(int n, char **v) { int bonus; srand(time(0)); rand(); fscanf(fopen(v[1], "r"), "%d", &bonus); printf("Lab 77 at %ld: %d", time(0), rand() % 6 + 1 + bonus); }'
    write_files(
        tmp_path,
        {
            "a.c": source,
            "bonus.txt": "100\n",
            "b.py": "import random, sys\nprint(random.randint(1, 6) + int(open(sys.argv[1]).read()))",
        },
    )
    options = ["record", "a.c", "--argument", "bonus.txt", "--file", "bonus.txt", "-o"]
    assert "--draws 1..6" in run_grader(*options, "unsteered.yaml", cwd=tmp_path, input="").stdout
    run_grader(*options, "lab.yaml", "--draws", "1..6", cwd=tmp_path, input="")
    (scenario,) = yaml.safe_load((tmp_path / "lab.yaml").read_text())["scenarios"]
    assert scenario["steps"] == [{"expect": {"number": 100 + scenario["draws"]["values"][0]}}, "exits"]
    assert [grader.check(tmp_path / name, tmp_path / "lab.yaml").score for name in ("a.c", "b.py")] == [1, 1]


def test_adding_to_a_file_leaves_every_value_as_it_was_typed(tmp_path):
    typed = [
        "010",
        "+5",
        "~",
        "null",
        "True",
        "no",
        "1.50",
        ".5",
        "1e3",
        "1_000",
        "-0",
        "0x1F",
        "2026-12-01 3:04:05",
    ]
    steps = "".join(f"      - send: {text}\n" for text in typed)
    write_files(tmp_path, {"lab.yaml": f"scenarios:\n  - name: old\n    steps:\n{steps}", "a.py": "print(2)"})
    assert run_grader("record", "a.py", "-o", "lab.yaml", cwd=tmp_path, input="").returncode == 0
    old, _ = load_assignment(tmp_path / "lab.yaml").dialogues
    assert [step.lines[0] for step in old.steps] == typed
