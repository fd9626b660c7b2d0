"""Reading values, sums and conditions."""

from .cursor import Cursor
from .tree import Constant, Expression, Operation, Variable
from .values import LONGEST_TEXT, as_number

_DEEPEST = 20
_MORE, _LESS = ("GREATER", "BIGGER", "HIGHER", "LARGER", "MORE"), ("LESS", "SMALLER", "LOWER")
_IN_WORDS = {
    **{f"{word} THAN OR EQUAL TO": "≥" for word in _MORE},
    **{f"{word} THAN OR EQUAL TO": "≤" for word in _LESS},
    **{f"{word} THAN": ">" for word in _MORE},
    **{f"{word} THAN": "<" for word in _LESS},
    **dict.fromkeys(("EQUAL TO", "EQUALS", "THE SAME AS", "="), "="),
    **dict.fromkeys(("DOES NOT EQUAL", "≠"), "≠"),
    **{sign: sign for sign in "<>≤≥"},
}
_RANDOM = ("RANDOM_INT", "RANDOMINT", "RANDINT", "RANDOM_NUMBER", "RANDOMBETWEEN", "RANDBETWEEN", "RAND")
_RANDOM_IN_WORDS = ("PICK A RANDOM", "PICK RANDOM", "A RANDOM", "RANDOM . RANDINT")
_FUNCTIONS = {
    **dict.fromkeys(("INT", "INTEGER", "STRING_TO_INT"), "INT"),
    **dict.fromkeys(("STR", "STRING", "INT_TO_STRING"), "STR"),
    **dict.fromkeys(("UPPER", "UCASE"), "UPPER"),
    **dict.fromkeys(("LOWER", "LCASE"), "LOWER"),
    "ABS": "ABS",
}


def expression(cursor: Cursor, depth: int = 0) -> Expression:
    left = _conjunction(cursor, depth)
    while cursor.take("OR"):
        left = Operation("OR", (left, _conjunction(cursor, depth)))
    return left


def _conjunction(cursor: Cursor, depth: int) -> Expression:
    left = _negation(cursor, depth)
    while not cursor.is_at_instruction(1) and cursor.take("AND"):
        left = Operation("AND", (left, _negation(cursor, depth)))
    return left


def _negation(cursor: Cursor, depth: int) -> Expression:
    if cursor.take("NOT"):
        return Operation("NOT", (_negation(cursor, depth),))
    return comparison(cursor, depth)


def comparison(cursor: Cursor, depth: int = 0) -> Expression:
    """1 ≤ guess ≤ 100 means what it does in mathematics."""
    whole = left = total(cursor, depth)
    while True:
        has_is = cursor.take("IS")
        is_negated = cursor.take("NOT")
        if cursor.key() == "←" and cursor.shown() == "<-":  # guess<-5
            cursor.advance()
            return Operation("<", (left, Operation("-", (Constant(0), _product(cursor, depth)))))
        phrase = cursor.take(*_IN_WORDS)
        if not (phrase or has_is or is_negated):
            return whole
        operand = total(cursor, depth)
        test = Operation(_IN_WORDS[phrase or "="], (left, operand))
        test = Operation("NOT", (test,)) if is_negated else test
        whole = test if whole is left else Operation("AND", (whole, test))
        left = operand


def total(cursor: Cursor, depth: int = 0) -> Expression:
    left = _product(cursor, depth)
    while sign := cursor.take("+", "-", "&", "PLUS", "MINUS"):
        left = Operation({"PLUS": "+", "MINUS": "-"}.get(sign, sign), (left, _product(cursor, depth)))
    return left


def _product(cursor: Cursor, depth: int) -> Expression:
    left = _operand(cursor, depth)
    while sign := cursor.take("*", "/", "MOD", "DIV"):
        left = Operation(sign, (left, _operand(cursor, depth)))
    return left


def _operand(cursor: Cursor, depth: int) -> Expression:
    if depth > _DEEPEST:
        raise cursor.error("has too many brackets inside each other. Work it out in smaller steps.")
    if cursor.token and cursor.token.kind in ("number", "text"):
        return _constant(cursor)
    if truth := cursor.take("TRUE", "FALSE"):
        return Constant(truth == "TRUE")
    if cursor.take("-"):
        return Operation("-", (Constant(0), _operand(cursor, depth + 1)))
    if cursor.key() == "(":
        return _bracketed(cursor, depth)
    if cursor.take("USERINPUT", "USER_INPUT", "USER INPUT", "INPUT"):
        return Operation("INPUT", _prompt(cursor, depth))
    if cursor.key() in _FUNCTIONS and cursor.key(1) == "(":
        return Operation(_FUNCTIONS[cursor.advance().key], (_bracketed(cursor, depth),))
    if _takes_random(cursor):
        return _random(cursor, depth + 1)
    if cursor.is_at_name:
        return Variable(cursor.name())
    raise cursor.error(f"needs a number, a variable or words in quote marks {cursor.after()}.")


def _constant(cursor: Cursor) -> Constant:
    token = cursor.advance()
    if token.kind == "text":
        if len(token.source) > LONGEST_TEXT:
            raise cursor.error("has too many words inside one pair of quote marks.")
        return Constant(token.source[1:-1])
    number = as_number(token.source)
    if number is None:
        raise cursor.error("has a number that is too long.")
    return Constant(number)


def _bracketed(cursor: Cursor, depth: int) -> Expression:
    cursor.advance()
    inner = expression(cursor, depth + 1)
    cursor.need(f"needs a closing bracket ) {cursor.after()}.", ")")
    return inner


def _prompt(cursor: Cursor, depth: int) -> tuple[Expression, ...]:
    if cursor.take("( )"):
        return ()
    if cursor.key() == "(" or (cursor.token and cursor.token.kind == "text"):
        return (total(cursor, depth + 1),)
    return ()


def _takes_random(cursor: Cursor) -> bool:
    """With nothing like a range after it, `random` is a pupil's own variable."""
    if cursor.take(*_RANDOM_IN_WORDS):
        return True
    following = cursor.key(1)
    has_range = following in ("(", "NUMBER", "INTEGER", "BETWEEN", "FROM") or cursor.key(2) in ("TO", "-")
    return has_range and bool(cursor.take("RANDOM", *_RANDOM))


def _random(cursor: Cursor, depth: int) -> Expression:
    problem = "needs two numbers for RANDOM, the lowest and the highest, like RANDOM(1, 100)."
    cursor.take("WHOLE NUMBER", "NUMBER", "INTEGER")
    cursor.take("BETWEEN", "FROM")
    has_bracket = cursor.take("(")
    if cursor.key() == ")" or not cursor.token:
        raise cursor.error(problem)
    lowest = (
        _operand(cursor, depth) if cursor.key(1) == "-" and cursor.key(3) != "," else total(cursor, depth)
    )
    cursor.need(problem, ",", "TO", "AND", "-", ". .")
    highest = total(cursor, depth)
    if has_bracket:
        cursor.need(f"needs a closing bracket ) {cursor.after()}.", ")")
    return Operation("RANDOM", (lowest, highest))
