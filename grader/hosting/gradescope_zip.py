"""The zip that Gradescope builds an autograder from."""

import json
import tempfile
from dataclasses import replace
from pathlib import Path

from grader.assignment import Assignment
from grader.classroom.decisions import Override, Ruling, add_decisions, load_decisions
from grader.classroom.folder import DECISIONS, GradedFolder
from grader.classroom.model import Course
from grader.errors import GraderError
from grader.hosting import flattening
from grader.hosting.gradescope import ASSIGNMENT_FOLDER
from grader.hosting.packing import Export, zipped
from grader.hosting.scripts import installer, script
from grader.hosting.wheel import bare_wheel
from grader.in_words import joined
from grader.render.gradescope import unscored_json


class _AddressBook:
    """A class download knows students by their ids, and an autograder only by address and name."""

    def __init__(self, course: Course | None) -> None:
        self._course = course
        self.unknown: list[str] = []

    def address_of(self, name: str) -> str:
        named = self._course.students_named(name) if self._course else []
        known = (named[0].id, *named[0].aliases) if len(named) == 1 else ()
        address = next((one for one in (name, *known) if "@" in one), None)
        if address is None and name not in self.unknown:
            self.unknown.append(name)
        return address or name


def export_gradescope(assignment: Assignment, output: Path, decisions: Path | None) -> Export:
    if assignment.late and not assignment.late.due.tzinfo:
        raise GraderError(
            "Gradescope's times have a zone, and the late policy's 'due' has none. "
            "Add one to the policy, as in 'timezone: America/New_York'."
        )
    if decisions and not decisions.is_file():
        raise GraderError(f"There is no file at {decisions}. Give the {DECISIONS} of a graded folder.")
    course = GradedFolder(decisions.parent).course() if decisions else None
    book, wheel = _AddressBook(course), bare_wheel()
    fallback = json.dumps(unscored_json("The grader stopped before it had finished."))
    files = {
        "setup.sh": script("setup.sh"),
        "run_autograder": script("run_autograder", fallback=fallback),
        "install.sh": installer(assignment, wheel),
        wheel.name: wheel.data,
        f"{ASSIGNMENT_FOLDER}/{assignment.name}.yaml": flattening.for_staff(assignment, book.address_of),
    }
    if decisions:
        files[DECISIONS] = _by_address(decisions, course, book)
    notes = ["Upload it under Configure Autograder, on Ubuntu 22.04 or later. Keep it from students."]
    if book.unknown:
        notes.append(
            f"No address is known for {joined(book.unknown)}, and an autograder is given no student "
            "ids. Unless that is a student's name there, write the address in its place."
        )
    path = output if output.suffix.lower() == ".zip" else output / "autograder.zip"
    return Export({path: zipped(files)}, tuple(notes))


def _by_address(path: Path, course: Course | None, book: _AddressBook) -> bytes:
    decisions, first_seen = load_decisions(path), course.first_seen if course else {}
    entries: list[Ruling | Override] = []
    # A ruling goes by its evidence and its files, so an unknown address is not worth a note.
    quiet = _AddressBook(course)
    for ruling in decisions.rulings:
        students = {quiet.address_of(student): files for student, files in ruling.students.items()}
        entries.append(replace(ruling, students=students))
    for override in decisions.overrides:
        files = override.files or first_seen.get(override.fingerprint, "")
        entries.append(replace(override, student=book.address_of(override.student), files=files))
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, DECISIONS)
        add_decisions(copy, entries)
        return copy.read_bytes()
