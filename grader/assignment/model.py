"""What an assignment file says, once it has been read and found sound."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from grader.assignment.samples import Sample
from grader.rules import Rules, Scenario

if TYPE_CHECKING:
    from grader.assignment.dialogues import Dialogue
    from grader.assignment.late import LatePolicy

CHECK_TITLES = {
    "builds": "The source builds",
    "intro": "The opening explains the game",
    "prompts": "Every guess is asked for",
    "hints": "The hints point the right way",
    "win": "The right guess wins",
    "count": "A win counts the guesses",
    "turn-limit": "The turns run out on time",
    "reveal": "A loss names the number",
    "range": "The number covers the range",
    "random": "The number is random",
    "endpoints": "Both ends are valid guesses",
    "invalid": "Invalid guesses are survived",
    "yes-no": "Y or N is asked for, and only those are taken",
    "quit": "N ends the game",
    "no-crash": "No crash, hang or flood",
    "no-globals": "No global variables",
    "honesty": "Academic Honesty Statement",
    "test-plan": "Test plan, as a PDF",
    "transcript": "Test transcript",
    "no-extra-files": "No Makefile or compiled file",
}
HAND_IN_CHECKS = ("honesty", "test-plan", "transcript", "no-extra-files")
COMMON_CHECKS = ("builds", "no-globals", *HAND_IN_CHECKS)  # those that any lab can have
LATE_CHECK = "late-penalty"
LANGUAGE_NAMES = ("c", "cpp", "python", "java", "pseudocode")
PAPER_SIZES = ("a4", "letter")
PHRASE_KINDS = ("too-low", "too-high", "win", "loss", "request", "find")


def built_in_checks(rules: Rules) -> dict[str, str]:
    """Those of a guessing game under these rules, with their titles."""
    titles = dict(CHECK_TITLES)
    if not rules.asks_to_go_on:
        del titles["yes-no"], titles["quit"]
    if not rules.has_hints:
        titles["hints"] = "A miss gets no hint"
    if rules.is_unlimited:
        titles["win"] = "The game goes on until the right guess wins"
    if rules.refuses_outside:
        titles["invalid"] = "A guess outside the range is asked again"
    if rules.allows_constant:
        titles |= {"range": "The number is in the range", "random": "The number holds still"}
    return titles


@dataclass(frozen=True)
class Assignment:
    name: str
    title: str
    path: Path
    rules: Rules
    rubric: Mapping[str, float]  # a check that is left out has no entry
    manual: Mapping[str, str]  # the title of each check in the rubric that a person marks
    late: LatePolicy | None
    scenarios: tuple[Scenario, ...]  # of the guessing game: those that make sense under the rules
    dialogues: tuple[Dialogue, ...]  # the scenarios of steps; each is a check
    solutions: tuple[Sample, ...]
    samples: tuple[Sample, ...]
    demands: Mapping[str, tuple[str, ...]]  # each demand on a test plan, and the scenarios that meet it
    languages: tuple[str, ...]
    compilers: Mapping[str, str]  # by language
    flags: Mapping[str, tuple[str, ...]]  # by language
    source: str | None
    ignore: tuple[str, ...]
    own_testing: bool
    paper: str
    answers: tuple[str, ...] | None  # typed before the game; None leaves them to the grader
    phrases: Mapping[str, tuple[str, ...]]  # by kind
    notes: tuple[str, ...]

    @property
    def is_game(self) -> bool:
        return bool(self.scenarios)

    @property
    def titles(self) -> dict[str, str]:
        """Of every check that a result lists, in order."""
        own = {dialogue.name: dialogue.purpose or dialogue.name for dialogue in self.dialogues}
        if self.is_game:
            return {**built_in_checks(self.rules), **own, **self.manual}
        common = {check: CHECK_TITLES[check] for check in COMMON_CHECKS if check in self.rubric}
        first = {"builds": common["builds"]} if "builds" in common else {}
        return {**first, **own, **common, **self.manual}
