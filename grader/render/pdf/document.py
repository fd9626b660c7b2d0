"""A document built from headings, paragraphs, tables and shaded blocks."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, zip_longest

from grader.render.pdf import styles
from grader.render.pdf.pages import Bookmark, Strip, draw_pdf, text_width
from grader.render.pdf.styles import Colour, Run, Style
from grader.render.pdf.wrapping import Line, wrap
from grader.results import MADE_BY_GRADER

Cell = str | Run

_LEADING = 1.4
_GAP = 7  # after each paragraph, table and block
_INSET = 7  # between the side of a block or a cell and its text
_LABEL_WIDTH = 92
_MOST_ROWS_KEPT_TOGETHER = 5
_ABOUT_CODES = "A character that the font lacks is shown by its code, in the form <U+...>."


class Document:
    def __init__(self, kind: str, subject: str, paper: str, byline: str = MADE_BY_GRADER) -> None:
        self._title = f"{kind}: {subject}"
        self._paper = paper
        self._width = text_width(paper)
        self._masthead = self._text([Run(kind, styles.TITLE)]) + self._text([Run(byline, styles.QUIET)])
        self._masthead[0].bookmark = Bookmark(kind, 0)
        self._strips = [Strip(_GAP, has_rule_below=True), Strip(_GAP)]

    @property
    def block_width(self) -> float:
        return self._width - 2 * _INSET

    def section(self, title: str) -> None:
        self._heading([Run(title, styles.SECTION)], level=0)

    def subsection(self, *runs: Run) -> None:
        self._heading(runs, level=1)

    def paragraph(self, *parts: Cell, leads_in: bool = False) -> None:
        """One that leads in stays on the same page as what follows."""
        strips = self._text([_run(part, styles.BODY) for part in parts])
        self._strips += [*_together(strips), Strip(_GAP * 0.7, keeps_with_next=leads_in)]

    def facts(self, facts: Iterable[tuple[str, Cell]], leads_in: bool = False) -> None:
        """Values, each beside its label."""
        widths = (_LABEL_WIDTH, self._width - _LABEL_WIDTH)
        for label, value in facts:
            self._strips += _together(_row([Run(label, styles.LABEL), _run(value, styles.CELL)], widths, 0))
            self._strips.append(Strip(1.5, keeps_with_next=leads_in))
        self._strips.append(Strip(_GAP, keeps_with_next=leads_in))

    def table(self, columns: dict[str, float], rows: Sequence[Sequence[Cell]], padding: float = 2) -> None:
        """`columns` gives each heading and its share of the width."""
        widths = [self._width * share / sum(columns.values()) for share in columns.values()]
        titles = [Run(title, styles.CELL_HEAD) for title in columns]
        head = _together(_padded(_row(titles, widths, _INSET), 3, styles.PALE_BLUE))
        body: list[Strip] = []
        for cells in rows:
            row = _row([_run(cell, styles.CELL) for cell in cells], widths, _INSET)
            body += _together(_padded(row, padding, None))
            body[-1].has_rule_below = True
            body[-1].keeps_with_next = len(rows) <= _MOST_ROWS_KEPT_TOGETHER
        for strip in body:
            strip.table_head = head
        self._strips += [*head, *body, Strip(_GAP)]

    def grid(self, columns: dict[str, float], rows: Sequence[Sequence[Cell]], padding: float) -> None:
        """A table to write in: its rows are taller, and its columns are ruled."""
        start = len(self._strips)
        self.table(columns, rows, padding)
        edges = [self._width * share / sum(columns.values()) for share in accumulate(columns.values())]
        for strip in self._strips[start:-1]:
            strip.uprights = (0, *edges)

    def new_page(self) -> None:
        self._strips[-1].keeps_with_next = False
        self._strips.append(Strip(0, starts_page=True, keeps_with_next=True))

    def block(self, lines: Iterable[Line], shade: Colour = styles.PALE_GREY) -> None:
        """Lines that are already wrapped to `block_width`."""
        strips = [Strip(_height(line, styles.CODE), [(_INSET, line)]) for line in lines]
        self._strips += [*_together(_padded(strips, 5, shade)), Strip(_GAP)]

    def code(self, text: str) -> None:
        self.block(_lines(Run(text, styles.CODE), self.block_width))

    def to_pdf(self) -> bytes:
        runs = (run for strip in self._strips for _, line in strip.lines for run in line)
        has_codes = any("<U+" in run.text for run in runs)
        legend = self._text([Run(_ABOUT_CODES, styles.LABEL)]) if has_codes else []
        return draw_pdf([*self._masthead, *legend, *self._strips], self._title, self._paper)

    def _heading(self, runs: Sequence[Run], level: int) -> None:
        strips = self._text(runs)
        strips[0].bookmark = Bookmark("".join(run.text for run in runs), level)
        self._strips += _together([Strip(_GAP), *strips, Strip(4)])

    def _text(self, runs: Sequence[Run]) -> list[Strip]:
        return [Strip(_height(line, styles.BODY), [(0, line)]) for line in wrap(runs, self._width)]


def _row(cells: Sequence[Run], widths: Sequence[float], inset: float) -> list[Strip]:
    columns = [_lines(cell, width - 2 * inset) for cell, width in zip(cells, widths, strict=True)]
    starts = list(accumulate(widths[:-1], initial=inset))
    return [
        Strip(_LEADING * styles.CELL.size, [(x, line) for x, line in zip(starts, lines, strict=True) if line])
        for lines in zip_longest(*columns)
    ]


def _lines(run: Run, width: float) -> list[Line]:
    """Wrapped, with the text's own line breaks kept."""
    return [
        line for text in run.text.rstrip("\n").split("\n") for line in wrap([Run(text, run.style)], width)
    ]


def _run(part: Cell, style: Style) -> Run:
    return Run(part, style) if isinstance(part, str) else part


def _height(line: Line, blank: Style) -> float:
    return _LEADING * max((run.style.size for run in line), default=blank.size)


def _padded(strips: list[Strip], padding: float, shade: Colour | None) -> list[Strip]:
    padded = [Strip(padding), *strips, Strip(padding)]
    for strip in padded:
        strip.shade = shade
    return padded


def _together(strips: list[Strip]) -> list[Strip]:
    for strip in strips:
        strip.keeps_with_next = True
    return strips
