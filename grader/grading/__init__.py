"""One submission and one assignment to one Result."""

import os
from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from grader.assignment import HAND_IN_CHECKS, Assignment, load_assignment
from grader.beside import in_a_thread
from grader.errors import GraderError
from grader.grading.one_program import workspace_for
from grader.grading.programs import grade_programs, referee_chores, unbuilt
from grader.grading.scoring import Options, not_asked_for, scored_checks
from grader.languages import building
from grader.results import Finding, Result, without_repeats
from grader.submission import Submission, load_submission

__all__ = ["Options", "about_uploads", "check", "grade", "grade_submission", "ungraded"]


def check(
    path: str | os.PathLike[str],
    assignment: str | os.PathLike[str] | None = None,
    *,
    rules: Mapping[str, int | str | None] | None = None,
    only: Collection[str] | None = None,
    seed: int = 0,
) -> Result:
    """Grade a source file, a folder or a zip. Raises GraderError if that cannot be done."""
    return grade(
        Path(path), load_assignment(Path(assignment) if assignment else None, rules), Options(only, seed)
    )


def grade(path: Path, assignment: Assignment, options: Options) -> Result:
    submission = load_submission(path, assignment.ignore, [assignment.path, *options.own_files])
    return grade_submission(submission, assignment, options, path)


def grade_submission(
    submission: Submission, assignment: Assignment, options: Options, origin: Path
) -> Result:
    """`origin` is the file or folder that it came from, which the program is not to read."""
    unasked = not_asked_for(assignment, submission.is_hand_in, options)
    wanted = [check for check in assignment.titles if check not in unasked]
    if not wanted:
        reasons = (f"{check}: {unasked[check]}" for check in options.only or assignment.rubric)
        raise GraderError(f"No check is left to run. {' '.join(reasons)}")
    mains = building.main_files(submission, assignment, options.source)
    # The paperwork needs no play, so it is read while the program is built and played.
    with (
        in_a_thread(partial(_paperwork, submission, assignment, wanted)) as read_paperwork,
        workspace_for(origin, assignment, options.require_sandbox) as workspace,
    ):
        workspace.chores += [*referee_chores(assignment), *options.chores]
        graded = grade_programs(submission, mains, assignment, wanted, options.seed, workspace)
    paperwork, advice = read_paperwork()
    findings = graded.judgement.findings | paperwork
    checks = scored_checks(assignment, findings, unasked)
    evidence = (play for check in checks for play in check.finding.plays)
    return Result(
        assignment=assignment.name,
        title=assignment.title,
        submission=submission.name,
        seed=options.seed,
        confinement=workspace.sandbox.level,
        checks=checks,
        plays=without_repeats([*graded.judgement.plays, *evidence]),
        sources=graded.sources,
        build_command=graded.build_command,
        notes=(
            *assignment.notes,
            *submission.notes,
            *about_uploads(submission, assignment, mains),
            *graded.judgement.notes,
        ),
        advice=advice,
    )


def ungraded(name: str, assignment: Assignment, options: Options, is_hand_in: bool, why: Finding) -> Result:
    """The result for files that could not be looked at. `why` stands as the finding of 'builds'."""
    checks = scored_checks(
        assignment, unbuilt(assignment, why).findings, not_asked_for(assignment, is_hand_in, options)
    )
    return Result(assignment.name, assignment.title, name, options.seed, "none", checks, ())


def _paperwork(
    submission: Submission, assignment: Assignment, wanted: list[str]
) -> tuple[dict[str, Finding], tuple[str, ...]]:
    if not any(check in wanted for check in HAND_IN_CHECKS):
        return {}, ()
    from grader.handin.paperwork import check_paperwork

    return check_paperwork(submission, assignment)


def about_uploads(submission: Submission, assignment: Assignment, mains: list[str]) -> tuple[str, ...]:
    every = building.main_files(replace(submission, uploads=()), assignment) if submission.uploads else []
    others = ", ".join(main for main in every if main not in mains)
    return (f"{', '.join(mains)} was graded, as the latest upload. Not graded: {others}.",) if others else ()
