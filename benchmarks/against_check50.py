"""This grader against check50, as whole processes, interleaved.

    against_check50.py [ROUNDS] [CLASS_SIZE]

check50 is installed from PyPI into an environment of its own, which is kept in the temporary folder.
"""

import json
import os
import random
import string
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

HERE = Path(__file__).resolve().parent / "check50"
GRADER = Path(sys.executable).with_name("grader")
# The game, the grader's options, and how many times faster it is meant to be.
CASES = {
    "one C game, no reports": ("guess.c", ["--no-reports"], 10),
    "one C game, all PDFs": ("guess.c", [], 6),
    "one Python game, no reports": ("guess.py", ["--no-reports"], 6),
    "one C++ game, no reports": ("guess.cpp", ["--no-reports"], 3),
    "one Java game, no reports": ("Guess.java", ["--no-reports"], 1),
}


def installed_check50() -> Path:
    home = Path(tempfile.gettempdir(), f"check50-3.5.0-{os.getuid()}")
    if not (home / "bin/check50").exists():
        subprocess.run([sys.executable, "-m", "venv", home], check=True)
        subprocess.run([home / "bin/pip", "install", "--quiet", "check50==3.5.0"], check=True)
    return home / "bin/check50"


def unseen_game(name: str, folder: Path) -> Path:
    """A folder with the game, changed so that no cache can know it."""
    word = "".join(random.choices(string.ascii_lowercase, k=8))
    text = (HERE / "games" / name).read_text().replace("Guess my number", f"Game {word}. Guess my number")
    (folder / word).mkdir(parents=True)
    (folder / word / name).write_text(text)
    return folder / word


def timed(command: list[object], folder: Path) -> tuple[float, str]:
    # Both tools run a Python game on the same interpreter, and not through some wrapper on the path.
    environment = os.environ | {"PATH": f"{GRADER.parent}:{os.environ['PATH']}"}
    started = time.perf_counter()
    done = subprocess.run(
        list(map(str, command)), cwd=folder, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return time.perf_counter() - started, done.stdout


def one_round(check50: Path, folder: Path, seconds: dict[str, list[float]]) -> None:
    for game in dict.fromkeys(game for game, _, _ in CASES.values()):
        taken, said = timed([check50, "--dev", HERE / "checks", "-o", "json"], unseen_game(game, folder))
        assert [result["passed"] for result in json.loads(said)["results"]] == [True] * 9, said
        seconds[game].append(taken)
        for case, (_, options, _) in ((case, about) for case, about in CASES.items() if about[0] == game):
            taken, said = timed([GRADER, "check", game, *options], unseen_game(game, folder))
            assert "Score: 16 of 16 points\n" in said, said
            seconds[case].append(taken)
    seconds["bare"].append(timed([sys.executable, "-c", "pass"], folder)[0])
    libraries = timed([sys.executable, "-c", "import pexpect, yaml"], folder)[0]
    seconds["floor"].append(libraries + timed(["gcc", "guess.c"], unseen_game("guess.c", folder))[0])
    seconds["help"].append(timed([GRADER, "--help"], folder)[0])


def seconds_a_student(folder: Path, size: int) -> float:
    for _ in range(size):
        unseen_game("guess.c", folder / "class")
    taken, _ = timed([GRADER, "grade", "class", "-o", "graded"], folder)
    assert (folder / "graded/gradebook.csv").read_text().count(",16,18,0,graded,") == size
    return taken / size


def main(rounds: int = 5, class_size: int = 300) -> None:
    check50 = installed_check50()
    seconds: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as name:
        for _ in range(rounds + 1):
            one_round(check50, Path(name), seconds)
        medians = {case: median(taken[1:]) for case, taken in seconds.items()}  # the first builds the helpers
        rows = [(case, medians[game], medians[case], goal) for case, (game, _, goal) in CASES.items()]
        if class_size:
            each = seconds_a_student(Path(name), class_size)
            rows.append((f"a student in a class of {class_size}", medians["guess.c"], each, 30))
    for case, theirs, ours, goal in rows:
        print(
            f"{case:<30} check50 {theirs:.2f} s, grader {ours:.3f} s: {theirs / ours:.1f} times (goal {goal})"
        )
    print(f"grader --help: {medians['help'] / medians['bare']:.1f} bare Python starts (goal 4 or fewer)")
    print(f"Python's start, pexpect, PyYAML and gcc, with no play: {medians['floor']:.3f} s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
