"""The Gradescope zip, unpacked into a scratch copy of /autograder and run."""

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from classes import GLOBAL, GOOD, grade_class, review, with_hints
from exports import FAHRENHEIT, HIDDEN, assemble_venv, export, refusal, unpacked
from games import need, write_files

ON_TIME = "2026-12-01T14:22:32.365935-07:00"
IS_ROOT = os.geteuid() == 0
SNOOP = """
#include <stdio.h>
static void try(const char *path, const char *mode) { printf("%s ", fopen(path, mode) ? "OPENED" : "refused"); }
int main(void) {
    try("ROOT/source/assignment/lab.yaml", "r");
    try("ROOT/submission_metadata.json", "r");
    try("ROOT/results/results.json", "w");
    try("ROOT/run_autograder", "a");
    puts(rename("ROOT/results", "ROOT/moved") ? "refused" : "MOVED");
}
"""
PYTHON_SNOOP = """
for path, mode in (("ROOT/source/assignment/lab.yaml", "r"), ("ROOT/results/results.json", "w")):
    try:
        open(path, mode)
        print("OPENED")
    except OSError:
        print("refused")
"""


@pytest.fixture(scope="module")
def venv():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)
        export("gradescope", folder)
        (wheel,) = unpacked(folder / "autograder.zip", folder / "source").glob("*.whl")
        yield assemble_venv(folder / "venv", wheel)


class Autograder:
    def __init__(self, root, venv):
        self.root, self._venv = root, venv

    def build(self, *options):
        shutil.rmtree(self.root / "source", ignore_errors=True)
        notes = export("gradescope", self.root / "lab.zip", *options)["notes"]
        unpacked(self.root / "lab.zip", self.root / "source")
        (self.root / "lab.zip").unlink()
        shutil.copy(self.root / "source/run_autograder", self.root)
        if self._venv and not (self.root / "venv").exists():
            (self.root / "venv").symlink_to(self._venv)
        return notes

    def submit(self, files, email="ann@example.edu", time=ON_TIME):
        shutil.rmtree(self.root / "submission", ignore_errors=True)
        (self.root / "submission").mkdir()
        write_files(self.root / "submission", files)
        metadata = {"created_at": time, "users": [{"email": email, "id": 4021, "name": "A Student"}]}
        (self.root / "submission_metadata.json").write_text(json.dumps(metadata))
        return self

    def run(self, *before):
        done = subprocess.run(
            [*before, self.root / "run_autograder"], cwd=self.root, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        self.log = done.stdout + done.stderr
        results = json.loads((self.root / "results/results.json").read_text())
        assert (results["output_format"], results["stdout_visibility"]) == ("text", "hidden")
        return results


@pytest.fixture
def autograder(venv):
    need("timeout")
    # Other users can enter it, unlike pytest's own folders. A sandbox would hide /dev/shm in any case.
    with tempfile.TemporaryDirectory(dir="/tmp") as name:
        Path(name).chmod(0o755)
        yield Autograder(Path(name), venv)


def rows(results):
    return {row["extra_data"]["id"]: row for row in results["tests"]}


def visible(results):
    return json.dumps(
        [results["output"], [row for row in results["tests"] if row["visibility"] == "visible"]]
    )


def assert_grades_good_faulty_and_empty(autograder):
    good = autograder.submit({"guess.c": GOOD}).run()
    assert (good["score"], len(good["tests"]), rows(good)["hints"]["status"]) == (16, 18, "passed")
    faulty = autograder.submit({"guess.c": GLOBAL}).run()
    penalty = rows(faulty)["no-globals"]
    assert (faulty["score"], penalty["score"], penalty["status"]) == (11, -5, "failed")
    empty = autograder.submit({}).run()
    assert empty["score"] == 0 and "no source file" in rows(empty)["builds"]["output"]


def test_a_good_a_faulty_and_an_empty_submission(autograder):
    autograder.build()
    assert_grades_good_faulty_and_empty(autograder)
    assert not list(autograder.root.glob("venv/lib/*/site-packages/grader/scenarios"))


@pytest.mark.skipif(not os.environ.get("GRADER_TESTS_MAY_INSTALL"), reason="setup.sh installs packages")
def test_the_same_after_the_real_setup(autograder):
    real = Autograder(autograder.root, None)
    real.build()
    subprocess.run([real.root / "source/setup.sh"], check=True)
    assert_grades_good_faulty_and_empty(real)


def test_hidden_scenarios_are_for_staff_and_the_score_has_a_floor(autograder):
    autograder.build("-a", "fahrenheit")
    source = "int unused;\n" + FAHRENHEIT.replace("9.0 / 5.0", "5.0 / 9.0").replace("Enter", "<b>Enter")
    results = autograder.submit({"t.c": source}).run()
    assert rows(results)[HIDDEN]["visibility"] == "hidden" and "[-40]" in rows(results)[HIDDEN]["output"]
    assert not any(secret in visible(results) + autograder.log for secret in (HIDDEN, "-40", "Score"))
    assert "<b>Enter" in visible(results) and {row["output_format"] for row in results["tests"]} == {"text"}
    results = autograder.submit({"t.c": "int unused;\nint main(void) { return 1; }"}).run()
    assert results["score"] == 0 == sum(row["score"] for row in results["tests"][1:]) + 1


def test_results_are_written_when_the_grader_fails_or_never_starts(autograder):
    autograder.build("-a", "fahrenheit")
    write_files(autograder.root, {"source/assignment/fahrenheit.yaml": f"{HIDDEN}: 1"})
    failed = autograder.submit({"t.c": FAHRENHEIT}).run()
    assert HIDDEN in autograder.log and HIDDEN not in visible(failed)
    (autograder.root / "venv").unlink()
    unstarted = autograder.run()
    assert "stopped before" in unstarted["output"]
    assert all(one["score"] == 0 and "awaiting staff" in one["output"] for one in (failed, unstarted))


def test_unreadable_files_await_staff_and_missing_metadata_costs_nothing(autograder):
    autograder.build("-a", "fahrenheit")
    assert "awaiting staff" in rows(autograder.submit({"lab.zip": "damaged"}).run())["builds"]["name"]
    (autograder.submit({"t.c": FAHRENHEIT}).root / "submission_metadata.json").unlink()
    assert autograder.run()["score"] == 7


def test_a_review_is_neutral_until_the_decisions_settle_it(autograder, tmp_path):
    late = "late: {due: 2026-12-01 23:59 -07:00, per-day: 2, extensions: {'007': 3 days, '999': 1 day}}"
    files = {"guess.c": with_hints("Blip.", "Blop.")}
    listed = "submission_1:\n  :submitters:\n  - {':name': Ann, ':sid': '007', ':email': ann@example.edu}\n"
    write_files(
        tmp_path, {"lab.yaml": f"extends: guess-100\n{late}", "class/submission_metadata.yml": listed}
    )
    write_files(tmp_path / "class/submission_1", files)
    lab, decisions = tmp_path / "lab.yaml", tmp_path / "graded/decisions.yaml"
    two_days_late = "2026-12-03T01:00:00.5-07:00"

    assert "999 and 007" in str(autograder.build("-a", lab))
    before = autograder.submit(files, time=two_days_late).run()
    hints = rows(before)["hints"]
    assert "awaiting staff" in hints["name"] and not {"status", "score", "max_score"} & hints.keys()
    assert (before["score"], rows(before)["late-penalty"]["score"]) == (9, -4)

    grade_class(tmp_path / "class", "-a", lab)
    review(tmp_path / "graded", "p", "Blip is low.")
    with decisions.open("a") as file:
        file.write("overrides:\n- {student: '007', check: test-plan, points: 1, reason: On paper.}\n")
    assert "known for 999," in str(autograder.build("-a", lab, "--decisions", decisions))
    after = autograder.run()
    assert (after["score"], rows(after)["hints"]["status"]) == (17, "passed")
    assert "On paper." in rows(after)["test-plan"]["output"] and "changed" not in visible(after)
    assert autograder.submit(files, "bob@example.edu", two_days_late).run()["score"] == 12


def test_what_would_fail_on_gradescope_is_refused_at_once(tmp_path):
    write_files(
        tmp_path, {"lab.yaml": "extends: guess-100\nlate: {due: 2026-12-01, per-day: 1}", "my.zip": "mine"}
    )
    assert "timezone" in refusal("gradescope", tmp_path, "-a", tmp_path / "lab.yaml")
    assert "no file at" in refusal("gradescope", tmp_path, "--decisions", tmp_path / "absent.yaml")
    assert "not made by this grader" in refusal("gradescope", tmp_path / "my.zip")


@pytest.fixture
def guarded(autograder, tmp_path):
    write_files(tmp_path, {"lab.yaml": "title: Lab\nscenarios: [{name: a, steps: [expect: never]}]"})
    autograder.build("-a", tmp_path / "lab.yaml")
    return autograder


@pytest.mark.parametrize(("name", "source"), [("t.c", SNOOP), ("t.py", PYTHON_SNOOP)])
def test_a_program_reaches_neither_the_assignment_nor_the_results(guarded, level, name, source):
    results = guarded.submit({name: source.replace("ROOT", str(guarded.root))}).run()
    assert "OPENED" not in visible(results) and "MOVED" not in visible(results)
    if level != "limits" or (IS_ROOT and name == "t.c"):
        assert "refused" in visible(results)
    else:  # as an ordinary user, or with an interpreter that only root can reach
        assert "refused" in visible(results) or "was not run" in results["output"]


def test_nor_through_the_compiler_or_a_link(guarded, level):
    secret = guarded.root / "source/assignment/lab.yaml"
    guarded.submit({"t.c": f'#include "{secret}"\n#include "link.h"\nint main(void) {{}}'})
    (guarded.root / "submission/link.h").symlink_to(secret)
    assert "never" not in visible(results := guarded.run()) and '\\"title' not in visible(results)


@pytest.mark.skipif(not IS_ROOT, reason="only root can change user")
def test_with_no_sandbox_another_user_matters_more_than_watching_it(guarded, monkeypatch):
    need("setpriv")
    monkeypatch.setenv("GRADER_CONFINEMENT", "limits")
    guarded.submit({"t.c": SNOOP.replace("ROOT", str(guarded.root))})
    assert "refused " * 4 in visible(guarded.run("setpriv", "--bounding-set", "-sys_ptrace"))
    assert "was not run" in guarded.run("setpriv", "--bounding-set", "-setuid")["output"]
