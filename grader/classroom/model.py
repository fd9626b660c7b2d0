"""A graded class, as plain data."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal

from grader.assignment.late import Penalty
from grader.results import Check, Result

Platform = Literal["gradescope", "canvas", "moodle", "blackboard", "plain"]
Status = Literal["graded", "in review", "no source", "unreadable", "grader fault", "missing"]

Progress = Callable[[str, int, int], None]  # a stage of the work, how much of it is done, and its size

COURSE_FILE = "graded-class.json"  # it also marks a folder as a graded one
PLATFORM_TITLES: dict[Platform, str] = {
    "gradescope": "a Gradescope export",
    "canvas": "a Canvas download",
    "moodle": "a Moodle download",
    "blackboard": "a Blackboard download",
    "plain": "a plain folder of submissions",
}


@dataclass(frozen=True)
class Student:
    id: str
    name: str
    aliases: tuple[str, ...] = ()  # an email address, a login, another system's id
    submitted: str = ""  # in ISO form, with a zone only if the platform gives one
    is_marked_late: bool = False  # by the platform
    has_extension: bool = False  # from the platform, which does not say until when
    notes: tuple[str, ...] = ()  # for the instructor
    alerts: tuple[str, ...] = ()  # those that call for a look
    location: str = ""  # how to find their files in the download
    feedback_name: str = ""  # where Moodle expects their feedback
    roster_row: int | None = None
    days_late: int | None = 0  # under the assignment's policy; None if it cannot be told
    lateness: str = ""  # in words
    folder: str = ""  # under students/
    files: str = ""  # a digest of what they handed in

    def answers_to(self, name: str) -> bool:
        return name.casefold() in (known.casefold() for known in (self.id, self.name, *self.aliases))

    def with_alert(self, alert: str) -> Student:
        return replace(self, alerts=(*self.alerts, alert))

    def with_note(self, note: str) -> Student:
        return replace(self, notes=(*self.notes, note))


def in_name_order(student: Student) -> tuple[str, str]:
    return student.name.casefold(), student.id


@dataclass(frozen=True)
class Stray:
    """A file that belongs to nobody."""

    path: str
    why: str


@dataclass(frozen=True)
class Marking:
    """All that turns findings into a grade and its feedback. A change here replays nothing."""

    assignment: str
    title: str
    paper: str
    rubric: dict[str, float]
    manual: dict[str, str]
    per_day_late: Penalty | None
    play_options: tuple[str, ...]  # for the command that shows a student a fault again


@dataclass(frozen=True)
class Basis:
    """Digests of what a grading rests on, beside the student's files."""

    assignment: str
    grader: str


@dataclass(frozen=True)
class Shard:
    index: int  # from 1
    count: int
    whole_class: str  # a digest of the whole class list

    def __str__(self) -> str:
        return f"{self.index}/{self.count}"


@dataclass(frozen=True)
class Sheet:
    """A roster to fill in and hand back to its platform."""

    platform: Platform
    rows: list[list[str]]  # the header first
    grade_column: int
    max_grade: float | None
    comment_column: int | None = None


@dataclass(frozen=True)
class Course:
    """What a run was asked to grade. With each student's record, it gives every output."""

    platform: Platform
    marking: Marking
    basis: Basis
    students: tuple[Student, ...]
    strays: tuple[Stray, ...] = ()
    notes: tuple[str, ...] = ()
    sheet: Sheet | None = None
    shard: Shard | None = None
    # An override written by hand does not say which files it was for, so those are noted on first sight.
    first_seen: dict[str, str] = field(default_factory=dict)

    def students_named(self, name: str) -> list[Student]:
        """An id names its owner alone, even if it is also someone else's alias."""
        owners = [student for student in self.students if student.id == name]
        return owners or [student for student in self.students if student.answers_to(name)]


@dataclass(frozen=True)
class Record:
    """What the grader found for one student, before any decision or penalty."""

    files: str
    basis: Basis
    status: Status
    result: Result
    sources: dict[str, str]  # the text of each file that was built; a long one is cut short
    alerts: tuple[str, ...] = ()

    def is_of(self, student: Student, course: Course) -> bool:
        return (self.files, self.basis) == (student.files, course.basis)


@dataclass(frozen=True)
class Row:
    """A student's grade as it stands."""

    student: Student
    status: Status
    result: Result
    sources: dict[str, str]
    flags: tuple[str, ...] = ()  # what the instructor should look at

    @property
    def awaiting_review(self) -> list[Check]:
        """What a person can settle. A grader fault is mended by grading again."""
        return [] if self.status == "grader fault" else self.result.in_review

    @property
    def remarks(self) -> list[str]:
        return [*self.flags, *self.student.notes]
