"""What several commands do alike."""

import json
import os
import shlex
import shutil
import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from grader.assignment import Assignment, load_assignment
from grader.errors import GraderError
from grader.files.writing import write_file
from grader.languages import language_of
from grader.results import Result

_NARROWEST, _WIDEST = 40, 100


def assignment_from(arguments: Namespace) -> Assignment:
    assignment = load_assignment(arguments.assignment, dict(arguments.set))
    return replace(assignment, paper=getattr(arguments, "paper", None) or assignment.paper)


def play_command(arguments: Namespace, result: Result) -> str:
    """The start of a command that plays the same program under the same rules."""
    path = f"./{arguments.path}" if arguments.path.startswith("-") else arguments.path
    words = ["grader", "play", path]
    if result.sources and result.sources[0].file != result.submission:  # a hand-in may hold other programs
        words += [f"--source={result.sources[0].file}"]
    return shlex.join([*words, *assignment_options(arguments.assignment, arguments.set)])


def assignment_options(assignment: str | None, settings: list[tuple[str, str]]) -> list[str]:
    words = ["-a", assignment] if assignment else []
    return words + [word for key, value in settings for word in ("--set", f"{key}={value}")]


def text_width() -> int:
    return min(max(shutil.get_terminal_size().columns, _NARROWEST), _WIDEST)


def say(arguments: Namespace, text: str, end: str = "\n") -> None:
    """Print for a person, unless standard output is kept for JSON."""
    if arguments.json != "-":
        print(text, end=end, flush=True)


def give_json(arguments: Namespace, document: object) -> None:
    # The same value, spelt so that GitHub Actions sees no command in it.
    text = json.dumps(document, indent=2).replace("##[", "##\\u005b")
    if arguments.json == "-":
        print(text)
    elif arguments.json:
        write_file(output_path(arguments.json), f"{text}\n".encode())


def output_path(name: str) -> Path:
    """A slip such as "--json guess.c" must not cost a student their work."""
    path = Path(name)
    if os.path.isfile(path) and (language_of(path.name) or path.suffix.lower() in (".zip", ".yaml", ".yml")):  # noqa: PTH113
        raise GraderError(f"{name} is not an earlier output, so it was left alone. Choose another name.")
    return path


def has_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
