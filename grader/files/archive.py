"""Zip files, read into memory within stated limits. Nothing is unpacked to disk."""

import io
import stat
import zipfile
from collections.abc import Iterator

from grader.errors import DamagedZipError, GraderError

MAX_ENTRIES = 20_000
MAX_RATIO = 200
_RATIO_APPLIES_FROM = 1_000_000  # small files of blanks compress far better than that
_UTF8_NAME = 0x800
_ENCRYPTED = 0x1


class Archive:
    def __init__(self, data: bytes, name: str) -> None:
        self._name = name
        if data.count(b"PK\x01\x02") > MAX_ENTRIES:
            raise GraderError(
                f"{name} holds more than {MAX_ENTRIES:,} entries. Zip only the lab's own files."
            )
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except Exception as error:  # zipfile raises many kinds on damaged input
            raise self._broken(error) from None

    def entries(self) -> Iterator[tuple[str, zipfile.ZipInfo]]:
        """Each ordinary file that lies inside the archive, with its path."""
        for entry in self._zip.infolist():
            path = _path_of(entry)
            parts = [part for part in path.split("/") if part not in ("", ".")]
            is_link = stat.S_ISLNK(entry.external_attr >> 16)
            if parts and ".." not in parts and not path.endswith("/") and not is_link:
                yield "/".join(parts), entry

    def read(self, entry: zipfile.ZipInfo) -> bytes:
        if entry.flag_bits & _ENCRYPTED:
            raise GraderError(f"{self._name} is locked with a password. Zip the files again without one.")
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            # zipfile cannot bound what the other methods expand to.
            raise GraderError(f"{self._name} uses an unusual compression method. Zip it again with Deflate.")
        if entry.file_size > max(_RATIO_APPLIES_FROM, entry.compress_size * MAX_RATIO):
            raise GraderError(
                f"{self._name}: {entry.filename} expands more than {MAX_RATIO} times. Leave that file out."
            )
        try:
            with self._zip.open(entry) as file:
                return file.read(entry.file_size + 1)
        except Exception as error:
            raise self._broken(error) from None

    def _broken(self, error: Exception) -> GraderError:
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
