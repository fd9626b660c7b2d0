"""Ctrl-C and SIGTERM end every child, and leave nothing behind."""

import glob
import os
import signal
import subprocess
import sys
import tempfile
import termios
import time
from functools import partial
from pathlib import Path

import pexpect
import pytest
from commands import run_afresh
from games import ONE_SCENARIO, REFERENCE, write_game
from processes import running_with

from grader.files.writing import write_file

SPIN = {"c": {"int turns = 0;": "int turns = 0; for (;;);"}, "py": {"    turns = 0": "    while True: pass"}}


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def is_playing(scratch):
    return bool(glob.glob(f"{scratch}/*/*/.draws"))  # noqa: PTH207  Path.glob raises if a folder vanishes


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
@pytest.mark.parametrize("language", SPIN)
def test_a_signal_ends_every_child(tmp_path, level, language, number):
    game = write_game(tmp_path, language, SPIN[language])
    with tempfile.TemporaryDirectory(dir="/tmp") as scratch:
        Path(scratch).chmod(0o755)
        command = [sys.executable, "-m", "grader", "check", game]
        options = {"cwd": tmp_path, "env": {**os.environ, "TMPDIR": scratch}, "stderr": subprocess.PIPE}
        with subprocess.Popen(command, **options) as grading:
            wait_until(lambda: is_playing(scratch) and len(running_with(scratch)) > 1)
            grading.send_signal(number)
            assert grading.stderr.read() == b""
        wait_until(lambda: not running_with(scratch))
        if number != signal.SIGKILL:
            assert grading.returncode == 128 + number
            assert list(Path(scratch).iterdir()) == []
    assert list(tmp_path.iterdir()) == [game]


ADOPTING_ORPHANS = """
import ctypes, os, sys, grader
ctypes.CDLL(None).prctl(36, 1)  # PR_SET_CHILD_SUBREAPER: as the first process of a container is
grader.check(*sys.argv[1:])
print(open(f"/proc/self/task/{os.getpid()}/children").read().split())
"""


@pytest.mark.parametrize("language", SPIN)
def test_a_grading_leaves_no_process_for_another_to_reap(level, language):
    command = [sys.executable, "-c", ADOPTING_ORPHANS, REFERENCE[language], ONE_SCENARIO]
    assert subprocess.check_output(command, text=True) == "[]\n"


def test_ctrl_c_in_a_game_leaves_the_terminal_as_it_was():
    game = pexpect.spawn(sys.executable, ["-m", "grader", "play", str(REFERENCE["c"])], timeout=120)
    before = termios.tcgetattr(game.child_fd)
    game.expect("Guess 1: ")
    game.sendintr()
    assert b"Traceback" not in game.read()
    assert termios.tcgetattr(game.child_fd) == before
    assert game.wait() == 130


def test_an_interrupted_write_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def write_half(path, data):
        with path.open("wb") as file:
            file.write(data[:2])
        raise KeyboardInterrupt

    write_file(tmp_path / "report.pdf", b"old report")
    monkeypatch.setattr(Path, "write_bytes", write_half)
    with pytest.raises(KeyboardInterrupt):
        write_file(tmp_path / "report.pdf", b"new report")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"report.pdf": b"old report"}


def test_under_a_parent_that_ignores_its_children(tmp_path):
    ignore = partial(signal.signal, signal.SIGCHLD, signal.SIG_IGN)
    done = run_afresh("check", REFERENCE["c"], "-a", ONE_SCENARIO, cwd=tmp_path, preexec_fn=ignore)
    assert (done.returncode, done.stderr) == (0, "")
