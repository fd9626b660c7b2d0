"""What a release stored opens whole in every later one. Add a folder for each new format, and change none."""

import shutil

from classes import feedback_of, grades, review, table
from games import ROOT

from grader.assignment import load_assignment


def test_format_1(tmp_path):
    folder = shutil.copytree(ROOT / "tests/stored/format-1", tmp_path / "graded")
    assert load_assignment(folder / "lab.yaml").rubric["style"] == 2
    review(folder)
    assert grades(folder, "name", "score", "status", "hints", "style", "late-penalty") == {
        "401": ("One, Student", "14.7", "graded", "2", "1.5", "-1.8"),
        "402": ("Two, Student", "0", "missing", "0", "0", "0"),
    }
    assert table(folder / "canvas-import.csv")[0]["Number guessing game (12)"] == "14.7"
    assert "Name the constants." in feedback_of(folder, "401")
