"""Zip files, read into memory within stated limits. Nothing is unpacked to disk."""

import io
import stat
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import BinaryIO

from grader.errors import DamagedZipError, SubmissionError

MAX_ENTRIES = 20_000
MAX_RATIO = 200
_RATIO_APPLIES_FROM = 1_000_000  # small files of blanks compress far better than that
_UTF8_NAME = 0x800
_ENCRYPTED = 0x1


@dataclass(frozen=True)
class Stored:
    """A file that has not been read yet."""

    size: int
    read: Callable[[], bytes]


def files_in_zip(data: bytes, name: str) -> dict[str, Stored]:
    """Of a zip that a student made."""
    if data.count(b"PK\x01\x02") > MAX_ENTRIES:
        raise SubmissionError(
            f"{name} holds more than {MAX_ENTRIES:,} entries. Zip only the lab's own files."
        )
    return Archive(io.BytesIO(data), name, MAX_RATIO).files


class Archive:
    def __init__(self, file: BinaryIO, name: str, max_ratio: int | None = None) -> None:
        self.files: dict[str, Stored] = {}
        self.folders: list[str] = []
        self.outsiders: list[str] = []  # links, and paths that climb out
        self._name = name
        self._max_ratio = max_ratio
        try:
            self._zip = zipfile.ZipFile(file)
        except Exception as error:  # zipfile raises many kinds on damaged input
            raise self._broken(error) from None
        for entry in self._zip.infolist():
            path = _path_of(entry)
            parts = [part for part in path.split("/") if part not in ("", ".")]
            if ".." in parts or stat.S_ISLNK(entry.external_attr >> 16):
                self.outsiders.append(path)
            elif parts and path.endswith("/"):
                self.folders.append("/".join(parts))
            elif parts:
                self.files["/".join(parts)] = Stored(entry.file_size, partial(self._read, entry))

    def _read(self, entry: zipfile.ZipInfo) -> bytes:
        name, ratio = self._name, self._max_ratio
        if entry.flag_bits & _ENCRYPTED:
            raise SubmissionError(f"{name} is locked with a password. Zip the files again without one.")
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            # zipfile cannot bound what the other methods expand to.
            raise SubmissionError(f"{name} uses an unusual compression method. Zip it again with Deflate.")
        if ratio and entry.file_size > max(_RATIO_APPLIES_FROM, entry.compress_size * ratio):
            raise SubmissionError(
                f"{name}: {entry.filename} expands more than {ratio} times. Leave that file out."
            )
        try:
            with self._zip.open(entry) as file:
                return file.read(entry.file_size + 1)
        except Exception as error:
            raise self._broken(error) from None

    def _broken(self, error: Exception) -> DamagedZipError:
        return DamagedZipError(
            f"{self._name} is not a readable zip file ({error}). Make or download it again."
        )


def _path_of(entry: zipfile.ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & _UTF8_NAME:
        # macOS writes UTF-8 names and does not say so.
        try:
            name = name.encode("cp437").decode("utf-8")
        except UnicodeError:
            name = entry.filename
    return name.replace("\\", "/")
