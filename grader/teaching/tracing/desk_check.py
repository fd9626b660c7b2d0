"""One submission, a target and inputs to one Trace."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from grader.assignment import Assignment
from grader.errors import GraderError
from grader.grading.one_program import only_main, workspace_for
from grader.languages import building, language_of
from grader.languages.chance import Chance
from grader.languages.program import Program
from grader.submission import Submission, load_submission
from grader.teaching.tracing import c, pseudocode, python
from grader.teaching.tracing.aiming import aim
from grader.teaching.tracing.model import Trace
from grader.teaching.tracing.pasted import as_it_looks
from grader.teaching.tracing.recording import Recording, record
from grader.terminal.process import LaunchError

_STEPS_TO_AIM_BY = 500
_MOST_STEPS = 20_000
_DIFFERS = (
    "Without the debugger, this program prints something else. The usual cause is a variable that is used "
    "before it has a value."
)


@dataclass(frozen=True)
class Request:
    target: int | None = None
    inputs: tuple[str, ...] = ()
    seed: int = 0
    max_steps: int = 500
    source: str | None = None
    require_sandbox: bool = False


def desk_check(path: Path, assignment: Assignment, request: Request) -> Trace:
    """Raises BuildError if the program does not build."""
    if request.max_steps > _MOST_STEPS:
        raise GraderError(f"--max-steps may be at most {_MOST_STEPS}.")
    submission = load_submission(path, assignment.ignore)
    main = only_main(submission, assignment, request.source)
    if (language := language_of(main)) and language.name in ("cpp", "java"):
        raise GraderError(f"{language.title} cannot be traced: only Python, pseudocode and C can.")
    submission, notes = as_it_looks(submission, main)
    with workspace_for(path, assignment, request.require_sandbox) as workspace:
        program = building.build(submission, main, assignment, workspace)
        steps = max(request.max_steps, _STEPS_TO_AIM_BY if request.target is not None else 0)
        traceable = _traceable(program, submission, assignment, steps)

        @cache
        def recording_under(chance: Chance) -> Recording:
            try:
                return record(traceable, chance, request.inputs)
            except LaunchError:
                if traceable.executable.debugger:
                    raise GraderError(c.GDB_FAILED) from None
                raise

        def trace_under(chance: Chance) -> Trace:
            return recording_under(chance).trace(program.sources, steps)

        chance = Chance(request.seed)
        if request.target is not None:
            aimed = aim(trace_under, request.target, assignment.rules, request.seed)
            chance = aimed or _by_playing(program, assignment, request)
        trace = recording_under(chance).trace(program.sources, request.max_steps)
        if traceable.executable.debugger and not trace.ending.is_runaway:
            plain = record(program, chance, request.inputs)
            if plain.transcript != trace.transcript:
                notes.append(_DIFFERS)
    return replace(trace, target=request.target, notes=tuple(notes))


def _traceable(program: Program, submission: Submission, assignment: Assignment, max_steps: int) -> Program:
    if program.language.name == "c":
        return c.traceable(program, submission, assignment, max_steps)
    if program.language.name == "python":
        return python.traceable(program, max_steps)
    return pseudocode.traceable(program, max_steps)


def _by_playing(program: Program, assignment: Assignment, request: Request) -> Chance:
    from grader.guessing.forcing import chance_for

    return chance_for(program, assignment, request.target, request.seed)
