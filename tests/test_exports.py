"""The exports that students can read: the wheel, the CI files and Classroom 50's autograder."""

import base64
import csv
import hashlib
import json
import re
import shutil
import subprocess
import sys
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from classes import GLOBAL, GOOD, snapshot
from commands import run_afresh, run_grader
from exports import (
    FAHRENHEIT,
    HIDDEN,
    export,
    link_dependencies,
    offline,
    refusal,
    unpacked,
    without_installers,
)
from games import write_files

from grader.assignment import load_assignment
from grader.render.classroom50 import scores_of
from grader.results import Check, Finding, Result
from grader.submission import load_submission

LAB = """
extends: fahrenheit
title: It's "$(hot)" ${{ here }}
languages: [c]
rubric: {where the scales meet: 3, secret one: none}
late: {due: 2026-12-01 23:59 Z, per-day: 1, extensions: {ann@example.edu: 2 days}}
demands: {Everything: all, Cold: [too cold, where the scales meet], Only hidden: where the scales meet}
scenarios:
  - {name: secret one, hidden: yes, steps: [send: 4242]}
  - name: as typed
    files: {a.txt: {from: data/a.txt}}
    steps: [send: 010, send: no, send: 1.50, send: "", send: "~"]
"""


@pytest.fixture
def lab(tmp_path):
    write_files(tmp_path, {"course/it's a lab.yaml": LAB, "course/data/a.txt": " 猜\x85\n\n007 \n"})
    return tmp_path / "course/it's a lab.yaml"


@pytest.fixture
def environment(tmp_path):
    return {**offline(link_dependencies(tmp_path / "site")), "PATH": without_installers(tmp_path / "bin")}


def wheel_in(folder):
    (wheel,) = folder.glob("*.whl")
    return wheel


def test_the_student_wheel_holds_the_assignment_and_none_of_its_secrets(tmp_path, lab):
    assert "1 hidden scenario (3 points)" in str(export("student", tmp_path / "out", "-a", lab)["notes"])
    site = unpacked(wheel_in(tmp_path / "out"), tmp_path / "site")
    assert sorted(path.name for path in (site / "grader/scenarios").iterdir()) == ["default.txt", lab.name]
    assert not (site / "grader/reference_solution").exists()
    for secret in (HIDDEN, "secret one", "ann@example.edu", "ABSOLUTE_ZERO"):
        assert not [name for name, data in snapshot(site).items() if secret.encode() in data]
    whole, flat = load_assignment(lab), load_assignment(site / "grader/scenarios" / lab.name)
    assert flat.dialogues == tuple(one for one in whole.dialogues if not one.is_hidden)
    assert (flat.title, list(flat.demands), flat.solutions) == (whole.title, ["Everything", "Cold"], ())


def test_the_wheel_is_reproducible_recorded_and_exports_itself(tmp_path):
    export("student", tmp_path / "a", "--set", "high=20", "--set", "turns=none")
    wheel = wheel_in(tmp_path / "a")
    with zipfile.ZipFile(wheel) as opened:
        (record,) = (name for name in opened.namelist() if name.endswith("/RECORD"))
        rows = list(csv.reader(opened.read(record).decode().splitlines()))
        assert [row[0] for row in rows] == opened.namelist()
        for name, digest, size in rows[:-1]:
            data = opened.read(name)
            assert (
                base64.urlsafe_b64decode(digest.removeprefix("sha256=") + "=")
                == hashlib.sha256(data).digest()
            )
            assert int(size) == len(data)
    site = unpacked(wheel, tmp_path / "site")
    flat, whole = (
        (site / "grader/scenarios/guess-100.yaml"),
        load_assignment(None, {"high": 20, "turns": "none"}),
    )
    assert load_assignment(flat) == replace(whole, path=flat, solutions=(), samples=())

    export("student", tmp_path / "b", "--set", "high=20", "--set", "turns=none", run=run_afresh)
    assert snapshot(tmp_path / "a") == snapshot(tmp_path / "b")
    export("student", tmp_path / "c/lab.whl", "--set", "high=30", run=run_afresh, cwd=site)
    named, proper = sorted((tmp_path / "c").iterdir(), reverse=True)
    assert named.name == "lab.whl" and proper.name != wheel.name and named.read_bytes() == proper.read_bytes()
    assert load_assignment(unpacked(proper, tmp_path / "again") / flat.relative_to(site)).rules.turns is None


def steps_of(platform, repository):
    if platform == "gitlab":
        job = yaml.safe_load((repository / ".gitlab-ci.yml").read_text())["grade"]
        assert job["artifacts"]["when"] == "always"
        return job["script"], job["artifacts"]["paths"][0], job["artifacts"]["reports"]["junit"]
    steps = yaml.safe_load((repository / ".github/workflows/grade.yml").read_text())["jobs"]["grade"]["steps"]
    assert steps[-1]["if"] == "always()"
    kept = steps[-1]["with"]["path"]
    return [step["run"] for step in steps if "run" in step], kept, f"{kept}/junit.xml"


@pytest.mark.parametrize("platform", ["github", "gitlab"])
def test_the_steps_of_a_ci_file_grade_a_repository(tmp_path, lab, environment, platform):
    repository = write_files(tmp_path / "ann's repo", {"src/t.c": FAHRENHEIT})
    export(platform, repository, "-a", lab)
    (install, check), kept, junit = steps_of(platform, repository)

    def step(command):
        return subprocess.run(
            ["bash", "-ec", command], cwd=repository, env=environment, capture_output=True, text=True
        )

    done = step(install)
    if (tmp_path / "bin/asked").exists():
        pytest.skip("a system package is missing")
    assert done.returncode == 0, done.stderr
    write_files(repository, {"src/t.c": FAHRENHEIT.replace("celsius >= ABSOLUTE_ZERO", "1")})
    first, second = step(check), step(check)
    assert (first.returncode, first.stdout) == (1, second.stdout), first.stderr
    assert "FAIL  too cold" in first.stdout and "$(hot)" in first.stdout and HIDDEN not in first.stdout
    assert (repository / kept / "feedback.pdf").exists() and (repository / junit).exists()


def test_a_compiler_is_installed_only_if_it_is_missing_and_used(tmp_path, environment):
    repository = write_files(tmp_path / "repository", {"guess.c": GOOD, ".old/Guess.java": ""})
    export("gitlab", repository)
    for tool in ("bash", "dirname", "env", "find", "gcc", "id"):
        (tmp_path / "bin" / tool).symlink_to(shutil.which(tool))
    write_files(repository, {"My Game.CPP": ""})
    command = ["bash", ".grader/install.sh", ".grader/venv", "."]
    done = subprocess.run(command, cwd=repository, env={**environment, "PATH": str(tmp_path / "bin")})
    asked = (tmp_path / "bin/asked").read_text()
    assert done.returncode == 9 and "g++" in asked and "jdk" not in asked


def test_exporting_again_replaces_only_its_own_files(tmp_path):
    write_files(
        tmp_path, {".gitlab-ci.yml": "mine: 1\n", ".grader/console_lab_grader-9-py3-none-any.whl": "mine"}
    )
    before = snapshot(tmp_path)
    assert "include: .grader/gitlab.yml" in refusal("gitlab", tmp_path)
    assert snapshot(tmp_path) == before
    export("gitlab", tmp_path / ".grader/gitlab.yml")
    files = export("github", tmp_path / ".github/workflows/lab.yaml", "--set", "high=20")["files"]
    assert set(snapshot(tmp_path)) == {
        *before,
        ".grader/gitlab.yml",
        *(str(Path(name).relative_to(tmp_path)) for name in files),
    }
    assert str(tmp_path / ".grader/install.sh") in files


def test_a_ci_file_in_plain_view_is_no_part_of_the_submission(tmp_path):
    (tmp_path / ".git").mkdir()
    export("gitlab", "ci/test plan.yml", cwd=tmp_path)
    site = unpacked(wheel_in(tmp_path / ".grader"), tmp_path / "site")
    assert "ci/test plan.yml" in load_assignment(site / "grader/scenarios/guess-100.yaml").ignore


def test_what_cannot_be_exported_is_refused(tmp_path):
    write_files(tmp_path, {"lab.yaml": "scenarios: [{name: a, hidden: true, steps: [exits]}]"})
    assert "Every scenario" in refusal("student", tmp_path, "-a", tmp_path / "lab.yaml")
    assert "only for gradescope" in refusal("github", tmp_path, "--decisions", "decisions.yaml")
    assert "Cannot write" in refusal("github", tmp_path / "lab.yaml/inside")
    assert run_grader("export", "student", "-o", tmp_path / "lab.yaml").returncode == 2


def assert_within_classroom50s_rules(scores):
    for row in (scores, *scores["tests"]):
        assert type(row["score"]) is type(row["max-score"]) is int and 0 <= row["score"] <= row["max-score"]
    for key in ("score", "max-score"):
        assert scores[key] == sum(test[key] for test in scores["tests"])
    assert all(test["test-name"] and type(test["passed"]) is bool for test in scores["tests"])


def test_classroom50s_autograder_writes_a_valid_result(tmp_path, environment):
    write_files(
        tmp_path,
        {"lab.yaml": "extends: guess-100\nsource: guess.c\nrubric: {hints: 2.5}", "elsewhere": "kept"},
    )
    export("classroom50", tmp_path / "bundle", "-a", tmp_path / "lab.yaml")
    checkout = write_files(
        tmp_path / "checkout", {"guess.c": GLOBAL, "grader.py": "exit(7)", "json.py": "exit(7)"}
    )
    (checkout / "result.json").symlink_to(tmp_path / "elsewhere")
    given = {"CLASSROOM": "cs1", "ASSIGNMENT": "lab", "SUBMISSION_TAG": "submit/1", "OWNER": "ann"}
    given |= {
        "COMMIT_URL": "https://example.com/c",
        "RELEASE_URL": "https://example.com/r",
        "GITHUB_ACTIONS": "true",
    }
    command = [sys.executable, tmp_path / "bundle/autograder.py"]
    done = subprocess.run(command, cwd=checkout, env=environment | given, capture_output=True, text=True)
    if (tmp_path / "bin/asked").exists():
        pytest.skip("a system package is missing")
    assert done.returncode == 0, done.stderr
    result = json.loads((checkout / "result.json").read_text())
    assert_within_classroom50s_rules(result)
    assert (result.pop("score"), result.pop("max-score"), len(result.pop("tests"))) == (21, 35, 18)
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", result.pop("datetime"))
    assert result == {
        "schema": "classroom50/result/v1",
        "classroom": "cs1",
        "assignment": "lab",
        "submission": "submit/1",
        "commit": given["COMMIT_URL"],
        "release": given["RELEASE_URL"],
        "review": given["COMMIT_URL"],
        "owner": "ann",
        "assignment_type": "individual",
    }
    body = (checkout / "release-body.md").read_text()
    assert "every point counts as 2" in body and "penalty of 5 points" in body
    assert (checkout / "grader-reports/feedback.pdf").exists() and (
        tmp_path / "elsewhere"
    ).read_text() == "kept"


@pytest.mark.parametrize(
    ("rows", "total"),
    [
        ([(1, "pass"), (2, "pass"), (-5, "fail")], 0),
        ([(0.1, "pass"), (0.25, "pass"), (3, "review"), (-0.2, "fail")], 3),
        ([(3, "pass"), (4, "fail"), (-5, "review")], 3),
    ],
)
def test_classroom50s_rows_add_up_to_the_real_score(rows, total):
    checks = tuple(Check(f"c{n}", "", worth, Finding(verdict, "")) for n, (worth, verdict) in enumerate(rows))
    scores = scores_of(Result("lab", "Lab", "t.c", 0, "limits", checks, ())).to_json()
    assert_within_classroom50s_rules(scores)
    assert scores["score"] == total
    assert ["awaiting staff" in test["test-name"] for test in scores["tests"]] == [
        v == "review" for _, v in rows
    ]


def test_a_new_student_wheel_takes_the_place_of_the_old_and_is_no_part_of_a_hand_in(tmp_path):
    export("student", tmp_path)
    export("student", tmp_path, "--set", "turns=7")
    assert len(list(tmp_path.glob("*.whl"))) == 1
    assert load_submission(tmp_path).files == {}
