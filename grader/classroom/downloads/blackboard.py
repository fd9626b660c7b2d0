"""Blackboard: <assignment>_<username>_attempt_<time>_<file name>, with a receipt for each attempt."""

import os
import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field, replace

from grader.classroom.downloads.listing import Entry, HandIn, Listing
from grader.classroom.model import Student
from grader.errors import SubmissionError
from grader.files.encoding import decode

_NAME = re.compile(
    r"(?P<owner>.+?)_attempt_(?P<time>[0-9]{4}(?:-[0-9]{2}){5})(?:\.txt|_(?P<file>.+))", re.DOTALL
)
_RECEIPT_NAME = re.compile(r"[^:\n]*: *(?P<name>.*?) *\((?P<username>[^()\n]+)\) *$", re.MULTILINE)
_RECEIPT_FILE = re.compile(r"^\s*Original filename: *(.+?) *\n\s*Filename: *(.+?) *$", re.MULTILINE)
_MOST_RECEIPT_BYTES = 1_000_000


@dataclass
class _Attempt:
    receipt: str = ""
    files: list[tuple[Entry, str]] = field(default_factory=list)  # each with the end of its name


def read(entries: list[Entry]) -> tuple[list[HandIn], list[Entry]]:
    attempts: dict[str, dict[str, _Attempt]] = defaultdict(lambda: defaultdict(_Attempt))
    unknown = []
    for entry in entries:
        if not (found := _NAME.fullmatch(entry.name)):
            unknown.append(entry)
        elif found["file"]:
            attempts[found["owner"]][found["time"]].files.append((entry, found["file"]))
        else:
            attempts[found["owner"]][found["time"]].receipt = _text_of(entry)
    named = {owner: who for owner, own in attempts.items() if (who := _named_in(owner, own))}
    # A title and a username may both hold underscores. One receipt shows where the title ends.
    titles = [owner.removesuffix(username) for owner, (_, username) in named.items()]
    shared = os.path.commonprefix(list(attempts))  # noqa: RUF071 - these are no paths
    title = titles[0] if titles else shared[: shared.rfind("_") + 1]
    names = {username: name for name, username in named.values()}
    by_username: dict[str, dict[str, _Attempt]] = defaultdict(dict)
    for owner, own in attempts.items():  # a title may have been changed between two attempts
        by_username[named[owner][1] if owner in named else owner.removeprefix(title)] |= own
    hand_ins = [_hand_in(names.get(username, ""), username, own) for username, own in by_username.items()]
    return hand_ins, unknown


def _text_of(receipt: Entry) -> str:
    with suppress(SubmissionError):
        if receipt.file and receipt.file.size <= _MOST_RECEIPT_BYTES:
            return decode(receipt.file.read())
    return ""


def _named_in(owner: str, attempts: dict[str, _Attempt]) -> tuple[str, str] | None:
    for attempt in attempts.values():
        found = _RECEIPT_NAME.match(attempt.receipt.lstrip())
        if found and owner.endswith(f"_{found['username']}"):
            return found["name"], found["username"]
    return None


def _hand_in(name: str, username: str, attempts: dict[str, _Attempt]) -> HandIn:
    # An attempt with no files is a comment on the one before.
    time, *before = sorted(attempts, key=lambda time: (bool(attempts[time].files), time), reverse=True)
    notes = [f"Of {len(attempts)} attempts, the latest with files was graded."] if before else []
    submitted = f"{time[:10]}T{time[11:].replace('-', ':')}"
    student = Student(username, name or username, submitted=submitted, notes=tuple(notes))
    return HandIn(
        replace(student, location=f"*_{username}_attempt_{time}*"),
        _files_of(attempts[time]),
        earlier=tuple(_files_of(attempts[other]) for other in before),
    )


def _files_of(attempt: _Attempt) -> Listing:
    originals = {stored: original for original, stored in _RECEIPT_FILE.findall(attempt.receipt)}
    files: Listing = {}
    for entry, own_name in attempt.files:
        original = re.split(r"[/\\]", originals.get(entry.name, own_name))[-1]
        file = own_name if original in files or not original.strip(".") else original
        if entry.file:
            files[file] = entry.file
        else:
            files |= {f"{file}/{path}": stored for path, stored in entry.inside.items()}
    return files
