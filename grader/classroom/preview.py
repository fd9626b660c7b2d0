"""--dry-run: whose score would move, and why."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from grader.classroom.folder import RESULT, GradedFolder
from grader.classroom.model import Record, Row, Student

_TOTALS = ("score", "pending", "max_score")


@dataclass(frozen=True)
class Move:
    id: str
    name: str
    before: dict[str, float] | None  # None for a student who is new
    after: dict[str, float] | None  # None for one who is gone
    why: tuple[str, ...]
    checks: tuple[str, ...] = ()


def move_of(folder: GradedFolder, row: Row, record: Record) -> Move | None:
    student, new = row.student, row.result.to_json()
    if (old := _published(folder, student)) is None:
        return Move(student.id, student.name, None, _totals(new), ("not graded before",))
    if _totals(old) == _totals(new):
        return None
    before = {check["id"]: check for check in old["checks"]}
    after = {check["id"]: check for check in new["checks"]}
    moved = [name for name in before | after if _standing(before.get(name)) != _standing(after.get(name))]
    checks = tuple(f"{name}: {_standing(before.get(name))} to {_standing(after.get(name))}" for name in moved)
    earlier = folder.record(student)

    def differs(key: str) -> bool:
        return any(before.get(name, {}).get(key) != after.get(name, {}).get(key) for name in moved)

    reasons = {
        "the files changed": old["student"]["files"] != student.files,
        "the assignment changed": earlier and earlier.basis.assignment != record.basis.assignment,
        "the grader changed": earlier and earlier.basis.grader != record.basis.grader,
        "the grader had failed": old["status"] == "grader fault",
        "the points changed": differs("worth"),
        "the lateness changed": old["student"]["lateness"] != student.lateness,
        "a decision changed": (differs("decision") and not differs("worth"))
        or old["override"] != new["override"],
    }
    why = tuple(reason for reason, holds in reasons.items() if holds) or ("an earlier run did not finish",)
    return Move(student.id, student.name, _totals(old), _totals(new), why, checks)


def departures(folder: GradedFolder, students: tuple[Student, ...]) -> Iterator[Move]:
    earlier, staying = folder.course(), {student.id for student in students}
    for student in earlier.students if earlier else ():
        if student.id not in staying and (old := _published(folder, student)):
            yield Move(student.id, student.name, _totals(old), None, ("no longer in the class",))


def _published(folder: GradedFolder, student: Student) -> Any:
    with suppress(ValueError):
        return json.loads(folder.content(student, RESULT))
    return None


def _totals(result: dict[str, Any]) -> dict[str, float]:
    return {key: result[key] for key in _TOTALS}


def _standing(check: dict[str, Any] | None) -> str:
    if check is None or (check["verdict"] == "skip" and not check["blocked_by"]):
        return "not asked for"
    return f"{check['verdict']} ({check['points']:g} of {check['max_points']:g})"
