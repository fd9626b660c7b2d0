"""A built program, and one run of it under a given chance."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from grader.files.escapes import as_shown
from grader.languages.base import Executable, Language
from grader.languages.chance import FOLDER_VARIABLE, Chance, Channel, Events
from grader.languages.data_files import without_clashes
from grader.languages.source_text import Sources
from grader.terminal.limits import Ending
from grader.terminal.sandbox import Job
from grader.terminal.session import Session
from grader.terminal.workspace import Workspace, remove_folder

_EXHAUSTED = {
    r"MemoryError|bad_alloc": Ending("memory"),
    r"File too large": Ending("file"),
    r"BlockingIOError|unable to create native thread": Ending("forks"),
}


class Exchange(NamedTuple):
    """A line that we typed (None at the start), and all that the program did before it waited again."""

    typed: str | None
    output: str
    events: Events


@dataclass(frozen=True)
class Setup:
    arguments: tuple[str, ...] = ()
    files: Mapping[str, bytes] = field(default_factory=dict)  # for the working folder


NO_SETUP = Setup()
END_OF_INPUT = "Ctrl-D"  # as a transcript shows it


@dataclass(frozen=True)
class Program:
    language: Language
    sources: Sources
    executable: Executable
    folder: Path
    workspace: Workspace
    data_files: Mapping[str, bytes]  # laid afresh in the working folder of each run

    @contextmanager
    def run(self, chance: Chance, is_impatient: bool = False, setup: Setup = NO_SETUP) -> Iterator[Run]:
        scratch = self.workspace.new_folder()
        try:
            for name, data in without_clashes({**self.data_files, **setup.files}).items():
                (scratch / name).parent.mkdir(parents=True, exist_ok=True)
                (scratch / name).write_bytes(data)
            job = self._job(chance, scratch, setup.arguments)
            with closing(Channel(chance, scratch)) as channel, self.workspace.start(job) as session:
                yield Run(self, session, channel, scratch, is_impatient)
        finally:
            remove_folder(scratch)

    def get_ready(self, chance: Chance) -> None:
        """Start its fork server now, and not with its first run."""
        self.workspace.fork_server_for(self._job(chance, self.workspace.root, ()))

    def _job(self, chance: Chance, scratch: Path, arguments: tuple[str, ...]) -> Job:
        steering = {FOLDER_VARIABLE: str(scratch), self.executable.entropy_variable: str(chance.entropy)}
        if variable := self.executable.arguments_variable:
            steering[variable], arguments = "".join(f"{one}\x1f" for one in arguments), ()
        return Job(
            [*self.executable.command, *arguments],
            scratch,
            readable=(self.folder, *self.executable.toolchain),
            environment={**self.executable.environment, **steering},
            limits=self.language.limits,
            fork_server=self.executable.fork_server,
            debugger=self.executable.debugger,
        )


class Run:
    def __init__(
        self, program: Program, session: Session, channel: Channel, scratch: Path, is_impatient: bool
    ) -> None:
        self.exchanges: list[Exchange] = []
        self.ending = Ending("waiting")
        self.raw_reply = ""  # the latest, with its escape sequences
        self._program = program
        self._session = session
        self._channel = channel
        self._scratch = scratch
        self._is_impatient = is_impatient
        self._is_given_up = False
        self._listen(None)

    @property
    def is_waiting(self) -> bool:
        return self.ending.kind == "waiting" and not self._is_given_up

    @property
    def output(self) -> str:
        return "\n".join(exchange.output for exchange in self.exchanges)

    def take_back(self) -> None:
        """Strike the last line from the record, with all that it caused. The run cannot go on."""
        self.exchanges.pop()
        self.ending = Ending("waiting")
        self._is_given_up = True

    def type(self, line: str) -> Exchange:
        self._channel.set_inputs(len(self.exchanges))
        self._session.send(line)
        return self._listen(line)

    def end_input(self) -> Exchange:
        self._session.end_input()
        return self._listen(END_OF_INPUT)

    def shown(self, output: str) -> str:
        """As a person would read it, less the temporary paths that make one run differ from the next."""
        return as_shown(output).replace(f"{self._program.folder}/", "").replace(str(self._scratch), ".")

    def _listen(self, typed: str | None) -> Exchange:
        # Starting up takes a runtime's time as well as the program's, so it is never hurried.
        reply = self._session.read(self._is_impatient and typed is not None)
        self.raw_reply = reply.output
        output = self.shown(reply.output)
        if reply.ending:
            self.ending = self._with_exception(reply.ending, output)
        self.exchanges.append(Exchange(typed, output, self._channel.new_events()))
        return self.exchanges[-1]

    def _with_exception(self, ending: Ending, output: str) -> Ending:
        """Python and Java leave with a plain exit status after an uncaught exception."""
        has_failed = ending.kind in ("exit", "signal") and ending.number
        found = has_failed and re.search(self._program.language.uncaught_exception, output, re.MULTILINE)
        if not found:
            return ending
        last_words = output[found.start(1) :].partition("\n")[0]
        exhausted = (ending for pattern, ending in _EXHAUSTED.items() if re.search(pattern, last_words))
        return next(exhausted, Ending("exception", detail=found[1]))
