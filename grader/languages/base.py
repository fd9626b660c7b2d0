"""What a language must provide, and what building gives."""

from __future__ import annotations

import posixpath
import re
import shutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from grader.errors import GraderError, SubmissionError
from grader.files.encoding import decode
from grader.files.escapes import as_shown
from grader.languages.source_text import Sources, lines_matching
from grader.results import Finding, SourceLine, Verdict
from grader.submission import Submission
from grader.terminal.limits import MEGABYTE, Limits
from grader.terminal.sandbox import SEARCH_PATH, Job
from grader.terminal.workspace import Workspace

MAX_SOURCE_BYTES = 1_000_000
MAX_PYTHON_BYTES = 100_000  # it is parsed in the grader's own process, at up to 1 kB for each byte
MOST_GLOBALS = 50  # finding each one's line takes time, and more would tell nobody anything
_TOOL_LIMITS = Limits(
    cpu_seconds=7,
    idle_seconds=5,
    wall_seconds=120,
    memory_bytes=1024 * MEGABYTE,
    output_bytes=16 * MEGABYTE,
    file_bytes=64 * MEGABYTE,
)
_ABOVE = ".above/"
_MOST_ERROR_LINES = 40


class Global(NamedTuple):
    name: str
    line: SourceLine
    is_certain: bool = True


@dataclass(frozen=True)
class Executable:
    command: Sequence[str]
    build_command: str  # as a student would type it
    globals: Sequence[Global]
    toolchain: tuple[Path, ...] = ()  # what it must be able to read, beside its own folder
    environment: Mapping[str, str] = field(default_factory=dict)
    entropy_variable: str = "GRADER_ENTROPY"  # for a runtime that takes a seed from its environment
    arguments_variable: str | None = None  # for one that takes the program's arguments from there too
    fork_server: tuple[str, ...] = ()
    debugger: tuple[str, ...] = ()
    more_sources: Sources = field(default_factory=dict)  # those that only building showed to be needed


class BuildError(Exception):
    """The source does not build. That is a result, not a fault of the grader."""

    def __init__(self, finding: Finding, build_command: str = "") -> None:
        super().__init__(finding.message)
        self.finding = finding
        self.build_command = build_command


class Cause(NamedTuple):
    """A known reason for a failed build, and the pattern in the source that gives it away."""

    pattern: str
    message: str
    hint: str


NO_BREAK_SPACE = Cause(
    r"^[^\"'\n]*\N{NO-BREAK SPACE}",
    "Your code holds no-break spaces, which look like spaces but are not accepted as them.",
    "They come with code copied from a web page. Type those spaces again.",
)


class Site(NamedTuple):
    """One program's sources, written as UTF-8 in a folder of their own, and the means to build them."""

    sources: Sources
    folder: Path
    workspace: Workspace
    compiler: str | None  # the assignment's choice
    flags: Sequence[str]
    submission: Submission

    @property
    def main(self) -> str:
        return next(iter(self.sources))

    def write(self, name: str, text: str) -> None:
        path = self.folder / place_of(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def run(self, command: Sequence[str], toolchain: tuple[Path, ...] = ()) -> tuple[bool, str]:
        """Run a build tool, confined. Gives whether it succeeded, and what it printed."""
        path = {"PATH": f"{Path(command[0]).parent}:{SEARCH_PATH}"}
        job = Job(command, self.folder, toolchain, environment=path, limits=_TOOL_LIMITS)
        with self.workspace.start(job, reads_input=False) as session:
            self.workspace.do_a_chore()
            reply = session.read()
        output = as_shown(reply.output).replace(f"{self.folder}/", "").replace(_ABOVE, "../")
        if reply.ending and reply.ending.kind == "flood" and "error: " not in output:
            message = "The compiler was stopped for printing too many warnings, before it found any error."
            raise self.failure(message, output, verdict="review")
        if reply.ending and reply.ending.kind in ("exit", "flood"):
            return reply.ending.kind == "exit" and reply.ending.number == 0, output
        what = reply.ending.in_words() if reply.ending else "waited for input"
        raise self.failure(f"Building your program never finished: the compiler {what}.", output)

    def failure(
        self,
        message: str,
        output: str,
        command: str = "",
        causes: Sequence[Cause] = (),
        verdict: Verdict = "fail",
    ) -> BuildError:
        # The linker names its temporary files, which differ on each run.
        lines = re.sub(r"\bcc\w{6}\.o\b|(?<=\w)-[0-9a-f]{6}(?=\.o\b)", "", output).strip("\n").split("\n")
        if len(lines) > _MOST_ERROR_LINES:
            lines[_MOST_ERROR_LINES:] = ["[later messages left out: mend the first error first]"]
        shown = "\n".join(line[:500] for line in lines)
        for cause in causes:
            if line := next(lines_matching(self.sources, cause.pattern, keep_strings=True), None):
                return BuildError(
                    Finding(verdict, cause.message, output=shown, lines=(line,), hint=cause.hint), command
                )
        return BuildError(Finding(verdict, message, output=shown), command)


@dataclass(frozen=True)
class Language:
    name: str  # as an assignment file writes it
    title: str
    tools: tuple[str, ...]  # the compilers to look for, best first
    main_files: Callable[[Sources], list[str]]  # which of a hand-in's sources start a program
    needed_files: Callable[[Submission, str], list[str]]  # a main file, then all that it needs
    build: Callable[[Site], Executable]
    uncaught_exception: str  # a pattern for the runtime's last words; its group is the exception's name
    empty_program: str  # builds under any sound flags
    limits: Limits = field(default_factory=Limits)
    search_runs: int = 700  # how many seeds are worth trying, given what one run costs


def read_source(submission: Submission, name: str) -> str:
    data = submission.read(name) or b""
    limit = MAX_PYTHON_BYTES if name.lower().endswith(".py") else MAX_SOURCE_BYTES
    if len(data) > limit:
        raise SubmissionError(f"{name} is over {limit // 1000:,} kB, too large for a source file.")
    return decode(data)


def place_of(name: str) -> str:
    """Where a source is written. What lies above a lone file must still be inside the site's folder."""
    return _ABOVE + name.removeprefix("../") if name.startswith("../") else name


def distance(name: str, other: str) -> int:
    """How many steps up and down lead from one file's folder to the other's."""
    first, second = name.split("/")[:-1], other.split("/")[:-1]
    return len(first) + len(second) - 2 * len(posixpath.commonprefix([first, second]))


def reachable(main: str, needs: Callable[[str], Sequence[str]]) -> list[str]:
    """`main`, then the files that it needs, then those that they need."""
    names = [main]
    for name in names:
        names += [needed for needed in dict.fromkeys(needs(name)) if needed not in names]
    return names


def find_tool(chosen: str | None, usual: Sequence[str], title: str) -> str:
    for name in [chosen] if chosen else usual:
        if path := shutil.which(name):
            return str(Path(path).absolute())
    raise GraderError(
        f"This {title} program needs {chosen or usual[0]}, which is not installed here. "
        "Install it, then run 'grader doctor'."
    )


def installation_of(tool: str) -> tuple[Path, ...]:
    """The folders of a tool's own files, such as /opt/gcc/lib for /opt/gcc/bin/gcc."""
    prefixes = {Path(tool).parent.parent, Path(tool).resolve().parent.parent}
    parts = ("bin", "lib", "lib64", "libexec", "include", "conf", "*-linux-gnu")
    return tuple(sorted({path for prefix in prefixes for part in parts for path in prefix.glob(part)}))
