"""Building and judging each program of a submission."""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from importlib import import_module

from grader.assignment import Assignment
from grader.handin.source_rules import check_no_globals
from grader.languages import building
from grader.languages.base import BuildError
from grader.languages.chance import Chance
from grader.languages.program import Program
from grader.results import Finding, Judgement, Source, blocked
from grader.submission import Submission
from grader.terminal.workspace import Workspace


@dataclass(frozen=True)
class Graded:
    """One program of a submission."""

    judgement: Judgement
    sources: tuple[Source, ...] = ()
    build_command: str = ""


def referee_chores(assignment: Assignment) -> list[Callable[[], object]]:
    """Loading the referee takes about as long as compiling, and its vocabulary half as long as linking."""
    referee = partial(import_module, "grader.guessing.referee")
    return [referee, lambda: referee().load_vocabulary()] if assignment.is_game else []


def grade_programs(
    submission: Submission,
    mains: list[str],
    assignment: Assignment,
    wanted: list[str],
    seed: int,
    workspace: Workspace,
) -> Graded:
    if not mains:
        facts = [f"A source file's name ends in one of {building.known_suffixes()}."]
        facts += [f"If {name} is your program, rename it." for name in building.near_misses(submission)]
        return Graded(
            unbuilt(
                assignment, Finding("fail", "There is no source file in this hand-in.", details=tuple(facts))
            )
        )
    if len(mains) > building.MAX_PROGRAMS:
        message = f"This hand-in holds {len(mains)} programs. Name the one to grade with --source."
        return Graded(unbuilt(assignment, Finding("review", message, details=(", ".join(mains),))))
    graded = {main: _grade_program(submission, main, assignment, wanted, seed, workspace) for main in mains}
    return graded[mains[0]] if len(mains) == 1 else _agreed(graded, wanted)


def _grade_program(
    submission: Submission,
    main: str,
    assignment: Assignment,
    wanted: list[str],
    seed: int,
    workspace: Workspace,
) -> Graded:
    try:
        program = building.build(submission, main, assignment, workspace)
    except BuildError as error:
        return Graded(
            unbuilt(assignment, error.finding),
            _hashed(submission, building.files_of(submission, main)),
            error.build_command,
        )
    judgement = _played(program, assignment, wanted, seed)
    findings = {
        "builds": Finding("pass", "The source builds."),
        "no-globals": check_no_globals(program.executable.globals),
        **judgement.findings,
    }
    return Graded(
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


def unbuilt(assignment: Assignment, finding: Finding) -> Judgement:
    first = next(iter(assignment.titles))
    if finding.verdict == "review":
        rest = Finding("review", f"The program was not run: see '{first}'.", blocked_by=first)
    else:  # with no 'builds' to block them, each scenario says why
        rest = blocked(first) if first == "builds" else finding
    findings = dict.fromkeys(assignment.titles, rest)
    if finding.verdict == "fail":
        findings["no-globals"] = blocked(first)
    return Judgement({**findings, first: finding, "builds": finding})


def _agreed(graded: Mapping[str, Graded], wanted: list[str]) -> Graded:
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
