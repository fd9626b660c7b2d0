"""Which checks an assignment has, and what each is worth."""

from collections.abc import Collection
from typing import NamedTuple

from grader.assignment.model import CHECK_TITLES, LATE_CHECK
from grader.errors import suggest
from grader.files.yaml_nodes import Node

MANUAL_KEYS = ("points", "manual", "title")


class Rubric(NamedTuple):
    points: dict[str, float]
    manual: dict[str, str]  # titles
    dropped: set[str]  # set to none


def read_rubric(node: Node, dialogues: list[Node], built_in: Collection[str]) -> Rubric:
    """A scenario of steps is worth its own `points`, unless the rubric names it."""
    rubric = Rubric({}, {}, set())
    for entries in (dialogue.mapping() for dialogue in dialogues):
        name = _own_name(entries["name"].text(), entries["name"], built_in)
        rubric.points[name] = entries["points"].number() if "points" in entries else 1
    known = [*built_in, *rubric.points]
    for check, value in node.mapping().items():
        if value.is_none:
            rubric.points.pop(check, None)
            rubric.dropped.add(check)
        elif isinstance(value.value, dict):
            rubric.points[check], rubric.manual[check] = _manual_check(check, value)
            _own_name(check, value, known)
        elif check in known:
            rubric.points[check] = value.number()
        elif check in CHECK_TITLES:
            raise value.error(
                f"'{check}' is a check of the guessing game, under other rules. {suggest('', known)}"
            )
        else:
            raise value.error(
                f"unknown key '{check}'. {suggest(check, known)} "
                f"For a check that a person marks, write '{check}: {{points: 2, manual: true}}'."
            )
    if rubric.points.keys() == rubric.manual.keys():
        raise node.error("no check is asked for. Add a 'rubric', or start with 'extends: guess-100'.")
    return rubric


def _own_name(name: str, node: Node, taken: Collection[str]) -> str:
    if name in (*taken, LATE_CHECK):
        raise node.error(f"'{name}' is the name of another check. Choose a different one.")
    return name


def _manual_check(check: str, node: Node) -> tuple[float, str]:
    entries = node.mapping(MANUAL_KEYS)
    if "points" not in entries or "manual" not in entries or not entries["manual"].flag():
        raise node.error(
            f"write '{check}: 2', or '{check}: {{points: 2, manual: true}}' if a person marks it."
        )
    return entries["points"].number(), entries["title"].text() if "title" in entries else check
