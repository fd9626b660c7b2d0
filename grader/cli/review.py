"""grader review"""

from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from grader.classroom.decisions import Override, Ruling, add_decisions, load_decisions
from grader.classroom.doubts import Doubt, open_doubts
from grader.classroom.folder import GradedFolder
from grader.classroom.model import Course, Row
from grader.classroom.publishing import settled_rows
from grader.classroom.settling import Settler
from grader.cli import interview
from grader.cli.class_common import as_json, locked, publish_and_tell
from grader.cli.common import give_json
from grader.in_words import counted


def run(arguments: Namespace) -> int:
    folder = GradedFolder(Path(arguments.path))
    folder.existing_course()
    try:
        if arguments.json != "-":
            with suppress(EOFError):
                _go_through(folder)
    finally:  # after Ctrl-C too, so that the gradebook never lags behind what was decided
        with locked(folder):
            published = publish_and_tell(arguments, folder, folder.existing_course())
    doubts = [
        {**vars(doubt.cause), "students": [row.student.id for row in doubt.rows]}
        for doubt in open_doubts(published.rows, published.course.marking)
    ]
    give_json(arguments, as_json(published) | {"doubts": doubts})
    return 0


def _go_through(folder: GradedFolder) -> None:
    with locked(folder):
        course = folder.existing_course()
        rows = {row.student.id: row for row in settled_rows(folder, course, _settler(folder, course))}
    asked: set[object] = set()
    while doubts := [d for d in open_doubts(rows.values(), course.marking) if _subject(d) not in asked]:
        doubt = doubts[0]
        asked.add(_subject(doubt))
        if decisions := interview.settle(doubt, len(asked), len(asked) + len(doubts) - 1):
            _save(folder, decisions)
            rows |= _settled_again(folder, course, doubt.rows)
    for row in rows.values():
        for override in interview.confirm_outdated(row):
            _save(folder, [override])
    left = len(open_doubts(rows.values(), course.marking))
    print(f"{counted(left, 'doubt')} left for later.\n" if left else "No doubt is left.\n")


def _subject(doubt: Doubt) -> object:
    return doubt.cause, doubt.rows[0].student.id


def _settler(folder: GradedFolder, course: Course) -> Settler:
    return Settler(course, load_decisions(folder.decisions))


def _save(folder: GradedFolder, decisions: Sequence[Ruling | Override]) -> None:
    with locked(folder):
        add_decisions(folder.decisions, decisions)


def _settled_again(folder: GradedFolder, course: Course, rows: list[Row]) -> dict[str, Row]:
    settler = _settler(folder, course)
    students = (row.student for row in rows)
    return {one.id: settler.row(one, folder.finished_record(one, course)) for one in students}
