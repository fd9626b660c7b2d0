"""A program's screen as the lines of a block, with what was typed in bold and the fault pointed at."""

from collections.abc import Iterable, Iterator
from itertools import groupby, takewhile

from grader.render.pdf.styles import CODE, LEFT_OUT, MARKED, TYPED, Run
from grader.render.pdf.wrapping import Line, line_width, wrap
from grader.render.phrasing import ScreenLine

# Output that runs on for longer than this with no input is a flood, and would fill dozens of pages.
_LONGEST_OUTPUT = 120
_KEPT_AT_EACH_END = 15


def screen_block(lines: Iterable[ScreenLine], width: float) -> Iterator[Line]:
    for has_input, group in groupby(lines, key=lambda line: any(piece.is_typed for piece in line.pieces)):
        stretch = list(group)
        if has_input or len(stretch) <= _LONGEST_OUTPUT:
            yield from _wrapped(stretch, width)
            continue
        left_out = len(stretch) - 2 * _KEPT_AT_EACH_END
        yield from _wrapped(stretch[:_KEPT_AT_EACH_END], width)
        yield from wrap([Run(f"... {left_out} lines left out ...", LEFT_OUT)], width)
        yield from _wrapped(stretch[-_KEPT_AT_EACH_END:], width)


def _wrapped(lines: Iterable[ScreenLine], width: float) -> Iterator[Line]:
    for line in lines:
        parts = wrap(_runs(line), width)
        if line.remark:
            marked = [index for index, part in enumerate(parts) if any(map(_is_marked, part))]
            last = marked[-1] if marked else len(parts) - 1
            parts[last + 1 : last + 1] = _pointer(parts[last], line.remark, width)
        yield from parts


def _runs(line: ScreenLine) -> Iterator[Run]:
    for piece in line.cut_at_mark():
        style = TYPED if piece.is_typed else CODE
        yield Run(piece.text, MARKED if piece.is_marked else style)


def _pointer(line: Line, remark: str, width: float) -> list[Line]:
    """Carets under the mark. They are placed by measure, since a character's code is wider than it."""
    column = line_width([Run(" ", MARKED)])
    before = line_width(takewhile(lambda run: not _is_marked(run), line))
    carets = max(1, round(line_width(filter(_is_marked, line)) / column))
    return wrap([Run(f"{' ' * round(before / column)}{'^' * carets} {remark}", MARKED)], width)


def _is_marked(run: Run) -> bool:
    return run.style.colour == MARKED.colour  # the font differs where another one had to stand in
