"""Turning an assignment file into an Assignment, with errors that name the file and the line."""

import re
import shlex
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from grader.assignment import layers
from grader.assignment.late import read_late_policy
from grader.assignment.model import (
    CHECK_TITLES,
    LANGUAGE_NAMES,
    LATE_CHECK,
    PAPER_SIZES,
    PHRASE_KINDS,
    Assignment,
)
from grader.errors import GraderError, suggest
from grader.files.yaml_nodes import Node
from grader.rules import Amount, Misses, Rules, Scenario

RULE_NAMES = ("low", "high", "turns")
MAX_GUESSES = 1000
MIN_RANGE = 5  # any fewer leaves no inner guess on each side of a target
_AMOUNT = re.compile(r"([a-z]+)?\s*(?:([-+])?\s*([0-9]{1,9}))?")


def load_assignment(name: str | Path, settings: Mapping[str, object] | None = None) -> Assignment:
    """Read a YAML file or a bundled assignment. `settings` change its rules, as --set does."""
    path = layers.find(str(name), Path())
    entries = layers.read_merged(path)

    def entry(key: str, default: str = "") -> Node:
        return entries.get(key, Node(default, str(path), 1))

    rules = _apply_settings(_rules(entry("rules")), settings or {})
    languages = tuple(item.one_of(LANGUAGE_NAMES) for item in entry("languages").items()) or LANGUAGE_NAMES
    written = [_scenario(node) for node in entry("scenarios").items()]
    scenarios, notes = _playable(written, rules, entry("scenarios"))
    rubric, manual = _rubric(entry("rubric"))
    return Assignment(
        name=path.stem,
        title=entry("title", path.stem).text(),
        path=path,
        rules=rules,
        rubric=rubric,
        manual=manual,
        late=read_late_policy(entry("late")),
        scenarios=scenarios,
        demands=_demands(entry("demands"), written, scenarios),
        languages=languages,
        compilers={key: node.text() for key, node in _by_language(entry("compiler"), languages).items()},
        flags={key: _flags(node) for key, node in _by_language(entry("flags"), languages).items()},
        source=entry("source").text() or None,
        ignore=entry("ignore").texts(),
        own_testing=entry("own-testing", "false").flag(),
        paper=entry("paper", "letter").one_of(PAPER_SIZES),
        answers=entries["answers"].texts() if "answers" in entries else None,
        phrases={kind: node.texts() for kind, node in entry("phrases").mapping(PHRASE_KINDS).items()},
        notes=notes,
    )


def _rules(node: Node) -> Rules:
    values = node.mapping(RULE_NAMES)
    rules = Rules()
    if "low" in values:
        rules = replace(rules, low=values["low"].integer())
    if "high" in values:
        rules = replace(rules, high=values["high"].integer())
    if "turns" in values:
        rules = replace(rules, turns=None if values["turns"].is_none else values["turns"].integer())
    if problem := _problem_with(rules):
        raise node.error(problem)
    return rules


def _apply_settings(rules: Rules, settings: Mapping[str, object]) -> Rules:
    for key, given in settings.items():
        value = str(given).strip().lower()
        if key not in RULE_NAMES:
            raise GraderError(f"--set {key}={given}: there is no such rule. {suggest(key, RULE_NAMES)}")
        if key == "turns" and value == "none":
            rules = replace(rules, turns=None)
        elif re.fullmatch(r"[-+]?[0-9]{1,9}", value):
            rules = replace(rules, **{key: int(value)})
        else:
            raise GraderError(f"--set {key}={given}: give a whole number, as in --set {key}=20.")
    if problem := _problem_with(rules):
        raise GraderError(f"--set: {problem}")
    return rules


def _problem_with(rules: Rules) -> str | None:
    if rules.size < MIN_RANGE:
        return f"the range {rules.low} to {rules.high} is too small. It needs at least {MIN_RANGE} numbers."
    if rules.turns is not None and not 1 <= rules.turns <= MAX_GUESSES:
        return f"turns must be from 1 to {MAX_GUESSES}, or none."
    return None


def _rubric(node: Node) -> tuple[dict[str, float], dict[str, str]]:
    """The points by check, and the titles of the manual checks."""
    points, manual = {}, {}
    for check, value in node.mapping().items():
        if isinstance(value.value, dict):
            points[check], manual[check] = _manual_check(check, value)
        elif check in CHECK_TITLES and not value.is_none:
            points[check] = value.number()
        elif not value.is_none:
            raise value.error(
                f"unknown key '{check}'. {suggest(check, CHECK_TITLES)} "
                f"For a check that a person marks, write '{check}: {{points: 2, manual: true}}'."
            )
    if points.keys() == manual.keys():
        raise node.error("no check is asked for. Add a 'rubric', or start with 'extends: guess-100'.")
    return points, manual


def _manual_check(check: str, node: Node) -> tuple[float, str]:
    entries = node.mapping(("points", "manual", "title"))
    if "points" not in entries or "manual" not in entries or not entries["manual"].flag():
        raise node.error(
            f"write '{check}: 2', or '{check}: {{points: 2, manual: true}}' if a person marks it."
        )
    if check in (*CHECK_TITLES, LATE_CHECK):
        raise node.error(f"'{check}' is one of the grader's own checks. Give the manual one another name.")
    return entries["points"].number(), entries["title"].text() if "title" in entries else check


def _scenario(node: Node) -> Scenario:
    entries = node.mapping()
    steps: list[Amount | Misses] = []
    for step in entries["guesses"].items():
        if isinstance(step.value, dict) and step.value:
            count = _amount(step.mapping(["misses"])["misses"], ("turns",))
            if count.offset > MAX_GUESSES or (count.offset < 0 and not count.anchor):
                raise step.error(f"misses must be from 0 to {MAX_GUESSES}.")
            steps.append(Misses(count))
        else:
            steps.append(_amount(step, ("low", "high", "middle", "target")))
    if len(steps) > MAX_GUESSES:
        raise node.error(f"a scenario may have at most {MAX_GUESSES} guesses.")
    return Scenario(
        name=entries["name"].text(),
        purpose=entries["purpose"].text() if "purpose" in entries else "",
        target=_amount(entries["target"], ("low", "high", "middle")),
        steps=tuple(steps),
    )


def _amount(node: Node, anchors: tuple[str, ...]) -> Amount:
    found = _AMOUNT.fullmatch(" ".join(node.text().lower().split()))
    anchor, sign, digits = found.groups() if found else (None, None, None)
    if anchor and anchor not in anchors:
        raise node.error(f"'{anchor}' is not known here. {suggest(anchor, anchors)}")
    if not (anchor or digits) or (anchor and digits and not sign):
        raise node.error(
            f"'{node.text()}' is not a whole number, nor a name with an offset, like {anchors[-1]}-1."
        )
    return Amount(anchor, int(f"{sign or ''}{digits or 0}"))


def _playable(
    written: list[Scenario], rules: Rules, node: Node
) -> tuple[tuple[Scenario, ...], tuple[str, ...]]:
    """The scenarios that make sense under the rules, and a note for each whose target is out of range."""
    playable, notes = [], []
    for scenario in written:
        target = scenario.wanted_target(rules)
        if target not in rules:
            notes.append(
                f"The scenario '{scenario.name}' is left out: its target, {target}, "
                f"is outside {rules.low} to {rules.high}."
            )
        elif scenario.guesses(rules, target):
            playable.append(scenario)
    if not playable:
        raise node.error(" ".join(["no scenario can be played under these rules.", *notes]))
    return tuple(playable), tuple(notes)


def _demands(
    node: Node, written: list[Scenario], playable: tuple[Scenario, ...]
) -> dict[str, tuple[str, ...]]:
    known = [scenario.name for scenario in written]
    demands = {}
    for demand, names in node.mapping().items():
        if names.is_none:
            continue
        wanted = known if names.value == "all" else names.texts()
        for name in wanted:
            if name not in known:
                raise names.error(f"no scenario is named '{name}'. {suggest(name, known)}")
        if covering := tuple(scenario.name for scenario in playable if scenario.name in wanted):
            demands[demand] = covering
    return demands


def _by_language(node: Node, languages: tuple[str, ...]) -> dict[str, Node]:
    """A setting given for each language, or once for the first language that the assignment allows."""
    if isinstance(node.value, dict):
        return node.mapping(LANGUAGE_NAMES)
    return {languages[0]: node} if node.value else {}


def _flags(node: Node) -> tuple[str, ...]:
    try:
        return tuple(flag for text in node.texts() for flag in shlex.split(text))
    except ValueError:
        raise node.error("a quote in these flags is never closed.") from None
