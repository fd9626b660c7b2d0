"""Strips of text, dealt onto numbered pages and drawn."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from itertools import groupby
from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from grader.files.escapes import printable
from grader.render.pdf.fonts import load_font
from grader.render.pdf.styles import FOOTER, INK, RULE, SANS, Colour, Run
from grader.render.pdf.wrapping import Line, line_width, wrap
from grader.results import CREATOR

_PAPERS = {"a4": A4, "letter": LETTER}
_MARGIN, _BOTTOM_MARGIN, _FOOTER_HEIGHT = 54, 62, 26
_TALLEST_KEPT_TOGETHER = 260  # moving more than this to the next page would leave too large a hole
_BASELINE = 0.27  # how far up its strip a line of text stands
_LONGEST_BOOKMARK = 100

# ASCII85 makes a file a quarter larger, and takes ReportLab longer than all the drawing.
rl_config.useA85 = 0


class Bookmark(NamedTuple):
    title: str
    level: int


class Circle(NamedTuple):
    """Halfway up its strip."""

    x: float
    radius: float
    is_filled: bool = False


class Stroke(NamedTuple):
    """A line to write on, along the foot of its strip."""

    start: float
    end: float


@dataclass
class Strip:
    """A slice of the page, one line of text high at most. A page can end between any two."""

    height: float
    lines: list[tuple[float, Line]] = field(default_factory=list)  # each with its distance from the margin
    shade: Colour | None = None
    shapes: Sequence[Circle | Stroke] = ()
    never_ends_page: bool = False  # stronger than keeps_with_next, which a tall run overrules
    has_rule_below: bool = False
    keeps_with_next: bool = False
    bookmark: Bookmark | None = None
    table_head: Sequence[Strip] = ()  # repeated if a page starts with this strip
    starts_page: bool = False
    uprights: Sequence[float] = ()  # rules down the strip, by their distance from the margin

    @property
    def is_gap(self) -> bool:
        return not (self.lines or self.shapes or self.shade or self.has_rule_below or self.table_head)


_Page = list[tuple[float, Strip]]  # each strip with the height of its lower edge


def text_width(paper: str) -> float:
    return _PAPERS[paper][0] - 2 * _MARGIN


def draw_pdf(strips: Sequence[Strip], title: str, paper: str) -> bytes:
    return draw_parts([(title, strips)], title, paper)


def draw_parts(parts: Sequence[tuple[str, Sequence[Strip]]], title: str, paper: str) -> bytes:
    """Each part starts a page, and has its own running title and page numbers."""
    load_font(SANS)
    output = BytesIO()
    # With no initial font named, every page refers to Helvetica, which is not embedded.
    options: dict[str, Any] = {"pageCompression": 1, "invariant": 1, "initialFontName": SANS, "lang": "en"}
    canvas = Canvas(output, _PAPERS[paper], **options)
    canvas.setTitle(printable(title))
    canvas.setCreator(CREATOR)
    canvas.setAuthor(CREATOR)
    canvas.setSubject("")
    canvas.setDateFormatter(lambda *_: "")  # or an invariant PDF claims to date from 2000
    for part_title, strips in parts:
        _draw_part(canvas, strips, part_title, paper)
    canvas.save()
    return output.getvalue()


def _draw_part(canvas: Canvas, strips: Sequence[Strip], title: str, paper: str) -> None:
    width = text_width(paper)
    pages = _paginate(strips, _PAPERS[paper][1] - _MARGIN)
    running_title = _first_line(Run(title, FOOTER), 0.8 * width)
    for number, page in enumerate(pages, 1):
        page_number = [Run(f"{number} of {len(pages)}", FOOTER)]
        footer = Strip(FOOTER.size, [(0, running_title), (width - line_width(page_number), page_number)])
        _draw_backgrounds(canvas, page, width)
        _draw_shapes(canvas, page)
        _draw_text(canvas, [*page, (_BOTTOM_MARGIN - _FOOTER_HEIGHT, footer)])
        _add_bookmarks(canvas, page)
        canvas.showPage()


def _paginate(strips: Sequence[Strip], top: float) -> list[_Page]:
    pages: list[_Page] = [[]]
    y = top
    for group in _kept_together(strips):
        if group[0].starts_page or y - sum(strip.height for strip in group) < _BOTTOM_MARGIN:
            pages.append([])
            y = top
            group = [*group[0].table_head, *group]
        for strip in group:
            if pages[-1] or not strip.is_gap:
                y -= strip.height
                pages[-1].append((y, strip))
    return [page for page in pages if page]


def _kept_together(strips: Sequence[Strip]) -> Iterator[list[Strip]]:
    group: list[Strip] = []
    height = 0.0
    for strip in strips:
        group.append(strip)
        height += strip.height
        if strip.never_ends_page and strip is not strips[-1]:
            continue
        if not strip.keeps_with_next or strip is strips[-1]:
            yield group
            group, height = [], 0.0
        elif height > _TALLEST_KEPT_TOGETHER:
            yield group
            group = []  # the height stands, so the rest of this run may break anywhere


def _first_line(run: Run, width: float) -> Line:
    first, *rest = wrap([run], width)
    return [*first, Run("...", run.style)] if rest else first


def _draw_backgrounds(canvas: Canvas, page: _Page, width: float) -> None:
    # Neighbours share one rectangle, because viewers show a seam between two.
    for shade, group in groupby(page, key=lambda placed: placed[1].shade):
        if shade:
            placed = list(group)
            canvas.setFillColorRGB(*shade)
            canvas.rect(_MARGIN, placed[-1][0], width, sum(strip.height for _, strip in placed), 0, 1)
    canvas.setStrokeColorRGB(*RULE)
    canvas.setLineWidth(0.5)
    canvas.lines([(_MARGIN, y, _MARGIN + width, y) for y, strip in page if strip.has_rule_below])
    if uprights := [(_MARGIN + x, y, _MARGIN + x, y + one.height) for y, one in page for x in one.uprights]:
        canvas.lines(uprights)


def _draw_text(canvas: Canvas, page: _Page) -> None:
    text = canvas.beginText()
    current = None
    for y, strip in page:
        for x, line in strip.lines:
            text.setTextOrigin(_MARGIN + x, y + _BASELINE * strip.height)
            for run in line:
                if run.style != current:
                    current = run.style
                    text.setFont(current.font, current.size)
                    text.setFillColorRGB(*current.colour)
                text.textOut(run.text)
    canvas.drawText(text)


def _draw_shapes(canvas: Canvas, page: _Page) -> None:
    for y, strip in page:
        if strip.shapes:
            canvas.setStrokeColorRGB(*INK)
            canvas.setFillColorRGB(*INK)
        for shape in strip.shapes:
            if isinstance(shape, Circle):
                canvas.setLineWidth(0.8)
                canvas.circle(
                    _MARGIN + shape.x, y + strip.height / 2, shape.radius, fill=int(shape.is_filled)
                )
            else:
                canvas.setLineWidth(0.4)
                canvas.line(_MARGIN + shape.start, y, _MARGIN + shape.end, y)


def _add_bookmarks(canvas: Canvas, page: _Page) -> None:
    for index, (y, strip) in enumerate(page):
        if strip.bookmark:
            key = f"{canvas.getPageNumber()}.{index}"
            title = " ".join(printable(strip.bookmark.title).split())[:_LONGEST_BOOKMARK]
            canvas.bookmarkPage(key, fit="XYZ", top=y + 2 * strip.height)
            canvas.addOutlineEntry(title, key, strip.bookmark.level)
