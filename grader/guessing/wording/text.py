"""Cutting output into clauses and words, in a form that ignores case, accents and stretched letters."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

Shape = tuple[str, ...]  # a clause's words, with each run of numbers masked as "#"

_WITHOUT_SPACES = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"  # kana, Chinese characters and hangul
_TOKEN = re.compile(
    rf"(?:(?<![\w)\-])-)?\d{{1,18}}(?:\.\d+)?(?:(?:st|nd|rd|th)\b)?"
    rf"|(?:[^\W\d_{_WITHOUT_SPACES}]|(?<=\w)['’`´](?=[^\W\d]))+"
    r"|[^\W\d_]"
    r"|[-=<>]{2,}|[<>+\-\u2190-\u21ff\u23eb\u23ec\u25b2-\u25bf\u2600-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff]"
)
_BREAK = re.compile(r"[\n!?;:,|。！？；：，、…¡¿—–]+|\.(?!\d)|(?<!\d)\.| - (?!\d)| [-=]+> | {3,}")
_NUMBER = re.compile(r"(-?\d+)(\.\d+)?")
_ACCENT = re.compile("[\u0300-\u036f'’`´]")
_STRETCH = re.compile(r"([^\W\d_])\1+")
_UNACCENTED = str.maketrans("ıłøđ", "ilod")


class Number(NamedTuple):
    value: int
    text: str  # as it was printed
    is_spelt: bool = False


class Clause(NamedTuple):
    text: str
    words: tuple[str, ...]
    shape: Shape
    numbers: tuple[Number, ...]


def split_clauses(text: str) -> list[str]:
    return [part.strip() for part in _BREAK.split(text) if part.strip()]


def lines_of(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n") if line.strip()]


def last_lines(text: str, count: int = 1) -> str:
    return "\n".join(lines_of(text)[-count:])


def tokens_of(text: str) -> list[str]:
    return _TOKEN.findall(unicodedata.normalize("NFC", text))


def words_of(text: str) -> tuple[str, ...]:
    return tuple(map(folded, tokens_of(text)))


@lru_cache(maxsize=20_000)
def folded(token: str) -> str:
    """One word for "Toooo" and "to", and one for "Número" and "numero"."""
    plain = _ACCENT.sub("", unicodedata.normalize("NFKD", token.casefold())).translate(_UNACCENTED)
    return _STRETCH.sub(r"\1", unicodedata.normalize("NFC", plain))


def is_numeral(word: str) -> bool:
    return bool(_NUMBER.match(word))


def whole_number(word: str) -> int | None:
    found = _NUMBER.match(word)
    return int(found[1]) if found and not (found[2] or "").strip(".0") else None
