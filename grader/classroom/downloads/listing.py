"""The files of a class download, zip or folder. Each is read only when its student's turn comes."""

import os
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from grader.classroom.model import COURSE_FILE, Stray, Student
from grader.errors import GraderError, SubmissionError
from grader.files.archive import Archive, Stored
from grader.submission import REPORTS_MARKER, composed, is_file_inside

Listing = dict[str, Stored]  # by path, with forward slashes

_SYSTEM_FILES = ("__macosx", "thumbs.db", "desktop.ini")
_NOT_WORTH_LISTING = ("node_modules", "site-packages")
# An empty folder is a student too. This name is hidden, so it is no part of any submission.
_FOLDER_MARK, _NOTHING = ".folder", Stored(0, bytes)


@dataclass(frozen=True)
class HandIn:
    student: Student
    files: Listing = field(default_factory=dict)
    is_lone_file: bool = False
    uploads: tuple[str, ...] = ()  # the latest first
    is_missing: bool = False
    earlier: tuple[Listing, ...] = ()  # what `files` replaced, the latest first


@dataclass(frozen=True)
class Entry:
    """A file or a folder at the top of a download."""

    name: str
    file: Stored | None
    inside: Listing

    @property
    def files(self) -> Listing:
        return {self.name: self.file, **self.inside} if self.file else self.inside


def entries_of(listing: Listing) -> list[Entry]:
    tops: dict[str, Listing] = {}
    for path, stored in listing.items():
        top, _, rest = path.partition("/")
        if not top.startswith(".") and top.lower() not in _SYSTEM_FILES:
            tops.setdefault(composed(top), {})[rest] = stored
    return [Entry(name, inside.pop("", None), inside) for name, inside in sorted(tops.items())]


@contextmanager
def open_listing(path: Path, leave_out: Collection[Path]) -> Iterator[tuple[Listing, list[Stray]]]:
    if path.is_dir():
        yield _list_folder(path.resolve(), {other.resolve() for other in leave_out})
        return
    if not path.exists():
        raise GraderError(f"There is no file or folder at {path}. Check the spelling, and where you are.")
    if path.suffix.lower() != ".zip":
        raise GraderError(f"{path} is not a folder or a zip. To grade one file, use 'grader check'.")
    with path.open("rb") as file:
        archive = Archive(file, path.name)
        folders = {f"{folder}/{_FOLDER_MARK}": _NOTHING for folder in archive.folders}
        strays = [
            Stray(name, "It is a link, or its path leads out of the zip.") for name in archive.outsiders
        ]
        yield folders | archive.files, strays


def _list_folder(root: Path, leave_out: set[Path]) -> tuple[Listing, list[Stray]]:
    listing: Listing = {}
    strays: list[Stray] = []

    def name_of(path: Path) -> str:
        return composed(path.relative_to(root).as_posix())

    def add_unreadable(error: OSError) -> None:
        folder = Path(error.filename)
        listing[f"{name_of(folder)}/{folder.name}"] = Stored(0, partial(_read, folder))

    def add_file(path: Path) -> None:
        # The instructor may link to submissions. A student's link must not reach a classmate's work.
        bounds = Path(root.anchor) if path.parent == root else path.parent.resolve()
        if is_file_inside(path, bounds):
            listing[name_of(path)] = Stored(path.stat().st_size, partial(_read, path))
        else:
            strays.append(
                Stray(name_of(path), "It is a special file, or a link that leads out of its folder.")
            )

    def is_wanted(path: Path) -> bool:
        is_hidden = path.name.startswith(".") and path.name != REPORTS_MARKER
        return not (is_hidden or path in leave_out or path.name in _NOT_WORTH_LISTING)

    for top in filter(is_wanted, sorted(root.iterdir())):
        if not top.is_dir():
            add_file(top)
            continue
        if _is_the_graders(top, leave_out):
            continue
        for folder, subfolders, names in os.walk(top, onerror=add_unreadable):
            here = Path(folder)
            listing[f"{name_of(here)}/{_FOLDER_MARK}"] = _NOTHING
            subfolders[:] = [name for name in subfolders if is_wanted(here / name)]
            links = [name for name in subfolders if (here / name).is_symlink()]
            for path in filter(is_wanted, (here / name for name in sorted(names + links))):
                add_file(path)
    return listing, strays


def _is_the_graders(folder: Path, leave_out: set[Path]) -> bool:
    """Whether it holds graded folders or reports, and no student's work."""
    try:
        inside = list(folder.iterdir())
        marks = (COURSE_FILE, REPORTS_MARKER) if folder.name == "reports" else (COURSE_FILE,)
        are_ours = (path in leave_out or any((path / mark).exists() for mark in marks) for path in inside)
        return (folder / COURSE_FILE).exists() or (bool(inside) and all(are_ours))
    except OSError:
        return False


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise SubmissionError(f"Cannot read {path.name}: {error.strerror}.") from None
