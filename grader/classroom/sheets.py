"""What goes back to the platform: the roster filled in, and Moodle's zip of feedback files."""

import html
import zipfile
from collections import Counter, defaultdict
from collections.abc import Sequence

from grader.classroom.folder import FEEDBACK, GradedFolder
from grader.classroom.model import Course, Row, Sheet
from grader.files.tables import as_csv
from grader.files.writing import replacing, write_file
from grader.in_words import listed
from grader.render.phrasing import points_of
from grader.results import tidy

_SHEETS = {"canvas": "canvas-import.csv", "moodle": "moodle-import.csv"}
_FEEDBACK_ZIP = "moodle-feedback.zip"
_OUR_COMMENT = "Autograder:"
_EXCUSED = "EX"  # Canvas's mark


def write_imports(folder: GradedFolder, course: Course, rows: Sequence[Row]) -> tuple[list[str], list[str]]:
    """Gives the names of the files, and what the instructor must know before importing them."""
    names, notices = [], []
    if course.shard:
        notices.append(f"This is shard {course.shard} of the class. 'grader merge' joins the shards.")
    elif course.sheet:
        names.append(_SHEETS[course.sheet.platform])
        write_file(folder.path / names[0], as_csv(_filled(course.sheet, rows)))
        notices += _about(names[0], course.sheet, rows)
    if course.platform == "moodle" and not course.shard:
        names.append(_FEEDBACK_ZIP)
        notices += _write_feedback_zip(folder, rows)
    for stale in {*_SHEETS.values(), _FEEDBACK_ZIP}.difference(names):  # or old grades might be uploaded
        (folder.path / stale).unlink(missing_ok=True)
    return names, notices


def _is_final(row: Row) -> bool:
    return row.status != "grader fault" and not any(check.worth for check in row.result.in_review)


def _is_excused(sheet: Sheet, row: Row) -> bool:
    at = row.student.roster_row
    return at is not None and sheet.rows[at][sheet.grade_column] == _EXCUSED


def _filled(sheet: Sheet, rows: Sequence[Row]) -> list[list[str]]:
    table = [list(cells) for cells in sheet.rows]
    for row in rows:
        if row.student.roster_row is None or row.status == "missing":
            continue
        cells, result = table[row.student.roster_row], row.result
        scale = sheet.max_grade / result.max_score if sheet.max_grade and result.max_score else 1
        if not _is_excused(sheet, row):
            cells[sheet.grade_column] = str(tidy(round(result.score * scale, 2))) if _is_final(row) else ""
        if (at := sheet.comment_column) and (not cells[at] or cells[at].startswith(_OUR_COMMENT)):
            # Moodle reads it as HTML.
            cells[at] = html.escape(f"{_OUR_COMMENT} {_comment(row)}") if _is_final(row) else ""
    return table


def _comment(row: Row) -> str:
    if row.result.override:
        return f"the score was set by staff. {row.result.override.reason}"
    failed = [f"{check.id} ({points_of(check)})" for check in row.result.checks if check.verdict == "fail"]
    return f"failed {', '.join(failed)}. The feedback file says why." if failed else "no check failed."


def _about(name: str, sheet: Sheet, rows: Sequence[Row]) -> list[str]:
    unlisted = [row for row in rows if row.student.roster_row is None]
    excused = [row for row in rows if _is_excused(sheet, row)]
    due = [row for row in rows if not _is_excused(sheet, row)]
    unsettled = [row for row in due if not _is_final(row)]
    missing = [row for row in due if row.status == "missing"]
    groups = {
        "the grade is blank while points are pending, or after a grader fault": unsettled,
        "the grade is left as it was, as nothing was handed in": missing,
        "the mark for an excused student is kept": excused,
        "there is no row, as the roster has none": unlisted,
    }
    notices = [
        f"In {name}, {what}: {listed([row.student.id for row in group])}."
        for what, group in groups.items()
        if group
    ]
    maxima = Counter(row.result.max_score for row in rows if row.status != "missing")
    if sheet.max_grade and (others := [f"{most:g}" for most in maxima if most != sheet.max_grade]):
        notices.append(
            f"In {name}, scores out of {listed(others)} are scaled to its {sheet.max_grade:g} points."
        )
    return notices


def _write_feedback_zip(folder: GradedFolder, rows: Sequence[Row]) -> list[str]:
    """A team has one file, so it gets none if what was decided for one member would reach the others."""
    teams = defaultdict(list)
    for row in rows:
        if row.student.feedback_name and row.status != "grader fault":
            teams[row.student.feedback_name].append(row)
    left_out = []
    with replacing(folder.path / _FEEDBACK_ZIP) as draft, zipfile.ZipFile(draft, "w") as archive:
        for name, members in teams.items():
            if all(row.result.decisions == members[0].result.decisions for row in members):
                archive.writestr(zipfile.ZipInfo(name), folder.content(members[0].student, FEEDBACK))
            else:
                left_out += [row.student.id for row in members]
    notice = f"{_FEEDBACK_ZIP} leaves out {listed(left_out)}, as members of a team have different feedback."
    return [notice] if left_out else []
