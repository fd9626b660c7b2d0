"""What a recorder says, and taking that out of the program's output.

A recorder prints each event on the program's terminal, as ESC _ trace JSON ESC \\. So it keeps its place
among what is printed and typed, and no transcript shows it.

    step    a statement begins         call    a function begins       look    only the variables
    test    a condition has a value    return  a function ends         pass    a loop's body begins
    cut     no more events follow      fault   the recorder failed     loop    a loop is reached
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from grader.files.escapes import printable

_EVENT = re.compile(r"\x1b_trace(\{[ -~]*\})\x1b\\")


@dataclass(frozen=True)
class Event:
    kind: str
    frame: int = 0  # tells one call of a function from the others that are under way
    function: str = ""
    file: str = ""
    line: int = 0
    source: str = ""
    is_loop: bool = False  # a step whose test, if true, begins a pass
    holds: bool = False  # a test's value
    text: str = ""  # the value returned, or the fault
    locals: dict[str, str] = field(default_factory=dict)  # what follows an @ in a name tells namesakes apart
    globals: dict[str, str] = field(default_factory=dict)
    unflushed: int = 0  # bytes that the program has printed, and that have yet to reach the terminal


@dataclass(frozen=True)
class Typed:
    text: str


Happening = Event | Typed | str  # a string was printed


def happenings(
    replies: Sequence[str], typed: Sequence[str], shown: Callable[[str], str]
) -> Iterator[Happening]:
    """In the order of the run. `replies` is raw output: at the start, then after each typed line."""
    output = bytearray()
    placed: list[tuple[int, Event | Typed]] = []
    for number, reply in enumerate(replies):
        if number:
            placed.append((len(output), Typed(typed[number - 1])))
        for index, piece in enumerate(_EVENT.split(reply)):
            if index % 2 == 0:
                output += piece.encode()
            elif event := _parsed(piece):
                placed.append((len(output) + event.unflushed, event))
    start, line = 0, ""
    for end, happening in [*placed, (len(output), None)]:
        if end > start:
            piece, start = output[start:end].decode(errors="replace"), end
            # A carriage return shows only by what else is on its line.
            before, after = shown(line), shown(line + piece)
            if text := after[len(before) :] if after.startswith(before) else shown(piece):
                yield text
            line = (line + piece).rpartition("\n")[2][-1000:]
        if isinstance(happening, Typed):
            line = ""
        if happening:
            yield happening


def _parsed(text: str) -> Event | None:
    """None for what is no event: the program itself can print anything."""
    blank = vars(Event(""))
    try:
        fields = json.loads(text)
        if all(type(value) is type(blank[name]) for name, value in fields.items()):
            return Event(**{name: _printable(value) for name, value in fields.items()})  # type: ignore[arg-type]
    except (ValueError, KeyError, TypeError, RecursionError):
        pass
    return None


def _printable(value: object) -> object:
    if isinstance(value, dict):
        return {printable(name): printable(text) for name, text in value.items()}
    return printable(value) if isinstance(value, str) else value
