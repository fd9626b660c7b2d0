"""The files of an export. Each says that the grader wrote it, and no other file is ever replaced."""

import io
import stat
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from grader.errors import GraderError
from grader.files.writing import write_file

SIGNATURE = 'Written by "grader export", which replaces this file unless this line is removed.'
_TOP_OF_A_TEXT = 300  # bytes


@dataclass(frozen=True)
class Export:
    files: Mapping[Path, bytes]
    notes: tuple[str, ...] = ()  # what the instructor should know, or do next
    outdated: tuple[Path, ...] = ()  # removed, if the grader wrote them
    if_taken: str = "Move it, or choose another place with -o."

    def write(self) -> None:
        for path in self.files:
            if path.is_symlink() or (path.exists() and not is_ours(path)):
                raise GraderError(
                    f"{path} was not made by this grader, so nothing was written. {self.if_taken}"
                )
        for path, data in self.files.items():
            write_file(path, data)
        for path in self.outdated:
            if path not in self.files and is_ours(path):
                path.unlink()


def is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    data = path.read_bytes()
    # A zip ends with its comment. An empty file holds nobody's work.
    return not data or data.endswith(SIGNATURE.encode()) or SIGNATURE.encode() in data[:_TOP_OF_A_TEXT]


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.comment = SIGNATURE.encode()
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (stat.S_IFREG | (0o755 if data.startswith(b"#!") else 0o644)) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
