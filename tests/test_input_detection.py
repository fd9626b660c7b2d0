"""Knowing that a program waits for input: through /proc, and by each fallback."""

import json
import subprocess
import sys

import pytest
from games import ONE_SCENARIO, REFERENCE, grade_game, need, not_passed, write_game

import grader
from grader.terminal import session
from grader.terminal.probing import best_sandbox
from grader.terminal.sandbox import Job
from grader.terminal.workspace import open_workspace

UNSYNCED = {"int main()\n{": "int main()\n{ std::ios::sync_with_stdio(false);"}


def test_no_reply_is_cut_short_or_mixed_with_the_next():
    script = 'while read n; do printf "a"; printf "$n"; printf "z"; done'
    with open_workspace(best_sandbox()) as workspace:
        job = Job(["/bin/sh", "-c", script], workspace.new_folder())
        with workspace.start(job) as shell:
            assert shell.read().output == ""
            for number in range(2000):
                shell.send(str(number))
                assert shell.read() == session.Reply(f"a{number}z", None)


@pytest.mark.parametrize(
    ("language", "changes"),
    [
        ("py", {"import random": "import random, readline"}),
        ("py", {'input(f"Guess {turn}: ")': 'print("Guess:") or open("/dev/tty").readline()'}),
        (
            "py",
            {
                "        try:": "        import select; print('>'); p = select.poll(); p.register(0, 1); p.poll()\n        try:"
            },
        ),
        (
            "c",
            {
                'printf("Guess %d: ", turn);': 'printf("Guess"); for (volatile int n = 0; n < 3e6; n++); puts(":");'
            },
        ),
    ],
)
def test_other_ways_to_wait(tmp_path, language, changes):
    assert not_passed(grade_game(tmp_path, language, changes, only=["hints", "win", "prompts"])) == {}


@pytest.mark.parametrize(
    ("language", "changes"), [*((language, {}) for language in REFERENCE), ("cpp", UNSYNCED)]
)
def test_the_marker_gives_the_same_plays(tmp_path, monkeypatch, language, changes):
    game = write_game(tmp_path, language, changes)
    expected = grader.check(game, ONE_SCENARIO)
    monkeypatch.setenv("GRADER_DETECTION", "marker")
    monkeypatch.setattr(session, "_LONG_QUIET_SECONDS", 1e9)  # so that only the marker can end a wait
    assert grader.check(game, ONE_SCENARIO) == expected


def test_a_quiet_period_gives_the_same_plays(tmp_path, monkeypatch):
    lab = tmp_path / "lab.yaml"
    lab.write_text("rubric: {win: 1}\nrules: {turns: 2}\nscenarios: [{name: a, target: 9, guesses: [3, 9]}]")
    game = write_game(tmp_path, "c", {"TURNS 10": "TURNS 2"})
    expected = grader.check(game, lab)
    monkeypatch.setenv("GRADER_DETECTION", "quiet")
    assert grader.check(game, lab) == expected
    assert expected.score == 1


def test_without_proc_a_spin_is_still_stopped(tmp_path, monkeypatch):
    monkeypatch.setenv("GRADER_DETECTION", "marker")
    result = grade_game(tmp_path, "c", {'printf("Please stay': 'if (!guess) for (;;); printf("Please stay'})
    assert not_passed(result) == {"no-crash": "fail"}


@pytest.mark.parametrize("language", ["c", "py"])
def test_on_a_machine_with_no_proc_at_all(language):
    need("bwrap")
    no_proc = ["bwrap", "--dev-bind", "/", "/", "--tmpfs", "/proc", sys.executable, "-m", "grader"]
    doctor = subprocess.run([*no_proc, "doctor", "--json", "-"], capture_output=True)
    if doctor.stderr.startswith(b"bwrap"):
        pytest.skip("bubblewrap does not work on this machine")
    assert json.loads(doctor.stdout)["detection"] == "marker"
    done = subprocess.run(
        [*no_proc, "check", REFERENCE[language], "--no-reports", "--json", "-"], capture_output=True
    )
    assert json.loads(done.stdout)["plays"] == grader.check(REFERENCE[language]).to_json()["plays"]
