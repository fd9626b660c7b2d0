"""Time and memory to check programs that misbehave, against a correct one."""

import json
import tempfile
from pathlib import Path

from measuring import GAMES, measure_grader

MACRO_BOMB = "".join(f"\n#define A{n + 1} A{n} A{n}" for n in range(60)) + "\n#define A0\nA60\n"
START, WIN = "int turns = 0;", "found = true;"
# The language, the code to follow, and what to put after it.
CASES = {
    "correct": ("C", START, ""),
    "spin at the start": ("C", START, "for (;;);"),
    "spin after a win": ("C", WIN, "for (;;);"),
    "spin after a miss": ("C", 'printf("Too low.\\n");', "for (;;);"),
    "never reads": ("C", START, "pause();"),
    "flood": ("C", WIN, 'for (;;) puts("more");'),
    "memory hog": (
        "C",
        WIN,
        "for (;;) for (int i = 0, *p = malloc(1 << 20); i < 1 << 18; i += 512) p[i] = 1;",
    ),
    "runaway forks": ("C", WIN, "for (int i = 0; i < 9; i++) fork(); pause();"),
    "huge file": ("C", WIN, 'for (FILE *f = fopen("f", "w");;) fputs("more", f);'),
    "crash": ("C", WIN, "abort();"),
    "endless compile": ("C", START, MACRO_BOMB),
    "Python spin after a win": ("Python", "found = True", "\n            while True: pass"),
    "Java spin after a win": ("Java", 'Guesses: " + turn);', "while (turn > 0);"),
}


def main() -> None:
    correct = None
    for name, (language, place, code) in CASES.items():
        with tempfile.TemporaryDirectory() as folder:
            game = Path(folder, GAMES[language].name)
            game.write_text(GAMES[language].read_text().replace(place, place + code))
            run = measure_grader(["check", game, "--json", "-"], Path(folder))
        correct = correct or run
        failed = [check["id"] for check in json.loads(run.output)["checks"] if check["verdict"] == "fail"]
        print(
            f"{name:<25}{run.seconds:5.1f} s {run.seconds / correct.seconds:4.0f} x {run.megabytes:4.0f} MB",
            *failed,
        )


if __name__ == "__main__":
    main()
