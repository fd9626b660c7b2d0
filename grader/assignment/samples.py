"""The programs that test an assignment: its solutions, and samples with known mistakes."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple

from grader.errors import suggest
from grader.files.yaml_nodes import Node

KEYS = ("name", "file", "change", "fails")


class Sample(NamedTuple):
    """They are looked for only by `grader validate`: grading needs none."""

    name: str
    file: Path
    changes: Mapping[str, str]  # each text to replace in the file
    fails: tuple[str, ...]
    written_at: str  # the file and the line, for messages


def read_solutions(node: Node) -> tuple[Sample, ...]:
    return tuple(Sample(_path(item).name, _path(item), {}, (), item.place) for item in node.items())


def read_samples(node: Node, solutions: tuple[Sample, ...], checks: Collection[str]) -> tuple[Sample, ...]:
    samples = []
    for item in node.items():
        entries = item.mapping(KEYS)
        if "file" not in entries and not (solutions and "change" in entries):
            raise item.error("a sample needs a 'file', or a 'change' to the assignment's 'solution'.")
        file = _path(entries["file"]) if "file" in entries else solutions[0].file
        changes = entries["change"].mapping() if "change" in entries else {}
        fails = entries["fails"].texts() if "fails" in entries else ()
        for check in fails:
            if check not in checks:
                raise entries["fails"].error(f"there is no check named '{check}'. {suggest(check, checks)}")
        name = entries["name"].text() if "name" in entries else f"{file.name} (line {item.line})"
        samples.append(
            Sample(name, file, {old: new.text() for old, new in changes.items()}, fails, item.place)
        )
    return tuple(samples)


def _path(node: Node) -> Path:
    return Path(node.file).parent / node.text()
