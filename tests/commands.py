"""Running the grader's commands, each in a process of its own."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from grader.cli import main

_STREAMS = ("stdin", "stdout", "stderr")
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.preloaded"])


def run_afresh(*arguments, cwd=None, env=None, **options):
    """In a new Python, as a user does."""
    return subprocess.run(
        [sys.executable, "-m", "grader", *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, **(env or {})},
        capture_output=True,
        encoding="utf-8",
        **options,
    )


def run_grader(*arguments, cwd=None, env=None, input=""):
    """In a copy of a Python that has the grader loaded, since loading takes longer than most commands."""
    arguments = list(map(str, arguments))
    environment = {**os.environ, **(env or {})}
    with tempfile.TemporaryDirectory() as folder:
        streams = [Path(folder, name) for name in _STREAMS]
        streams[0].write_text(input, "utf-8")
        command = _FORKS.Process(target=_run, args=(arguments, cwd or Path.cwd(), environment, streams))
        command.start()
        command.join()
        printed = (stream.read_text("utf-8") for stream in streams[1:])
        return subprocess.CompletedProcess(arguments, command.exitcode, *printed)


def _run(arguments, cwd, environment, streams):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    for number, (name, path) in enumerate(zip(_STREAMS, streams, strict=True)):
        os.dup2(os.open(path, os.O_RDWR | os.O_CREAT), number)
        setattr(sys, name, os.fdopen(number, "w" if number else "r", encoding="utf-8"))
    sys.exit(main(arguments))
