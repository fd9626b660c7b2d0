"""From lines to a flat list of clauses: instructions, and the words that open, divide and close blocks."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from .cursor import Cursor
from .expressions import expression, total
from .statements import ASSIGNING, statement, takes_stop
from .tokens import Line, lines_of
from .tree import Branch, Constant, Counted, Expression, Operation, RepeatUntil, Statement, Stop, While

MOST_CLAUSES = 1000

# "repeat" is the one whose UNTIL comes below its body.
Kind = Literal[
    "plain", "if", "else if", "else", "loop", "repeat", "until", "end if", "end loop", "end", "begin"
]

_ONE = Constant(1)
_LOOP_ENDS = tuple(
    f"END{gap}{loop}" for loop in ("REPEAT", "WHILE", "FOR", "LOOP", "UNTIL") for gap in ("", " ", "_", " - ")
)


class Clause(NamedTuple):
    kind: Kind
    content: Statement | Branch | None  # a block's body is still empty
    line: int
    indent: int
    is_inline: bool  # it follows another on its line


def clauses_of(source: str) -> list[Clause]:
    clauses: list[Clause] = []
    spellings: dict[str, str] = {}
    for indent, tokens in _with_then_joined(lines_of(source)):
        cursor = Cursor(tokens, spellings)
        is_inline = False
        while cursor.token and not _is_declaration(cursor):
            if len(clauses) == MOST_CLAUSES:
                raise cursor.error(f"makes the program too long: it may have {MOST_CLAUSES} instructions.")
            line = cursor.line
            kind, content = _clause(cursor, follows_opening=is_inline and clauses[-1].kind != "plain")
            clauses.append(Clause(kind, content, line, indent, is_inline))
            is_inline = True
            while cursor.take(":", ";", ".", ",", "AND THEN", "AND"):
                pass
    return clauses


def _with_then_joined(lines: Iterator[Line]) -> Iterator[Line]:
    """Some exam boards put THEN on the line below its IF."""
    held = None
    for line in lines:
        if held and line.tokens[0].key == "THEN" and held.tokens[0].line == held.tokens[-1].line:
            held.tokens.extend(line.tokens)
            continue
        if held:
            yield held
        held = line
    if held:
        yield held


def _is_declaration(cursor: Cursor) -> bool:
    return cursor.key() in ("DECLARE", "ALGORITHM", "PROGRAM", "TITLE") and cursor.key(1) not in ASSIGNING


def _clause(cursor: Cursor, follows_opening: bool) -> tuple[Kind, Statement | Branch | None]:
    line = cursor.line
    if cursor.key(1) in ASSIGNING and cursor.is_at_name:
        return "plain", statement(cursor)
    if cursor.take("IF"):
        return "if", Branch(line, _decision(cursor), ())
    if cursor.take("ELSE IF", "ELSEIF", "ELIF", "ELSIF", "OTHERWISE IF"):
        return "else if", Branch(line, _decision(cursor), ())
    if cursor.take("ELSE", "OTHERWISE"):
        cursor.take("THEN")
        return "else", Branch(line, None, ())
    if cursor.take("ENDIF", "END IF", "END_IF", "END - IF"):
        return "end if", None
    if cursor.take(*_LOOP_ENDS, "WEND", "NEXT"):
        if cursor.is_at_name:  # NEXT turn
            cursor.advance()
        return "end loop", None
    if takes_stop(cursor):
        return "plain", Stop(line)
    if not follows_opening and cursor.take("END"):
        return "end", None
    if cursor.take("BEGIN", "START"):
        cursor.take("PROGRAM", "GAME", "ALGORITHM")
        return "begin", None
    if cursor.take("UNTIL"):
        return "until", RepeatUntil(line, _condition(cursor), ())
    if cursor.key() in ("REPEAT", "LOOP", "DO") and (cursor.is_at_last or cursor.key(1) == ":"):
        cursor.advance()
        return "repeat", None
    if loop := _loop(cursor):
        cursor.take("DO", "THEN", "REPEAT")
        return "loop", loop
    return "plain", statement(cursor)


def _loop(cursor: Cursor) -> Statement | None:
    line = cursor.line
    if cursor.take("REPEAT UNTIL", "LOOP UNTIL", "DO UNTIL"):
        return RepeatUntil(line, _condition(cursor), ())
    if cursor.take("WHILE", "REPEAT WHILE", "LOOP WHILE", "DO WHILE"):
        return While(line, _condition(cursor), ())
    if cursor.take("REPEAT FOREVER", "LOOP FOREVER", "FOREVER"):
        return While(line, Constant(True), ())
    if cursor.take("FOR"):
        problem = "needs a first and a last number, like FOR turn ← 1 TO 10."
        name = cursor.name()
        cursor.need(problem, "←", "=", "FROM")
        first = total(cursor)
        cursor.need(problem, "TO")
        return Counted(line, name, first, total(cursor), total(cursor) if cursor.take("STEP") else _ONE, ())
    if cursor.take("REPEAT", "LOOP"):
        times = total(cursor)
        if cursor.key() in ("=", "≠", "<", ">", "≤", "≥"):
            raise cursor.error("needs the word UNTIL after REPEAT, like REPEAT UNTIL guess = secret.")
        if not (cursor.take("TIMES", "TIME") or isinstance(times, Constant)):
            raise cursor.error(f"needs the word TIMES {cursor.after()}, like REPEAT 3 TIMES.")
        return Counted(line, None, _ONE, times, _ONE, ())
    return None


def _decision(cursor: Cursor) -> Expression:
    condition = _condition(cursor)
    cursor.take(",", ":")
    cursor.need("needs the word THEN after its condition, like IF guess = secret THEN.", "THEN")
    return condition


def _condition(cursor: Cursor) -> Expression:
    if not cursor.token or cursor.key() == "THEN":
        raise cursor.error(f"needs a condition {cursor.after()}, like guess = secret.")
    condition = expression(cursor)
    if cursor.key() == "←":
        raise cursor.error("needs = to compare two things. The arrow is for giving a variable a value.")
    is_at_value = cursor.is_at_name or (cursor.token and cursor.token.kind == "number")
    if is_at_value and not isinstance(condition, Operation) and not cursor.is_at_instruction():
        raise cursor.error(f"needs a sign such as =, < or > {cursor.after()}.")
    return condition
