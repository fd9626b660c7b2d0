"""From text to a syntax tree."""

from .clauses import Clause, clauses_of
from .errors import ParseError
from .pairing import end_by_layout, pair
from .tree import Block, Branch, Counted, If, RepeatUntil, Statement, Stop, While

DEEPEST = 30


def parse(source: str) -> Block:
    """Raises ParseError."""
    clauses = clauses_of(source)
    return _Blocks(clauses).block(0, len(clauses), 0)[0]


class _Blocks:
    """Each method takes the place to start at and the place to stop before, and gives the place reached."""

    def __init__(self, clauses: list[Clause]) -> None:
        self._clauses = clauses
        self._partners = pair(clauses)

    def block(self, place: int, limit: int, depth: int, end: int | None = None) -> tuple[Block, int]:
        """The statements that start before `end`. An end word may take the last of them past it."""
        statements = []
        while place < (limit if end is None else min(end, limit)):
            statement, place = self._statement(place, limit, depth)
            if statement:
                statements.append(statement)
        return tuple(statements), place

    def _statement(self, place: int, limit: int, depth: int) -> tuple[Statement | None, int]:
        clause = self._clauses[place]
        if depth > DEEPEST:
            raise ParseError(clause.line, "is inside too many IFs and loops. Is an ENDIF missing above it?")
        if isinstance(clause.content, Branch):
            return self._decision(place, limit, depth)
        if clause.kind in ("loop", "repeat"):
            return self._loop(place, limit, depth)
        if clause.kind == "end" and place < len(self._clauses) - 1:
            return Stop(clause.line), place + 1
        return clause.content, place + 1

    def _decision(self, place: int, limit: int, depth: int) -> tuple[If, int]:
        branches = []
        while isinstance(branch := self._clauses[place].content, Branch):
            is_last = place not in self._partners
            body, place = self._body(place, limit, depth)
            branches.append(branch._replace(body=body))
            if is_last:
                return If(tuple(branches)), place
        return If(tuple(branches)), place + 1

    def _loop(self, place: int, limit: int, depth: int) -> tuple[Statement, int]:
        opening, has_end = self._clauses[place], place in self._partners
        loop = opening.content or (self._clauses[self._partners[place]].content if has_end else None)
        if not isinstance(loop, RepeatUntil | While | Counted):
            raise ParseError(
                opening.line, "needs the word UNTIL to say when to stop, like REPEAT UNTIL guess = secret."
            )
        body, place = self._body(place, limit, depth)
        return loop._replace(body=body), place + has_end

    def _body(self, place: int, limit: int, depth: int) -> tuple[Block, int]:
        opening = self._clauses[place]
        if place in self._partners:
            return self.block(place + 1, self._partners[place], depth + 1)
        if place + 1 >= limit:
            raise ParseError(opening.line, "needs an instruction under it, to say what should happen.")
        end = end_by_layout(self._clauses, place)
        if end == place + 1:  # nothing shows where it ends
            end = self._end_of_level(place) if opening.kind == "loop" else place + 2
        return self.block(place + 1, limit, depth + 1, end)

    def _end_of_level(self, opening: int) -> int:
        indent, places = self._clauses[opening].indent, range(opening + 2, len(self._clauses))
        return next((place for place in places if self._clauses[place].indent < indent), len(self._clauses))
