"""The late policy, applied from the platform's own times."""

import pytest
from classes import GOOD, feedback_of, grade_class, grades, regraded, review, write_zip
from games import write_files

from grader.assignment import load_assignment
from grader.classroom.lateness import moodle_time, with_lateness
from grader.classroom.model import Student
from grader.errors import GraderError


def policy(tmp_path, text):
    return load_assignment(
        write_files(tmp_path, {"lab.yaml": f"extends: guess-100\nlate: {{{text}}}"}) / "lab.yaml"
    ).late


def test_the_penalty_is_a_line_of_its_own(tmp_path):
    times = {"early": "01-23-59-30", "late": "03-00-30-00", "excused": "03-00-30-00", "absent": "30-00-00-00"}
    download = write_zip(
        tmp_path / "lab.zip",
        {f"Lab_{user}_attempt_2026-12-{time}_guess.c": GOOD for user, time in times.items()},
    )
    grade_class(download, "--program-only")
    assert set(grades(tmp_path / "graded", "score").values()) == {("16",)}
    policy(tmp_path, "due: 2026-12-01 23:59, per-day: 10%, extensions: {excused: 2 days, typo: 1 day}")
    assert regraded(download, "--program-only", "-a", "lab.yaml") == []
    assert "extension to 'typo'" in grade_class(download, "--program-only", "-a", "lab.yaml")
    assert grades(tmp_path / "graded", "score", "max_score", "late-penalty") == {
        "early": ("16", "16", "0"),
        "late": ("12.8", "16", "-3.2"),
        "excused": ("16", "16", "0"),
        "absent": ("0", "16", "-16"),
    }
    assert "minus 3.2 points" in feedback_of(tmp_path / "graded", "late")
    assert "2 days late: handed in 2026-12-03 00:30" in feedback_of(tmp_path / "graded", "late")


def test_a_late_mark_with_no_time_goes_to_review(tmp_path):
    policy(tmp_path, "due: 2026-12-01, per-day: 2, extensions: {401: 1 day}")
    download = write_zip(
        tmp_path / "lab.zip", {"one_LATE_401_9001_guess.c": GOOD, "two_402_9002_guess.c": GOOD}
    )
    grade_class(download, "--program-only", "-a", "lab.yaml")
    assert grades(tmp_path / "graded", "score", "status") == {
        "401": ("16", "in review"),
        "402": ("16", "graded"),
    }
    assert "extension until 2026-12-02" in review(tmp_path / "graded", "3", "By the upload time.")
    assert grades(tmp_path / "graded", "score", "status")["401"] == ("10", "graded")


@pytest.mark.parametrize(
    ("text", "submitted", "days"),
    [
        ("due: 2026-12-01", "2026-12-01T23:59:59", 0),
        ("due: 2026-12-01", "2026-12-02T00:00:00", 1),
        ("due: 2026-12-01 17:00, grace: 15 minutes", "2026-12-01T17:15:00", 0),
        ("due: 2026-12-01 17:00, grace: 15 minutes", "2026-12-01T17:17:00", 1),
        ("due: 2026-12-01 17:00, grace: 1h", "2026-12-02T17:30:00", 2),
        ("due: 2026-12-01 23:59 -05:00", "2026-12-02T04:59:00+00:00", 0),
        ("due: 2026-12-01T23:59:00+0530", "2026-12-01T18:30:00+00:00", 1),
        ("due: 2026-07-01 23:59, timezone: America/New_York", "2026-07-02T04:30:00+00:00", 1),
        ("due: 2026-12-01 23:59, timezone: America/New_York", "2026-12-02T04:30:00+00:00", 0),
        ("due: 2026-12-01 23:59 +09:00", "2026-12-01T23:00:00", 0),
        ("due: 2026-12-01, extensions: {one@example.edu: 2026-12-05 12:00}", "2026-12-05T13:00:00", 1),
    ],
)
def test_days_late(tmp_path, text, submitted, days):
    student = Student("1", "Student One", ("One@example.edu",), submitted)
    assert with_lateness(student, policy(tmp_path, f"{text}, per-day: 1")).days_late == days


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("per-day: 1", "needs 'due'"),
        ("due: 01/02/2026, per-day: 1", "Write it like 2026-12-01"),
        ("due: 2026-02-30, per-day: 1", "not a date"),
        ("due: 2026-12-01, per-day: lots", "not a penalty"),
        ("due: 2026-12-01, per-day: 1, grace: 15", "like 15 minutes"),
        ("due: 2026-12-01, per-day: 1, timezone: Eastern", "America/New_York"),
        ("due: 2026-12-01, per-day: 1", "'due' has none"),
    ],
)
def test_a_policy_that_cannot_be_applied_is_refused(tmp_path, text, said):
    with pytest.raises(GraderError, match=said):
        with_lateness(Student("1", "", submitted="2026-12-02T00:00:00+00:00"), policy(tmp_path, text))


@pytest.mark.parametrize(
    ("worded", "time"),
    [
        ("Tuesday, 1 December 2026, 12:05 AM", "2026-12-01T00:05:00"),
        ("Tuesday, December 1, 2026, 12:05\u202fPM", "2026-12-01T12:05:00"),
        ("1 December 2026, 9:00 p.m.", "2026-12-01T21:00:00"),
        ("Montag, 2. März 2026, 13:05", "2026-03-02T13:05:00"),
        ("martes, 7 de julio de 2026, 09:00", "2026-07-07T09:00:00"),
        ("mardi 7 juillet 2026, 09:00", "2026-07-07T09:00:00"),
        ("1 Frimaire 2026, 09:00", ""),
        ("01/02/2026 09:00", ""),
        ("-", ""),
    ],
)
def test_moodle_times(worded, time):
    assert moodle_time(worded) == time


def test_an_extension_given_on_the_platform_is_for_a_person_to_weigh(tmp_path):
    student = Student("1", "", submitted="2026-12-03T12:00:00", has_extension=True)
    assert with_lateness(student, policy(tmp_path, "due: 2026-12-01, per-day: 1")).days_late is None
