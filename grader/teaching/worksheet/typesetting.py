"""Text as strips, in type that children can read and a photocopier keeps."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from grader.render.pdf.pages import Bookmark, Strip
from grader.render.pdf.styles import MONO, SANS, SANS_BOLD, Run, Style
from grader.render.pdf.wrapping import Line, line_width, wrap

TITLE = Style(SANS_BOLD, 19)
HEADING = Style(SANS_BOLD, 12.5)
TEXT = Style(SANS, 10.5)
STRONG = Style(SANS_BOLD, 10.5)
CODE = Style(MONO, 10)
LETTER = Style(SANS, 8)
LEADING = 15
_LONGEST_UNBROKEN_CODE = 30

Column = tuple[float, Sequence[Line]]  # its distance from the margin, and its lines


def sentence(text: str, width: float, style: Style = TEXT) -> list[Line]:
    """What stands in `backticks` is set as code, on one line if it is short."""
    runs = []
    for place, part in enumerate(text.split("`")):
        if place % 2 == 0:
            runs.append(Run(part, style))
        else:
            whole = part.replace(" ", "\N{NO-BREAK SPACE}") if len(part) <= _LONGEST_UNBROKEN_CODE else part
            runs.append(Run(whole, Style(MONO, style.size - 0.5, style.colour)))
    return [_with_long_arrows(line) for line in wrap(runs, width)]


def label(text: str, style: Style = STRONG) -> list[Line]:
    return [_with_long_arrows(line) for line in wrap([Run(text, style)], float("inf"))]


def _with_long_arrows(line: Line) -> Line:
    """The code font's arrow is so small that a photocopy makes a minus sign of it."""
    return [
        Run(part, style._replace(font=SANS, size=style.size * 1.15) if part == "←" else style)
        for text, style in line
        for part in re.split("(←)", text.replace("\N{NO-BREAK SPACE}", " "))
        if part
    ]


def beside(*columns: Column, leading: float = LEADING) -> list[Strip]:
    starts = [start for start, _ in columns]
    return [
        Strip(leading, [(start, line) for start, line in zip(starts, row, strict=True) if line])
        for row in zip_longest(*(lines for _, lines in columns))
    ]


def centred(text: str, middle: float, style: Style) -> tuple[float, Line]:
    line = label(text, style)[0]
    return middle - line_width(line) / 2, line


def masthead(title: str, version: int, width: float) -> Strip:
    mark = label(f"Version {version}", HEADING)[0]
    lines = [(0, label(title, TITLE)[0]), (width - line_width(mark), mark)]
    return Strip(26, lines, bookmark=Bookmark(f"{title}, version {version}", 0))


def unbroken(strips: list[Strip], gap: float) -> list[Strip]:
    """On one page, with a gap above that is dropped at the top of a page."""
    strips = [Strip(gap), *strips]
    for strip in strips[:-1]:
        strip.never_ends_page = True
    return strips
