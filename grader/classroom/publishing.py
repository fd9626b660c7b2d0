"""Bringing every output of a graded folder up to date with its findings and decisions."""

import json
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from importlib import import_module

from grader.classroom import sheets
from grader.classroom.decisions import TEMPLATE, load_decisions
from grader.classroom.folder import FEEDBACK, GRADEBOOK, PAGE, RESULT, GradedFolder
from grader.classroom.gradebook import gradebook_csv
from grader.classroom.model import Course, Progress, Row
from grader.classroom.page import class_page
from grader.classroom.settling import Settler
from grader.classroom.summary import warnings
from grader.classroom.workers import Fault, in_parallel
from grader.errors import GraderError
from grader.files.digests import short_digest
from grader.files.writing import write_file
from grader.in_words import listed


@dataclass(frozen=True)
class Published:
    course: Course
    rows: list[Row]
    notices: list[str]
    files: list[str]  # at the top of the folder


def settled_rows(folder: GradedFolder, course: Course, settler: Settler) -> list[Row]:
    """With only the plays that are evidence, as a whole class has to fit in memory."""
    rows = []
    for student in course.students:
        row = settler.row(student, folder.finished_record(student, course))
        shown = {check.finding.excerpt.play for check in row.result.checks if check.finding.excerpt}
        plays = tuple(play for play in row.result.plays if play.name in shown)
        checks = tuple(
            replace(check, finding=replace(check.finding, plays=())) for check in row.result.checks
        )
        rows.append(replace(row, result=replace(row.result, plays=plays, checks=checks)))
    return rows


def publish(folder: GradedFolder, course: Course, jobs: int, progress: Progress) -> Published:
    if not folder.decisions.exists():
        write_file(folder.decisions, TEMPLATE.encode())
    settler = Settler(course, load_decisions(folder.decisions))
    rows = settled_rows(folder, course, settler)
    folder.save_course(replace(course, first_seen=settler.first_seen))
    _write_feedback(folder, course, settler, jobs, progress)
    imports, about_imports = sheets.write_imports(folder, course, rows)
    notices = [*warnings(rows), *course.notes, *settler.notices, *about_imports, *_left_over(folder, course)]
    write_file(folder.path / GRADEBOOK, gradebook_csv(course, rows))
    write_file(folder.path / PAGE, class_page(course, rows, notices).encode())
    return Published(course, rows, notices, [PAGE, GRADEBOOK, *imports])


def _write_feedback(
    folder: GradedFolder, course: Course, settler: Settler, jobs: int, progress: Progress
) -> None:
    total = len(course.students)

    def out_of_date() -> Iterator[tuple[Row, Row]]:
        for done, student in enumerate(course.students):
            row = settler.row(student, folder.finished_record(student, course))
            pdf = folder.content(student, FEEDBACK)
            if _result_json(course, row, pdf) != folder.content(student, RESULT):
                progress("Writing feedback", done, total)
                _load_reportlab()
                yield row, row

    def draw(row: Row) -> tuple[bytes, bytes]:
        pdf = _feedback(course, row)
        return pdf, _result_json(course, row, pdf)

    drawn = 0
    for row, outcome in in_parallel(draw, out_of_date(), jobs):
        if isinstance(outcome, Fault):
            raise GraderError(f"Cannot draw the feedback for {row.student.id}. {outcome.message}")
        for name, data in zip((FEEDBACK, RESULT), outcome, strict=True):
            write_file(folder.file_of(row.student, name), data)
        drawn += 1
    if drawn:
        progress("Writing feedback", total, total)


@cache
def _load_reportlab() -> None:
    """Before the workers are forked, so that they share it; but an unchanged class never needs it."""
    import_module("grader.render.pdf.feedback")
    import_module("grader.render.pdf.fonts").load_all()


def _feedback(course: Course, row: Row) -> bytes:
    from grader.render.pdf.feedback import feedback_pdf

    student, result = row.student, row.result
    main = result.sources[0].file if result.sources else "PROGRAM"
    words = ["grader", "play", f"./{main}" if main.startswith("-") else main, *course.marking.play_options]
    facts = {"Student": student.name, "Lateness": "" if course.marking.per_day_late else student.lateness}
    return feedback_pdf(result, shlex.join(words), course.marking.paper, facts)


def _result_json(course: Course, row: Row, feedback: bytes) -> bytes:
    """It vouches for the PDF beside it, so a PDF that is stale, changed or gone is drawn again."""
    student, marking = row.student, course.marking
    drawn_with = ascii((marking.paper, marking.play_options, course.basis.grader)).encode()
    about = {
        "student": {key: getattr(student, key) for key in ("id", "name", "submitted", "lateness", "files")},
        "status": row.status,
        "flags": row.flags,
        "feedback_digest": short_digest(drawn_with + feedback),
    }
    return f"{json.dumps(row.result.to_json() | about, indent=2)}\n".encode()


def _left_over(folder: GradedFolder, course: Course) -> list[str]:
    current = {student.folder for student in course.students}
    on_disk = {path.parent.name for path in folder.path.glob(f"students/*/{RESULT}")}
    if not (gone := sorted(on_disk - current)):
        return []
    return [f"These were in an earlier run and are not in this one. Their folders are kept: {listed(gone)}."]
