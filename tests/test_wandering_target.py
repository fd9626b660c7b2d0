"""A target that can be neither steered nor repeated is noticed in spite of luck, and fails no correct game."""

from dataclasses import replace
from itertools import chain, count
from random import Random

import pytest
from games import DRAW, ROOT, changed, finding, not_passed, write_files, write_game

import grader
from grader.guessing import blind, study
from grader.languages.program import Program

HANDED_OVER = "int(open('target').read())"
YES_NO = (ROOT / "reference_solution/yes_no.py").read_text().replace(DRAW["py"], HANDED_OVER)


class Targets:
    """Stands in for a real source of entropy: each run is handed the next target."""

    def __init__(self):
        self.coming = iter(())

    def start_with(self, lucky, high=100):
        chance = Random(0)
        self.coming = chain(lucky, (chance.randint(1, high) for _ in count()))


@pytest.fixture
def targets(monkeypatch):
    targets, run = Targets(), Program.run

    def run_with_a_target(program, *how, **options):
        return run(replace(program, data_files={"target": b"%d" % next(targets.coming)}), *how, **options)

    monkeypatch.setattr(Program, "run", run_with_a_target)
    return targets


def graded(folder, changes=None):
    source = changed("py", {DRAW["py"]: HANDED_OVER, **(changes or {})})
    return grader.check(write_files(folder, {"guess.py": source}) / "guess.py")


def assert_played_blind(result):
    verdicts = not_passed(result)
    assert set(verdicts.values()) == {"review"}
    assert {"range", "reveal"} <= verdicts.keys() <= {"range", "reveal", "win"}
    assert "neither steered nor repeated" in result.notes[0]


IDLE_DRAW = {"    turns = 0": "    turns = 0; random.random()"}
LUCK = {
    "none": ([], {}),
    "just where we aimed, twice": ([50, 50, 42, 42], {}),
    "just where we aimed, twice, after a steered draw": ([50, 50, 42, 42], IDLE_DRAW),
    "both first guesses win": ([13, 88], {}),
    "both first guesses win, after a steered draw": ([13, 88], IDLE_DRAW),
}


@pytest.mark.parametrize(("lucky", "changes"), LUCK.values(), ids=LUCK)
def test_luck_is_not_taken_for_a_steady_target(tmp_path, targets, lucky, changes):
    targets.start_with(lucky)
    assert_played_blind(graded(tmp_path, changes))


@pytest.mark.parametrize("target", [10, 11], ids=["before the last turn", "on it"])
def test_a_run_of_lucky_wins_is_not_taken_for_a_loss(tmp_path, targets, monkeypatch, target):
    lost = blind._lost
    monkeypatch.setattr(blind, "_lost", lambda *how: targets.start_with([target] * 6) or lost(*how))
    targets.start_with([])
    assert_played_blind(graded(tmp_path))


@pytest.mark.parametrize("lucky", [[1, 1], [100, 100], [1, 100, 1], [2, 2, 2], [99, 99, 99]], ids=str)
def test_targets_at_an_end_teach_no_wrong_hints(tmp_path, targets, monkeypatch, lucky):
    monkeypatch.setattr(study, "play_blind", lambda *how: targets.start_with(lucky) or blind.play_blind(*how))
    targets.start_with([])
    assert_played_blind(graded(tmp_path))


@pytest.mark.parametrize(
    ("changes", "check"),
    [
        ({'"Too low."': '"Go lower."', '"Too high."': '"Go higher."'}, "hints"),
        ({"MAX_TURNS = 10": "MAX_TURNS = 5"}, "turn-limit"),
    ],
)
def test_a_mistake_still_fails_its_own_check(tmp_path, targets, changes, check):
    targets.start_with([])
    verdicts = not_passed(graded(tmp_path, changes))
    assert [name for name, verdict in verdicts.items() if verdict == "fail"] == [check]


def test_an_end_that_seems_refused_is_for_review(tmp_path, targets):
    targets.start_with([])
    assert not_passed(graded(tmp_path, {"LOWEST <= guess": "LOWEST < guess"}))["endpoints"] == "review"


@pytest.mark.parametrize("lucky", [[], [2, 2, 2, 9], [10] * 9])
def test_with_no_hints_it_is_for_review(tmp_path, targets, lucky):
    targets.start_with(lucky, high=10)
    result = grader.check(write_files(tmp_path, {"game.py": YES_NO}) / "game.py", "guess-yes-no")
    assert set(not_passed(result).values()) == {"review"}
    assert "cannot steer" in finding(result, "win").details[0]


@pytest.mark.parametrize(
    "changes",
    [
        {'f"Correct! You found it': f'("Correct!", "Zing.")[{HANDED_OVER} % 2], f"You took'},
        {"turns < MAX_TURNS": f"turns < (0 if {HANDED_OVER} == 2 else MAX_TURNS)"},
    ],
    ids=["the words of a win", "the number of turns"],
)
def test_a_steady_target_is_believed_though_other_things_wander(tmp_path, targets, changes):
    targets.start_with([1, 1, 1, 2, 2])
    result = grader.check(write_game(tmp_path, "py", changes), only=["range"])
    assert not_passed(result) == {}
