"""Doubts are settled by cause, and decisions outlast every regrade."""

import json
import re
import shlex
import shutil
import sys

import pexpect
import pytest
from classes import (
    COUNT_SHORT,
    GOOD,
    feedback_of,
    grade_class,
    grades,
    regraded,
    result_of,
    review,
    with_hints,
)
from commands import run_grader
from games import write_files

import grader

ODD = ("Zorp.", "Blix.")


@pytest.fixture(scope="module")
def graded_once(tmp_path_factory):
    files = {
        "a.c": with_hints(*ODD, "a"),
        "b.c": with_hints(*ODD, "b"),
        "swapped.c": with_hints(*ODD[::-1]),
        "short.c": COUNT_SHORT,
    }
    folder = tmp_path_factory.mktemp("class")
    grade_class(write_files(folder / "class", files))
    return folder


@pytest.fixture
def here(graded_once, tmp_path):
    return shutil.copytree(graded_once, tmp_path / "here")


def standing(here):
    return grades(here / "graded", "score", "pending", "status")


def add_by_hand(here, text):
    with (here / "graded/decisions.yaml").open("a") as file:
        file.write(text)


def test_one_answer_settles_everyone_with_that_evidence_and_nobody_else(here):
    said = review(here / "graded", "v", "what", "p", "Zorp means <low>.", "s")
    assert said.count("--- Doubt") == 2
    assert "2 students: a.c and b.c" in said
    assert "After a low guess: Zorp." in said
    assert "#include <stdio.h>" in said
    assert standing(here) == {
        "a.c": ("16", "0", "graded"),
        "b.c": ("16", "0", "graded"),
        "short.c": ("15", "0", "graded"),
        "swapped.c": ("13", "3", "in review"),
    }
    assert "Zorp means <low>." in feedback_of(here / "graded", "b.c")
    hints = next(check for check in result_of(here / "graded", "a.c")["checks"] if check["id"] == "hints")
    assert (hints["verdict"], hints["points"], hints["decision"]["reason"]) == (
        "pass",
        3,
        "Zorp means <low>.",
    )

    stored = (here / "graded/decisions.yaml").read_bytes()
    write_files(
        here, {"class/new.c": with_hints(*ODD, "new"), "lab.yaml": "extends: guess-100\nrubric: {hints: 5}"}
    )
    assert regraded(here / "class", "-a", "lab.yaml") == ["new.c"]
    assert [standing(here)[name][0] for name in ("a.c", "new.c", "swapped.c")] == ["18", "18", "13"]
    assert (here / "graded/decisions.yaml").read_bytes() == stored


def test_part_of_the_points_or_a_whole_score(here):
    review(here / "graded", "4", "1,5", "", "w", "17", "", "Fine work.")
    assert standing(here)["a.c"] == ("14.5", "0", "graded")
    assert standing(here)["swapped.c"] == ("17", "0", "graded")
    assert "pending" not in feedback_of(here / "graded", "swapped.c")
    assert "Fine work." in feedback_of(here / "graded", "swapped.c")


def test_a_whole_score_keeps_its_share_when_the_rubric_or_the_files_change(here):
    review(here / "graded", "s", "w", "12", "By hand.")
    write_files(here, {"lab.yaml": "extends: guess-100\nrubric: {hints: 7}"})
    grade_class(here / "class", "-a", "lab.yaml")
    assert grades(here / "graded", "score", "max_score")["swapped.c"] == ("15", "20")
    assert "12 of 16, is scaled" in grades(here / "graded", "notes")["swapped.c"][0]
    write_files(here, {"class/swapped.c": with_hints(*ODD[::-1], "edited")})
    grade_class(here / "class", "-a", "lab.yaml")
    assert "since you gave 15 for the whole score" in review(here / "graded", "s", "k")
    grade_class(here / "class")
    assert grades(here / "graded", "score", "max_score")["swapped.c"] == ("12", "16")


def test_the_feedbacks_command_runs_beside_the_assignment(here):
    write_files(here, {"class/lab 2.yaml": "extends: guess-100"})
    grade_class(here / "class", "-a", "class/lab 2.yaml")
    command = re.search(r"grader (play .*?--input \d+)", feedback_of(here / "graded", "short.c"))[1]
    assert "-a 'lab 2'" in command
    assert "in 0 guess" in run_grader(*shlex.split(command), cwd=here / "class").stdout


def test_answers_are_kept_when_it_is_interrupted_on_a_terminal(here):
    child = pexpect.spawn(
        sys.executable, ["-m", "grader", "review", "graded"], cwd=here, encoding="utf-8", timeout=60
    )
    for question, answer in ((r"\[q\]uit: ", "f"), ("Reason", "No.")):
        child.expect(question)
        child.sendline(answer)
    child.expect(r"\[q\]uit: ")
    child.sendintr()
    child.expect(pexpect.EOF)
    assert standing(here)["a.c"] == ("13", "0", "graded")


def test_json_lists_the_doubts_and_asks_nothing(here):
    doubts = json.loads(run_grader("review", here / "graded", "--json", "-").stdout)["doubts"]
    assert [(doubt["check"], doubt["students"]) for doubt in doubts] == [
        ("hints", ["a.c", "b.c"]),
        ("hints", ["swapped.c"]),
    ]


def test_changed_files_flag_a_ruling(here):
    review(here / "graded", "p", "", "p", "")
    write_files(
        here / "class", {"a.c": with_hints(*ODD, "edited"), "swapped.c": with_hints("Glim.", "Frop.")}
    )
    said = grade_class(here / "class")
    assert "a.c: The files have changed since the decision on 'hints', which still applies." in said
    assert "swapped.c: The files have changed since the ruling on 'hints', which no longer applies." in said
    assert [standing(here)[name] for name in ("a.c", "swapped.c")] == [
        ("16", "0", "graded"),
        ("13", "3", "in review"),
    ]
    assert "before your files were last changed" in feedback_of(here / "graded", "a.c")
    assert "a.c: The files" not in review(here / "graded", "s", "k")


def test_an_override_by_hand_survives_review_and_is_flagged_too(here):
    mine = "overrides:  # mine\n- {student: short.c, check: count, points: 0.5, reason: 'Close: 010'}\n"
    add_by_hand(
        here,
        mine
        + "- {student: nobody, points: 1, reason: x}\n- {student: a, check: hint, points: 1, reason: x}\n",
    )
    write_files(here / "class", {"short.c": COUNT_SHORT + "\n"})
    said = grade_class(here / "class")
    assert "short.c: The files have changed" in said
    assert "'nobody' is not applied" in said
    assert "Did you mean 'hints'?" in said
    review(here / "graded", "p", "", "q")
    assert "# mine" in (here / "graded/decisions.yaml").read_text()
    assert standing(here)["short.c"] == ("15.5", "0", "graded")
    assert "Close: 010" in feedback_of(here / "graded", "short.c")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("overrides:\n- {student: a.c, points: 1}", "line 12: this entry needs 'reason'"),
        ("overrides:\n- {student: a.c, pionts: 1, reason: x}", "Did you mean 'points'?"),
        ("overrides:\n- {student: a.c, verdict: pass, reason: x}", "just one of: points"),
        ("overrides:\n- {student: a.c, points: -2, reason: x}", "the whole score"),
        ("rulings: [", "not valid YAML"),
    ],
)
def test_a_slip_in_the_decisions_is_named(here, text, said):
    add_by_hand(here, text)
    for command in (["review", "graded"], ["grade", "class", "-o", "graded"]):
        done = run_grader(*command, cwd=here, input="")
        assert (done.returncode, said in done.stderr) == (2, True), done.stderr


def test_a_manual_check_waits_for_points_and_a_comment(here):
    write_files(
        here,
        {"lab.yaml": "extends: guess-100\nrubric:\n  style: {points: 2, manual: true, title: Readable code}"},
    )
    assert regraded(here / "class", "-a", "lab.yaml") == []
    assert standing(here)["short.c"] == ("15", "2", "in review")
    said = review(here / "graded", "s", "s", "s", "s", "p", "3", "1.5", "", "Name your variables.", "q")
    assert "'p' is not one of the choices" in said
    assert grades(here / "graded", "score", "max_score", "style")["short.c"] == ("16.5", "18", "1.5")
    assert grades(here / "graded", "style")["a.c"] == ("review",)
    assert "Name your variables." in feedback_of(here / "graded", "short.c")
    assert grader.check(here / "class/short.c", here / "lab.yaml").pending == 2


def test_a_doubt_that_only_the_files_can_settle_is_not_shared(tmp_path):
    grade_class(
        write_files(tmp_path / "class", {"a.zip": "damaged", "b.zip": "damaged", "c.c": GOOD}),
        "--program-only",
    )
    said = review(tmp_path / "graded", "f", "Nothing opens.", "s")
    assert said.count("--- Doubt") == said.count("A whole score settles them all") == 2
    assert standing(tmp_path) == {
        "a.zip": ("0", "0", "unreadable"),
        "b.zip": ("0", "16", "unreadable"),
        "c.c": ("16", "0", "graded"),
    }


def test_a_confirmed_verdict_still_follows_the_rubric(here):
    review(here / "graded", "p", "", "2", "")
    write_files(
        here, {"class/a.c": with_hints(*ODD, "edited"), "lab.yaml": "extends: guess-100\nrubric: {hints: 1}"}
    )
    grade_class(here / "class")
    review(here / "graded", "k")
    said = grade_class(here / "class", "-a", "lab.yaml")
    assert "a.c:" not in said
    assert [standing(here)[name][0] for name in ("a.c", "swapped.c")] == ["14", "13.666667"]
    add_by_hand(here, "  - {student: b.c, check: hints, points: 2, reason: x}\n")
    assert "b.c: The decision on 'hints' is cut to 1" in review(here / "graded")


def test_hints_that_are_only_numbers_share_no_cause(tmp_path):
    grade_class(write_files(tmp_path / "class", {"a.c": with_hints("-1", "1"), "b.c": with_hints("1", "-1")}))
    review(tmp_path / "graded", "p", "", "q")
    assert [row[2] for row in standing(tmp_path).values()] == ["graded", "in review"]


def test_naming_the_program_settles_every_check_on_which_several_differ(tmp_path):
    files = {"one/guess.c": COUNT_SHORT, "one/old.c": "int main() { broken }", "two.c": "broken"}
    grade_class(write_files(tmp_path / "class", files), "--program-only")
    assert review(tmp_path / "graded", "guess.c").count("--- Doubt") == 1
    assert standing(tmp_path)["one"] == ("15", "0", "graded")
    assert "one guess fewer" in feedback_of(tmp_path / "graded", "one")
