"""CSV files: read however a spreadsheet saved them, and written so that it takes no cell for a formula."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from grader.files.encoding import decode
from grader.files.escapes import printable

_DELIMITERS = ",;\t|"
_FORMULA = re.compile(r"\s*[-+=@－＋＝＠]")
_HARMLESS = re.compile(r"-|[-+]?[0-9]+(?:[.,][0-9]+)?")


def readings_of(data: bytes) -> Iterator[list[list[str]]]:
    """The rows that are not empty, by each delimiter that the file might use."""
    text = decode(data).replace("\0", "")
    for delimiter in _DELIMITERS:
        with suppress(csv.Error):
            rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
            yield [cells for row in rows if any(cells := [cell.strip() for cell in row])]


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """The byte-order mark is what makes Excel read it as UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows([_as_text(str(cell)) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    cell = printable(cell)
    # Where Excel splits at semicolons or tabs, what follows one starts a cell.
    cell = re.sub(rf"(?<=[;\t\n])(?=\"*{_FORMULA.pattern})", "'", cell)
    return f"'{cell}" if _FORMULA.match(cell) and not _HARMLESS.fullmatch(cell) else cell
