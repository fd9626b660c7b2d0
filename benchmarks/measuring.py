"""Running a whole process, and timing it."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GAMES = {
    "C": ROOT / "reference_solution/guess.c",
    "Python": ROOT / "reference_solution/guess.py",
    "C++": ROOT / "tests/programs/guess.cpp",
    "Java": ROOT / "tests/programs/Guess.java",
}
# Runs the grader, then adds its own peak memory to standard error: the kernel's figure includes children.
_REPORTING_MEMORY = (
    "import resource, sys; from grader.cli import main; status = main();"
    "print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, file=sys.stderr); sys.exit(status)"
)


@dataclass(frozen=True)
class Measurement:
    seconds: float
    megabytes: float
    output: str


def measure_grader(arguments: list[object], folder: Path, **environment: str) -> Measurement:
    command = [sys.executable, "-c", _REPORTING_MEMORY, *map(str, arguments)]
    started = time.perf_counter()
    done = subprocess.run(command, cwd=folder, env=os.environ | environment, capture_output=True, text=True)
    seconds = time.perf_counter() - started
    if done.returncode not in (0, 1):
        sys.exit(done.stderr)
    return Measurement(seconds, int(done.stderr) / 1024, done.stdout)


def seconds_and_whole_memory(arguments: list[object], folder: Path, look_every: float) -> tuple[float, float]:
    """The memory is the peak megabytes of the grader with its forks, compilers and programs."""
    command = [sys.executable, "-m", "grader", *map(str, arguments)]
    started, peak = time.perf_counter(), 0.0
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as run:
        while run.poll() is None:
            peak = max(peak, _megabytes_of(run.pid))
            with suppress(subprocess.TimeoutExpired):
                run.wait(look_every)
    assert run.returncode == 0
    return time.perf_counter() - started, peak


def _megabytes_of(pid: int) -> float:
    """Of a process and its descendants, with shared pages counted once."""
    with suppress(OSError, IndexError):
        own = int(Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0]) / 1024
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return own + sum(_megabytes_of(int(child)) for child in children)
    return 0


def seconds_of(command: list[str]) -> float:
    started = time.perf_counter()
    subprocess.run(command, check=True)
    return time.perf_counter() - started
