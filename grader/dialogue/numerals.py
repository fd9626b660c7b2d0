"""The numbers in a text, however they are written."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from grader.assignment.dialogues import Number

_NUMERAL = re.compile(
    r"(?P<minus>[-−–][$€£]?)?(?P<digits>[0-9]+(?:[.,][0-9]+)*|(?<![\w.])\.[0-9]+)(?P<power>[eE][-+]?[0-9]{1,3}\b)?"
)
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([.,])[0-9]{3}(?:\1[0-9]{3})*(?:(?!\1)[.,][0-9]+)?")
_SPACED = re.compile(r"([1-9][0-9]{0,2}(?:[ \u00a0\u202f'’][0-9]{3})+)(?:[.,]([0-9]+))?(?![0-9])")
_CHARACTER_CODE = re.compile(r"<U\+[0-9A-F]{4,6}>")  # the grader's own way to show a control character
_FLOAT_PRECISION = Decimal("1e-6")  # 98.6 in a C float prints as 98.599998


@dataclass(frozen=True)
class Numeral:
    text: str
    start: int
    end: int
    values: tuple[Decimal, ...]  # the likeliest first: 1,234 may be one number, a fraction or a list
    follows_colon_dash: bool  # "Sum:-7" gives 7 where labels end in ":-", as in India


def numerals_in(text: str) -> list[Numeral]:
    numerals = []
    for found in _NUMERAL.finditer(_CHARACTER_CODE.sub(lambda code: " " * len(code[0]), text)):
        before = text[found.start() - 1 : found.start()]
        # A dash after a digit, or in a rule, is no minus sign. After a letter it may be.
        is_dash = not found["minus"] or before.isdigit() or before == "-"
        is_debit = before in tuple("$€£") and text[found.start() - 2 : found.start() - 1] == "("  # ($45.50)
        signs = [""] if is_dash else ["-"]
        if is_debit or (not is_dash and before.isalpha()):
            signs = ["", "-"]
        readings = list(_readings(found["digits"], found["power"] or ""))
        if spaced := _SPACED.match(text, found.start("digits")):
            readings.append(f"{re.sub('[^0-9]', '', spaced[1])}.{spaced[2] or ''}")
        values = tuple(Decimal(sign + one) for one in readings for sign in signs)
        start = found.start("digits") if is_dash else found.start()
        follows_colon_dash = before == ":" and not is_dash
        numerals.append(Numeral(text[start : found.end()], start, found.end(), values, follows_colon_dash))
    return numerals


def _readings(digits: str, power: str) -> Iterator[str]:
    if "," not in digits and digits.count(".") <= 1:
        yield digits + power
        return
    if grouped := _GROUPED.fullmatch(digits):
        yield digits.replace(grouped[1], "").replace(",", ".") + power
    if "." not in digits and digits.count(",") == 1:
        yield digits.replace(",", ".") + power
    if not grouped or "." not in digits:
        yield from (part for part in digits.split(",") if part.count(".") <= 1)
    if not grouped and digits.count(".") > 1 and "," not in digits:
        yield from digits.split(".")  # a date, or a version


def is_close(value: Decimal, wanted: Number) -> bool:
    target = Decimal(wanted.written)
    are_whole = value == value.to_integral_value() and target == target.to_integral_value()
    rounding = Decimal(0) if are_whole else _FLOAT_PRECISION * max(abs(target), _FLOAT_PRECISION)
    return abs(value - target) <= Decimal(str(wanted.within or 0)) + rounding
