"""A submission: one source file, or the files of a folder or a zip. They are only ever read."""

from __future__ import annotations

import hashlib
import os
import posixpath
import unicodedata
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from grader.errors import DamagedZipError, SubmissionError

if TYPE_CHECKING:
    from grader.files.archive import Stored

MAX_FILES = 2000
MAX_FILE_BYTES = 30_000_000
MAX_TOTAL_BYTES = 60_000_000
MAX_ZIP_NESTING = 3
MAX_PATH_BYTES = 800
MAX_NAME_BYTES = 240
# Every folder of reports holds this file, so that checking twice gives the same grade. See marker_line.
REPORTS_MARKER = ".grader-reports"
_MOST_MARKER_BYTES = 2000
_CLUTTER = (
    *(".*", "__macosx", "__pycache__", "site-packages", "node_modules", "venv", "thumbs.db", "desktop.ini"),
    *("*~", "#*#", "~$*", "*.bak", "*.swp", "*.orig", "*.save", "tempcoderunnerfile.*", "cmakefiles"),
    "console_lab_grader-*.whl",
)
# Not the whole folder: after `python -m venv .` the student's own files lie beside these.
_VENV_MARKER = "pyvenv.cfg"
_VENV_PARTS = (
    _VENV_MARKER,
    "cachedir.tag",
    "bin",
    "scripts",
    "lib",
    "lib64",
    "include",
    "share",
    "etc",
    "man",
)


@dataclass(frozen=True)
class Submission:
    name: str
    files: Mapping[str, bytes]  # by relative path, with forward slashes
    is_hand_in: bool = True  # if not, it is one source file
    lone_file_folder: Path | None = None  # where to look for what that file needs
    notes: tuple[str, ...] = ()
    damaged_zips: tuple[str, ...] = ()  # what is wrong with each inner zip that was passed over
    uploads: tuple[str, ...] = ()  # the latest first, where a platform tells
    wrapper: str = ""  # the folders that enclose every file, which their names leave out

    @property
    def digest(self) -> str:
        """It changes whenever a file does."""
        hashes = [(name, hashlib.sha256(data).hexdigest()) for name, data in self.files.items()]
        facts = (hashes, self.is_hand_in, self.notes, self.uploads)
        return hashlib.sha256(ascii(facts).encode()).hexdigest()[:12]

    def latest_of(self, names: list[str]) -> list[str]:
        """Those that came in the latest upload that holds any."""
        held = ([name for name in names if f"{name}/".startswith(f"{upload}/")] for upload in self.uploads)
        return next(filter(None, held), names)

    def read(self, name: str) -> bytes | None:
        """A file that was handed in, or that lies near a lone source file: at most one folder up."""
        if name in self.files or self.lone_file_folder is None:
            return self.files.get(name)
        root = self.lone_file_folder.parent if name.startswith("../") else self.lone_file_folder
        path = self.lone_file_folder / name
        return read_file(path) if is_file_inside(path, root) else None

    def spelling_of(self, name: str) -> str | None:
        """The true name of the file that a system which ignores case would open."""
        if self.lone_file_folder is None:
            alike = (other for other in self.files if other.lower() == name.lower())
            return name if name in self.files else next(alike, None)
        path = self.lone_file_folder
        try:
            for part in PurePosixPath(name).parts:
                if part == "..":
                    path = path.parent
                elif (path / part).exists():
                    path /= part
                else:
                    path = min(other for other in path.iterdir() if other.name.lower() == part.lower())
        except (OSError, ValueError):
            return None
        found = os.path.relpath(path, self.lone_file_folder)
        return None if self.read(found) is None else found


def marker_line(name: str, data: bytes) -> str:
    """How a marker vouches for one report. A name alone would also cover what a student saves over it."""
    digest = hashlib.sha256(data.replace(b"\r\n", b"\n"))  # Git may change the line ends
    return f"{digest.hexdigest()}  {name}"


def marker_lines(folder: Path) -> list[str]:
    marker = folder / REPORTS_MARKER
    if not is_file_inside(marker, folder.resolve()) or marker.stat().st_size > _MOST_MARKER_BYTES:
        return []
    return read_file(marker).decode(errors="replace").splitlines()


def load_submission(path: Path, ignore: Sequence[str] = (), leave_out: Sequence[Path] = ()) -> Submission:
    """`ignore` holds patterns from the assignment; `leave_out` holds files that the grader itself uses."""
    if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises on a folder that cannot be entered
        raise SubmissionError(f"There is no file or folder at {path}. Check the spelling, and where you are.")
    name = composed(Path(os.path.abspath(path)).name)  # noqa: PTH100 - a link keeps its own name
    collector = _Collector(name, ignore, leave_out)
    if path.is_dir():
        collector.add_folder(path.resolve())
    elif not path.is_file():
        raise SubmissionError(f"{path} is not an ordinary file. Give a source file, a folder or a zip.")
    elif path.suffix.lower() == ".zip":
        collector.add_zip(read_file(path), name, "", 1)
    else:
        return Submission(name, {name: read_file(path)}, False, path.resolve().parent)
    return collector.submission()


def gather_submission(name: str, files: Mapping[str, Stored], ignore: Sequence[str]) -> Submission:
    """A hand-in from a student's share of a class download."""
    collector = _Collector(name, ignore, ())
    collector.add_files(files, "", 0)
    return collector.submission()


class _Collector:
    def __init__(self, name: str, ignore: Sequence[str], leave_out: Sequence[Path]) -> None:
        self.files: dict[str, bytes] = {}
        self.notes: list[str] = []
        self.damaged_zips: list[str] = []
        self._name = name
        self._ignore = [pattern.removeprefix("./").strip("/") for pattern in ignore]
        self._leave_out = {path.resolve() for path in leave_out}
        self._count = self._bytes = 0

    def submission(self) -> Submission:
        wrapper = posixpath.commonpath([posixpath.dirname(name) for name in self.files] or [""])
        files = {name.removeprefix(f"{wrapper}/"): data for name, data in sorted(self.files.items())}
        notes, damaged = tuple(self.notes), tuple(self.damaged_zips)
        return Submission(self._name, files, notes=notes, damaged_zips=damaged, wrapper=wrapper)

    def add_folder(self, root: Path) -> None:
        def refuse(error: OSError) -> None:
            raise SubmissionError(f"Cannot read {error.filename}: {error.strerror}.")

        for folder, subfolders, names in os.walk(root, onerror=refuse):
            here = Path(folder)
            own_reports = marker_lines(here) if REPORTS_MARKER in names else []
            tools = _VENV_PARTS if _VENV_MARKER in names else ()
            subfolders[:] = sorted(
                n
                for n in subfolders
                if n.lower() not in tools and not self._is_ignored((here / n).relative_to(root))
            )
            self._count_file(0)
            for path in (here / name for name in sorted(names) if name.lower() not in tools):
                name = path.relative_to(root).as_posix()
                if self._is_ignored(name) or path in self._leave_out:
                    continue
                if is_file_inside(path, root):
                    self._add(name, path.stat().st_size, partial(read_file, path), 1, own_reports)
                else:
                    self.notes.append(f"{name} was not read: it is a special file, or links to the outside.")

    def add_zip(self, data: bytes, name: str, prefix: str, depth: int) -> None:
        from grader.files.archive import files_in_zip

        if depth > MAX_ZIP_NESTING:
            raise SubmissionError(
                f"{self._name} holds zips nested more than {MAX_ZIP_NESTING} deep. Unpack them."
            )
        self.add_files(files_in_zip(data, name), prefix, depth)

    def add_files(self, entries: Mapping[str, Stored], prefix: str, depth: int) -> None:
        own_reports: dict[str, list[str]] = {}
        tools: set[str] = set()
        for path, entry in entries.items():
            folder, file = posixpath.split(path)
            if file == REPORTS_MARKER and entry.size <= _MOST_MARKER_BYTES:
                own_reports[folder] = entry.read().decode(errors="replace").splitlines()
            elif file == _VENV_MARKER:
                tools.update(posixpath.join(folder.lower(), part, "") for part in _VENV_PARTS)
        tool_paths = tuple(tools)
        for path, entry in sorted(entries.items()):
            if not f"{path.lower()}/".startswith(tool_paths) and not self._is_ignored(prefix + path):
                reports = own_reports.get(posixpath.dirname(path), [])
                self._add(prefix + path, entry.size, entry.read, depth + 1, reports)

    def _add(
        self, name: str, size: int, read: Callable[[], bytes], depth: int, own_reports: Collection[str]
    ) -> None:
        name = composed(name)
        if len(name.encode()) > MAX_PATH_BYTES or max(map(len, name.encode().split(b"/"))) > MAX_NAME_BYTES:
            raise SubmissionError(f"{self._name} holds a name that is too long: {name[:60]}... Shorten it.")
        if size > MAX_FILE_BYTES:
            raise _too_large(name)
        self._count_file(size)
        data = read()
        if name.lower().endswith(".zip"):
            self._add_inner_zip(data, name, depth)
        elif not own_reports or marker_line(posixpath.basename(name), data) not in own_reports:
            self.files[name] = data

    def _add_inner_zip(self, data: bytes, name: str, depth: int) -> None:
        before = dict(self.files)
        try:
            self.add_zip(data, name, name + "/", depth)
        except DamagedZipError as error:
            self.files = before
            self.damaged_zips.append(str(error))
            self.notes.append(f"{name} was not read: it is empty or damaged.")

    def _count_file(self, size: int) -> None:
        self._count += 1
        self._bytes += size
        if self._count > MAX_FILES or self._bytes > MAX_TOTAL_BYTES:
            raise SubmissionError(
                f"{self._name} holds more than {MAX_FILES:,} files or {MAX_TOTAL_BYTES // 1_000_000} MB. "
                "Give a folder or a zip with only the lab's own files."
            )

    def _is_ignored(self, name: str | Path) -> bool:
        parts = PurePosixPath(name).parts
        if any(fnmatchcase(part.lower(), clutter) for part in parts for clutter in _CLUTTER):
            return True
        # A pattern may match at any depth, because a hand-in may be wrapped in any number of folders.
        path = f"/{'/'.join(parts)}/"
        return any(fnmatchcase(path, f"*/{pattern}/*") for pattern in self._ignore)


def composed(name: str) -> str:
    """One spelling for a name: macOS stores accents apart from their letters, and old tools use Latin-1."""
    raw = name.encode(errors="surrogateescape")
    try:
        return unicodedata.normalize("NFC", raw.decode())
    except UnicodeDecodeError:
        return raw.decode("latin-1")


def is_file_inside(path: Path, root: Path) -> bool:
    try:
        return path.is_file() and path.resolve().is_relative_to(root)
    except (OSError, ValueError):
        return False


def read_file(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise _too_large(path.name)
        return path.read_bytes()
    except OSError as error:
        raise SubmissionError(f"Cannot read {path}: {error.strerror}.") from None


def _too_large(name: str) -> SubmissionError:
    return SubmissionError(f"{name} is over {MAX_FILE_BYTES // 1_000_000} MB. Shrink it, or leave it out.")
