"""What values look like, and what the operators do with them."""

import operator
import random
import re
from collections.abc import Callable, Iterable
from typing import Any

from .tree import Value

LONGEST_TEXT = 10_000
MOST_DIGITS = 30

_NUMBER = re.compile(rf"[-+]?[0-9]{{1,{MOST_DIGITS}}}(\.[0-9]{{1,{MOST_DIGITS}}})?")
_LONGEST_QUOTE = 30
_ORDERS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    ">": operator.gt,
    "≤": operator.le,
    "≥": operator.ge,
}
_SUMS: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "DIV": operator.floordiv,
    "MOD": operator.mod,
}


class BadValueError(Exception):
    """Its message follows "Line 3"."""


def as_number(value: Value) -> int | float | None:
    if not isinstance(value, str):
        return None if isinstance(value, bool) else value
    found = _NUMBER.fullmatch(value.strip())
    return None if not found else _tidy(float(found[0])) if found[1] else int(found[0])


def as_text(value: Value) -> str:
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    return f"{value:.10g}" if isinstance(value, float) else str(value)


def as_truth(value: Value) -> bool:
    if not isinstance(value, bool):
        raise BadValueError(
            f"needs a comparison, like guess = secret, where it has only {_described(value)}."
        )
    return value


def from_typing(typed: str) -> Value:
    number = as_number(typed)
    return typed.strip()[:LONGEST_TEXT] if number is None else number


def joined(values: Iterable[Value]) -> str:
    """An OUTPUT list. A space goes wherever words or numbers would run together."""
    line = ""
    for text in map(as_text, values):
        is_gap_missing = line and text and line[-1] not in " ([#$£€-/" and text[0] not in " .,!?:;)]%/"
        line += f" {text}" if is_gap_missing else text
    return line


def whole_number(value: Value, use: str) -> int:
    number = as_number(value)
    if not isinstance(number, int):
        raise BadValueError(f"needs a whole number for {use}, but has {_described(value)}.")
    return number


def apply(sign: str, operands: list[Value]) -> Value:
    if len(operands) == 1:
        return _function(sign, operands[0])
    left, right = operands
    if sign in ("=", "≠"):
        return (_comparable(left) == _comparable(right)) == (sign == "=")
    if sign in _ORDERS:
        if (
            (as_number(left) is None) != (as_number(right) is None)
            or type(left) is bool
            or type(right) is bool
        ):
            raise BadValueError(f"cannot tell which is bigger: {_described(left)} or {_described(right)}.")
        return _ORDERS[sign](_comparable(left), _comparable(right))
    if sign == "RANDOM":
        return random.randint(*sorted(whole_number(value, "RANDOM") for value in operands))
    if sign == "&" or (sign == "+" and (isinstance(left, str) or isinstance(right, str))):
        return _bounded(as_text(left) + as_text(right))
    if sign == "*" and isinstance(left, str) and as_number(left) is None:  # "-" * 20 draws a rule
        return _bounded(left * max(0, min(whole_number(right, "*"), LONGEST_TEXT + 1)))
    return _sum(sign, _number(left), _number(right))


def _function(name: str, value: Value) -> Value:
    if name == "NOT":
        return not as_truth(value)
    if name == "INT":
        return int(_number(value))
    if name == "ABS":
        return abs(_number(value))
    text = as_text(value)
    return _bounded(text.upper() if name == "UPPER" else text.lower() if name == "LOWER" else text)


def _sum(sign: str, left: float, right: float) -> float:
    if sign in ("/", "DIV", "MOD") and right == 0:
        raise BadValueError("divides by zero, and that has no answer.")
    result = _SUMS[sign](left, right)
    if abs(result) >= 10**MOST_DIGITS:
        raise BadValueError(f"makes a number that is too big: it may have {MOST_DIGITS} digits.")
    return _tidy(result)


def _number(value: Value) -> float:
    number = as_number(value)
    if number is None:
        raise BadValueError(f"does a sum with {_described(value)}, but a sum needs numbers.")
    return number


def _comparable(value: Value) -> float | str:
    number = as_number(value)
    return as_text(value) if number is None else number


def _tidy(number: float) -> float:
    return int(number) if number == int(number) else number


def _bounded(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise BadValueError(f"makes a text that is too long: it may have {LONGEST_TEXT} letters.")
    return text


def _described(value: Value) -> str:
    if isinstance(value, str):
        return f'the word "{value[:_LONGEST_QUOTE]}"'
    return as_text(value) if isinstance(value, bool) else f"the number {as_text(value)}"
