"""Regrades, killed runs, runs side by side, and shards: all end where one plain run does."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from dataclasses import replace

import pexpect
import pytest
from classes import (
    COUNT_SHORT,
    GLOBAL,
    GOOD,
    grade_class,
    grades,
    regraded,
    result_of,
    review,
    snapshot,
    with_hints,
)
from commands import run_grader
from games import write_files

from grader.classroom import run, workers
from grader.classroom.downloads import HandIn
from grader.classroom.folder import GradedFolder
from grader.classroom.model import Student

FILES = {"a.c": GOOD, "b.c": COUNT_SHORT, "c.c": GLOBAL, "d.c": with_hints("Zorp.", "Blix."), "e.c": "broken"}


@pytest.fixture(scope="module")
def one_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    grade_class(write_files(folder / "class", FILES))
    return folder


@pytest.fixture
def here(one_run, tmp_path):
    return shutil.copytree(one_run, tmp_path / "here")


def start(here, output, *options):
    command = [sys.executable, "-m", "grader", "grade", "class", "-o", output, *options]
    return subprocess.Popen(
        command,
        cwd=here,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env={**os.environ, "TMPDIR": str(here)},
    )


def test_a_stored_result_reads_back_whole_and_is_what_check_gives(here):
    folder = GradedFolder(here / "graded")
    for student in folder.course().students:
        stored = json.loads(folder.content(student, "findings.json"))
        assert folder.record(student).result.to_json() == stored["result"]
    alone = json.loads(run_grader("check", "class/b.c", "--no-reports", "--json", "-", cwd=here).stdout)
    assert alone.items() <= result_of(here / "graded", "b.c").items()


def test_only_what_changed_is_redone(here):
    pdf = here / "graded/students/a.c/feedback.pdf"
    before, written = snapshot(here / "graded"), pdf.stat().st_mtime_ns
    assert regraded(here / "class") == []
    assert (snapshot(here / "graded"), pdf.stat().st_mtime_ns) == (before, written)

    pdf.unlink()
    (here / "graded/students/c.c/findings.json").write_text("{")
    assert regraded(here / "class") == ["c.c"]
    assert snapshot(here / "graded") == before

    write_files(
        here,
        {
            "class/b.c": GOOD,
            "lab.yaml": "extends: guess-100\ntitle: Lab 1\nrubric: {hints: 5, no-globals: -1}",
        },
    )
    assert regraded(here / "class", "-a", "lab.yaml") == ["b.c"]
    assert grades(here / "graded", "score") == {
        "a.c": ("18",),
        "b.c": ("18",),
        "c.c": ("17",),
        "d.c": ("13",),
        "e.c": ("0",),
    }
    assert regraded(here / "class", "-a", "lab.yaml", "--set", "turns=9") == list(FILES)


def test_another_grader_version_regrades_and_a_later_format_is_refused(here):
    record = here / "graded/students/e.c/findings.json"
    stored = json.loads(record.read_text())
    record.write_text(json.dumps(stored | {"basis": stored["basis"] | {"grader": "0.0.1"}}))
    assert regraded(here / "class") == ["e.c"]
    record.write_text(json.dumps(stored | {"format": 2}))
    assert "Upgrade" in run_grader("grade", "class", "-o", "graded", cwd=here).stderr


def test_a_dry_run_says_whose_score_would_move_and_writes_nothing(here):
    before = snapshot(here / "graded")
    write_files(
        here,
        {"class/b.c": GOOD, "class/f.c": "new", "lab.yaml": "extends: guess-100\nrubric: {no-globals: -1}"},
    )
    (here / "class/e.c").unlink()
    said = grade_class(here / "class", "-a", "lab.yaml", "--dry-run")
    assert "b.c: 15/16 to 16/16: the files changed count: fail (0 of 1) to pass (1 of 1)" in said
    assert "c.c: 11/16 to 15/16: the points changed" in said
    assert "f.c: no grade to 0/16" in said
    assert "e.c: 0/16 to no grade" in said
    assert "4 scores would move" in said
    assert snapshot(here / "graded") == before


@pytest.mark.parametrize("sign", ["graded-class.json", "students/*/findings.json", "students/*/feedback.pdf"])
def test_a_killed_run_resumes(here, sign):
    running = start(here, "killed", "-j", "1")
    while not list((here / "killed").glob(sign)) and running.poll() is None:
        time.sleep(0.002)
    running.send_signal(signal.SIGKILL)
    running.wait()
    finished = len(list((here / "killed").glob("students/*/findings.json")))
    if finished < len(FILES):
        assert "did not finish" in run_grader("review", here / "killed", input="").stderr
    write_files(here / "killed", {".0123456789ab.part": "half"})
    assert len(regraded(here / "class", "-o", "killed")) == len(FILES) - finished
    assert snapshot(here / "killed") == snapshot(here / "graded")


def test_two_runs_on_one_folder_take_turns(here):
    assert [running.wait() for running in [start(here, "both"), start(here, "both")]] == [0, 0]
    assert snapshot(here / "both") == snapshot(here / "graded")


def test_merged_shards_are_one_run(here):
    shards = [f"shard-{index}" for index in (1, 2, 3)]
    for index, shard in enumerate(shards, 1):
        grade_class(here / "class", "--shard", f"{index}/3", output=shard)
    assert sorted(name for shard in shards for name in grades(here / shard)) == list(FILES)
    assert run_grader("merge", *shards, "-o", "merged", cwd=here).returncode == 0
    assert snapshot(here / "merged") == snapshot(here / "graded")

    review(here / next(shard for shard in shards if "d.c" in grades(here / shard)), "p", "")
    run_grader("merge", *shards, "-o", "merged", cwd=here)
    assert grades(here / "merged", "score")["d.c"] == ("16",)

    def refusal(*folders):
        done = run_grader("merge", *folders, "-o", "refused", cwd=here)
        assert done.returncode == 2
        assert not (here / "refused/gradebook.csv").exists()
        return done.stderr

    assert "Shard 2/3 is missing" in refusal("shard-1", "shard-3")
    assert "not graded with --shard" in refusal(*shards, "graded")
    write_files(here, {"guess-100.yaml": "extends: guess-100\nrubric: {hints: 5}"})
    grade_class(here / "class", "--shard", "1/3", "-a", "guess-100.yaml", output="shard-1")
    assert "shard 1/3 in shard-1 was graded under other rules" in refusal(*shards)
    write_files(here, {"class/e.c": "still broken"})
    grade_class(here / "class", "--shard", "1/3", output="shard-1")
    assert "shard 1/3 in shard-1 was graded from another download" in refusal(*shards)
    assert "of its own" in run_grader("grade", "class", "--shard", "2/3", "-o", "shard-1", cwd=here).stderr


def test_progress_is_a_bar_on_a_terminal_and_lines_elsewhere(here):
    plain = run_grader("grade", "class", "-o", "plain", cwd=here).stderr
    assert "Grading: 5 of 5" in plain
    assert "\x1b" not in plain
    arguments = ["-m", "grader", "grade", "class", "-o", "bar"]
    shown = pexpect.spawn(
        sys.executable, arguments, cwd=here, env={**os.environ, "TERM": "xterm"}, timeout=120
    ).read()
    assert b"5/5" in shown
    assert b"left" in shown


def test_a_worker_that_dies_raises_or_hangs_costs_only_its_task(monkeypatch):
    monkeypatch.setattr(workers, "MOST_SECONDS", 2)
    monkeypatch.delenv("GRADER_DEBUG", raising=False)
    tasks = {"die": lambda: os._exit(1), "raise": lambda: 1 / 0, "hang": signal.pause, "fine": lambda: 4}
    outcomes = dict(workers.in_parallel(lambda name: tasks[name](), ((name, name) for name in tasks), 2))
    assert outcomes.pop("fine") == 4
    assert {name: fault.message.split()[-1] for name, fault in outcomes.items()} == {
        "die": "died.",
        "raise": "zero).",
        "hang": "minutes.",
    }


def test_whoever_fails_beside_runaway_forks_is_graded_again_alone(here, monkeypatch):
    folder = GradedFolder(here / "graded")
    good, failed = (folder.record(student) for student in folder.course().students[:2])
    forking = replace(
        failed, result=replace(failed.result, plays=(replace(failed.result.plays[0], ending="forks"),))
    )
    first_pass = [
        ("bomb", forking, (0, 5)),
        ("beside", failed, (4, 6)),
        ("unharmed", good, (1, 2)),
        ("after", failed, (6, 7)),
    ]

    def examined(hand_ins, _, jobs):
        return first_pass if jobs > 1 else [(one.student.files, good, (0, 0)) for one in hand_ins]

    monkeypatch.setattr(run, "_examined", examined)
    hand_ins = [HandIn(Student(name, name, files=name)) for name, _, _ in first_pass]
    records = {
        student.id: record for student, record in run.fresh_records(hand_ins, None, 2, lambda *_: None)
    }
    assert records == {"bomb": forking, "beside": good, "unharmed": good, "after": failed}


def test_runaway_forks_that_fail_no_check_do_not_stop_the_class(here, monkeypatch):
    """As where the rubric leaves out no-crash."""
    folder = GradedFolder(here / "graded")
    good, failed = (folder.record(student) for student in folder.course().students[:2])
    plays = (replace(failed.result.plays[0], ending="forks"),)
    forking = replace(good, result=replace(good.result, plays=plays))
    passes = iter([[("bomb", forking, (0, 5)), ("beside", failed, (4, 6))], [("beside", good, (7, 8))]])
    monkeypatch.setattr(run, "_examined", lambda *_, **__: next(passes))
    hand_ins = [HandIn(Student(name, name, files=name)) for name in ("bomb", "beside")]
    records = dict(run.fresh_records(hand_ins, None, 2, lambda *_: None))
    assert list(records.values()) == [forking, good]


def test_a_merge_over_another_assignment_says_so(here):
    grade_class(here / "class", "--shard", "1/1", "-a", "dice", output="shard")
    assert "is now dice" in run_grader("merge", "shard", "-o", "graded", cwd=here).stdout
