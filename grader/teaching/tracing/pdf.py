"""A desk check to print."""

from collections.abc import Iterator

from grader.render.pdf import styles
from grader.render.pdf.document import Document
from grader.render.pdf.styles import Run
from grader.render.pdf.wrapping import Line, line_width, wrap
from grader.results import MADE_BY_GRADER
from grader.teaching.tracing import phrasing
from grader.teaching.tracing.model import Trace

_SMALL_CODE = styles.CODE._replace(size=7.5)
_SMALL_TYPED = styles.TYPED._replace(size=7.5)
_LINE_NUMBER = styles.CODE._replace(colour=styles.GREY)
_CELL_STYLES = (styles.LABEL, styles.CELL, _SMALL_CODE, _SMALL_CODE, styles.CELL, _SMALL_TYPED, _SMALL_CODE)
_SHARES = (37, 36, 146, 92, 38, 45, 102)
_BLANK_SHARES = (38, 40, 150, 65, 55, 148)
_ROOM_TO_WRITE = 6  # above and below a row's text
_LINES_FOR_A_SUMMARY = 3


def trace_pdf(trace: Trace, paper: str, is_blank: bool) -> bytes:
    byline = "Be the computer: follow the program by hand." if is_blank else MADE_BY_GRADER
    document = Document("Desk check", trace.main, paper, byline)
    if is_blank:
        document.paragraph(f"Name {'_' * 42}    Class {'_' * 14}    Date {'_' * 18}")
    for name, text in trace.sources.items():
        document.section(f"The program: {name}")
        document.block(_listing(text, document.block_width))
    for note in trace.notes:
        document.paragraph(Run(note, styles.QUIET))
    document.section("Test data")
    document.facts(phrasing.given_data(trace))
    if is_blank:
        _add_exercise(document, trace)
        document.new_page()
        document.section("Key")
        document.facts(phrasing.given_data(trace), leads_in=True)
    else:
        document.section("Steps")
    rows = [list(map(Run, row, _CELL_STYLES)) for row in phrasing.rows(trace)]
    document.table(dict(zip(phrasing.HEADINGS, _SHARES, strict=True)), rows)
    document.section("Summary")
    document.paragraph(phrasing.summary(trace))
    return document.to_pdf()


def _add_exercise(document: Document, trace: Trace) -> None:
    document.section("Steps")
    document.paragraph(phrasing.instructions(trace), leads_in=True)
    headings = [heading for heading in phrasing.HEADINGS if heading != "Statement"]
    blanks = [Run("", styles.CELL)] * (len(headings) - 1)
    rows = [[Run(str(n), styles.LABEL), *blanks] for n in range(1, len(trace.steps) + 1)]
    document.grid(dict(zip(headings, _BLANK_SHARES, strict=True)), rows, _ROOM_TO_WRITE)
    document.section("Summary")
    document.grid(
        {"In your own words, what does the program do?": 1}, [[""]] * _LINES_FOR_A_SUMMARY, _ROOM_TO_WRITE
    )


def _listing(text: str, width: float) -> Iterator[Line]:
    lines = text.expandtabs(4).rstrip().split("\n")
    digits = len(str(len(lines)))
    margin = Run(" " * (digits + 2), _LINE_NUMBER)
    for number, line in enumerate(lines, 1):
        first, *rest = wrap([Run(line, styles.CODE)], width - line_width([margin]))
        yield [Run(f"{number:>{digits}}  ", _LINE_NUMBER), *first]
        yield from ([margin, *part] for part in rest)
