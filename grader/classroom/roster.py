"""A class list as people save it: a Canvas gradebook, a Moodle worksheet, or any table of ids and names."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from grader.classroom.model import Platform, Sheet
from grader.errors import GraderError, suggest
from grader.files.tables import readings_of

_MOST_TITLE_ROWS = 20
# Headers as _plain gives them. Where a role has several columns, the first named here leads.
_ROLES = {
    "id": (
        *("id", "studentid", "sid", "userid", "identifier", "participantid", "idnumber", "studentnumber"),
        *("studentno", "sisuserid", "username", "login", "loginid", "sisloginid", "netid", "githubusername"),
        *("github", "email", "emailaddress", "studentemail"),
    ),
    "name": ("name", "fullname", "student", "studentname"),
    "first": ("firstname", "givenname", "forename", "first"),
    "last": ("lastname", "surname", "familyname", "last"),
    "group": ("group", "gruppe", "groupe", "grupo", "gruppo", "groep"),
}
_PARTICIPANT = re.compile(r"[^\d,;\t|]+?(\d+)")  # Moodle's "Participant 12", in any language
_SUMS = ("total", "totals", "average")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
_CANVAS_ASSIGNMENT = re.compile(r"(.*?)\s*\((\d+)\)")


@dataclass(frozen=True)
class Person:
    row: int
    id: str
    name: str
    other_ids: tuple[str, ...] = ()
    group: str = ""
    submitted: str = ""  # as Moodle words it
    status: str = ""


@dataclass(frozen=True)
class Roster:
    platform: Platform
    people: list[Person]
    sheet: Sheet | None = None
    notes: tuple[str, ...] = ()


def load_roster(path: Path, title: str, column: str | None, download: Platform = "canvas") -> Roster:
    """`title` is the assignment's; `column` is the user's choice among a Canvas gradebook's."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise GraderError(f"Cannot read the roster {path}: {error.strerror}.") from None
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise GraderError(f"The roster {path} is a workbook. Save it as CSV, and give that.")
    tables = [rows[start:] for rows in readings_of(data) for start in range(len(rows))[:_MOST_TITLE_ROWS]]
    rows = max(tables, key=_likeness_to_a_roster, default=[])
    if not rows or not any(_likeness_to_a_roster(rows)):
        raise GraderError(
            f"The roster {path} has no header that names its columns. It needs one called id, email or name."
        )
    table = _Table(rows)
    has_canvas_marks = "sisloginid" in table.header or any(map(_CANVAS_ASSIGNMENT.fullmatch, rows[0]))
    if {"student", "id", "section"} <= set(table.header) and (download == "canvas" or has_canvas_marks):
        roster = _canvas(table, title, column)
    elif column:
        raise GraderError(f"--column is for a Canvas gradebook, and {path} is not one.")
    else:
        roster = _moodle(table) or Roster("plain", [table.person(row) for row in table.body])
    return _checked(roster, path)


def _plain(header: str) -> str:
    return "".join(filter(str.isalnum, header.casefold()))


def _likeness_to_a_roster(rows: list[list[str]]) -> tuple[int, bool]:
    known = {name for names in _ROLES.values() for name in names} - set(_ROLES["group"])
    return len(known.intersection(map(_plain, rows[0]))), _moodle_grade_column(rows) is not None


class _Table:
    def __init__(self, rows: list[list[str]]) -> None:
        width = max(at + 1 for row in rows for at, cell in enumerate(row) if cell)
        self.rows = [[*row, *[""] * width][:width] for row in rows]
        self.header = list(map(_plain, self.rows[0]))
        self.body = [
            at for at, row in enumerate(self.rows) if row != self.rows[0] and _plain(row[0]) not in _SUMS
        ]

    def column(self, header: str) -> int | None:
        return self.header.index(header) if header in self.header else None

    def cells(self, row: int, *headers: str) -> list[str]:
        found = (self.rows[row][self.header.index(header)] for header in headers if header in self.header)
        return list(filter(None, found))

    def person(self, row: int) -> Person:
        ids, names, first, last, group = (self.cells(row, *headers) for headers in _ROLES.values())
        name = names[0] if names else " ".join(first[:1] + last[:1])
        own_id, *others = [re.sub(r"^(\d+)\.0$", r"\1", one) for one in ids] or [name]
        return Person(row, own_id, name or own_id, tuple(others), "".join(group[:1]))


def _canvas(table: _Table, title: str, chosen: str | None) -> Roster:
    rows = table.rows
    possible = next((rows[at] for at in table.body if "pointspossible" in _plain(rows[at][0])), None)
    people = [table.person(at) for at in table.body if rows[at] is not possible]
    people = [person for person in people if person.id and _plain(person.name) != "manualposting"]
    column = _canvas_column(table, people, title, chosen)
    if column is not None:
        maximum = _maximum(possible[column]) if possible else None
        note = f"The grades go in the gradebook's column '{rows[0][column]}'."
        return Roster("canvas", people, Sheet("canvas", rows, column, maximum), (note,))
    note = (
        f"The gradebook has no column named '{title}', so one was added, and importing it makes a new "
        "assignment in Canvas. To fill in one that exists, name it with --column."
    )
    wider = [[*rows[0], title], *([*row, ""] for row in rows[1:])]
    return Roster("canvas", people, Sheet("canvas", wider, len(rows[0]), None), (note,))


def _canvas_column(table: _Table, people: list[Person], title: str, chosen: str | None) -> int | None:
    headers = table.rows[0]
    columns = {at: found for at, text in enumerate(headers) if (found := _CANVAS_ASSIGNMENT.fullmatch(text))}
    wanted = _plain(chosen or title)
    named = [at for at, found in columns.items() if wanted in map(_plain, (found[0], *found.groups()))]
    if len(named) == 1:
        return named[0]
    if chosen or named:
        choices = [headers[at] for at in named or columns]
        problem = "several columns" if named else "no column"
        raise GraderError(
            f"The gradebook has {problem} named '{chosen or title}'. Give one to --column. "
            f"{suggest(chosen or title, choices)}"
        )
    empty = [at for at in columns if all(table.rows[person.row][at] in ("", "EX") for person in people)]
    return empty[0] if len(columns) == len(empty) == 1 else None


def _moodle(table: _Table) -> Roster | None:
    header, rows = table.header, table.rows
    is_english = {"identifier", "grade"} <= set(header)
    grade = header.index("grade") if is_english else _moodle_grade_column(rows)
    if grade is None:
        return None

    def column(english: str, after_grade: int) -> int | None:
        """In another language a column is known by its place."""
        if is_english:
            return table.column(english)
        return grade + after_grade if grade + after_grade < len(header) else None

    identifier = header.index("identifier") if is_english else 0
    maximum, submitted = column("maximumgrade", 1), column("lastmodifiedsubmission", 3)
    people = []
    for at in table.body:
        row, person = rows[at], table.person(at)
        if found := _PARTICIPANT.fullmatch(row[identifier]):
            name = person.name if is_english else row[1]
            others = dict.fromkeys([*person.other_ids, *(cell for cell in row[:grade] if "@" in cell)])
            time = "" if submitted is None else row[submitted]
            status = "".join(table.cells(at, "status"))
            people.append(Person(at, found[1], name, tuple(others), person.group, time, status))
    if not people:
        return None
    comments = table.column("feedbackcomments")
    maxima = () if maximum is None else (_maximum(rows[person.row][maximum]) for person in people)
    max_grade = next(filter(None, maxima), None)
    return Roster("moodle", people, Sheet("moodle", rows, grade, max_grade, comments))


def _moodle_grade_column(rows: list[list[str]]) -> int | None:
    """The one before the maximum grade, which is the same number, with decimals, in every row."""
    header, *body = rows
    if any(map(str.isdigit, header[0])) or not all(_PARTICIPANT.fullmatch(row[0]) for row in body):
        return None
    if len({row[0].rstrip("0123456789") for row in body}) != 1:
        return None
    for at, (grades, maxima) in enumerate(pairwise(zip(*body, strict=False))):
        is_maximum = len(set(maxima)) == 1 and _NUMBER.fullmatch(maxima[0]) and not maxima[0].isdigit()
        if is_maximum and at + 4 < len(header) and all(_NUMBER.fullmatch(grade or "0") for grade in grades):
            return at
    return None


def _maximum(cell: str) -> float | None:
    """A maximum grade: zero is no more use than none."""
    if not _NUMBER.fullmatch(cell):
        return None
    return float(cell.replace(",", ".")) or None


def _checked(roster: Roster, path: Path) -> Roster:
    people: dict[str, Person] = {}
    for person in (person for person in roster.people if person.id):
        if re.fullmatch(r"\d[.,]\d+E\+\d+", person.id, re.IGNORECASE):
            raise GraderError(
                f"The roster {path} has the id {person.id}: a spreadsheet rounded it. Download it again."
            )
        if people.setdefault(person.id, person).name != person.name:
            raise GraderError(
                f"The roster {path} gives one id, {person.id}, to {people[person.id].name} and {person.name}."
            )
    if not people:
        raise GraderError(f"The roster {path} lists no students.")
    return replace(roster, people=list(people.values()))
