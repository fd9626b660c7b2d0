"""Reading the instructions that hold no others."""

from .cursor import INPUT_WORDS, OUTPUT_WORDS, Cursor
from .expressions import expression, total
from .tree import Assign, Break, Constant, Expression, Operation, Output, Statement, Stop, Variable

ASSIGNING = ("←", "=", "+=", "-=", "++")
_ONE = Constant(1)
_STOPPING = tuple(
    f"{verb} {what}"
    for verb in ("STOP", "END", "EXIT")
    for what in ("PROGRAM", "GAME", "THE PROGRAM", "THE GAME", "ALGORITHM", "ALL")
)
_BREAKING = ("BREAK", "EXIT LOOP", "EXIT REPEAT", "EXIT WHILE", "EXIT FOR", "STOP LOOP", "STOP REPEATING")
_EXAMPLES = "Start it with a word such as SET, INPUT, OUTPUT, IF or REPEAT."


def takes_stop(cursor: Cursor) -> bool:
    return bool(cursor.take(*_STOPPING))


def statement(cursor: Cursor) -> Statement:
    line = cursor.line
    if cursor.key(1) in ASSIGNING and cursor.is_at_name:
        return _assignment(cursor)
    if cursor.take("SET", "LET", "MAKE", "CONSTANT", "CONST", "VAR"):
        return _assignment(cursor)
    if cursor.take(*OUTPUT_WORDS):
        cursor.take(":")
        return Output(line, _parts(cursor))
    if verb := cursor.take(*INPUT_WORDS):
        return _input(cursor, may_only_ask=verb == "ASK")
    if verb := cursor.take("ADD", "SUBTRACT"):
        amount = total(cursor)
        link, sign = ("TO", "+") if verb == "ADD" else ("FROM", "-")
        cursor.need(f"needs the word {link}, like {verb} 1 {link} count.", link)
        return _change(line, cursor.name(), sign, amount)
    if verb := cursor.take("INCREASE", "INCREMENT", "CHANGE", "DECREASE", "DECREMENT"):
        name = cursor.name()
        if verb == "CHANGE" and cursor.take("TO"):
            return Assign(line, name, expression(cursor))
        return _change(
            line, name, "-" if verb[0] == "D" else "+", total(cursor) if cursor.take("BY") else _ONE
        )
    if cursor.take(*_BREAKING):
        return Break(line)
    if takes_stop(cursor) or cursor.take("STOP", "EXIT", "QUIT", "HALT", "FINISH", "END"):
        return Stop(line)
    if cursor.is_at_name and cursor.key(1) in ("+", "-", "TO"):
        name = cursor.shown()
        raise cursor.error(f"needs an arrow to give {name} a value, like {name} ← {name} + 1.")
    raise cursor.error(f"has {cursor.shown()} where an instruction should be. {_EXAMPLES}")


def _assignment(cursor: Cursor) -> Assign:
    line, name = cursor.line, cursor.name()
    sign = cursor.need(
        f"needs ← or the word TO {cursor.after()}, like SET count TO 0.",
        *ASSIGNING,
        *("TO BE", "TO", "AS", "BE", "EQUAL TO"),
    )
    if sign in ("+=", "-=", "++"):
        return _change(line, name, sign[0], _ONE if sign == "++" else total(cursor))
    return Assign(line, name, expression(cursor))


def _change(line: int, name: str, sign: str, amount: Expression) -> Assign:
    return Assign(line, name, Operation(sign, (Variable(name), amount)))


def _input(cursor: Cursor, may_only_ask: bool) -> Assign | Output:
    line = cursor.line
    cursor.take(":")
    cursor.take("THE USER", "THE PLAYER", "USER FOR", "PLAYER FOR")
    cursor.take("FOR")
    has_bracket = bool(cursor.take("("))
    prompt = (total(cursor),) if _is_at_text(cursor) else ()
    if prompt:
        has_bracket = has_bracket and not cursor.take(")")
        cursor.take(",", ";", ":")
        cursor.take("AND STORE IT IN", "AND STORE IN", "STORE IN", "INTO", "TO", "AS")
        if may_only_ask and not _is_at_value(cursor):  # the INPUT is on the next line
            return Output(line, prompt)
    name = cursor.name()
    if not prompt and (cursor.take(",") or _is_at_text(cursor)):
        if not _is_at_text(cursor):
            raise cursor.error("asks for two things at once. Give each one an INPUT line of its own.")
        prompt = (total(cursor),)
    if has_bracket:
        cursor.need(f"needs a closing bracket ) {cursor.after()}.", ")")
    cursor.take("FROM THE USER", "FROM USER", "FROM THE PLAYER", "FROM PLAYER", "FROM KEYBOARD")
    return Assign(line, name, Operation("INPUT", prompt))


def _parts(cursor: Cursor) -> tuple[Expression, ...]:
    """A list, with commas or without, and in brackets or not."""
    has_bracket = cursor.is_at_list_in_brackets() and cursor.take("(")
    parts = []
    while _is_at_value(cursor):
        parts.append(expression(cursor))
        cursor.take(",")
    if has_bracket:
        cursor.need(f"needs a closing bracket ) {cursor.after()}.", ")")
    return tuple(parts)


def _is_at_text(cursor: Cursor) -> bool:
    return cursor.token is not None and cursor.token.kind == "text"


def _is_at_value(cursor: Cursor) -> bool:
    if cursor.is_at_name:
        return not cursor.is_at_instruction()
    return cursor.token is not None and cursor.key() in ("", "(", "-", "TRUE", "FALSE", "NOT")
