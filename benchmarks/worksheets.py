"""Time and memory to prove and print worksheets, as whole processes. Usage: worksheets.py [ROUNDS]"""

import sys
import tempfile
from pathlib import Path
from statistics import median

from measuring import measure_grader


def main(rounds: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for versions in (1, 30):
            arguments = ["worksheet", "-o", "sheets.pdf", "--versions", versions]
            runs = [measure_grader([*arguments, "--seed", seed], Path(folder)) for seed in range(rounds)]
            seconds, megabytes = median(run.seconds for run in runs), max(run.megabytes for run in runs)
            kilobytes = Path(folder, "sheets.pdf").stat().st_size / 1000
            print(f"--versions {versions:<4}{seconds:6.2f} s {megabytes:5.0f} MB, PDF {kilobytes:.0f} kB")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5)
