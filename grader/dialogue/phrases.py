"""Finding a step's text in a program's output, in any case and spacing."""

import re
import unicodedata
from itertools import pairwise

from grader.assignment.dialogues import Text

_START, _END = r"(?:(?<![a-z])|(?![a-z]))", r"(?:(?![a-z])|(?<![a-z]))"
_OR = r"(?: */ *| +(?:or|and|&) +(?:an? )?)"


def anywhere(text: Text, output: str) -> re.Match[str] | None:
    return re.search(_pattern_of(text), output, re.IGNORECASE)


def from_a_words_start(text: Text, output: str) -> re.Match[str] | None:
    return re.search(_START + _pattern_of(text), output, re.IGNORECASE)


def as_whole_words(text: Text, output: str) -> re.Match[str] | None:
    return re.search(_START + _pattern_of(text) + _END, output, re.IGNORECASE)


def without_alternatives(first: Text, second: Text, output: str) -> str:
    return re.sub(_START + _pattern_of(first) + _OR + _pattern_of(second) + _END, _blank, output, flags=re.I)


def without_lines_of(earlier: str, output: str) -> str:
    old = {line.strip() for line in unicodedata.normalize("NFC", earlier).splitlines()}
    return re.sub(r".+", lambda line: _blank(line) if line[0].strip() in old else line[0], output)


def _blank(found: re.Match[str]) -> str:
    """As long as what it hides, so that the rest keeps its place."""
    return "\0" * len(found[0])


def _pattern_of(text: Text) -> str:
    return f"(?:{'|'.join(map(_in_any_spacing, text.choices))})"


def _in_any_spacing(text: str) -> str:
    """A regex in which only digits mind their spaces, as 1 2 is not 12."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    letters = [(at, letter) for at, letter in enumerate(text) if letter != " "]
    pattern = "(?<![0-9])" if text[0].isdigit() else ""
    pattern += _either_quote(text[0])
    for (before_at, before), (at, letter) in pairwise(letters):
        if not (before.isdigit() and letter.isdigit()):
            pattern += r"\s*"
        elif at > before_at + 1:
            pattern += r"\s+"
        pattern += _either_quote(letter)
    if len(text) == 1 and text.isascii() and text.isalpha():  # a grade or a unit, and not any word's letter
        return f"(?<![a-z]){pattern}(?![a-z])"
    return f"{pattern}(?![0-9])" if text[-1].isdigit() else pattern


def _either_quote(letter: str) -> str:
    return "['’]" if letter in "'’" else re.escape(letter)
