"""guess-until-right: each of the worksheet's mistakes fails one check, and is named."""

import pytest
from games import REFERENCE, failures, finding, not_passed, write_files

import grader
from grader.assignment import load_assignment
from grader.assignment.game_rules import as_written

# As on a worksheet: a constant secret, no prompt, and the win announced inside the loop.
INSIDE = """SET secret TO 7
SET count TO 0
REPEAT UNTIL guess = secret
  INPUT guess
  ADD 1 TO count
  IF guess > secret THEN
    SAY "Too high"
  ELSE IF guess < secret THEN
    SAY "Too low"
  ELSE
    OUTPUT "Correct! Guesses: ", count
  ENDIF
"""
AFTER = """SET secret TO 7
SET count TO 0
REPEAT UNTIL guess = secret
  INPUT guess
  ADD 1 TO count
  IF guess > secret THEN SAY "Too high"
  IF guess < secret THEN SAY "Too low"
OUTPUT "Correct! Guesses: ", count
"""
PYTHON = """secret = 7
count = 0
guess = 0
while guess != secret:
    guess = int(input())
    count += 1
    if guess > secret:
        print("Too high")
    elif guess < secret:
        print("Too low")
print("Correct! Guesses:", count)
"""
SWAPPED = {"Too high": "Too LOW", "Too low": "Too high"}
MISTAKES = [
    ({"count TO 0": "count TO 1"}, "count", "start at 1", "SET count TO 1"),
    ({"INPUT guess": "INPUT guess\n  SET count ← 0"}, "count", "reset inside the loop", "SET count ← 0"),
    ({"  ADD 1 TO count\n": "", "": "ADD 1 TO count\n"}, "count", "raised after the loop", "ADD 1 TO count"),
    ({"INPUT guess": "INPUT secret"}, "no-crash", "going into 'secret'", "INPUT secret"),
    ({"UNTIL guess =": "UNTIL guess ≠"}, "win", "UNTIL guess ≠ secret", "REPEAT UNTIL guess ≠ secret"),
    ({"UNTIL guess =": "UNTIL guess >"}, "win", "UNTIL guess > secret", "REPEAT UNTIL guess > secret"),
    ({"UNTIL guess = secret": "UNTIL count = 99"}, "win", "right guess", ""),
    ({"UNTIL guess = secret": "1 TIME"}, "win", "only once", "REPEAT 1 TIME"),
    ({"Too low": "Too high"}, "hints", "under the wrong comparison", ""),
    ({"Too high": "Too low"}, "hints", "under the wrong comparison", ""),
    (SWAPPED, "hints", "under the wrong comparison", "IF guess > secret THEN"),
    (
        {"IF guess > secret": "IF guess < secret"},
        "hints",
        "under the wrong comparison",
        "IF guess < secret THEN",
    ),
    ({"IF guess < secret": "IF guess > secret"}, "hints", "same comparison", "IF guess > secret THEN"),
    ({"guess < secret THEN": "guess < secret"}, "builds", "THEN", ""),
]


def graded(folder, text, changes=None, name="game.pseudo"):
    for old, new in (changes or {}).items():
        assert old in text
        text = text.replace(old, new) if old else text + new
    return grader.check(write_files(folder, {name: text}) / name, "guess-until-right")


def assert_named(result, check, cause, line):
    assert failures(result) == {check: "fail"}, [
        one.message for one in result.checks if one.verdict in ("fail", "review")
    ]
    found = finding(result, check)
    assert cause in f"{found.message} {found.hint}"
    assert not line or line in found.lines[0].text


@pytest.mark.parametrize("secret", ["7", "1", "100", "50", "RANDOM(1, 100)"])
@pytest.mark.parametrize("game", [INSIDE, AFTER], ids=["inside", "after"])
def test_a_right_game_earns_full_marks(tmp_path, game, secret):
    result = graded(tmp_path, game, {"TO 7": f"TO {secret}"})
    assert (not_passed(result), result.score) == ({}, 12)


@pytest.mark.parametrize(("changes", "check", "cause", "line"), MISTAKES)
@pytest.mark.parametrize(
    "game", [INSIDE, AFTER.replace("TO 7", "TO RANDOM(1, 100)")], ids=["inside", "after"]
)
def test_each_mistake_is_named(tmp_path, game, changes, check, cause, line):
    assert_named(graded(tmp_path, game, changes), check, cause, line)


@pytest.mark.parametrize(
    ("changes", "check", "cause", "line"),
    [
        ({"count = 0": "count = 1"}, "count", "start at 1", "count = 1"),
        ({"    count += 1": "    count = 0\n    count += 1"}, "count", "reset inside", "count = 0"),
        (
            {"    count += 1\n": "", 'print("Correct': 'count += 1\nprint("Correct'},
            "count",
            "after the loop",
            "count += 1",
        ),
        ({"guess = int": "secret = int"}, "win", "going into 'secret'", "secret = int"),
        ({"guess != secret": "guess == secret"}, "win", "wrong way round", "while"),
        ({"guess != secret": "guess <= secret"}, "win", "too high", "while"),
        ({"while guess != secret": "for _ in range(1)"}, "win", "only once", "for"),
        ({"elif guess < secret": "elif secret < guess"}, "hints", "same comparison", "guess > secret"),
    ],
)
def test_in_python_too(tmp_path, changes, check, cause, line):
    assert_named(graded(tmp_path, PYTHON, changes, "game.py"), check, cause, line)


@pytest.mark.parametrize(
    ("secret", "hint", "only_hint"),
    [("70 + 3", "Too low", "Too high"), ("1", "Too high", "Too low"), ("100", "Too low", "Too high")],
)
def test_hints_that_all_point_one_way_whatever_the_constant(tmp_path, secret, hint, only_hint):
    result = graded(tmp_path, PYTHON, {"secret = 7": f"secret = {secret}", hint: only_hint}, "game.py")
    assert_named(result, "hints", "under the wrong comparison", "")


def test_a_miss_that_is_called_right_is_not_taken_for_a_question_before_the_game(tmp_path):
    result = graded(tmp_path, INSIDE, {"TO 7": "TO 50", "IF guess < secret": "IF guess > secret"})
    assert_named(result, "hints", "same comparison", "")


def test_a_failure_that_blocks_others_is_said_though_the_rubric_lacks_it(tmp_path):
    lab = "extends: guess-until-right\nrubric: {range: none}"
    write_files(tmp_path, {"lab.yaml": lab, "a.pseudo": AFTER.replace("TO 7", "TO 150")})
    result = grader.check(tmp_path / "a.pseudo", tmp_path / "lab.yaml")
    assert (failures(result), result.max_score) == ({"range": "fail"}, 11)


def test_a_question_on_a_line_of_its_own(tmp_path):
    assert not_passed(graded(tmp_path, AFTER, {"INPUT guess": 'ask "your guess?"\n  input guess'})) == {}


def test_a_limit_fails_only_where_the_rules_forbid_one(tmp_path):
    result = grader.check(REFERENCE["c"], "guess-until-right")
    assert failures(result) == {"win": "fail"}
    assert "after 10 turns" in finding(result, "win").message
    assert not_passed(grader.check(REFERENCE["c"], "guess-until-right", rules={"turns": None})) == {}


def test_a_constant_must_be_in_the_range_and_allowed(tmp_path):
    assert failures(graded(tmp_path, AFTER, {"TO 7": "TO 150"})) == {"range": "fail"}
    graded(tmp_path, AFTER)
    assert failures(
        grader.check(tmp_path / "game.pseudo", "guess-until-right", rules={"constant-secret": False})
    ) == {"random": "fail"}


@pytest.mark.parametrize("name", ["guess-100", "guess-yes-no", "guess-until-right"])
def test_rules_survive_being_written_out(name):
    rules = load_assignment(name).rules
    assert load_assignment("guess-100", as_written(rules)).rules == rules
