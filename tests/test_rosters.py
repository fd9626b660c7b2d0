"""Rosters as people save them, and the sheets that go back to the platform."""

import csv
import io
import zipfile

import pytest
from classes import COUNT_SHORT, GOOD, grade_class, grades, review, table, with_hints, write_zip
from games import write_files

from grader.classroom.downloads import HandIn
from grader.classroom.enrolment import enrol
from grader.classroom.model import Student
from grader.classroom.roster import load_roster
from grader.errors import GraderError

TITLE = "Number guessing game"
CANVAS = [
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Quiz (11)", f"{TITLE} (12)"],
    ["", "", "", "", "", "", "Manual Posting"],
    ["Points Possible", "", "", "", "", "10.00", "16.00"],
    ["One, Student", "4021", "00101", "one@example.edu", "A", "7", ""],
    ["Deux, Élève", "4022", "00102", "two@example.edu", "A", "8", "3"],
    ["=Three, Student", "4023", "00103", "three@example.edu", "B", "9", ""],
    ["Four, Student", "4024", "00104", "four@example.edu", "B", "", "EX"],
]
MOODLE_HEADER = 'Identifier,"Full name","Email address",Status,Group,Grade,"Maximum Grade","Grade can be changed","Last modified (submission)","Last modified (grade)","Feedback comments"'


def saved(rows, delimiter=",", encoding="utf-8", before=""):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return (before + text.getvalue()).encode(encoding)


def roster_of(tmp_path, data, column=None):
    return load_roster(write_files(tmp_path, {"roster.csv": data}) / "roster.csv", TITLE, column)


def test_a_canvas_gradebook_comes_back_filled_in(tmp_path):
    files = {
        "onestudent_4021_901_guess.c": COUNT_SHORT,
        "deuxélève_4022_902_guess.c": with_hints("Zorp.", "Blix."),
    }
    download = write_zip(tmp_path / "submissions.zip", files | {"visitor_4099_903_guess.c": GOOD})
    write_files(tmp_path, {"roster.csv": saved(CANVAS, ";", "utf-16")})
    said = grade_class(download, "--roster", "roster.csv", "--program-only")
    assert grades(tmp_path / "graded", "name", "status") == {
        "4021": ("One, Student", "graded"),
        "4022": ("Deux, Élève", "in review"),
        "4023": ("'=Three, Student", "missing"),
        "4024": ("Four, Student", "missing"),
        "4099": ("visitor", "graded"),
    }
    sheet = table(tmp_path / "graded/canvas-import.csv")
    assert list(sheet[0]) == CANVAS[0]
    assert [row[f"{TITLE} (12)"] for row in sheet] == ["Manual Posting", "16.00", "15", "", "", "EX"]
    assert [row["SIS User ID"] for row in sheet[2:]] == ["00101", "00102", "00103", "00104"]
    assert "blank while points are pending, or after a grader fault: 4022." in said
    assert "the roster has none: 4099." in said
    assert "nothing was handed in: 4023." in said
    assert "excused student is kept: 4024." in said

    review(tmp_path / "graded", "p", "")
    assert table(tmp_path / "graded/canvas-import.csv")[3][f"{TITLE} (12)"] == "16"
    grade_class(download, "--program-only")
    assert not (tmp_path / "graded/canvas-import.csv").exists()


def test_a_moodle_worksheet_comes_back_with_a_zip_of_feedback(tmp_path):
    row = 'Participant {},{},s{}@example.edu,Submitted for grading,{},,100.00,Yes,"Tuesday, 1 December 2026, 1:05 PM",-,{}'
    people = [
        (71, "Student One", "", "Mine"),
        (72, "Student Two", "Team 7", ""),
        (73, "Student Three", "Team 7", ""),
        (74, "Student Four", "", ""),
    ]
    lines = [
        MOODLE_HEADER,
        *(row.format(number, name, number, group, comment) for number, name, group, comment in people),
    ]
    write_files(tmp_path, {"worksheet.csv": "\n".join(lines)})
    files = {
        "Student One_71_assignsubmission_file_/guess.c": GOOD,
        "Team 7_74_assignsubmission_file/guess.c": COUNT_SHORT,
    }
    said = grade_class(write_zip(tmp_path / "lab.zip", files), "--roster", "worksheet.csv", "--program-only")
    sheet = table(tmp_path / "graded/moodle-import.csv")
    assert [(row["Identifier"], row["Grade"], row["Last modified (grade)"]) for row in sheet] == [
        ("Participant 71", "100", "-"),
        ("Participant 72", "93.75", "-"),
        ("Participant 73", "93.75", "-"),
        ("Participant 74", "", "-"),
    ]
    assert sheet[0]["Feedback comments"] == "Mine"
    assert "count" in sheet[1]["Feedback comments"]
    assert "scaled to its 100 points" in said
    assert grades(tmp_path / "graded", "submitted")["71"] == ("2026-12-01T13:05:00",)
    with zipfile.ZipFile(tmp_path / "graded/moodle-feedback.zip") as feedback:
        assert feedback.namelist() == [name.replace("guess.c", "feedback.pdf") for name in files]
        assert (
            feedback.read(feedback.namelist()[0])
            == (tmp_path / "graded/students/71/feedback.pdf").read_bytes()
        )


@pytest.mark.parametrize("rows", [CANVAS, [["id", "name"], ["007", "One, Student"], ["010", "Élève Deux"]]])
@pytest.mark.parametrize(
    "save",
    [
        lambda rows: saved(rows, ";"),
        lambda rows: saved(rows, encoding="utf-8-sig"),
        lambda rows: saved(rows, "\t", "utf-16"),
        lambda rows: saved(rows, ";", "cp1252", before="sep=;\r\n"),
        lambda rows: saved(rows, before="Class list, autumn 2026\r\nName:,CS1\r\n\r\n"),
        lambda rows: saved([[cell.upper() for cell in rows[0]], *rows[1:]]),
        lambda rows: saved([one for row in rows for one in (row, [], [""] * len(row))]),
        lambda rows: saved([[f" {cell} " for cell in row] + ["", ""] for row in rows]),
    ],
)
def test_however_it_was_saved_a_roster_reads_the_same(tmp_path, rows, save):
    clean, other = roster_of(tmp_path, saved(rows)), roster_of(tmp_path, save(rows))
    assert (other.platform, other.people) == (clean.platform, clean.people)
    assert clean.people[0].id in ("4021", "007")
    if clean.sheet:
        assert (other.sheet.rows[1:], other.sheet.grade_column) == (clean.sheet.rows[1:], 6)


def test_a_moodle_worksheet_in_another_language(tmp_path):
    header = "ID;Vollständiger Name;E-Mail-Adresse;Status;Bewertung;Bestwertung;Bewertung kann geändert werden;Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung)"
    row = (
        "Teilnehmer/in71;Person Eins;eins@example.edu;Abgegeben;;18,00;Ja;Dienstag, 1. Dezember 2026, 13:05;-"
    )
    roster = roster_of(tmp_path, f"{header}\n{row}\n")
    assert (roster.platform, roster.sheet.grade_column, roster.sheet.max_grade) == ("moodle", 4, 18)
    assert [(person.id, person.name) for person in roster.people] == [("71", "Person Eins")]


@pytest.mark.parametrize(
    ("headers", "column", "filled"),
    [
        (["Lab 3 (5)"], None, "Lab 3 (5)"),
        (["Lab 2 (4)", "Lab 3 (5)"], None, TITLE),
        (["Lab 2 (4)", "Lab 3 (5)"], "lab 3", "Lab 3 (5)"),
        (["Lab 2 (4)", "Lab 3 (5)"], "4", "Lab 2 (4)"),
        ([], None, TITLE),
    ],
)
def test_which_canvas_column_is_filled(tmp_path, headers, column, filled):
    sheet = roster_of(
        tmp_path, saved([["Student", "ID", "Section", *headers], ["One", "1", "A"]]), column
    ).sheet
    assert sheet.rows[0][sheet.grade_column] == filled


@pytest.mark.parametrize(
    ("data", "column", "said"),
    [
        (b"PK\x03\x04", None, "Save it as CSV"),
        (b"", None, "no header"),
        (b"1,Student One\n2,Student Two", None, "no header"),
        (b"id,name\n", None, "lists no students"),
        (b"id,name\n1,One\n1,Two", None, "one id, 1, to One and Two"),
        (b"id,name\n1.23457E+11,One", None, "rounded"),
        (saved(CANVAS), "Qiz", "Quiz"),
    ],
)
def test_a_bad_roster_is_named(tmp_path, data, column, said):
    with pytest.raises(GraderError, match=said):
        roster_of(tmp_path, data, column)


@pytest.mark.parametrize(
    ("platform", "student", "roster", "expected"),
    [
        ("gradescope", Student("101", "101"), CANVAS, "One, Student"),  # a spreadsheet dropped the zeros
        (
            "gradescope",
            Student("4021", "Deux", ("two@example.edu",)),
            CANVAS,
            "Deux, Élève",
        ),  # 4021 is Canvas's own
        ("blackboard", Student("four", "four"), CANVAS, "Four, Student"),
        ("moodle", Student("4021", "Eleve Deux"), CANVAS, "Deux, Élève"),
        ("canvas", Student("9", "onestudent"), CANVAS, None),
        (
            "plain",
            Student("cs1-lab-octo-cat", "cs1-lab-octo-cat"),
            [["GitHub username", "Name"], ["Octo-Cat", "One"]],
            "One",
        ),
        (
            "plain",
            Student("007.c", "007"),
            [["id", "first name", "last name"], ["007", "Student", "One"], ["7", "Student", "Two"]],
            "Student One",
        ),
        (
            "plain",
            Student("Student One", "Student One"),
            [["id", "name"], ["1", "Student One"], ["2", "Student One"]],
            None,
        ),
    ],
)
def test_a_student_is_matched_only_where_nobody_else_fits(tmp_path, platform, student, roster, expected):
    matched = enrol([HandIn(student)], platform, roster_of(tmp_path, saved(roster)))[0].student
    assert (None if matched.roster_row is None else matched.name) == expected


@pytest.mark.parametrize(
    ("platform", "student", "roster", "expected", "is_flagged"),
    [
        ("canvas", Student("1002", "adamsann"), "id,name\n1001,Ann Adams\n1002,Bob Brown", "1001", False),
        ("gradescope", Student("2", "Student One"), "id,name\n1,Student One\n2,Pupil Two", "1", False),
        ("gradescope", Student("2", "Visitor"), "id,name\n1,Student One\n2,Pupil Two", "2", True),
        (
            "gradescope",
            Student("s@example.com", "Student One"),
            "email,name\ns@example.edu,Pupil Two\nt@example.edu,Student One",
            "t@example.edu",
            False,
        ),
        ("plain", Student("my_two.c", "my_two"), "id,name\none,Student One\ntwo,Pupil Two", "two", True),
        (
            "moodle",
            Student("72", "Student One"),
            "Identifier,Full name,Grade\nParticipant 71,Student One,\nParticipant 72,Pupil Two,",
            "71",
            True,
        ),
        (
            "moodle",
            Student("72", "Team 9"),
            "Identifier,Full name,Grade\nParticipant 72,Pupil Two,",
            None,
            True,
        ),
        (
            "moodle",
            Student("72", "Team 1 A"),
            "Identifier,Full name,Group,Grade\nParticipant 71,Student One,Team 1: A,\nParticipant 72,Pupil Two,,",
            "71",
            False,
        ),
        ("gradescope", Student("00123", "Student One"), "Student,ID,Section\nS. One,00123,A", "00123", False),
        (
            "plain",
            Student("aa123", "aa123"),
            "NetID,Name,Year,Credits,Email,Major,Advisor\naa123,Student One,1,3,,,",
            "aa123",
            False,
        ),
    ],
)
def test_an_id_never_wins_silently_against_a_name(tmp_path, platform, student, roster, expected, is_flagged):
    listed = load_roster(write_files(tmp_path, {"roster.csv": roster}) / "roster.csv", TITLE, None, platform)
    matched = enrol([HandIn(student)], platform, listed)[0].student
    assert next((person.id for person in listed.people if person.row == matched.roster_row), None) == expected
    assert bool(matched.alerts) == is_flagged


def test_a_team_is_not_sent_what_was_decided_for_one_member(tmp_path):
    lines = [
        MOODLE_HEADER,
        *(f"Participant {n},Student {n},,,Team 7,,16.00,Yes,-,-,Autograder: old" for n in (1, 2)),
    ]
    write_files(
        tmp_path,
        {
            "worksheet.csv": "\n".join(lines),
            "graded/decisions.yaml": "overrides: [{student: 2, points: 95, reason: <b>}]",
        },
    )
    said = grade_class(
        write_zip(tmp_path / "lab.zip", {"Team 7_9_assignsubmission_file/a.c": "broken"}),
        "--roster",
        "worksheet.csv",
    )
    assert zipfile.ZipFile(tmp_path / "graded/moodle-feedback.zip").namelist() == []
    assert "leaves out 1 and 2" in said
    assert "95, is over the maximum" in said
    comment = table(tmp_path / "graded/moodle-import.csv")[1]["Feedback comments"]
    assert comment == "Autograder: the score was set by staff. &lt;b&gt;"


def test_a_grade_is_blank_while_a_penalty_is_in_doubt_or_after_a_fault(tmp_path):
    lab = "extends: guess-100\nlate: {due: 2026-12-01, per-day: 1}\ncompiler: {cpp: no-such-compiler}"
    write_files(tmp_path, {"roster.csv": saved(CANVAS), "lab.yaml": lab})
    files = {
        "one_LATE_4021_901_a.c": GOOD,
        "deux_4022_902_a.cpp": "int main() {}",
        "three_4023_903_a.c": "broken",
    }
    grade_class(
        write_zip(tmp_path / "lab.zip", files), "--roster", "roster.csv", "-a", "lab.yaml", "--program-only"
    )
    assert [row[f"{TITLE} (12)"] for row in table(tmp_path / "graded/canvas-import.csv")[2:5]] == [
        "",
        "",
        "0",
    ]
