"""Moodle: <name>_<participant id>_assignsubmission_file, as a folder or as the start of each file's name."""

import re

from grader.classroom.downloads.listing import Entry, HandIn
from grader.classroom.model import Student

_NAME = re.compile(
    r"(?P<owner>(?P<name>.*?)_(?P<id>[0-9]+)_assignsubmission_)(?P<kind>[a-z]+)(?P<rest>_.*)?", re.DOTALL
)


def read(entries: list[Entry]) -> tuple[list[HandIn], list[Entry]]:
    hand_ins: dict[str, HandIn] = {}
    unknown = []
    for entry in entries:
        if not (found := _NAME.fullmatch(entry.name)):
            unknown.append(entry)
            continue
        rest = found["rest"] or ""
        feedback = f"{found['owner']}file{'_' if entry.file else rest[:1] + '/'}feedback.pdf"
        student = Student(found["id"], found["name"], location=f"{found['owner']}*", feedback_name=feedback)
        files = {rest[1:] or entry.name: entry.file} if entry.file else entry.inside
        hand_ins.setdefault(student.id, HandIn(student)).files.update(files)
    return list(hand_ins.values()), unknown
