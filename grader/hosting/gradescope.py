"""What the exported run_autograder runs: python -m grader.hosting.gradescope ROOT

Only staff see what it prints.
"""

import json
import os
import shlex
import stat
import sys
import time
import traceback
from dataclasses import replace
from pathlib import Path
from typing import Any

from grader.assignment import load_assignment
from grader.classroom.decisions import load_decisions
from grader.classroom.downloads.gradescope import iso_time
from grader.classroom.downloads.listing import HandIn, entries_of, open_listing
from grader.classroom.examining import Examiner
from grader.classroom.folder import DECISIONS
from grader.classroom.lateness import with_lateness
from grader.classroom.model import Course, Record, Student
from grader.classroom.run import marking_of
from grader.classroom.settling import Settler
from grader.errors import IsolationError
from grader.files.escapes import printable
from grader.files.writing import write_file
from grader.grading import Options
from grader.render.gradescope import results_json, unscored_json
from grader.results import Result
from grader.terminal.probing import ISOLATION_VARIABLE

ASSIGNMENT_FOLDER = "assignment"
_METADATA = "submission_metadata.json"
_NOT_RUN = (
    "Your program was not run, because this machine cannot keep it from the assignment and the results."
)


def run(root: Path) -> None:
    started = time.monotonic()
    try:
        _close_to_others(root)
        result = _settled(root)
        play_command = shlex.join(["grader", "play", f"./{result.sources[0].file}"]) if result.sources else ""
        document = results_json(result, play_command)
    except IsolationError as error:
        print(error, "Run as root, with the interpreter and the temporary folder open to other users.")
        document = unscored_json(_NOT_RUN)
    except Exception:
        traceback.print_exc()  # it may quote a hidden scenario, so students are told no more
        document = unscored_json("The grader could not grade this.")
    document["execution_time"] = round(time.monotonic() - started)
    write_file(root / "results/results.json", json.dumps(document, indent=2).encode())


def _close_to_others(root: Path) -> None:
    """With no sandbox, only these permissions and another user stand in a program's way."""
    os.environ[ISOLATION_VARIABLE] = "1"
    private = dict.fromkeys(("source", "results", "submission", _METADATA), 0o077)
    for name, withheld in {**private, ".": 0o022, "run_autograder": 0o022}.items():
        if (root / name).exists():
            (root / name).chmod(stat.S_IMODE((root / name).stat().st_mode) & ~withheld)


def _settled(root: Path) -> Result:
    (path,) = (root / "source" / ASSIGNMENT_FOLDER).glob("*.yaml")
    assignment = load_assignment(path)
    student = with_lateness(_student(root / _METADATA), assignment.late)
    record = _record(root, student, Examiner(assignment, Options(), root / "submission"))
    student = replace(student, files=record.files)
    course = Course("gradescope", marking_of(assignment), record.basis, (student,))
    row = Settler(course, load_decisions(root / "source" / DECISIONS)).row(student, record)
    for line in (f"Confinement: {row.result.confinement}.", *row.remarks):
        print(printable(line))
    return row.result


def _record(root: Path, student: Student, examiner: Examiner) -> Record:
    """Listed as one student of a class: rulings then know the same files, and no link leads outside."""
    others = [path for path in root.iterdir() if path != examiner.origin]
    with open_listing(root, others) as (listing, strays):
        for stray in strays:
            print(printable(f"{stray.path} was not read. {stray.why}"))
        files = next((one.files for one in entries_of(listing) if one.name == examiner.origin.name), {})
        loaded = examiner.load(HandIn(student, files))
    return loaded if isinstance(loaded, Record) else examiner.examine(loaded)


def _student(path: Path) -> Student:
    """A group has one result, so it answers to the address and the name of each member."""
    try:
        metadata: dict[str, Any] = json.loads(path.read_bytes())
        users = metadata.get("users") or ()
        names = [str(user[key]) for key in ("email", "name") for user in users if user.get(key)]
        submitted = iso_time(metadata.get("created_at") or "")
    except (OSError, ValueError, AttributeError, TypeError):
        names, submitted = [], ""
    notes = () if names and submitted else (f"{path.name} does not say who handed this in, or when.",)
    first, *others = names or ["unknown"]
    return Student(first, first, tuple(others), submitted, notes=notes)


if __name__ == "__main__":
    run(Path(sys.argv[1]).resolve())
