"""One submission and one assignment to one Result."""

import hashlib
import os
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from grader.assignment import HAND_IN_CHECKS, Assignment, load_assignment
from grader.beside import beside
from grader.errors import GraderError, suggest
from grader.handin.source_rules import check_no_globals
from grader.languages import building
from grader.languages.base import BuildError
from grader.languages.chance import Chance
from grader.languages.program import Program
from grader.results import Check, Finding, Judgement, Result, Source, blocked, without_repeats
from grader.submission import Submission, load_submission
from grader.terminal.probing import best_sandbox
from grader.terminal.workspace import Workspace, open_workspace


@dataclass(frozen=True)
class Options:
    only: Collection[str] | None = None
    seed: int = 0
    source: str | None = None  # which of a hand-in's programs to grade
    require_sandbox: bool = False
    program_only: bool = False  # leave out the hand-in checks
    own_files: Sequence[Path] = ()  # what this run writes: no part of the submission


@dataclass(frozen=True)
class _Graded:
    """One program of a submission."""

    judgement: Judgement
    sources: tuple[Source, ...] = ()
    build_command: str = ""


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
    # Building and playing are mostly waiting, so the referee is loaded and the paperwork read meanwhile.
    with (
        beside(partial(_load_referee, assignment)),
        beside(partial(_paperwork, submission, assignment, wanted)) as read_paperwork,
        workspace_for(origin, assignment, options.require_sandbox) as workspace,
    ):
        graded = _grade_programs(submission, mains, assignment, wanted, options.seed, workspace)
    paperwork, advice = read_paperwork()
    findings = graded.judgement.findings | paperwork
    checks = _scored(assignment, findings, unasked)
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
    checks = _scored(
        assignment, _unbuilt(assignment, why).findings, not_asked_for(assignment, is_hand_in, options)
    )
    return Result(assignment.name, assignment.title, name, options.seed, "none", checks, ())


def manual_check(check: str, title: str, worth: float) -> Check:
    return Check(check, title, worth, Finding("review", "The course staff mark this by hand."))


@contextmanager
def open_program(
    path: Path, assignment: Assignment, source: str | None = None, require_sandbox: bool = False
) -> Iterator[Program]:
    """The one program of a submission, built. Raises BuildError if it does not build."""
    submission = load_submission(path, assignment.ignore)
    main = only_main(submission, assignment, source)
    with workspace_for(path, assignment, require_sandbox) as workspace:
        yield building.build(submission, main, assignment, workspace)


def only_main(submission: Submission, assignment: Assignment, source: str | None) -> str:
    mains = building.main_files(submission, assignment, source)
    if not mains:
        raise GraderError(f"{submission.name} holds no source file ({building.known_suffixes()}).")
    if len(mains) > 1:
        raise GraderError(
            f"{submission.name} holds several programs: {', '.join(mains)}. Choose one with --source."
        )
    return mains[0]


@contextmanager
def workspace_for(path: Path, assignment: Assignment, require_sandbox: bool = False) -> Iterator[Workspace]:
    with open_workspace(best_sandbox(require_sandbox), hidden=[assignment.path, path]) as workspace:
        yield workspace


def _load_referee(assignment: Assignment) -> None:
    if assignment.is_game:
        from grader.guessing.referee import get_ready

        get_ready()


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


def _scored(
    assignment: Assignment, findings: Mapping[str, Finding], unasked: Mapping[str, str]
) -> tuple[Check, ...]:
    hidden = {dialogue.name for dialogue in assignment.dialogues if dialogue.is_hidden}

    def scored(check: str, title: str) -> Check:
        if check in unasked:
            # A failed build is always said, or nothing would explain the checks that it blocks.
            is_blocking = check == "builds" and findings[check].verdict != "pass"
            return Check(check, title, 0, findings[check] if is_blocking else Finding("skip", unasked[check]))
        if check in assignment.manual:
            return manual_check(check, title, assignment.rubric[check])
        return Check(check, title, assignment.rubric[check], findings[check], is_hidden=check in hidden)

    return tuple(scored(check, title) for check, title in assignment.titles.items())


def _grade_programs(
    submission: Submission,
    mains: list[str],
    assignment: Assignment,
    wanted: list[str],
    seed: int,
    workspace: Workspace,
) -> _Graded:
    if not mains:
        facts = [f"A source file's name ends in one of {building.known_suffixes()}."]
        facts += [f"If {name} is your program, rename it." for name in building.near_misses(submission)[:3]]
        return _Graded(
            _unbuilt(
                assignment, Finding("fail", "There is no source file in this hand-in.", details=tuple(facts))
            )
        )
    if len(mains) > building.MAX_PROGRAMS:
        message = f"This hand-in holds {len(mains)} programs. Name the one to grade with --source."
        return _Graded(_unbuilt(assignment, Finding("review", message, details=(", ".join(mains),))))
    graded = {main: _grade_program(submission, main, assignment, wanted, seed, workspace) for main in mains}
    return graded[mains[0]] if len(mains) == 1 else _agreed(graded, wanted)


def _grade_program(
    submission: Submission,
    main: str,
    assignment: Assignment,
    wanted: list[str],
    seed: int,
    workspace: Workspace,
) -> _Graded:
    try:
        program = building.build(submission, main, assignment, workspace)
    except BuildError as error:
        return _Graded(
            _unbuilt(assignment, error.finding),
            _hashed(submission, building.files_of(submission, main)),
            error.build_command,
        )
    judgement = _played(program, assignment, wanted, seed)
    findings = {
        "builds": Finding("pass", "The source builds."),
        "no-globals": check_no_globals(program.executable.globals),
        **judgement.findings,
    }
    return _Graded(
        replace(judgement, findings=findings),
        _hashed(submission, program.sources),
        program.executable.build_command,
    )


def _hashed(submission: Submission, names: Iterable[str]) -> tuple[Source, ...]:
    return tuple(Source(name, hashlib.sha256(submission.read(name) or b"").hexdigest()) for name in names)


def _played(program: Program, assignment: Assignment, wanted: list[str], seed: int) -> Judgement:
    """Each referee is imported only if it is needed."""
    program.get_ready(Chance(seed))
    game = steps = Judgement({})
    if assignment.is_game:
        from grader.guessing.referee import judge

        game = judge(program, assignment, wanted, seed)
    if assignment.dialogues:
        from grader.dialogue.referee import judge_dialogues

        steps = judge_dialogues(program, [one for one in assignment.dialogues if one.name in wanted], seed)
    return Judgement(game.findings | steps.findings, game.plays + steps.plays, game.notes)


def _unbuilt(assignment: Assignment, finding: Finding) -> Judgement:
    first = next(iter(assignment.titles))
    if finding.verdict == "review":
        rest = Finding("review", f"The program was not run: see '{first}'.", blocked_by=first)
    else:  # with no 'builds' to block them, each scenario says why
        rest = blocked(first) if first == "builds" else finding
    findings = dict.fromkeys(assignment.titles, rest)
    if finding.verdict == "fail":
        findings["no-globals"] = blocked(first)
    return Judgement({**findings, first: finding, "builds": finding})


def _agreed(graded: Mapping[str, _Graded], wanted: list[str]) -> _Graded:
    """The verdicts that several programs share, and review for the rest."""
    first_main, first = next(iter(graded.items()))
    findings = dict(first.judgement.findings)
    for check in [check for check in findings if check in wanted or check == "builds"]:
        each = {main: one.judgement.findings[check] for main, one in graded.items()}
        if len({finding.verdict for finding in each.values()}) > 1:
            details = [f"{main}: {finding.verdict}. {finding.message}" for main, finding in each.items()]
            message = f"This hand-in holds several programs, and they differ here: {', '.join(graded)}."
            details.append("Name the one to grade with --source.")
            verdicts = tuple((main, finding.verdict) for main, finding in each.items())
            findings[check] = Finding("review", message, details=tuple(details), by_program=verdicts)
    note = f"Each of these programs was graded: {', '.join(graded)}. The plays shown are of {first_main}."
    return replace(
        first, judgement=Judgement(findings, first.judgement.plays, (*first.judgement.notes, note))
    )
