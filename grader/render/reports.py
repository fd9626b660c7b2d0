"""Writing reports into a folder, and never over a file that someone else made."""

import stat
from collections.abc import Mapping
from pathlib import Path

from grader.errors import GraderError
from grader.files.writing import write_file
from grader.results import CREATOR, MADE_BY_GRADER
from grader.submission import MAX_FILE_BYTES, REPORTS_MARKER, marker_line, marker_lines

_TOP_OF_A_TEXT = 200  # bytes


def write_reports(reports: Mapping[str, bytes], folder: Path) -> None:
    for name in (REPORTS_MARKER, *reports):
        if _is_someone_elses(folder / name):
            raise GraderError(
                f"{folder / name} was not made by this grader, or was changed since, so no report was "
                "written. Move it, or choose another folder with --reports."
            )
    # Until all are replaced the marker vouches for the old ones too, so an interrupted run does no harm.
    old = {name: data for name in reports if (data := _content(folder / name))}
    marker = _marker(reports)
    for name, data in ((REPORTS_MARKER, _marker(old) + marker), *reports.items(), (REPORTS_MARKER, marker)):
        try:
            write_file(folder / name, data)
        except GraderError as error:
            # The marker is written first, and a student has never heard of it.
            problem = str(error).replace(str(folder / REPORTS_MARKER), f"the reports to {folder}")
            raise GraderError(f"{problem} Name it with --reports, or use --no-reports.") from None


def _marker(reports: Mapping[str, bytes]) -> bytes:
    return "".join(f"{marker_line(name, data)}\n" for name, data in reports.items()).encode()


def _is_someone_elses(path: Path) -> bool:
    try:
        mode = path.lstat().st_mode
    except OSError:
        return False  # nothing is there, or writing will say what is wrong with the folder
    if not stat.S_ISREG(mode):
        return True  # even beside a marker: a link would carry the report onto some other file
    if path.name == REPORTS_MARKER:
        return False
    data = _content(path)
    if vouched := [line for line in marker_lines(path.parent) if line.endswith(f"  {path.name}")]:
        return marker_line(path.name, data) not in vouched
    return not _bears_our_name(path, data)


def _content(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES)
    except OSError:
        return b""


def _bears_our_name(path: Path, data: bytes) -> bool:
    if path.suffix == ".pdf":
        return f"/Creator ({CREATOR})".encode() in data
    return MADE_BY_GRADER.encode() in data[:_TOP_OF_A_TEXT]
