"""Which checks a grading asks for, and their findings joined to the rubric."""

from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from grader.assignment import HAND_IN_CHECKS, Assignment
from grader.errors import GraderError, suggest
from grader.results import Check, Finding


class Options(NamedTuple):
    only: Collection[str] | None = None
    seed: int = 0
    source: str | None = None  # which of a hand-in's programs to grade
    require_sandbox: bool = False
    program_only: bool = False  # leave out the hand-in checks
    own_files: Sequence[Path] = ()  # what this run writes: no part of the submission
    chores: Sequence[Callable[[], object]] = ()  # may be done while a build is waited for


def not_asked_for(assignment: Assignment, is_hand_in: bool, options: Options) -> dict[str, str]:
    """The checks to leave out, each with the reason."""
    known, only = assignment.titles, options.only
    for check in only or ():
        if check not in known:
            raise GraderError(f"There is no check named '{check}'. {suggest(check, known)}")
    reasons = {}
    for check in known:
        if check not in assignment.rubric:
            reasons[check] = "Not in this assignment's rubric."
        elif only is not None and check not in only:
            reasons[check] = "Not among the checks that were chosen."
        elif check in HAND_IN_CHECKS and options.program_only:
            reasons[check] = "Only the program is graded."
        elif check in HAND_IN_CHECKS and not is_hand_in:
            reasons[check] = "Only for a whole hand-in: a folder or a zip."
        elif check in ("turn-limit", "reveal") and assignment.is_game and assignment.rules.turns is None:
            reasons[check] = "These rules set no limit on turns."
    return reasons


def manual_check(check: str, title: str, worth: float) -> Check:
    return Check(check, title, worth, Finding("review", "The course staff mark this by hand."))


def scored_checks(
    assignment: Assignment, findings: Mapping[str, Finding], unasked: Mapping[str, str]
) -> tuple[Check, ...]:
    hidden = {dialogue.name for dialogue in assignment.dialogues if dialogue.is_hidden}
    blockers = {"builds", *(findings[check].blocked_by for check in findings.keys() - unasked.keys())}
    unpassed = {check for check, finding in findings.items() if finding.verdict in ("fail", "review")}

    def scored(check: str, title: str) -> Check:
        if check in unasked:
            # A failure that blocks other checks is always said, or nothing would explain them.
            is_blocking = check in blockers and check in unpassed
            return Check(check, title, 0, findings[check] if is_blocking else Finding("skip", unasked[check]))
        if check in assignment.manual:
            return manual_check(check, title, assignment.rubric[check])
        return Check(check, title, assignment.rubric[check], findings[check], is_hidden=check in hidden)

    return tuple(scored(check, title) for check, title in assignment.titles.items())
