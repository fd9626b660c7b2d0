"""Canvas: <name>_[LATE_]<user id>_<attachment id>_<file name>, all in one folder."""

import re
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, replace

from grader.classroom.downloads.listing import Entry, HandIn, Listing
from grader.classroom.model import Student
from grader.errors import SubmissionError
from grader.files.archive import Stored
from grader.files.encoding import decode
from grader.languages import language_of
from grader.languages.base import MAX_SOURCE_BYTES

_UPLOAD = r"(?:(?P<attachment>[0-9]+)_(?P<file>.+)|(?P<entry>(?:text|link)\.html))"
_NAMED = re.compile(rf"(?P<late>(?:LATE|late)_)?(?P<user>[0-9]+)_{_UPLOAD}", re.DOTALL)
_ANONYMOUS = re.compile(rf"(?P<late>LATE_)?anon_(?P<user>[0-9A-Za-z]+)_{_UPLOAD}", re.DOTALL)
# What Canvas adds to the name of a file that was uploaded before.
_REPEAT = re.compile(r"-(?:[0-9]{1,2}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=(?:\.[^.]*)?$)")
_SHORT_NUMBER = 2  # digits; as in team_12


@dataclass(frozen=True)
class _Upload:
    entry: str  # its whole name in the download
    name: str
    is_late: bool
    user: str
    attachment: str
    file: str
    stored: Stored

    @property
    def id_lengths(self) -> tuple[int, int]:
        return len(self.user), len(self.attachment)


def read(entries: list[Entry]) -> tuple[list[HandIn], list[Entry]]:
    readings = {entry.name: _readings(entry) for entry in entries}
    certain = [found[0] for found in readings.values() if len(found) == 1]
    users = {(upload.name, upload.user) for upload in certain}
    usual_lengths = Counter(upload.id_lengths for upload in certain)

    def likelihood(upload: _Upload) -> tuple[bool, int, bool]:
        is_known = (upload.name, upload.user) in users
        return is_known, usual_lengths[upload.id_lengths], len(upload.user) > _SHORT_NUMBER

    by_user: dict[str, list[_Upload]] = defaultdict(list)
    for found in filter(None, readings.values()):
        upload = max(found, key=likelihood)
        by_user[upload.user].append(upload)
    # A number that several names share is no id: one_2026_12_guess.c, two_2026_12_guess.c.
    owned = [uploads for uploads in by_user.values() if len({upload.name for upload in uploads}) == 1]
    known = {upload.entry for uploads in owned for upload in uploads}
    return list(map(_hand_in, owned)), [entry for entry in entries if entry.name not in known]


def _readings(entry: Entry) -> list[_Upload]:
    """There are several if a group's name ends in digits, or a file's begins with them."""
    if not (stored := entry.file):
        return []

    def upload(name: str, found: re.Match[str]) -> _Upload:
        file = found["file"] or found["entry"]
        return _Upload(
            entry.name, name, bool(found["late"]), found["user"], found["attachment"] or "0", file, stored
        )

    if anonymous := _ANONYMOUS.fullmatch(entry.name):
        return [upload("anonymous", anonymous)]
    cuts = [at for at, character in enumerate(entry.name) if character == "_"]
    cuts = [at for at in cuts if not entry.name.endswith("_LATE", 0, at)]  # the mark is no part of a name
    return [upload(entry.name[:at], found) for at in cuts if (found := _NAMED.fullmatch(entry.name, at + 1))]


def _hand_in(uploads: list[_Upload]) -> HandIn:
    """The latest upload of each file gets back the name that the student gave it."""
    files: Listing = {}
    earlier, notes = [], []
    uploaded = {upload.file for upload in uploads}
    for upload in sorted(uploads, key=lambda upload: int(upload.attachment), reverse=True):
        original = _REPEAT.sub("", upload.file)
        is_one_of_a_series = original in files and original not in uploaded  # part-1.c and part-2.c
        is_own_name = original == upload.file or is_one_of_a_series or _is_needed_by_name(upload, uploads)
        name = upload.file if is_own_name else original
        if name in files:
            earlier.append({name: upload.stored})
            notes.append(f"{name} was uploaded more than once.")
        else:
            files[name] = upload.stored
    first, is_late = uploads[0], any(upload.is_late for upload in uploads)
    student = Student(
        first.user, first.name or first.user, is_marked_late=is_late, notes=tuple(dict.fromkeys(notes))
    )
    return HandIn(
        replace(student, location=f"*_{first.user}_*"), files, uploads=tuple(files), earlier=tuple(earlier)
    )


def _is_needed_by_name(upload: _Upload, uploads: list[_Upload]) -> bool:
    """Whether a source names it in quotes, as in #include "part-1.h"."""
    for other in uploads:
        if other is not upload and language_of(other.file) and other.stored.size <= MAX_SOURCE_BYTES:
            with suppress(SubmissionError):  # it is reported when the hand-in is read
                if re.search(rf"""["'/]{re.escape(upload.file)}["']""", decode(other.stored.read())):
                    return True
    return False
