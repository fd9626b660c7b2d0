"""Looking through source files for lines to point at."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from grader.results import SourceLine

Sources = Mapping[str, str]  # text by file name; the main file comes first

# A string that is never closed ends with its line. An apostrophe after a digit is C++'s separator: 1'000.
_STRING = r"\"[^\"\\\n]*(?:\\.[^\"\\\n]*)*\"?|(?<!\d)'[^'\\\n]*(?:\\.[^'\\\n]*)*'?"
_BRACED = re.compile(rf"(?P<comment>//[^\n]*|/\*.*?(?:\*/|\Z))|{_STRING}", re.DOTALL)
_PYTHON = re.compile(rf"(?P<comment>#[^\n]*|\"\"\".*?(?:\"\"\"|\Z)|'''.*?(?:'''|\Z))|{_STRING}", re.DOTALL)


def code_only(name: str, text: str, keep_strings: bool = False) -> str:
    """The text with its comments and strings blanked. Every character keeps its place."""

    def blanked(found: re.Match[str]) -> str:
        return found[0] if keep_strings and not found["comment"] else re.sub(r"[^\n]", " ", found[0])

    return _comments_and_strings(name.lower()).sub(blanked, text)


def _comments_and_strings(name: str) -> re.Pattern[str]:
    if name.endswith(".pseudo"):
        from grader.languages.pseudocode import tokens  # late: that package imports this module

        return re.compile(rf"(?P<comment>{tokens.COMMENT})|{tokens.TEXT}|[{tokens.QUOTES}].*", re.MULTILINE)
    return _PYTHON if name.endswith(".py") else _BRACED


def line_at(name: str, text: str, position: int) -> SourceLine:
    return line_numbered(name, text, text.count("\n", 0, position) + 1)


def line_numbered(name: str, text: str, number: int) -> SourceLine:
    return SourceLine(name, number, "".join(_lines(text)[number - 1 : number]).strip()[:200])


@lru_cache(maxsize=1)
def _lines(text: str) -> list[str]:
    return text.split("\n")


def lines_matching(sources: Sources, pattern: str, keep_strings: bool = False) -> Iterator[SourceLine]:
    for name, text in sources.items():
        for found in re.finditer(pattern, code_only(name, text, keep_strings), re.MULTILINE):
            yield line_at(name, text, found.start())
