"""Reading a guessing game's rules, from the assignment file and from --set."""

from collections.abc import Mapping
from dataclasses import replace

from grader.errors import suggest
from grader.files.yaml_nodes import Node
from grader.rules import Rules

_SWITCHES = {
    "hints": "has_hints",
    "asks-to-go-on": "asks_to_go_on",
    "refuses-outside": "refuses_outside",
    "constant-secret": "allows_constant",
}
RULE_NAMES = ("low", "high", "turns", *_SWITCHES)
MAX_GUESSES = 1000
MIN_RANGE = 5  # any fewer leaves no inner guess on each side of a target


def read_rules(node: Node, settings: Mapping[str, object]) -> Rules:
    rules = _sound(_changed(Rules(), node.mapping(RULE_NAMES)), node)
    # Line 0 stands for the command line.
    given = {key: Node(str(value).strip(), f"--set {key}={value}", 0) for key, value in settings.items()}
    for key, setting in given.items():
        if key not in RULE_NAMES:
            raise setting.error(f"there is no such rule. {suggest(key, RULE_NAMES)}")
    return _sound(_changed(rules, given), Node("", "--set", 0))


def as_written(rules: Rules) -> dict[str, str]:
    turns = "unlimited" if rules.is_unlimited else rules.turns
    switches = {key: getattr(rules, name) for key, name in _SWITCHES.items()}
    values = {"low": rules.low, "high": rules.high, "turns": turns, **switches}
    return {key: str(value).lower() for key, value in values.items()}


def _changed(rules: Rules, values: Mapping[str, Node]) -> Rules:
    for key, value in values.items():
        if key in _SWITCHES:
            rules = replace(rules, **{_SWITCHES[key]: value.flag()})
        elif key == "turns":
            is_unlimited = value.text().lower() == "unlimited"
            turns = None if is_unlimited or value.is_none else value.integer()
            rules = replace(rules, turns=turns, is_unlimited=is_unlimited)
        elif key == "low":
            rules = replace(rules, low=value.integer())
        else:
            rules = replace(rules, high=value.integer())
    return rules


def _sound(rules: Rules, node: Node) -> Rules:
    if rules.size < MIN_RANGE:
        raise node.error(
            f"the range {rules.low} to {rules.high} is too small. It needs at least {MIN_RANGE} numbers."
        )
    if rules.turns is not None and not 1 <= rules.turns <= MAX_GUESSES:
        raise node.error(f"turns must be from 1 to {MAX_GUESSES}, or none, or unlimited.")
    if not rules.has_hints and rules.size > MAX_GUESSES:
        raise node.error(f"with no hints, the range may hold at most {MAX_GUESSES} numbers.")
    return rules
