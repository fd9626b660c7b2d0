"""A desk check for the terminal."""

from collections.abc import Sequence
from itertools import zip_longest
from textwrap import fill

from rich.cells import cell_len, chop_cells

from grader.files.escapes import printable
from grader.teaching.tracing import phrasing
from grader.teaching.tracing.model import Trace

_GAP = "  "
_NARROWEST_TABLE = 72
_BLANK_WIDTHS = (4, 4, 0, 40, 5, 5, 40)


def trace_text(trace: Trace, width: int) -> str:
    rows = phrasing.rows(trace)
    table = _table(rows, _fitted(_widest(rows), width)) if width >= _NARROWEST_TABLE else _list(rows, width)
    return _page(trace, [table, fill(phrasing.summary(trace), width)], width)


def blank_text(trace: Trace, width: int) -> str:
    """The exercise alone: a key on the same screen would give it away."""
    listings = [
        "\n".join(
            f"{'' if index else number:>4}  {part}".rstrip()
            for number, line in enumerate(printable(text).expandtabs(4).rstrip().split("\n"), 1)
            for index, part in enumerate(chop_cells(line, width - 6) or [""])
        )
        for text in trace.sources.values()
    ]
    if len(listings) > 1:
        listings = [f"{printable(name)}\n{text}" for name, text in zip(trace.sources, listings, strict=True)]
    widths = _fitted(_BLANK_WIDTHS, width)
    rows = [(str(n), *("_" * room for room in widths[1:])) for n in range(1, len(trace.steps) + 1)]
    return _page(trace, [*listings, fill(phrasing.instructions(trace), width), _table(rows, widths)], width)


def _page(trace: Trace, parts: list[str], width: int) -> str:
    facts = [f"Desk check: {trace.main}", *(f"{label}: {text}" for label, text in phrasing.given_data(trace))]
    head = "\n".join(fill(printable(line), width) for line in (*facts, *(f"Note: {n}" for n in trace.notes)))
    return "\n\n".join([head, *parts])


def _widest(rows: Sequence[Sequence[str]]) -> list[int]:
    columns = zip(phrasing.HEADINGS, *rows, strict=True)
    return [max(cell_len(line) for cell in column for line in cell.split("\n")) for column in columns]


def _fitted(wanted: Sequence[int], width: int) -> list[int]:
    """The widest columns give way. One with no width is left out."""
    widths = [min(one, width) for one in wanted]
    while sum(one + len(_GAP) for one in widths if one) - len(_GAP) > width:
        widths[widths.index(max(widths))] -= 1
    return widths


def _table(rows: Sequence[Sequence[str]], widths: Sequence[int]) -> str:
    lines = []
    for row in [phrasing.HEADINGS, ["-" * width for width in widths], *rows]:
        cells = [
            [part + " " * (width - cell_len(part)) for part in _wrapped(cell, width)]
            for cell, width in zip(row, widths, strict=True)
            if width
        ]
        blanks = [" " * width for width in widths if width]
        for parts in zip_longest(*cells):
            lines.append(_GAP.join(part or blank for part, blank in zip(parts, blanks, strict=True)).rstrip())
    return "\n".join(lines)


def _list(rows: Sequence[Sequence[str]], width: int) -> str:
    """For a terminal that has no room for seven columns."""
    lines = []
    for step, line, source, *cells in rows:
        lines += _wrapped(f"{step}. line {line}: {source}", width)
        for heading, cell in zip(phrasing.HEADINGS[3:], cells, strict=True):
            parts = _wrapped(cell, width - 11) if cell else []
            lines += [f"   {'' if index else heading.lower():<8}{part}" for index, part in enumerate(parts)]
    return "\n".join(lines)


def _wrapped(text: str, width: int) -> list[str]:
    """Between words where it can, measured in the terminal's cells."""
    lines: list[str] = []
    for paragraph in text.expandtabs(4).split("\n"):
        line = None
        for word in paragraph.rstrip().split(" "):
            if line is not None and cell_len(f"{line} {word}") <= width:
                line += f" {word}"
            else:
                lines += [line] if line else []
                *full, line = chop_cells(word, width) or [""]
                lines += full
        lines.append(line or "")
    return lines
