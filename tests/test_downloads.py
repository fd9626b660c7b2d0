"""Each platform's download, built with invented data: every student gets the right row."""

import json

import pytest
from classes import (
    COUNT_SHORT,
    GLOBAL,
    GOOD,
    STATEMENT,
    feedback_of,
    grade_class,
    grades,
    result_of,
    table,
    write_zip,
    zipped,
)
from commands import run_afresh, run_grader
from games import ONE_WIN, REFERENCE, ROOT, changed, need, write_files

from grader.classroom.downloads import open_download

UUID = "0a1b2c3d-1111-2222-3333-444455556666"


def owners(path, platform=None):
    """Without grading: the platform, each student's files, and what belongs to nobody."""
    with open_download(path, platform, []) as download:
        files = {
            one.student.id: sorted(n for n in one.files if not n.endswith(".folder"))
            for one in download.hand_ins
        }
        return download.platform, files, [stray.path for stray in download.strays]


def test_a_canvas_download(tmp_path):
    whole = {"guess.c": STATEMENT + GOOD} | {
        name: (ROOT / "reports/sample" / name).read_bytes() for name in ("test-plan.pdf", "transcript.txt")
    }
    download = write_zip(
        tmp_path / "submissions.zip",
        {
            "onestudent_4021_998877_lab.zip": zipped({"lab/inner.zip": zipped(whole)}),
            "twostudent_LATE_4022_998870_guess.c": "broken",
            "twostudent_LATE_4022_998880_guess-1.c": COUNT_SHORT,
            f"学生三_4023_998881_guess-{UUID}.c": GOOD,
            "team_1_4024_998882_2026_1_guess.c": GLOBAL,
            "fivestudent_4025_text.html": "<p>I will hand it in tomorrow.</p>",
            "sixstudent_4026_998883_lab.zip": b"PK\x03\x04 cut short",
            "sevenstudent_4027_998884_lab.rar": b"Rar!",
            "notes for the marker.txt": "",
        },
    )
    said = grade_class(download)
    assert grades(tmp_path / "graded", "name", "score", "max_score", "pending", "status", "late") == {
        "4021": ("onestudent", "18", "18", "0", "graded", ""),
        "4022": ("twostudent", "15", "18", "0", "graded", "marked late"),
        "4023": ("学生三", "16", "18", "0", "graded", ""),
        "4024": ("team_1", "11", "18", "0", "graded", ""),
        "4025": ("fivestudent", "0", "18", "0", "no source", ""),
        "4026": ("sixstudent", "0", "18", "18", "unreadable", ""),
        "4027": ("sevenstudent", "0", "18", "18", "unreadable", ""),
    }
    assert "a Canvas download" in said
    assert "notes for the marker.txt" in said
    assert "notes for the marker.txt" in (tmp_path / "graded/index.html").read_text()
    assert "lab.rar is not a zip" in feedback_of(tmp_path / "graded", "4027")
    assert "one guess fewer" in feedback_of(tmp_path / "graded", "4022")
    assert result_of(tmp_path / "graded", "4022")["sources"][0]["file"] == "guess.c"


def test_a_renamed_upload_gets_its_name_back_unless_a_source_needs_the_new_one(tmp_path):
    need("javac")
    split = {"#define LOWEST 1": '#include "low.h"', "#define HIGHEST 100": '#include "part-1.h"'}
    download = write_zip(
        tmp_path / "submissions.zip",
        {
            "one_101_5001_Guess-1.java": "class Guess { broken",
            "one_101_5002_Guess-2.java": REFERENCE["java"].read_text(),
            "two_102_5003_guess-3.c": changed("c", split),
            "two_102_5004_low-1.h": "#define LOWEST 1",
            "two_102_5005_part-1.h": "#define HIGHEST 100",
            "three_103_5006_first_try.c": GLOBAL,
            "three_103_5007_final.c": GOOD,
        },
    )
    grade_class(download, "-a", ONE_WIN)
    assert grades(tmp_path / "graded", "score") == {"101": ("2",), "102": ("2",), "103": ("2",)}
    assert "Not graded: first_try.c" in feedback_of(tmp_path / "graded", "103")


def test_a_gradescope_export(tmp_path):
    metadata = """---
submission_1001:
  :submitters:
  - :name: Student One
    :sid: '00123456'
    :email: one@example.edu
  :created_at: 2026-12-02 02:52:07.938335000 Z
  :results:
    output: |
      submission_9:
      ...
  :history:
  - :submitters: []
    :created_at: 2026-12-09 00:00:00.000000000 Z
...
submission_1002:
  :submitters:
  - :name: !binary |-
      w4lsw6h2ZSBEZXV4
    :sid: 0123
    :email: two@example.edu
  - :name: Student Three
    :sid:
    :email: three@example.edu
  :created_at: 2026-12-01 18:00:00.000000000 -08:00
submission_1003:
  :submitters: []
submission_1004:
  :submitters:
  - :name: Student Four
    :sid: '4'
"""
    files = {"submission_metadata.yml": metadata, "submission_1001/guess.c": GOOD, "readme.txt": ""}
    files |= {"submission_1002/src/guess.c": COUNT_SHORT, "submission_1003/guess.c": GLOBAL}
    download = write_zip(
        tmp_path / "submissions.zip", {f"assignment_7_export/{n}": v for n, v in files.items()}
    )
    assert "readme.txt" in grade_class(download, "--program-only")
    assert grades(tmp_path / "graded", "name", "score", "status", "submitted") == {
        "00123456": ("Student One", "16", "graded", "2026-12-02T02:52:07+00:00"),
        "0123": ("Élève Deux", "15", "graded", "2026-12-01T18:00:00-08:00"),
        "three@example.edu": ("Student Three", "15", "graded", "2026-12-01T18:00:00-08:00"),
        "submission_1003": ("submission_1003", "11", "graded", ""),
        "4": ("Student Four", "0", "unreadable", ""),
    }


def test_two_gradescope_students_with_one_id_stay_apart(tmp_path):
    entry = "submission_{0}:\n  :submitters:\n  - {{':sid': '7', ':email': {1}@example.edu}}\n  :created_at: 2026-12-0{0} 00:00:00 Z\n"
    metadata = (
        entry.format(1, "one") + "submission_8: [unclosed\n" + entry.format(2, "two") + entry.format(3, "two")
    )
    write_files(
        tmp_path, {"submission_metadata.yml": metadata, **{f"submission_{n}/{n}.c": "" for n in (1, 2, 3)}}
    )
    assert owners(tmp_path) == ("gradescope", {"one@example.edu": ["1.c"], "two@example.edu": ["3.c"]}, [])


def test_a_moodle_download(tmp_path):
    download = write_zip(
        tmp_path / "CS1-Lab-55.zip",
        {
            "Student One_71_assignsubmission_file/guess.c": GOOD,
            "Студент Два_72_assignsubmission_file_/lab.zip": zipped({"guess.c": COUNT_SHORT}),
            "Participant_73_assignsubmission_file_my_guess.c": GLOBAL,
            "Student Four_74_assignsubmission_onlinetext/onlinetext.html": "See my email.",
            "__MACOSX/._x": "",
        },
    )
    assert "nobody" not in grade_class(download, "--program-only")
    assert grades(tmp_path / "graded") == {
        "71": ("Student One", "16", "16", "graded"),
        "72": ("Студент Два", "15", "16", "graded"),
        "73": ("Participant", "11", "16", "graded"),
        "74": ("Student Four", "0", "16", "no source"),
    }


def test_a_blackboard_download(tmp_path):
    def receipt(name, username, stored="", original=""):
        files = f"Files:\n\tOriginal filename: {original}\n\tFilename: {stored}\n" if stored else ""
        return f"Name: {name} ({username})\nAssignment: Lab_1 guess\n\nComments:\nName: Other (x)\n\n{files}"

    one, two, three = (f"Lab_1 guess_{user}_attempt_2026-12-0" for user in ("s_one", "s_two", "three"))
    download = write_zip(
        tmp_path / "gradebook.zip",
        {
            f"{one}1-09-00-00.txt": receipt("Student One", "s_one"),
            f"{one}1-09-00-00_guess.c": COUNT_SHORT,
            f"{one}2-10-30-00.txt": receipt(
                "Student One", "s_one", f"{one}2-10-30-00_my20game.c", "my game.c"
            ),
            f"{one}2-10-30-00_my20game.c": GOOD,
            f"{two}1-11-00-00_guess.c": COUNT_SHORT,
            f"{three}1-12-00-00.txt": receipt("Student Three", "three"),
        },
    )
    grade_class(download)
    assert grades(tmp_path / "graded", "name", "score", "status", "submitted", "transcript") == {
        "s_one": ("Student One", "16", "graded", "2026-12-02T10:30:00", "0"),  # a receipt is no transcript
        "s_two": ("s_two", "15", "graded", "2026-12-01T11:00:00", "0"),
        "three": ("Student Three", "0", "no source", "2026-12-01T12:00:00", "0"),
    }
    assert result_of(tmp_path / "graded", "s_one")["sources"][0]["file"] == "my game.c"


def test_a_name_in_any_script_under_any_locale(tmp_path):
    folder = write_files(tmp_path / "class", {"李明.c": GOOD})
    locale = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert run_afresh("grade", folder, "-o", "graded", cwd=tmp_path, env=locale).returncode == 0
    assert grades(tmp_path / "graded") == {"李明.c": ("李明", "16", "16", "graded")}
    assert result_of(tmp_path / "graded", "李明.c")["score"] == 16


def test_a_plain_folder(tmp_path):
    folder = write_files(
        tmp_path / "class",
        {
            "loose.c": GOOD,
            "=cmd.py": REFERENCE["py"].read_text(),
            "random.py": "raise SystemExit",  # a classmate's file, and no module of theirs
            "borrower.c": '#include "loose.c"',
            "zipped.zip": zipped({"lab/guess.c": COUNT_SHORT}),
            "cs1-lab-cloned/guess.c": GOOD,
            "cs1-lab-cloned/.git/hooks/sample.c": "broken",
            "roster.pdf": "",
        },
    )
    (folder / "empty").mkdir()
    (folder / "linker").mkdir()
    (folder / "linker/guess.c").symlink_to("../loose.c")
    done = run_grader("grade", ".", "-o", "graded", "--json", "-", cwd=folder)
    assert [stray["path"] for stray in json.loads(done.stdout)["strays"]] == ["linker/guess.c", "roster.pdf"]
    rows = grades(folder / "graded")
    assert rows.pop("random.py")[3] == "graded"
    assert rows == {
        "loose.c": ("loose", "16", "16", "graded"),
        "'=cmd.py": ("'=cmd", "16", "16", "graded"),
        "borrower.c": ("borrower", "0", "16", "graded"),
        "zipped.zip": ("zipped", "15", "18", "graded"),
        "cs1-lab-cloned": ("cs1-lab-cloned", "16", "18", "graded"),
        "empty": ("empty", "0", "18", "no source"),
        "linker": ("linker", "0", "18", "no source"),
    }
    assert (
        (folder / "graded/gradebook.csv")
        .read_bytes()
        .startswith(b"\xef\xbb\xbfid,name,score,max_score,pending,status,builds,")
    )
    again = run_grader("grade", ".", "-o", "graded-again", "--dry-run", cwd=folder)
    assert "graded:" not in again.stdout


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (
            ["all/a.c", "all/b/guess.c", "readme.txt"],
            ("plain", {"a.c": ["a.c"], "b": ["guess.c"]}, ["readme.txt"]),
        ),
        (["only/guess.c", "only/plan.pdf"], ("plain", {"only": ["guess.c", "plan.pdf"]}, [])),
        (
            ["a_2026_12_g.c", "b_2026_12_g.c"],
            ("plain", {n: [n] for n in ("a_2026_12_g.c", "b_2026_12_g.c")}, []),
        ),
        (["x/y/one_401_9001_g.c", "x/y/emailed.c"], ("canvas", {"401": ["g.c"]}, ["emailed.c"])),
        (
            ["LATE_anon_x7Ab2_9001_g.c", "anon_q1w2e_9002_g-1.c"],
            ("canvas", {"x7Ab2": ["g.c"], "q1w2e": ["g.c"]}, []),
        ),
        (
            ["lab_5_401_9001_g.c", "one_402_9002_20261201_g.c"],
            ("canvas", {"401": ["g.c"], "402": ["20261201_g.c"]}, []),
        ),
        (
            ["one_401_9001_g.c", "two_402_9002_one_LATE_401_8000_g.c", "three_403_9003_lab_LATE_12_01_g.c"],
            ("canvas", {"401": ["g.c"], "402": ["one_LATE_401_8000_g.c"], "403": ["lab_LATE_12_01_g.c"]}, []),
        ),
        (["team_1_2_LATE_401_9001_g.c"], ("canvas", {"401": ["g.c"]}, [])),
        (
            ["one_401_9001_g.c", "two_402_9002_g.c", "a_2026_12_g.c", "b_2026_12_g.c"],
            ("canvas", {"401": ["g.c"], "402": ["g.c"]}, ["a_2026_12_g.c", "b_2026_12_g.c"]),
        ),
        (["one_401_9001_g.c", "one_401_9002_g-1.c", "one_401_9003_g-2.c"], ("canvas", {"401": ["g.c"]}, [])),
        (
            ["export/submission_metadata.yml", "export/submission_1/g.c", "solution.c"],
            ("gradescope", {"submission_1": ["g.c"]}, ["solution.c"]),
        ),
        (["a.c", "../b.c"], ("plain", {"a.c": ["a.c"]}, ["../b.c"])),
    ],
)
def test_whose_files_they_are(tmp_path, names, expected):
    assert owners(write_zip(tmp_path / "class.zip", dict.fromkeys(names, ""))) == expected


def test_the_platform_can_be_named(tmp_path):
    write_files(tmp_path, {"one_401_9001_g.c": ""})
    assert owners(tmp_path, "plain")[1] == {"one_401_9001_g.c": ["one_401_9001_g.c"]}


def test_ids_that_are_no_file_names_stay_inside_the_folder(tmp_path):
    ids = ["../../escape", "Case", "case", "x" * 300, "a;=1+1"]
    metadata = "".join(f"submission_{n}:\n  :submitters:\n  - :sid: '{sid}'\n" for n, sid in enumerate(ids))
    grade_class(write_zip(tmp_path / "export.zip", {"submission_metadata.yml": metadata}))
    folders = [path.name for path in (tmp_path / "graded/students").iterdir()]
    assert len({folder.lower() for folder in folders}) == len(ids)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["export.zip", "graded"]
    assert {row["id"] for row in table(tmp_path / "graded/gradebook.csv")} == {*ids[:-1], "a;'=1+1"}


def test_a_missing_compiler_is_a_grader_fault_for_its_students_alone(tmp_path):
    write_files(tmp_path, {"class/a.c": GOOD, "class/B.java": "class B {}"})
    lab = (
        write_files(tmp_path, {"lab.yaml": "extends: guess-100\ncompiler: {java: no-such-javac}"})
        / "lab.yaml"
    )
    assert "no-such-javac" in grade_class(tmp_path / "class", "-a", lab)
    assert grades(tmp_path / "graded", "score", "pending", "status") == {
        "a.c": ("16", "0", "graded"),
        "B.java": ("0", "16", "grader fault"),
    }
    (tmp_path / "class/a.c").unlink()
    assert run_grader("grade", "class", "-o", "graded", "-a", lab, cwd=tmp_path).returncode == 2


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["absent.zip", "-o", "out"], "There is no file or folder"),
        (["class/a.c", "-o", "out"], "grader check"),
        (["damaged.zip", "-o", "out"], "not a readable zip"),
        (["site", "-o", "out"], "holds no submissions"),
        (["class", "-o", "class"], "a folder of their own"),
        (["class", "-o", "site"], "was not made by this grader"),
        (["class", "-o", "out", "--shard", "0/2"], "from 1 to N"),
        (["class", "-o", "out", "--platform", "moodle"], "a Moodle download"),
    ],
)
def test_bad_input_is_named_and_nothing_is_lost(tmp_path, arguments, said):
    write_files(tmp_path, {"class/a.c": GOOD, "damaged.zip": "PK", "site/index.html": "mine"})
    done = run_grader("grade", *arguments, cwd=tmp_path)
    assert (done.returncode, said in done.stderr) == (2, True), done.stderr
    assert (tmp_path / "site/index.html").read_text() == "mine"
    assert not (tmp_path / "out").exists()


def test_a_program_that_canvas_passed_over_is_flagged_and_can_be_named(tmp_path):
    download = write_zip(
        tmp_path / "lab.zip", {"one_401_9001_lab-3.c": GOOD, "one_401_9002_scratch.c": "int main() {}"}
    )
    assert "401: scratch.c was graded, as the latest upload." in grade_class(download, "--program-only")
    grade_class(download, "--program-only", "--source", "lab-3.c")
    assert grades(tmp_path / "graded", "score") == {"401": ("16",)}


@pytest.mark.parametrize(
    ("names", "students"),
    [
        (["one/src/a.c", "one/docs/a.txt", "one/tests/t.c"], ["one"]),
        (["lab/one/a.c", "lab/two/a.c"], ["one", "two"]),
        (["one/main.c", "one/util.c"], ["one"]),
        (["a.c", "shards/1/graded-class.json", "reports/a.c/.grader-reports"], ["a.c"]),
    ],
)
def test_which_folders_are_students(tmp_path, names, students):
    assert list(owners(write_files(tmp_path, dict.fromkeys(names, "")))[1]) == students


def test_a_blackboard_title_may_change_between_attempts(tmp_path):
    for day, title in enumerate(["Lab 3", "Lab 3 late"], 1):
        attempt = f"{title}_one_attempt_2026-12-0{day}-00-00-00"
        write_files(tmp_path, {f"{attempt}.txt": "Name: Student One (one)", f"{attempt}_{day}.c": ""})
    assert owners(tmp_path)[1] == {"one": ["2.c"]}


@pytest.mark.parametrize(
    ("first", "second", "student"),
    [
        ("one_401_9001_lab.zip", "one_401_9002_lab-1.zip", "401"),
        ("Lab_one_attempt_2026-12-01-00-00-00_lab.zip", "Lab_one_attempt_2026-12-02-00-00-00_lab.zip", "one"),
    ],
)
def test_paperwork_that_comes_later_does_not_take_the_program_away(tmp_path, first, second, student):
    papers = {
        name: (ROOT / "reports/sample" / name).read_bytes() for name in ("test-plan.pdf", "transcript.txt")
    }
    files = {first: zipped({"guess.c": STATEMENT + GOOD}), second: zipped(papers)}
    assert f"{student}: The latest upload holds no program" in grade_class(
        write_zip(tmp_path / "lab.zip", files)
    )
    assert grades(tmp_path / "graded", "score", "status") == {student: ("18", "graded")}


def test_an_archive_beside_a_failing_program_is_flagged(tmp_path):
    download = write_zip(
        tmp_path / "lab.zip", {"one_401_9001_guess.c": "broken", "one_401_9002_guess.7z": "7z"}
    )
    assert "401: guess.7z was not opened" in grade_class(download)


def test_numbered_files_that_pass_for_one_canvas_student_get_a_way_out(tmp_path):
    folder = write_files(tmp_path / "class", {"lab_4_1001_one.c": "", "lab_4_1002_two.c": ""})
    assert "--platform plain" in grade_class(folder)


def test_a_program_under_a_wrong_name_is_pointed_out(tmp_path):
    files = {
        "one_101_5001_guess.c.txt": "int main() {}",
        "two_102_5002_guess": GOOD,
        "three_103_5003_game.txt": changed("py").replace("\n", "\r\n").encode("utf-16"),
        "four_104_5004_essay.txt": "On the import of random numbers",
    }
    said = grade_class(write_zip(tmp_path / "submissions.zip", files))
    for flagged in ("101: guess.c.txt", "102: guess", "103: game.txt"):
        assert f"{flagged} may be the program" in said
    assert "104:" not in said
    assert "If guess is your program, rename it." in feedback_of(tmp_path / "graded", "102")
