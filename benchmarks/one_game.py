"""Time and memory to check one correct game, as whole processes, interleaved. Usage: one_game.py [ROUNDS]"""

import shutil
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from measuring import GAMES, ROOT, Measurement, measure_grader, seconds_and_whole_memory, seconds_of

STATEMENT = "/* Academic Honesty Statement: this is my own work. Sources consulted: none. */\n"
CASES = {
    **{f"{language}, with PDFs": (game, [], {}) for language, game in GAMES.items()},
    "C hand-in, with PDFs": ("hand-in", [], {}),
    "C, no reports": (GAMES["C"], ["--no-reports"], {}),
    "C, no reports, limits alone": (GAMES["C"], ["--no-reports"], {"GRADER_CONFINEMENT": "limits"}),
}


def main(rounds: int) -> None:
    taken: dict[str, list[Measurement]] = defaultdict(list)
    bare_starts = []
    with tempfile.TemporaryDirectory() as folder:
        not_handed_in = shutil.ignore_patterns(".*", "worksheet*", "desk-check*")
        shutil.copytree(ROOT / "reports/sample", Path(folder, "hand-in"), ignore=not_handed_in)
        Path(folder, "hand-in/guess.c").write_text(STATEMENT + GAMES["C"].read_text())
        for _ in range(rounds + 1):
            bare_starts.append(seconds_of([sys.executable, "-c", "pass"]))
            for name, (game, options, environment) in CASES.items():
                taken[name].append(measure_grader(["check", game, *options], Path(folder), **environment))
        # Runs of their own, because looking so often slows them.
        whole = {
            name: seconds_and_whole_memory(["check", game, *options], Path(folder), look_every=0.005)[1]
            for name, (game, options, _) in CASES.items()
        }
    # The first round may have built the helpers.
    seconds = {name: median(run.seconds for run in runs[1:]) for name, runs in taken.items()}
    print(f"A bare Python start takes {median(bare_starts):.3f} s.")
    for name, runs in taken.items():
        assert all("FAIL" not in run.output and "REVIEW" not in run.output for run in runs)
        starts, own = seconds[name] / median(bare_starts), max(run.megabytes for run in runs)
        memory = f"{own:5.0f} MB of its own, {whole[name]:.0f} in all"
        print(f"{name:<30}{seconds[name]:6.2f} s {starts:5.0f} starts {memory}")
    overhead = seconds["C, no reports"] / seconds["C, no reports, limits alone"]
    print(f"Confined against limits alone: {overhead:.2f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 9)
