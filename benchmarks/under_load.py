"""Grade the corpus on an idle machine, then beside six busy processes. Usage: under_load.py [GRADINGS]"""

import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from itertools import cycle, islice

from accuracy import Row, grade, rows_of
from measuring import ROOT

CORPUS = ROOT / "tests/corpus"
BUSY_PROCESSES = 6


def verdicts_and_plays(row: Row) -> tuple[object, object]:
    result = grade(CORPUS, "guess-100", row).to_json()
    return result["checks"], result["plays"]


def grade_all(rows: list[Row]) -> list[tuple[object, object]]:
    started = time.perf_counter()
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(verdicts_and_plays, rows))
    print(f"{len(rows)} gradings, {(time.perf_counter() - started) / len(rows):.2f} s each")
    return results


def main(gradings: int) -> int:
    rows = rows_of(CORPUS)[:gradings]
    idle = grade_all(rows)
    with ExitStack() as stack:
        for _ in range(BUSY_PROCESSES):
            busy = stack.enter_context(subprocess.Popen([sys.executable, "-c", "while True: pass"]))
            stack.callback(busy.kill)
        loaded = grade_all(list(islice(cycle(rows), gradings)))
    differing = [row["path"] for row, one, other in zip(cycle(rows), cycle(idle), loaded) if one != other]
    print(f"{len(differing)} of {gradings} differ", *differing)
    return bool(differing)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 200))
