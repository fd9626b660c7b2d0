"""Time and memory to grade a class of C games that all differ. Usage: whole_class.py [SIZE]..."""

import sys
import tempfile
import zipfile
from pathlib import Path

from measuring import GAMES, seconds_and_whole_memory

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
    return seconds_and_whole_memory(["grade", "class.zip", "-o", "graded"], folder, look_every=0.25)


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
