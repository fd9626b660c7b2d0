"""From text to lines of tokens, with each sign in one spelling."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Literal, NamedTuple

from .errors import ParseError

MOST_TOKENS_IN_A_LINE = 200
_TAB_WIDTH = 4

_DOUBLE, _SINGLE = '"“”„«»″＂', "'‘’`´"
QUOTES = _DOUBLE + _SINGLE
TEXT = (
    rf'"[^{_DOUBLE}\n]*“[^{_DOUBLE}\n]*”[^{_DOUBLE}\n]*"'  # a quotation inside a text
    rf"|[{_DOUBLE}][^{_DOUBLE}\n]*[{_DOUBLE}]"
    rf"|[{_SINGLE}][^\n]*?[{_SINGLE}](?![^\W\d])"  # an apostrophe closes nothing: 'That's right'
)
COMMENT = r"(?://|#|(?<!\S)--(?= )|^[^\S\n]*(?i:REM|NOTE:|COMMENT:) (?! *[=←<:]))[^\n]*|/\*(?s:.*?)(?:\*/|\Z)"

_SPELLINGS = {
    "←": ("<--", "<-", "<–", "<—", "<−", ":=", "⟵", "⬅", "⇐", "🡐", "🡨", "\uf0df"),  # the last is Word's arrow
    "=": ("===", "=="),
    "≠": ("=/=", "!==", "!=", "<>", "/=", "=\u0338"),
    "≤": ("<=", "=<", "⩽", "≦"),
    "≥": (">=", "=>", "⩾", "≧"),
    "-": ("−", "–", "—"),
    "*": ("×",),
    "/": ("÷",),
    "AND": ("&&",),
    "OR": ("||",),
    "MOD": ("%",),
    **dict.fromkeys(("+=", "-=", "++", "<", ">", "+", "&", "(", ")", ",", ":", ";", "."), ()),
}
_SIGNS = {spelling: sign for sign, others in _SPELLINGS.items() for spelling in (sign, *others)}
_ANY_SIGN = "|".join(re.escape(sign) for sign in sorted(_SIGNS, key=len, reverse=True) if not sign.isalpha())
_TOKEN = re.compile(
    rf"(?P<newline>\n)|(?P<comment>{COMMENT})|(?P<space>[^\S\n]+|[\u200b\ufeff\ufe0f])|(?P<text>{TEXT})"
    rf"|(?P<number>[0-9]+(?:\.[0-9]+)?)|(?P<word>[^\W\d]\w*)|(?P<sign>{_ANY_SIGN})|(?P<other>.)",
    re.MULTILINE,
)
_LINE_LABEL = re.compile(r"^([^\S\n]*)([0-9]{1,3}[.):]?)(?=\s|$)", re.MULTILINE)


class Token(NamedTuple):
    kind: Literal["word", "number", "text", "sign"]
    key: str  # a word in capitals, or a sign's one spelling; empty for a number or a text
    source: str
    line: int


class Line(NamedTuple):
    indent: int
    tokens: list[Token]


def lines_of(source: str) -> Iterator[Line]:
    """The lines that hold code."""
    source = _without_labels(source)
    number, line_start = 1, 0
    line = Line(0, [])
    for found in _TOKEN.finditer(f"{source}\n"):
        if found.lastgroup in ("newline", "comment") and "\n" in found[0]:
            if line.tokens:
                yield line
            line = Line(0, [])
            number += found[0].count("\n")
            line_start = found.start() + found[0].rindex("\n") + 1
        elif found.lastgroup not in ("space", "comment"):
            if not line.tokens:
                line = Line(len(source[line_start : found.start()].expandtabs(_TAB_WIDTH)), [])
            if len(line.tokens) == MOST_TOKENS_IN_A_LINE:
                raise ParseError(number, "is too long. Split it into shorter lines.")
            line.tokens.append(_token(found.lastgroup, found[0], number))


def _without_labels(source: str) -> str:
    """Pupils number their lines. No instruction starts with a number, so one there is a label."""
    return _LINE_LABEL.sub(lambda found: found[1], source)


def _token(kind: str | None, source: str, line: int) -> Token:
    if kind == "word":
        return Token("word", source.upper(), source, line)
    if kind == "sign":
        return Token("sign", _SIGNS[source], source, line)
    if kind == "number":
        return Token("number", "", source, line)
    if kind == "text":
        return Token("text", "", source, line)
    if source in QUOTES:
        raise ParseError(line, 'is missing a quote mark. Put one at each end of the words, like "Too low".')
    shown = source if source.isprintable() else unicodedata.name(source, f"U+{ord(source):04X}")
    raise ParseError(
        line, f"has the sign {shown}, which means nothing here. Words to show go inside quote marks."
    )
