"""Which IF or loop each ELSE, UNTIL and end word belongs to.

Any block may do without its end word, so a stack alone cannot tell. Indentation settles it where it can.
"""

from itertools import pairwise
from typing import NamedTuple

from .clauses import Clause, Kind
from .errors import ParseError

_BRANCHES = ("if", "else if", "else")
_FOLLOWS: dict[Kind, tuple[Kind, ...]] = {
    "else if": ("if", "else if"),
    "else": ("if", "else if"),
    "end if": ("if", "else if", "else"),
    "until": ("repeat",),
    "end loop": ("loop", "repeat"),
    "end": ("if", "else if", "else", "loop"),
}
_WITHOUT_OPENING: dict[Kind, str] = {
    "else if": "has ELSE IF, but there is no IF above it that it can belong to.",
    "else": "has ELSE, but there is no IF above it that it can belong to.",
    "end if": "has ENDIF, but there is no IF above it to end.",
    "until": "has UNTIL, but the word REPEAT is missing before it.",
    "end loop": "ends a loop, but there is no loop above it to end.",
}


class _Opening(NamedTuple):
    place: int
    clause: Clause
    end: int | None  # of the body that its layout shows; None if that shows none


def end_by_layout(clauses: list[Clause], opening: int) -> int:
    """The place after all that is on the same line as a clause, or indented under it."""
    place, indent = opening + 1, clauses[opening].indent
    while place < len(clauses) and (clauses[place].is_inline or clauses[place].indent > indent):
        place += 1
    return place


def pair(clauses: list[Clause]) -> dict[int, int]:
    """For the place of each opening, that of the clause which ends its body, where there is one."""
    partners: dict[int, int] = {}
    openings: list[_Opening] = []
    for place, clause in enumerate(clauses):
        if clause.kind in _FOLLOWS:
            if owner := _owner(clauses, place, openings):
                partners[owner.place] = place
                del openings[openings.index(owner) :]
            elif not _is_harmless(clauses, place):
                raise ParseError(clause.line, _WITHOUT_OPENING[clause.kind])
        if clause.kind in (*_BRANCHES, "loop", "repeat"):
            end = end_by_layout(clauses, place)
            openings.append(_Opening(place, clause, end if end > place + 1 else None))
    return partners


def _owner(clauses: list[Clause], place: int, openings: list[_Opening]) -> _Opening | None:
    clause = clauses[place]

    def is_open(opening: _Opening) -> bool:
        return opening.end is None or opening.end >= place

    def fit(opening: _Opening) -> tuple[bool, bool, int]:
        return clause.is_inline or opening.clause.indent == clause.indent, is_open(opening), opening.place

    candidates = [opening for opening in openings if opening.clause.kind in _FOLLOWS[clause.kind]]
    if clause.kind == "end":
        if place == len(clauses) - 1 and clauses[0].kind == "begin":
            return None
        candidates = list(filter(is_open, candidates))
    if clause.kind in ("end", "end if") and not clause.is_inline:
        # With no indentation to go by, an IF on one line leaves the end word to a block that needs it.
        flat = [one for one in candidates if one.end is None and one.clause.indent == clause.indent]
        if flat and len(flat) > _spare_ends(clauses, place):
            candidates = [one for one in candidates if not clauses[one.place + 1].is_inline]
    return max(candidates, key=fit, default=None)


def _spare_ends(clauses: list[Clause], place: int) -> int:
    """How many more end words of this kind follow than blocks that want one."""
    kind = clauses[place].kind
    wanting = ("if", "loop") if kind == "end" else ("if",)
    later = clauses[place + 1 :]
    blocks = sum(one.kind in wanting and not after.is_inline for one, after in pairwise(later))
    return sum(one.kind == kind for one in later) - blocks


def _is_harmless(clauses: list[Clause], place: int) -> bool:
    """A lone END ends the program, and pupils give each ELSE IF an ENDIF of its own."""
    kind = clauses[place].kind
    is_repeated = place > 0 and clauses[place - 1].kind in ("end if", "end loop", "until")
    return kind == "end" or (kind in ("end if", "end loop") and is_repeated)
