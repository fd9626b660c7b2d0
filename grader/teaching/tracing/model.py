"""What a traced run gives."""

from __future__ import annotations

from dataclasses import dataclass, field

from grader.languages.source_text import Sources
from grader.terminal.limits import Ending


@dataclass
class Step:
    file: str
    line: int
    source: str
    function: str = ""
    kind: str = "statement"  # or "call", a function's first line; or "resume", the rest of a calling line
    changed: dict[str, str] = field(default_factory=dict)
    condition: bool | None = None
    input: str | None = None
    output: str = ""
    returned: str | None = None


@dataclass(frozen=True)
class Trace:
    sources: Sources
    steps: list[Step]
    loops: dict[tuple[str, int], int]  # how often each ran its body, by file and line
    inputs: tuple[str, ...]  # those that were typed
    unused_inputs: tuple[str, ...]
    transcript: str
    ending: Ending
    is_cut: bool
    has_drawn: bool
    target: int | None = None
    notes: tuple[str, ...] = ()

    @property
    def main(self) -> str:
        return next(iter(self.sources))

    def place(self, file: str, line: int) -> str:
        return str(line) if file == self.main else f"{file}:{line}"
