"""An assignment as one file that needs no other, with every value as it was typed."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml

from grader.assignment import Assignment, layers, load_assignment
from grader.assignment.dialogues import read_dialogue
from grader.assignment.game_rules import as_written
from grader.errors import GraderError
from grader.files.yaml_nodes import Node

_FOR_THE_AUTHOR = ("extends", "solution", "samples")


def for_students(assignment: Assignment, also_ignored: tuple[str, ...] = ()) -> bytes:
    entries = _entries(assignment)
    entries.pop("late", None)  # it names students
    hidden = {one["name"] for one in entries["scenarios"] if _is_hidden(one)}
    entries["scenarios"] = [one for one in entries["scenarios"] if one["name"] not in hidden]
    if not (assignment.is_game or any(not dialogue.is_hidden for dialogue in assignment.dialogues)):
        raise GraderError(
            f"Every scenario of {assignment.path} is hidden, so students would have none to run. Show one."
        )
    rubric, demands = entries.get("rubric") or {}, entries.get("demands") or {}
    entries["rubric"] = {check: worth for check, worth in rubric.items() if check not in hidden}
    entries["demands"] = {
        demand: shown for demand, names in demands.items() if (shown := _without(hidden, names))
    }
    entries["ignore"] = [*assignment.ignore, *also_ignored]
    return _written(entries, assignment)


def for_staff(assignment: Assignment, renamed: Callable[[str], str]) -> bytes:
    """`renamed` gives the name by which the platform knows a student."""
    entries = _entries(assignment)
    if assignment.late and assignment.late.extensions:
        # A student who is named twice keeps the later time.
        in_order = sorted(assignment.late.extensions, key=assignment.late.extensions.__getitem__)
        entries["late"]["extensions"] = {renamed(one): entries["late"]["extensions"][one] for one in in_order}
    return _written(entries, assignment)


def _entries(assignment: Assignment) -> dict[str, Any]:
    merged = layers.read_merged(assignment.path)
    entries = {key: _plain(node) for key, node in merged.items() if key not in _FOR_THE_AUTHOR}
    for node, scenario in zip(merged["scenarios"].items(), entries["scenarios"], strict=True):
        if "files" in scenario:
            scenario["files"] = dict(read_dialogue(node).files)
    if assignment.is_game:
        entries["rules"] = as_written(assignment.rules)  # with --set applied
    return entries


def _plain(node: Node) -> Any:
    if isinstance(node.value, dict):
        return {key: _plain(value) for key, value in node.value.items()}
    return list(map(_plain, node.value)) if isinstance(node.value, list) else node.value


def _is_hidden(scenario: dict[str, Any]) -> bool:
    return Node(scenario.get("hidden", "false"), "", 0).flag()


def _without(hidden: set[str], names: str | list[str]) -> str | list[str]:
    if isinstance(names, str):
        return "" if names in hidden else names
    return [name for name in names if name not in hidden]


def _written(entries: dict[str, Any], assignment: Assignment) -> bytes:
    # Only double quotes keep every character.
    text = yaml.safe_dump(entries, default_style='"', allow_unicode=True, sort_keys=False).encode()
    if len(text) > layers.MAX_BYTES:
        raise GraderError(
            f"With its input files, {assignment.path} is over {layers.MAX_BYTES // 1_000_000} MB, "
            "too large to export. Use smaller files."
        )
    with tempfile.TemporaryDirectory() as folder:  # a fault should show now, and not on the platform
        copy = Path(folder, f"{assignment.name}.yaml")
        copy.write_bytes(text)
        load_assignment(copy)
    return text
