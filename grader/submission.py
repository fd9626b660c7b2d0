"""A submission: one source file, or the files of a folder or a zip. They are only ever read."""

from __future__ import annotations

import os
import posixpath
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path, PurePosixPath

from grader.errors import GraderError

MAX_FILES = 2000
MAX_FILE_BYTES = 30_000_000
MAX_TOTAL_BYTES = 60_000_000
MAX_ZIP_NESTING = 3
MAX_PATH_BYTES = 800
MAX_NAME_BYTES = 240
# Every folder of reports holds this file, so that checking twice gives the same grade.
REPORTS_MARKER = ".grader-reports"
_CLUTTER = (
    *(".*", "__macosx", "__pycache__", "site-packages", "node_modules", "venv", "thumbs.db", "desktop.ini"),
    *("*~", "#*#", "~$*", "*.bak", "*.swp", "*.orig", "*.save", "tempcoderunnerfile.*"),
)


@dataclass(frozen=True)
class Submission:
    name: str
    files: Mapping[str, bytes]  # by relative path, with forward slashes
    lone_file_folder: Path | None = None  # where to look for what a lone source file needs
    notes: tuple[str, ...] = ()

    @property
    def is_hand_in(self) -> bool:
        return self.lone_file_folder is None

    def read(self, name: str) -> bytes | None:
        """A file that was handed in, or that lies beside a lone source file."""
        if name in self.files or self.lone_file_folder is None:
            return self.files.get(name)
        path = self.lone_file_folder / name
        if ".." in PurePosixPath(name).parts or not _is_file_inside(path, self.lone_file_folder):
            return None
        return _read(path)

    def names_with(self, suffix: str) -> list[str]:
        """The files with this suffix that `read` can give."""
        beside = [path.name for path in self.lone_file_folder.glob("*")] if self.lone_file_folder else []
        return sorted(name for name in {*self.files, *beside} if name.endswith(suffix) and name[0] != ".")


def load_submission(path: Path, ignore: Sequence[str] = (), leave_out: Sequence[Path] = ()) -> Submission:
    """`ignore` holds patterns from the assignment; `leave_out` holds files that the grader itself uses."""
    if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises on a folder that cannot be entered
        raise GraderError(f"There is no file or folder at {path}. Check the spelling, and where you are.")
    name = _composed(Path(os.path.abspath(path)).name)  # noqa: PTH100 - a link keeps its own name
    collector = _Collector(name, ignore, leave_out)
    if path.is_dir():
        collector.add_folder(path.resolve())
    elif not path.is_file():
        raise GraderError(f"{path} is not an ordinary file. Give a source file, a folder or a zip.")
    elif path.suffix.lower() == ".zip":
        collector.add_zip(_read(path), name, "", 1)
    else:
        return Submission(name, {name: _read(path)}, path.resolve().parent)
    return Submission(name, _without_wrapper(collector.files), notes=tuple(collector.notes))


class _Collector:
    def __init__(self, name: str, ignore: Sequence[str], leave_out: Sequence[Path]) -> None:
        self.files: dict[str, bytes] = {}
        self.notes: list[str] = []
        self._name = name
        self._ignore = [pattern.removeprefix("./").strip("/") for pattern in ignore]
        self._leave_out = {path.resolve() for path in leave_out}
        self._count = self._bytes = 0

    def add_folder(self, root: Path) -> None:
        def refuse(error: OSError) -> None:
            raise GraderError(f"Cannot read {error.filename}: {error.strerror}.")

        for folder, subfolders, names in os.walk(root, onerror=refuse):
            here = Path(folder)
            own_reports = _reports_named_in(here / REPORTS_MARKER) if REPORTS_MARKER in names else []
            subfolders[:] = sorted(
                n for n in subfolders if not self._is_ignored((here / n).relative_to(root))
            )
            self._count_file(0)
            for path in (here / name for name in sorted(names) if name not in own_reports):
                name = path.relative_to(root).as_posix()
                if self._is_ignored(name) or path in self._leave_out:
                    continue
                if _is_file_inside(path, root):
                    self._add(name, path.stat().st_size, partial(_read, path), 1)
                else:
                    self.notes.append(f"{name} was not read: it is a special file, or links to the outside.")

    def add_zip(self, data: bytes, name: str, prefix: str, depth: int) -> None:
        from grader.files.archive import Archive

        if depth > MAX_ZIP_NESTING:
            raise GraderError(
                f"{self._name} holds zips nested more than {MAX_ZIP_NESTING} deep. Unpack them."
            )
        archive = Archive(data, name)
        entries = dict(archive.entries())
        own_reports = {
            str(PurePosixPath(path).parent / report)
            for path, entry in entries.items()
            if PurePosixPath(path).name == REPORTS_MARKER and entry.file_size < MAX_PATH_BYTES
            for report in archive.read(entry).decode(errors="replace").split()
        }
        for path, entry in sorted(entries.items()):
            if path not in own_reports and not self._is_ignored(prefix + path):
                self._add(prefix + path, entry.file_size, partial(archive.read, entry), depth + 1)

    def _add(self, name: str, size: int, read: Callable[[], bytes], depth: int) -> None:
        name = _composed(name)
        if len(name.encode()) > MAX_PATH_BYTES or max(map(len, name.encode().split(b"/"))) > MAX_NAME_BYTES:
            raise GraderError(f"{self._name} holds a name that is too long: {name[:60]}... Shorten it.")
        if size > MAX_FILE_BYTES:
            raise _too_large(name)
        self._count_file(size)
        if name.lower().endswith(".zip"):
            self.add_zip(read(), name, name + "/", depth)
        else:
            self.files[name] = read()

    def _count_file(self, size: int) -> None:
        self._count += 1
        self._bytes += size
        if self._count > MAX_FILES or self._bytes > MAX_TOTAL_BYTES:
            raise GraderError(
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


def _reports_named_in(marker: Path) -> list[str]:
    return _read(marker).decode(errors="replace").split() if _is_file_inside(marker, marker.parent) else []


def _without_wrapper(files: dict[str, bytes]) -> dict[str, bytes]:
    """The same files, without the folders that enclose them all."""
    wrapper = posixpath.commonpath([posixpath.dirname(name) for name in files] or [""])
    return {name.removeprefix(f"{wrapper}/"): data for name, data in sorted(files.items())}


def _composed(name: str) -> str:
    """One spelling for a name: macOS stores accents apart from their letters, and old tools use Latin-1."""
    raw = name.encode(errors="surrogateescape")
    try:
        return unicodedata.normalize("NFC", raw.decode())
    except UnicodeDecodeError:
        return raw.decode("latin-1")


def _is_file_inside(path: Path, root: Path) -> bool:
    try:
        return path.is_file() and path.resolve().is_relative_to(root)
    except (OSError, ValueError):
        return False


def _read(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise _too_large(path.name)
        return path.read_bytes()
    except OSError as error:
        raise GraderError(f"Cannot read {path}: {error.strerror}.") from None


def _too_large(name: str) -> GraderError:
    return GraderError(f"{name} is over {MAX_FILE_BYTES // 1_000_000} MB. Shrink it, or leave it out.")
