"""Time and memory to grade a class of C games that all differ. Usage: whole_class.py [SIZE]..."""

import subprocess
import sys
import tempfile
import time
import zipfile
from contextlib import suppress
from pathlib import Path

from measuring import GAMES

# Four in ten have one of the usual mistakes.
MISTAKES = [
    {'.\\n", turns,': '.\\n", turns - 1,'},
    {"LOWEST + rand()": "rand()"},
    {"turns < MAX_TURNS": "turns <= MAX_TURNS"},
    {"srand((unsigned) time(NULL));": ""},
    *[{}] * 6,
]


def write_class(path: Path, size: int) -> None:
    """A Canvas download. Each game prints something of its own, so no two build or play alike."""
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as download:
        for number in range(size):
            mark = "".join(chr(ord("a") + int(digit)) for digit in str(number))
            source = GAMES["C"].read_text().replace("I am thinking", f"Game {mark}. I am thinking")
            for old, new in MISTAKES[number % len(MISTAKES)].items():
                assert old in source
                source = source.replace(old, new)
            download.writestr(f"student{mark}_{10_000 + number}_{500_000 + number}_guess.c", source)


def grade(folder: Path) -> tuple[float, float]:
    """Seconds, and the peak megabytes of the grader with its workers, compilers and programs."""
    command = [sys.executable, "-m", "grader", "grade", "class.zip", "-o", "graded"]
    started, peak = time.perf_counter(), 0.0
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as run:
        while run.poll() is None:
            peak = max(peak, megabytes_of(run.pid))
            with suppress(subprocess.TimeoutExpired):
                run.wait(0.25)
    assert run.returncode == 0
    return time.perf_counter() - started, peak


def megabytes_of(pid: int) -> float:
    """Of a process and its descendants, with shared pages counted once."""
    with suppress(OSError, IndexError):
        own = int(Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0]) / 1024
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return own + sum(megabytes_of(int(child)) for child in children)
    return 0


def main(sizes: list[int]) -> None:
    seconds = {}
    for size in sizes:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            write_class(folder / "class.zip", size)
            seconds[size], megabytes = grade(folder)
            assert len(list(folder.glob("graded/students/*/feedback.pdf"))) == size
            assert (folder / "graded/gradebook.csv").read_text().count(",graded,") == size
            again, _ = grade(folder)
        print(
            f"{size} students: {seconds[size]:.1f} s, {seconds[size] / seconds[sizes[0]]:.1f} times "
            f"{sizes[0]}, {megabytes:.0f} MB. Unchanged: {again:.1f} s, {again / seconds[size]:.3f} of that."
        )


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or [300, 3000])
