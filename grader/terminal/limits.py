"""How much a program may use, and the ways in which a run can end."""

from __future__ import annotations

import signal
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

MEGABYTE = 1024 * 1024


@dataclass(frozen=True)
class Limits:
    cpu_seconds: float = 2  # for one reply
    idle_seconds: float = 3  # asleep, and not waiting for input
    wall_seconds: float = 30  # for one reply; only a backstop, as it depends on load
    memory_bytes: int = 256 * MEGABYTE
    output_bytes: int = 256 * 1024  # for one reply
    file_bytes: int = 8 * MEGABYTE
    processes: int = 32

    def impatient(self) -> Limits:
        """For a program that has already been seen to hang: a short wait recognises the same hang again."""
        return replace(self, cpu_seconds=self.cpu_seconds / 8, idle_seconds=self.idle_seconds / 12)


Kind = Literal[
    "exit", "waiting", "signal", "exception", "spin", "stall", "timeout", "flood", "memory", "forks", "file"
]

_IN_WORDS = {
    "waiting": "was stopped while it waited for input",
    "spin": "kept computing without ever asking for input or ending",
    "stall": "froze without asking for input or ending",
    "timeout": "did not answer in time, twice",
    "flood": "printed without end",
    "memory": "used up all the memory that it may have",
    "forks": "kept starting new processes",
    "file": "wrote far too much to its files",
}
_SIGNALS_IN_WORDS: dict[int, str] = {
    signal.SIGSEGV: "crashed by using memory that is not its own (a segmentation fault)",
    signal.SIGBUS: "crashed by using memory that is not its own (a bus error)",
    signal.SIGFPE: "crashed in arithmetic, most often a division by zero",
    signal.SIGABRT: "was aborted, as after an uncaught exception, a failed assert or damaged memory",
    signal.SIGILL: "crashed on an illegal instruction",
}


class Ending(NamedTuple):
    kind: Kind
    number: int = 0  # the exit status, or the signal
    detail: str = ""  # the name of an uncaught exception

    @property
    def is_misbehaviour(self) -> bool:
        return self.kind not in ("exit", "waiting")

    @property
    def is_runaway(self) -> bool:
        """It ran into a limit, and so took long to end."""
        return self.is_misbehaviour and self.kind not in ("signal", "exception")

    def __str__(self) -> str:
        if self.kind == "exit":
            return f"exit {self.number}"
        if self.kind == "signal":
            return f"signal {self._signal_name}"
        return f"{self.kind} {self.detail}".strip()

    def in_words(self) -> str:
        """What the program did, to follow "Your program"."""
        if self.kind == "exit":
            return f"ended with exit status {self.number}"
        if self.kind == "signal":
            return _SIGNALS_IN_WORDS.get(self.number, f"was killed by the signal {self._signal_name}")
        if self.kind == "exception":
            return f"stopped on an uncaught {self.detail}"
        return _IN_WORDS[self.kind]

    @property
    def _signal_name(self) -> str:
        return next((known.name for known in signal.Signals if known == self.number), str(self.number))
