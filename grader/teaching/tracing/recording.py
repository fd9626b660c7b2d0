"""Running a program that has a recorder."""

from __future__ import annotations

import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from grader.languages.chance import Chance
from grader.languages.program import Program
from grader.languages.source_text import Sources
from grader.languages.transcript import Transcript
from grader.teaching.tracing.events import Happening, happenings
from grader.teaching.tracing.model import Trace
from grader.teaching.tracing.steps import Table
from grader.terminal.limits import Ending

STEPS_VARIABLE = "GRADER_TRACE_STEPS"
_RECORDERS = Path(__file__).with_name("recorders")
_EVENT_BYTES_PER_STEP = 12_000


@dataclass(frozen=True)
class Recording:
    happenings: list[Happening]
    inputs: tuple[str, ...]
    unused_inputs: tuple[str, ...]
    transcript: str
    ending: Ending
    has_drawn: bool

    def trace(self, sources: Sources, max_steps: int) -> Trace:
        table = Table(self.happenings, max_steps)
        return Trace(
            sources,
            table.steps,
            table.loops,
            self.inputs,
            self.unused_inputs,
            self.transcript,
            self.ending,
            table.is_cut,
            self.has_drawn,
        )


def record(program: Program, chance: Chance, inputs: Sequence[str]) -> Recording:
    with program.run(chance) as run:
        replies = [run.raw_reply]
        for line in inputs:
            if not run.is_waiting:
                break
            run.type(line)
            replies.append(run.raw_reply)
    used = len(replies) - 1
    return Recording(
        list(happenings(replies, inputs, run.shown)),
        tuple(inputs[:used]),
        tuple(inputs[used:]),
        Transcript.of(run.exchanges).text,
        run.ending,
        any(exchange.events.draws for exchange in run.exchanges),
    )


def with_recorders(
    program: Program, scripts: Sequence[str], max_steps: int, data: Mapping[str, str] | None = None
) -> tuple[Program, Path]:
    """The program, with room for its events, and a folder that it can read which holds the scripts."""
    folder = program.workspace.new_folder()
    for name in scripts:
        shutil.copy(_RECORDERS / name, folder)
    for name, text in (data or {}).items():
        (folder / name).write_text(text, encoding="utf-8")
    program.workspace.seal(folder)
    limits, executable = program.language.limits, program.executable
    limits = replace(limits, output_bytes=limits.output_bytes + _EVENT_BYTES_PER_STEP * max_steps)
    executable = replace(
        executable,
        toolchain=(*executable.toolchain, folder),
        environment={**executable.environment, STEPS_VARIABLE: str(max_steps)},
        fork_server=(),
    )
    return replace(program, language=replace(program.language, limits=limits), executable=executable), folder
