"""gradebook.csv: a row a student."""

from collections.abc import Sequence

from grader.classroom.model import Course, Row
from grader.files.tables import as_csv
from grader.results import Check


def gradebook_csv(course: Course, rows: Sequence[Row]) -> bytes:
    listed = dict.fromkeys(check.id for row in rows for check in row.result.checks)
    asked = {check.id for row in rows for check in row.result.checks if check.is_asked_for}
    checks = [check for check in listed if check in asked or check in course.marking.rubric]
    table: list[list[object]] = [
        ["id", "name", "score", "max_score", "pending", "status", *checks, "submitted", "late", "notes"]
    ]
    for row in rows:
        student, result = row.student, row.result
        cells = {check.id: _cell(check) for check in result.checks}
        grade = [result.score, result.max_score, result.pending, row.status]
        remarks = [student.submitted, student.lateness, " ".join(row.remarks)]
        table.append(
            [student.id, student.name, *grade, *(cells.get(check, "") for check in checks), *remarks]
        )
    return as_csv(table)


def _cell(check: Check) -> object:
    if not check.is_asked_for:
        return ""
    if check.verdict == "review" or check.worth == 0:
        return check.verdict
    return check.points
