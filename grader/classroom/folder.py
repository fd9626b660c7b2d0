"""A graded folder on disk. Every file is replaced whole, so a killed run leaves none half-written."""

import fcntl
import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import cattrs

from grader.classroom.model import COURSE_FILE, Course, Record, Student
from grader.errors import GraderError
from grader.files.digests import short_digest
from grader.files.writing import remove_drafts, write_file
from grader.results import Result

FORMAT = 1
RECORD, RESULT, FEEDBACK = "findings.json", "result.json", "feedback.pdf"
GRADEBOOK, PAGE, DECISIONS = "gradebook.csv", "index.html", "decisions.yaml"
_LONGEST_NAME = 100  # bytes
_UNSAFE_IN_A_NAME = re.compile(r'[\x00-\x1f\x7f/\\:*?"<>|]|^[.\s]|[.\s]$')

Data = TypeVar("Data")
_converter = cattrs.Converter()
_converter.register_unstructure_hook(Result, Result.to_json)


def _result_from(data: dict[str, Any], _: type) -> Result:
    plays = {play["name"]: play for play in data["plays"]}
    checks = [
        {**one, "finding": {**one, "plays": [plays[name] for name in one["plays"]]}} for one in data["checks"]
    ]
    return cattrs.structure({**data, "checks": checks}, Result)


_converter.register_structure_hook(Result, _result_from)


class GradedFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.decisions = path / DECISIONS

    @contextmanager
    def locked(self, on_wait: Callable[[], object]) -> Iterator[None]:
        """A second run waits for the first. The system lets go of the lock when its holder dies."""
        self._refuse_others_files()
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            lock = (self.path / ".lock").open("a")
        except OSError as error:
            raise GraderError(
                f"Cannot write to {self.path}: {error.strerror}. Choose another folder."
            ) from None
        with lock:
            try:
                fcntl.lockf(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except (BlockingIOError, PermissionError):
                on_wait()
                fcntl.lockf(lock, fcntl.LOCK_EX)
            for folder in (self.path, *self.path.glob("students/*/")):
                remove_drafts(folder)
            yield

    def _refuse_others_files(self) -> None:
        for name in (GRADEBOOK, PAGE, "students"):
            if (self.path / name).exists() and not (self.path / COURSE_FILE).exists():
                raise GraderError(f"{self.path / name} was not made by this grader. Choose another folder.")

    def course(self) -> Course | None:
        try:
            return _load(self.path / COURSE_FILE, Course)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (ValueError, KeyError, TypeError, cattrs.BaseValidationError):
            raise GraderError(
                f"{self.path / COURSE_FILE} is damaged. Empty that file, and run 'grader grade' again."
            ) from None

    def existing_course(self) -> Course:
        if course := self.course():
            return course
        raise GraderError(f"{self.path} is not a graded folder. Give the one that 'grader grade -o' wrote.")

    def save_course(self, course: Course) -> None:
        _save(self.path / COURSE_FILE, course)

    def file_of(self, student: Student, name: str) -> Path:
        return self.path / "students" / student.folder / name

    def content(self, student: Student, name: str) -> bytes:
        """Empty if there is no such file."""
        with suppress(FileNotFoundError):
            return self.file_of(student, name).read_bytes()
        return b""

    def record(self, student: Student) -> Record | None:
        """None if it is absent or damaged; grading makes it again."""
        with suppress(FileNotFoundError, ValueError, KeyError, TypeError, cattrs.BaseValidationError):
            return _load(self.file_of(student, RECORD), Record)
        return None

    def finished_record(self, student: Student, course: Course) -> Record:
        record = self.record(student)
        if record is None or not record.is_of(student, course):
            raise GraderError(
                f"The grading in {self.path} did not finish: {student.id} has no up-to-date result. "
                "Run the same 'grader grade' again; it goes on where it stopped."
            )
        return record

    def save_record(self, student: Student, record: Record) -> None:
        _save(self.file_of(student, RECORD), record)


def with_folders(students: list[Student]) -> list[Student]:
    """A folder is named by the id, unless some system could not hold that name, or tell it from another."""
    alike = Counter(student.id.casefold() for student in students)

    def folder_of(student: Student) -> str:
        safe = _UNSAFE_IN_A_NAME.sub("_", student.id).encode()[:_LONGEST_NAME].decode(errors="ignore")
        is_plain = safe == student.id and alike[student.id.casefold()] == 1
        return safe if is_plain else f"{safe}-{short_digest(student.id.encode())[:8]}"

    return [replace(student, folder=folder_of(student)) for student in students]


def _load(path: Path, kind: type[Data]) -> Data | None:
    if not (text := path.read_bytes()).strip():
        return None
    data = json.loads(text)
    if data["format"] > FORMAT:
        raise GraderError(f"{path} is in format {data['format']}, from a later grader. Upgrade this one.")
    return _converter.structure(data, kind)


def _save(path: Path, data: Course | Record) -> None:
    write_file(path, json.dumps({"format": FORMAT, **_converter.unstructure(data)}).encode())
