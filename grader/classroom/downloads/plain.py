"""A folder with a source file, a folder or a zip for each student."""

import re

from grader.classroom.downloads.listing import Entry, HandIn
from grader.classroom.model import Student
from grader.languages import language_of

# Only zips can be read, but any of these is surely someone's work.
ARCHIVE = re.compile(r"\.(?:zip|rar|7z|tar|tgz|tar\.\w+)$", re.IGNORECASE)
_PARTS_OF_A_PROJECT = ("src", "source", "lib", "test", "tests", "old", "backup")


def read(entries: list[Entry]) -> tuple[list[HandIn], list[Entry]]:
    hand_ins = [
        HandIn(
            Student(entry.name, _name_of(entry), location=entry.name),
            entry.files,
            is_lone_file=is_source(entry),
        )
        for entry in filter(is_submission, entries)
    ]
    return hand_ins, [entry for entry in entries if not is_submission(entry)]


def is_source(entry: Entry) -> bool:
    return entry.file is not None and language_of(entry.name) is not None


def is_submission(entry: Entry) -> bool:
    return entry.file is None or is_source(entry) or ARCHIVE.search(entry.name) is not None


def may_be_a_students(entry: Entry) -> bool:
    has_work = any(language_of(name) or ARCHIVE.search(name) for name in entry.files)
    return has_work and entry.name.lower() not in _PARTS_OF_A_PROJECT


def _name_of(entry: Entry) -> str:
    return entry.name.rpartition(".")[0] if is_source(entry) else ARCHIVE.sub("", entry.name)
