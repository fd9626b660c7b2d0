"""A scenario in words, for messages and for the test plan."""

import shlex

from grader.assignment.dialogues import (
    AsksAgain,
    Dialogue,
    EndInput,
    Exits,
    Expect,
    Number,
    Pattern,
    Send,
    Text,
)
from grader.in_words import listed
from grader.languages.program import END_OF_INPUT
from grader.results import PlannedPlay, PlannedStep


def described(what: Text | Number | Pattern) -> str:
    if isinstance(what, Number):
        return f"the number {what.written}" + (f" (give or take {what.within:g})" if what.within else "")
    if isinstance(what, Pattern):
        return f"text that matches the pattern {what.regex}"
    return " or ".join(f"'{choice.strip()}'" for choice in what.choices)


def setup_in_words(dialogue: Dialogue) -> str:
    draws = dialogue.draws
    parts = {
        "Arguments": shlex.join(dialogue.arguments),
        "Input files": listed(dialogue.files),
        "Random draws": ", ".join(map(str, draws.values)) if draws else "",
    }
    return " ".join(f"{label}: {text}." for label, text in parts.items() if text)


def planned_dialogue(dialogue: Dialogue) -> PlannedPlay:
    rows: list[tuple[str, list[str]]] = [("", [])]
    for step in dialogue.steps:
        if isinstance(step, Send):
            rows += [(line or "Enter", []) for line in step.lines]
        elif isinstance(step, EndInput):
            rows.append((END_OF_INPUT, []))
        else:
            rows[-1][1].append(_demand(step))
    steps = (
        PlannedStep(typed, " ".join(said) or "Takes the input.") for typed, said in rows if typed or said
    )
    return PlannedPlay(dialogue.name, dialogue.purpose, None, tuple(steps), setup_in_words(dialogue))


def _demand(step: Expect | AsksAgain | Exits) -> str:
    if isinstance(step, Expect):
        return f"{'Prints' if step.is_wanted else 'Does not print'} {described(step.what)}."
    if isinstance(step, AsksAgain):
        return "Waits for more input."
    return "Ends." if step.status is None else f"Ends with exit status {step.status}."
