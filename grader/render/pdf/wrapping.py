"""Breaking text into lines that fit a width."""

import re
from collections.abc import Iterable

from grader.render.pdf.fonts import drawable, width_of
from grader.render.pdf.styles import Run, Style

Line = list[Run]

_WORD = re.compile(r"[^ ]+ *| +")
_CHARACTER = re.compile(r"<U\+[0-9A-F]{4,6}>|.")  # a character's code stays in one piece


def wrap(runs: Iterable[Run], width: float) -> list[Line]:
    """Breaks between words, and inside a word only if no line could hold it. Gives at least one line."""
    shown = [part for run in runs for part in drawable(run) if part.text]
    if line_width(shown) <= width:
        return [shown]
    lines: list[Line] = [[]]
    used = 0.0
    for text, style in shown:
        for piece in _pieces(text, style, width):
            if lines[-1] and used + width_of(piece.rstrip(" ") or piece, style) > width:
                lines.append([])
                used = 0.0
            _extend(lines[-1], piece, style)
            used += width_of(piece, style)
    return lines


def line_width(line: Iterable[Run]) -> float:
    return sum(width_of(*run) for run in line)


def _pieces(text: str, style: Style, width: float) -> Iterable[str]:
    for word in _WORD.findall(text):
        yield from [word] if width_of(word, style) <= width else _CHARACTER.findall(word)


def _extend(line: Line, text: str, style: Style) -> None:
    if line and line[-1].style == style:
        text = line.pop().text + text
    line.append(Run(text, style))
