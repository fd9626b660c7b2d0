"""Everything that a program could take for chance: its generators, its clock, its process id.

The grader and a language's helper share two files in the play's scratch folder. The helper reads
`.chance` at each draw, so the grader can change it between inputs. It holds eight integers:

    entropy  seconds  nanoseconds  is_steered  fraction  residue  period  inputs

If `is_steered` is 2, each draw has a fraction, residue and period of its own. They follow from byte 128,
at 36 bytes a draw. Past the last of them, or where the period is 0, a draw is left alone.

The helper appends to `.draws` a line for each event: "draw VALUE SIZE" or "seed VALUE".
"""

from __future__ import annotations

import hashlib
import os
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

FOLDER_VARIABLE = "GRADER_CHANCE"
WHOLE = 2**32  # the unit of Draw.fraction
HELD_DRAWS = 64  # in one reply; later ones are not steered, so that a rejection loop ends
SECONDS_PER_INPUT = 2
_LIST_STARTS_AT = 128
_EPOCH = 1_700_000_000
_MOST_LOG_BYTES = 200_000


class Draw(NamedTuple):
    """A raw value that suits both ways of bringing a draw into range: scaling, and a remainder.

    From a source of `size` values, the helper gives the one that lies `fraction` of the way up, moved
    to where it leaves `residue` on division by `period`. A fraction of WHOLE asks for the very top.
    """

    fraction: int
    residue: int
    period: int

    @classmethod
    def aimed_at(cls, index: float, size: int) -> Draw:
        """The draw that a usual formula turns into the `index`-th of `size` numbers, counting from 0."""
        # A multiple of the neighbouring sizes too makes an off-by-one formula easy to read,
        # but must stay small beside one number's share of a 31-bit source.
        period = (size - 1) * size * (size + 1)
        period = period if period * size * 8 < 2**31 else size
        share = min(max(index + 0.5, 0.25), size - 0.25) / size
        return cls(int(share * WHOLE), round(index) % period, period)


LOWEST_DRAW = Draw(0, 0, 1)
HIGHEST_DRAW = Draw(WHOLE, 0, 1)


@dataclass(frozen=True)
class Chance:
    seed: int
    draw: Draw | None = None  # None leaves the program's own generator alone
    later_draw: Draw | None = None  # takes over after this many inputs:
    later_after: int = 0
    is_clock_frozen: bool = False
    listed: tuple[Draw | None, ...] = ()  # in place of `draw`: one for each of the program's draws, in turn

    @cached_property
    def entropy(self) -> int:
        return int.from_bytes(hashlib.sha256(str(self.seed).encode()).digest()[:4], "big") >> 1

    def line(self, inputs: int) -> bytes:
        draw = self.later_draw if self.later_draw and inputs > self.later_after else self.draw
        seconds, nanoseconds = _EPOCH + self.entropy % 30_000_000, self.entropy % 10**9
        if draw:
            # Some programs take the clock itself for their number, in any unit.
            seconds += draw.residue - seconds % draw.period
            nanoseconds = draw.residue % 1000 * 1_001_001
        if not self.is_clock_frozen:
            seconds += SECONDS_PER_INPUT * inputs
        steering = (1, draw.fraction, draw.residue, draw.period) if draw else (2 * bool(self.listed), 0, 0, 1)
        head = _columns(self.entropy, seconds, nanoseconds, *steering, inputs).ljust(_LIST_STARTS_AT)
        listed = (_columns(*(one or (0, 0, 0))) for one in self.listed)
        return "".join([head, *listed]).encode()


def _columns(*numbers: int) -> str:
    return "".join(f"{number:<11} " for number in numbers)


class Events(NamedTuple):
    draws: tuple[tuple[int, int], ...] = ()  # each value, with the size of its source
    seeds: tuple[int, ...] = ()


class Channel:
    """The grader's end of the two files. They are held open, so the program cannot swap them for others."""

    def __init__(self, chance: Chance, folder: Path) -> None:
        self._chance = chance
        self._settings = (folder / ".chance").open("wb", buffering=0)
        self._log = (folder / ".draws").open("w+b", buffering=0)
        self.set_inputs(0)

    def set_inputs(self, count: int) -> None:
        os.pwrite(self._settings.fileno(), self._chance.line(count), 0)

    def new_events(self) -> Events:
        log = self._log.read(_MOST_LOG_BYTES)
        draws = re.findall(rb"draw (-?\d{1,40}) (\d{1,40})\n", log)
        seeds = re.findall(rb"seed (-?\d{1,40})\n", log)
        return Events(tuple((int(value), int(size)) for value, size in draws), tuple(map(int, seeds)))

    def close(self) -> None:
        self._settings.close()
        self._log.close()
