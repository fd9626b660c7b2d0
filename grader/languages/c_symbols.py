"""Choosing the units that a C or C++ program lacks, by the symbols that each uses and defines."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from grader.languages.base import BuildError
from grader.results import Finding


class Symbols(NamedTuple):
    used: frozenset[str]
    defined: frozenset[str]

    @classmethod
    def parse(cls, listing: str) -> Symbols:
        """`listing` is the output of `nm -P -g`."""
        kinds = re.findall(r"^(\S+) ([A-Zu])(?: |$)", listing, re.MULTILINE)
        return cls(
            frozenset(name for name, kind in kinds if kind == "U"),
            frozenset(name for name, kind in kinds if kind != "U"),
        )


class Spare(NamedTuple):
    symbols: Symbols
    rank: tuple[bool, int]  # the lowest is the likeliest to be meant
    text: str


def units_to_add(program: Symbols, spares: Mapping[str, Spare]) -> list[str]:
    used, defined = set(program.used), set(program.defined)
    added: list[str] = []
    while choices := [units for name in sorted(used - defined) if (units := _best_for(name, spares))]:
        units = min(choices, key=len)  # a unit that is needed anyway may settle the other choices
        if len(units) > 1:
            message = f"Your program needs one of these files, and which is not clear: {', '.join(units)}."
            raise BuildError(Finding("review", message, details=("Hand in only the one that you use.",)))
        added.append(units[0])
        used |= spares[units[0]].symbols.used
        defined |= spares[units[0]].symbols.defined
    return added


def _best_for(symbol: str, spares: Mapping[str, Spare]) -> list[str]:
    """The units of the best rank that define it. Exact copies count once."""
    able = {name: spare for name, spare in spares.items() if symbol in spare.symbols.defined}
    best = min((spare.rank for spare in able.values()), default=None)
    return sorted({spare.text: name for name, spare in able.items() if spare.rank == best}.values())
