"""Telling a program's answer from a number in its prompt, or from its echo of what was typed.

Where a number stands only suggests what it is. Playing again with other input shows it: an echo always
follows the input, a prompt's number never moves, and an answer does neither.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import Literal

from grader.assignment.dialogues import Dialogue, Send
from grader.dialogue.numerals import Numeral, numerals_in
from grader.dialogue.playing import Conversation

Role = Literal["answer", "prompt", "echo", "perhaps prompt", "perhaps echo", "perhaps label"]

_SENTENCE = re.compile(r"(?:[^\n.!?]|[.!?](?![ \t]+[^\s(\[])(?!$))+[.!?]*", re.MULTILINE)
_REQUEST = re.compile(
    r"(?:^\W*|[,;:] +|\b(?:please|now|or|so) )"
    r"(?:enter|type|input|give|choose|pick|select|press|try|guess)\b(?!:)",
    re.IGNORECASE,
)
_MENU_ITEM = re.compile(r"^[ \t]*[\[(]?\d+(?:[\]).:]| -) +[^\W\d].*", re.MULTILINE)
_SAYS_IT_WAS_TYPED = re.compile(
    r"(?:^|[.!,] +)\W*you(?: have|'ve)? (?:entered|typed|chose|picked|gave)\W*\Z",
    re.IGNORECASE | re.MULTILINE,
)
_NUMBERED_LINE = re.compile(r"^[ \t]*(\d{1,4})[.)] +\S", re.MULTILINE)
_MOST_INPUTS_VARIED = 4
_FAR = 7


@dataclass(frozen=True)
class _Input:
    """A number that the scenario gives the program."""

    step: int | None  # None for an argument
    line: int
    numeral: Numeral

    @property
    def value(self) -> Decimal:
        return self.numeral.values[0]


class Reply:
    """The output that one step looks at."""

    def __init__(self, conversation: Conversation, step: int) -> None:
        self._conversation = conversation
        self._step = step
        self._moment = conversation.moments[step]
        self._inputs = list(_inputs_of(conversation.dialogue, step))
        self._varied: dict[tuple[_Input, Decimal], list[Numeral] | None] = {}
        self.numerals = numerals_in(self._moment.output)

    def role_of(self, numeral: Numeral, may_be_echo: bool = False) -> Role:
        if not may_be_echo and self._is_echo(numeral):
            others = (other for other in self.numerals if other != numeral and not self._place_of(other))
            has_answer = any(self.moves(other) and not self._is_echo(other) for other in others)
            return "echo" if has_answer or self._is_said_to_be_typed(numeral) else "perhaps echo"
        place = self._place_of(numeral)
        return place if place and not self.moves(numeral) else "answer"

    def moves(self, numeral: Numeral) -> bool | None:
        """Whether other input gives another number there; None if no other input could be tried."""
        return self._moves_with(self._inputs, numeral)

    def moves_with_latest_line(self, numeral: Numeral) -> bool | None:
        return self._moves_with([given for given in self._inputs if given.step == self._step], numeral)

    def _moves_with(self, inputs: list[_Input], numeral: Numeral) -> bool | None:
        was_tried = False
        for given in inputs[::-1][:_MOST_INPUTS_VARIED]:
            for _, other in self._with_other_values(given, numeral):
                if other.values != numeral.values:
                    return True
                was_tried = True
        return False if was_tried else None

    def _is_echo(self, numeral: Numeral) -> bool:
        alike = [given for given in self._inputs if given.value in numeral.values]
        for given in alike[-_MOST_INPUTS_VARIED:]:
            follows = [value in other.values for value, other in self._with_other_values(given, numeral)]
            if all(follows) and (follows or self._is_said_to_be_typed(numeral)):
                return not self._builds_up(given, numeral)
        return False

    def _is_said_to_be_typed(self, numeral: Numeral) -> bool:
        return _SAYS_IT_WAS_TYPED.search(self._moment.output[: numeral.start][-200:]) is not None

    def _builds_up(self, given: _Input, numeral: Numeral) -> bool:
        """The total of one number follows it as an echo does, until the same input is given twice."""
        dialogue, place = self._conversation.dialogue, self.numerals.index(numeral)
        sends = [
            at
            for at, step in enumerate(dialogue.steps)
            if isinstance(step, Send) and given.step is not None and at <= given.step
        ]
        for first in sends[-2:]:  # a menu needs its choice again too
            again = tuple(dialogue.steps[at] for at in sends if at >= first)
            steps = (*dialogue.steps[:first], *again, *dialogue.steps[first:])
            numerals = self._numerals_in(replace(dialogue, steps=steps), self._step + len(again))
            if numerals and given.value not in numerals[place].values:
                return True
        return False

    def _with_other_values(self, given: _Input, numeral: Numeral) -> Iterator[tuple[Decimal, Numeral]]:
        """Each other value for the input, with the number that then stands in the same place."""
        values = [one.value for one in self._inputs]
        others = (max(values) + _FAR, min(values) - _FAR, -given.value, given.value + 1, given.value - 1)
        for value in dict.fromkeys(other for other in others if other != given.value):
            if (given, value) not in self._varied:
                self._varied[given, value] = self._numerals_in(
                    _changed(self._conversation.dialogue, given, value), self._step
                )
            if numerals := self._varied[given, value]:
                yield value, numerals[self.numerals.index(numeral)]

    def _numerals_in(self, dialogue: Dialogue, step: int) -> list[Numeral] | None:
        """None if the program then takes another course, so that places cannot be compared."""
        again = self._conversation.replayed(dialogue, step)
        moment = again.moments[-1]
        if (
            len(again.moments) <= step
            or moment.untyped is not None
            or moment.ending.kind != self._moment.ending.kind
        ):
            return None
        numerals = numerals_in(moment.output)
        return numerals if len(numerals) == len(self.numerals) else None

    def _place_of(self, numeral: Numeral) -> Role | None:
        """What it seems to be by where it stands; None if that is in no prompt."""
        return next((role for start, end, role in self._prompts if start <= numeral.start < end), None)

    @cached_property
    def _prompts(self) -> list[tuple[int, int, Role]]:
        exchanges, start = self._conversation.exchanges, 0
        spans: list[tuple[int, int, Role]] = []
        for at in self._moment.exchanges:
            text = exchanges[at].output
            if at + 1 < self._moment.exchanges.stop or self._moment.ending.kind == "waiting":
                # After a draw, the same words may well be news.
                before = "" if at == 0 or exchanges[at].events.draws else exchanges[0].output
                spans += [(start + a, start + b, role) for a, b, role in _prompts_in(text, before)]
            start += len(text) + 1
        numbered = {int(line[1]): line.span(1) for line in _NUMBERED_LINE.finditer(self._moment.output)}
        in_a_list = (span for number, span in numbered.items() if {number - 1, number + 1} & numbered.keys())
        return [*spans, *((*span, "perhaps label") for span in in_a_list)]


def _prompts_in(text: str, opening: str) -> Iterator[tuple[int, int, Role]]:
    """The parts of an output that lead up to a read, the surest first."""
    sentences = [found for found in _SENTENCE.finditer(text) if found[0].strip()]
    for sentence in sentences[-3:]:
        if request := _REQUEST.search(sentence[0]):
            yield sentence.start() + request.start(), sentence.end(), "prompt"
    yield from ((*item.span(), "prompt") for item in _MENU_ITEM.finditer(text) if item[0] in opening)
    for sentence in reversed(sentences):
        if sentence[0].strip() not in opening:
            break
        is_last = sentence is sentences[-1]
        yield sentence.start(), sentence.end(), "prompt" if is_last else "perhaps prompt"
    if sentences and sentences[-1][0].rstrip(" \t)]").endswith((":", "?", ">")):
        last = sentences[-1]
        yield last.start() + last[0].partition("(")[0].rfind(", ") + 1, last.end(), "perhaps prompt"


def _inputs_of(dialogue: Dialogue, until_step: int) -> Iterator[_Input]:
    sent = [
        (at, step.lines) for at, step in enumerate(dialogue.steps[: until_step + 1]) if isinstance(step, Send)
    ]
    for step, lines in [(None, dialogue.arguments), *sent]:
        for at, line in enumerate(lines):
            yield from (_Input(step, at, numeral) for numeral in numerals_in(line))


def _changed(dialogue: Dialogue, given: _Input, value: Decimal) -> Dialogue:
    def with_value(lines: tuple[str, ...]) -> tuple[str, ...]:
        line, numeral = lines[given.line], given.numeral
        return (
            *lines[: given.line],
            f"{line[: numeral.start]}{value:f}{line[numeral.end :]}",
            *lines[given.line + 1 :],
        )

    if given.step is None:
        return replace(dialogue, arguments=with_value(dialogue.arguments))
    steps = (
        Send(with_value(step.lines)) if at == given.step and isinstance(step, Send) else step
        for at, step in enumerate(dialogue.steps)
    )
    return replace(dialogue, steps=tuple(steps))
