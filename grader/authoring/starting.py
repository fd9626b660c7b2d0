"""A small course repository, made from the bundled Fahrenheit lab."""

import json
from pathlib import Path

from grader.assignment import layers
from grader.assignment.schema import assignment_schema
from grader.errors import GraderError
from grader.files.writing import write_file

_TEMPLATES = Path(__file__).with_name("starter")
_SOLUTION = "../reference_solution/fahrenheit.c"
_SCHEMA = "assignment.schema.json"


def start_repository(folder: Path) -> list[str]:
    """Gives the names of the files. None that exists is touched."""
    example = layers.bundled_folder() / "fahrenheit.yaml"
    if not (example.parent / _SOLUTION).exists():
        raise GraderError(
            "This is a course's copy of the grader, with no examples. 'init' needs the full one."
        )
    solution = (example.parent / _SOLUTION).read_text("utf-8")
    own = {
        _SCHEMA: json.dumps(assignment_schema(), indent=2) + "\n",
        "solution/fahrenheit.c": solution,
        **{name: _template(name) for name in ("README.md", "pytest.ini", "tests/test_by_hand.py")},
    }
    ignored = ", ".join(map(_top_of, ("assignment.yaml", *own)))
    assignment = (
        f"# yaml-language-server: $schema={_SCHEMA}\n"
        + example.read_text("utf-8").replace(_SOLUTION, "solution/fahrenheit.c")
        + f"\n# These belong to the course, and are no part of a submission.\nignore: [{ignored}]\n"
    )
    files = {"assignment.yaml": assignment, "fahrenheit.c": solution, **own}
    if taken := [name for name in files if (folder / name).exists()]:
        raise GraderError(f"{folder / taken[0]} exists already, so nothing was written. Give a new folder.")
    for name, text in files.items():
        write_file(folder / name, text.encode())
    return list(files)


def _top_of(name: str) -> str:
    """The file itself, or the outermost folder that holds it."""
    top, slash, _ = name.partition("/")
    return top + slash


def _template(name: str) -> str:
    return (_TEMPLATES / f"{Path(name).name}.template").read_text("utf-8")
