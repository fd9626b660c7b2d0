"""Turning an assignment file into an Assignment, with errors that name the file and the line."""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from grader.assignment import layers
from grader.assignment.game_rules import MAX_GUESSES, read_rules
from grader.assignment.model import (
    COMMON_CHECKS,
    LANGUAGE_NAMES,
    PAPER_SIZES,
    PHRASE_KINDS,
    Assignment,
    built_in_checks,
)
from grader.assignment.rubric import read_rubric
from grader.assignment.samples import read_samples, read_solutions
from grader.errors import GraderError, suggest
from grader.files.yaml_nodes import Node
from grader.rules import Amount, Misses, Rules, Scenario

if TYPE_CHECKING:  # most assignments have neither, so these are imported only when needed
    from grader.assignment.dialogues import Dialogue
    from grader.assignment.late import LatePolicy

_AMOUNT = re.compile(r"([a-z]+)?\s*(?:([-+])?\s*([0-9]{1,9}))?")


def load_assignment(
    name: str | Path | None = None, settings: Mapping[str, object] | None = None
) -> Assignment:
    """Read a YAML file or a bundled assignment. `settings` change its rules, as --set does."""
    path = layers.find(str(name or layers.default_name()), Path())
    entries = layers.read_merged(path)

    def entry(key: str, default: str = "") -> Node:
        return entries.get(key, Node(default, str(path), 1))

    rules = read_rules(entry("rules"), settings or {})
    languages = tuple(item.one_of(LANGUAGE_NAMES) for item in entry("languages").items()) or LANGUAGE_NAMES
    stepped = [node for node in entry("scenarios").items() if "steps" in node.mapping()]
    written = [_scenario(node) for node in entry("scenarios").items() if "steps" not in node.mapping()]
    scenarios, notes = _playable(written, rules, entry("scenarios")) if written else ((), ())
    if settings and not written:
        raise GraderError(f"--set changes the rules of a guessing game, and {path.name} is not one.")
    dialogues = list(map(_dialogue, stepped))
    rubric = read_rubric(entry("rubric"), stepped, built_in_checks(rules) if written else COMMON_CHECKS)
    solutions = read_solutions(entry("solution"))
    return Assignment(
        name=path.stem,
        title=entry("title", path.stem).text(),
        path=path,
        rules=rules,
        rubric=rubric.points,
        manual=rubric.manual,
        late=_late_policy(entries["late"]) if "late" in entries else None,
        scenarios=scenarios,
        dialogues=tuple(dialogue for dialogue in dialogues if dialogue.name in rubric.points),
        solutions=solutions,
        samples=read_samples(entry("samples"), solutions, {*rubric.points, *rubric.dropped}),
        demands=_demands(entry("demands"), [*written, *dialogues], [*scenarios, *dialogues]),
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


def _dialogue(node: Node) -> Dialogue:
    from grader.assignment.dialogues import read_dialogue

    return read_dialogue(node)


def _late_policy(node: Node) -> LatePolicy | None:
    from grader.assignment.late import read_late_policy

    return read_late_policy(node)


def _scenario(node: Node) -> Scenario:
    entries = node.mapping(layers.GAME_SCENARIO_KEYS, required=("target", "guesses"), what="scenario")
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
    node: Node, written: list[Scenario | Dialogue], playable: list[Scenario | Dialogue]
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
    return tuple(flag for item in node.items() for flag in item.words())
