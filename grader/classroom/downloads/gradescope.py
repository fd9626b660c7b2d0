"""Gradescope: a folder for each submission, and submission_metadata.yml to say whose it is."""

import re
from collections import defaultdict
from dataclasses import replace
from typing import Any

from grader.classroom.downloads.listing import Entry, HandIn
from grader.classroom.downloads.ruby_yaml import records_in
from grader.classroom.model import Student
from grader.errors import SubmissionError
from grader.files.archive import Stored

_METADATA = "submission_metadata.yml"
_FOLDER = re.compile(r"submission_[0-9]+")
_TIME = re.compile(r"(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)(?:\.\d+)? *(?:([-+]\d\d):?(\d\d))?")


def read(entries: list[Entry]) -> tuple[list[HandIn], list[Entry]]:
    metadata = next((entry.file for entry in entries if entry.name == _METADATA), None)
    if metadata is None:
        return [], entries
    records = records_in(metadata.read(), skipping=(":results", ":history"))
    ours = {
        entry.name: entry.files
        for entry in entries
        if not entry.file and (entry.name in records or _FOLDER.fullmatch(entry.name))
    }
    by_student: dict[str, list[HandIn]] = defaultdict(list)
    for folder in sorted({*ours, *filter(_FOLDER.fullmatch, records)}):
        for student in _submitters(folder, records.get(folder)):
            files = ours.get(folder, {folder: Stored(0, _not_exported)})
            by_student[student.id].append(HandIn(replace(student, location=folder), files))
    hand_ins = [hand_in for same_id in by_student.values() for hand_in in _latest_each(same_id)]
    return hand_ins, [entry for entry in entries if entry.name not in ours and entry.name != _METADATA]


def is_export(entry: Entry) -> bool:
    return _METADATA in entry.inside


def _not_exported() -> bytes:
    raise SubmissionError("The export lists this submission, but does not hold its files.")


def _submitters(folder: str, record: Any) -> list[Student]:
    listed = record.get(":submitters") if isinstance(record, dict) else None
    people = [person for person in listed if isinstance(person, dict)] if isinstance(listed, list) else []
    submitted = iso_time(_text(record, ":created_at"))
    if not people:
        return [
            Student(folder, folder, submitted=submitted, notes=("The export does not say whose this is.",))
        ]
    group = [f"Handed in as a group of {len(people)}."] if len(people) > 1 else []
    students = []
    for number, person in enumerate(people, 1):
        name, sid, email = (_text(person, key) for key in (":name", ":sid", ":email"))
        student_id = sid or email or f"{folder}-{number}"
        aliases = (email,) if email else ()
        students.append(Student(student_id, name or student_id, aliases, submitted, notes=tuple(group)))
    return students


def _latest_each(same_id: list[HandIn]) -> list[HandIn]:
    """Students type their own ids, so two may share one. Their addresses tell them apart."""
    by_person: dict[str, list[HandIn]] = defaultdict(list)
    for hand_in in same_id:
        addresses = hand_in.student.aliases
        by_person[addresses[0] if addresses else hand_in.student.name].append(hand_in)
    latest = []
    for person, own in by_person.items():
        hand_in = max(own, key=lambda one: one.student.submitted)
        student = hand_in.student
        if len(own) > 1:
            student = student.with_note(f"Of {len(own)} submissions, the latest was graded.")
        if len(by_person) > 1:
            student = replace(student.with_note(f"Another student also gave the id {student.id}."), id=person)
        latest.append(replace(hand_in, student=student))
    return latest


def _text(record: Any, key: str) -> str:
    value = record.get(key) if isinstance(record, dict) else None
    return value.strip() if isinstance(value, str) else ""


def iso_time(time: str) -> str:
    found = _TIME.match(time)
    return f"{found[1]}T{found[2]}{found[3] or '+00'}:{found[4] or '00'}" if found else ""
