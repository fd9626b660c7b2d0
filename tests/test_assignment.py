"""Assignment files: what they can say, and what is said when they are wrong."""

import contextlib
import tempfile
from pathlib import Path

import pytest
from games import REFERENCE, ROOT, finding, grade_game, not_passed, write_files
from hypothesis import given, settings
from hypothesis import strategies as st

import grader
from grader import GraderError
from grader.assignment import load_assignment
from grader.guessing.plan import planned_games
from grader.rules import Rules

BUNDLED = (ROOT / "scenarios/guess-100.yaml").read_text()


def write(folder, text):
    return write_files(folder, {"lab.yaml": text}) / "lab.yaml"


def plays_of(assignment):
    return {
        play.name: (play.target, [int(s.typed) for s in play.steps]) for play in planned_games(assignment)
    }


def test_the_lab_holds_the_plays_that_it_should():
    assignment = load_assignment("guess-100")
    plays = plays_of(assignment)
    assert sum(points for points in assignment.rubric.values() if points > 0) == 18
    assert {1, 100} < {target for target, _ in plays.values()}
    assert {0, 101, -5, 1, 100} < {
        guess for target, guesses in plays.values() for guess in guesses if guess != target
    }
    assert plays["Guesses next to the target"] == (50, [49, 51, 50])
    assert len(set(plays["Every guess wrong"][1]) - {50}) == 10
    assert plays["Win on the last turn"][1][9:] == [50]


def test_plays_follow_the_rules():
    plays = plays_of(load_assignment("guess-100", {"high": 20, "turns": 5}))
    assert plays["Highest target"] == (20, [19, 20])
    assert plays["Guess just above the range"] == (10, [21, 10])
    assert len(plays["Every guess wrong"][1]) == 5
    assert "Every guess wrong" not in plays_of(load_assignment("guess-100", {"turns": "none"}))


@given(size=st.integers(5, 200), data=st.data())
def test_misses_differ_and_agree_with_every_hint(size, data):
    rules = Rules(1, size)
    target = data.draw(st.integers(1, size))
    count = data.draw(st.integers(0, size - 3))
    misses = rules.misses(target, count)
    assert len(set(misses) - {1, size, target}) == len(misses) == count
    below, above = [g for g in misses if g < target], [g for g in misses if g > target]
    assert (below, above) == (sorted(below), sorted(above, reverse=True))


def test_extends_merges_mappings_and_replaces_scenarios_by_name(tmp_path):
    write_files(tmp_path, {"base/course.yaml": "extends: guess-100\nrubric: {hints: 5, intro: none}"})
    text = """
extends: base/course.yaml
rubric: {win: 1.5}
scenarios:
  - {name: my own case, target: 73, guesses: [50, 75, 73]}
  - {name: Win at once, target: 9, guesses: [target]}
"""
    result = grader.check(REFERENCE["c"], write(tmp_path, text))
    played = {play.name: (play.target, play.inputs) for play in result.plays}
    assert (result.score, result.max_score, result.assignment) == (16.5, 16.5, "lab")
    assert played["my own case"] == (73, ("50", "75", "73"))
    assert played["Win at once"] == (9, ("9",))
    assert len(played) == 12


def test_a_scenario_that_the_rules_leave_out_is_noted(tmp_path):
    path = write(tmp_path, "extends: guess-100\nscenarios: [{name: mine, target: 73, guesses: [73]}]")
    assert "'mine' is left out" in load_assignment(path, {"high": 20}).notes[0]


def test_languages_compiler_and_flags(tmp_path):
    path = write(tmp_path, "extends: guess-100\nlanguages: [c]\ncompiler: cc\nflags: -Wall -Werror")
    assert (
        "is in Python, and this assignment asks for C"
        in finding(grader.check(REFERENCE["py"], path), "builds").message
    )
    result = grade_game(tmp_path, "c", {"int turns = 0;": "int turns = 0, unused;"}, assignment=path)
    assert not_passed(result)["builds"] == "fail"
    assert result.build_command == "cc -std=gnu17 -O0 -Wall -Werror guess.c -lm"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("extends: guess-100\nrubrik: {}", "line 2: unknown key 'rubrik'. Did you mean 'rubric'?"),
        (
            "extends: guess-100\nrubric:\n  win: 2\n  hint: 4",
            "line 4: unknown key 'hint'. Did you mean 'hints'?",
        ),
        ("extends: guess100", "line 1: 'guess100' is neither"),
        ("extends: lab.yaml", "circle"),
        ("title: x", "Add 'extends: guess-100'"),
        ("", "nothing to grade with"),
        ("format: 2\nfuture: 1", "Upgrade the grader"),
        ("extends: guess-100\nrules:\n\tlow: 1", "line 3: not valid YAML"),
        ("extends: guess-100\nrules: {low: one}", "line 2: 'one' is not a whole number"),
        ("extends: guess-100\nrules: {low: 500}", "too small"),
        ("extends: guess-100\nrubric: {win: lots}", "not a number"),
        ("extends: guess-100\ntitle: a\ntitle: b", "line 3: 'title' is given twice"),
        ("extends: guess-100\nlanguages: [pyhton]", "Did you mean 'python'?"),
        ("extends: guess-100\nscenarios:\n- name: a\n  target: 5", "line 3: this scenario needs 'guesses'"),
        ("extends: guess-100\nscenarios:\n- name: a\n  target: 5\n  guesses: [tagret]", "line 5: 'tagret'"),
        ("extends: guess-100\ndemands: {x: [Win at one]}", "Did you mean 'Win at once'?"),
        ("title: " + "[" * 30 + "]" * 30, "levels deep"),
        ("title: " + "[" * 500_000, "line 1: "),
        ("a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)), "aliases"),
        ("#" * 1_000_001, "too large"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_named_with_its_file_and_line(tmp_path, text, said):
    with pytest.raises(GraderError) as error:
        load_assignment(write(tmp_path, text))
    assert said in str(error.value)
    assert "lab.yaml" in str(error.value)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_however_it_was_saved_it_reads_the_same(tmp_path, encoding, line_end):
    text = BUNDLED.replace("Number guessing game", "Devinez le numéro – été")
    clean = load_assignment(write(tmp_path, text))
    assert load_assignment(write(tmp_path, text.replace("\n", line_end).encode(encoding))) == clean


def damaged(text):
    edit = st.tuples(
        st.integers(0, len(text)), st.integers(0, 30), st.text("-:[]{}&*!|>'\"# \n\t019a~<", max_size=6)
    )
    return edit.map(lambda change: (text[: change[0]] + change[2] + text[change[0] + change[1] :]).encode())


@settings(max_examples=400)
@given(st.binary(max_size=200) | damaged("\n".join(line.partition("#")[0] for line in BUNDLED.split("\n"))))
def test_any_bytes_give_an_assignment_or_a_clear_error(data):
    with tempfile.TemporaryDirectory() as folder, contextlib.suppress(GraderError):
        assert planned_games(load_assignment(write(Path(folder), data)))
