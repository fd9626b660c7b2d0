"""Time to make a desk check with a forced target, as whole processes. Usage: traces.py [ROUNDS]"""

import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from measuring import ROOT, measure_grader

GAME = ["--target", 42, "--input", 50, "--input", 25, "--input", 42]
YES_NO = ["--target", 4, "--input", "Y", "--input", 7, "--input", "Y", "--input", 4]
CASES = {
    "Python": ("guess.py", GAME),
    "Python, 1 to 10 with no -a": ("yes_no.py", YES_NO),
    "Python, with a blank PDF": ("yes_no.py", [*YES_NO, "--blank", "-o", "desk-check.pdf"]),
    "Pseudocode": ("guess.pseudo", GAME),
    "C": ("guess.c", GAME),
}


def main(rounds: int) -> None:
    seconds = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(rounds + 1):
            for name, (game, options) in CASES.items():
                taken = measure_grader(["trace", ROOT / "reference_solution" / game, *options], Path(folder))
                assert taken.output.startswith("Desk check")
                seconds[name].append(taken.seconds)
    for name, runs in seconds.items():
        print(f"{name:<30}{median(runs[1:]):6.2f} s")  # the first round may have built the helpers


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 9)
