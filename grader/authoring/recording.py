"""From a play of the reference solution to a scenario that other wording passes too.

Only numbers that the program worked out are demanded. Its words, its constants, its prompts and its
echoes are not.
"""

import json
import random
import re
import shlex
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from grader.assignment.dialogues import Dialogue, Draws, EndInput, Send
from grader.dialogue.answers import Reply
from grader.dialogue.drawing import RAW_SOURCE, chance_with
from grader.dialogue.numerals import Numeral, numerals_in
from grader.dialogue.playing import Conversation, converse
from grader.files.escapes import printable
from grader.languages.program import Program

_DRAWS_IN_STOCK = 200
_MOST_DRAWS_TRIED = 20
_LONGEST_COMMENT = 70
_YAML_WORDS = ("null", "true", "false")
_STRING = re.compile(r'"[^"\n]*"|\'[^\'\n]*\'')


def stock_of_draws(bounds: tuple[int, int], seed: int) -> Draws:
    (low, high), generator = bounds, random.Random(seed)
    return Draws(low, high, tuple(generator.randint(low, high) for _ in range(_DRAWS_IN_STOCK)))


class Recording:
    def __init__(self, program: Program, played: Dialogue, seed: int) -> None:
        """`played` holds only what was typed."""
        self._program, self._seed = program, seed
        # Sending nothing gives the opening a step of its own.
        self._played = replace(played, steps=(Send(()), *played.steps))
        made = self._play(played.draws).draws
        self._draws = _draws_made(played.draws, made)
        self._conversation = self._play(self._draws)
        self._other_seeds = [self._play(self._draws, seed + step) for step in (1, 2, 3)]
        self._other_draws = self._with_other_draws(self._draws) if self._draws else {}
        self.is_unsteered = bool(made) and not self._draws
        self._literals = " ".join(
            text for source in program.sources.values() for text in _STRING.findall(source)
        )

    def as_yaml(self) -> str:
        """An entry of `scenarios`."""
        played = self._played
        lines = [f"- name: {_scalar(played.name)}"]
        if played.arguments:
            lines.append(f"  arguments: {_scalar(shlex.join(played.arguments))}")
        if played.files:
            lines += [
                "  files:",
                *(f"    {_scalar(name)}: {_scalar(text)}" for name, text in played.files.items()),
            ]
        if draws := self._draws:
            # One that changes nothing only seeds a generator, and other programs will not make it.
            values = [value for at, value in enumerate(draws.values) if self._other_draws.get(at) != []]
            if values:
                lines.append(f"  draws: {{low: {draws.low}, high: {draws.high}, values: {values}}}")
        lines += ["  steps:", *(f"    {line}" for line in self._steps())]
        return "".join(f"  {line}\n" for line in lines)

    def _steps(self) -> Iterator[str]:
        moments = self._conversation.moments
        for at, (step, moment) in enumerate(zip(self._played.steps, moments, strict=False)):
            expectations = list(dict.fromkeys(self._expectations(at)))
            said = " ".join(printable(moment.output).split())[:_LONGEST_COMMENT]
            comment = f"  # it printed: {said}" if said else ""
            if isinstance(step, Send) and step.lines:
                yield f"- send: {_scalar(step.lines[0])}{comment}"
            elif isinstance(step, EndInput):
                yield f"- end-input{comment}"
            yield from expectations
            if at and at < len(moments) - 1 and not expectations:
                yield "- asks-again"
        ending = moments[-1].ending
        if ending.kind == "waiting":
            yield "- asks-again"
        else:
            yield f"- exits: {ending.number}" if ending.number else "- exits"

    def _expectations(self, at: int) -> Iterator[str]:
        reply = Reply(self._conversation, at)
        steady = [one for one in reply.numerals if not self._differs(reply, one, at, self._other_seeds)]
        answers = (one for one in steady if reply.role_of(one) == "answer")
        return (_expectation(one) for one in answers if self._is_worked_out(reply, one, at))

    def _is_worked_out(self, reply: Reply, numeral: Numeral, at: int) -> bool:
        others = [other for plays in self._other_draws.values() for other in plays]
        if self._differs(reply, numeral, at, others):
            return True
        if moves := reply.moves(numeral):
            return not self._is_progress(reply, numeral, at)
        # Words and files cannot be varied as numbers can.
        may_come_of_text = bool(self._played.files) or (
            moves is None and not self._draws and self._has_input(at)
        )
        return may_come_of_text and numeral.text not in (one.text for one in numerals_in(self._literals))

    def _is_progress(self, reply: Reply, numeral: Numeral, at: int) -> bool:
        """A number such as "2 left": it comes before the end, whatever number was just typed."""
        is_last = at == len(self._conversation.moments) - 1
        return not is_last and reply.moves_with_latest_line(numeral) is False

    def _has_input(self, at: int) -> bool:
        return at > 0 or bool(self._played.arguments)

    def _differs(self, reply: Reply, numeral: Numeral, at: int, others: list[Conversation]) -> bool:
        place = reply.numerals.index(numeral)
        for other in others:
            numerals = numerals_in(other.moments[at].output) if at < len(other.moments) else []
            if len(numerals) == len(reply.numerals) and numerals[place].values != numeral.values:
                return True
        return False

    def _with_other_draws(self, draws: Draws) -> dict[int, list[Conversation]]:
        """For each draw, the plays that go differently when it is changed."""
        changed = {}
        for at, value in enumerate(draws.values[:_MOST_DRAWS_TRIED]):
            others = (
                (*draws.values[:at], end, *draws.values[at + 1 :])
                for end in {draws.low, draws.high} - {value}
            )
            plays = (self._play(replace(draws, values=values)) for values in others)
            changed[at] = [play for play in plays if play.moments != self._conversation.moments]
        return changed

    def _play(self, draws: Draws | None, seed: int | None = None) -> Conversation:
        return converse(self._program, self._played, chance_with(draws, self._seed if seed is None else seed))


def _draws_made(stock: Draws | None, made: list[tuple[int, int]]) -> Draws | None:
    if stock:
        return replace(stock, values=stock.values[: len(made)]) if made else None
    sizes = {size for _, size in made}
    if len(sizes) != 1 or not 1 < max(sizes) < RAW_SOURCE:
        return None
    return Draws(1, max(sizes), tuple(value + 1 for value, _ in made))


def _expectation(numeral: Numeral) -> str:
    value = numeral.values[0]
    entries = [f"number: {value.normalize():f}"]
    if value.as_tuple().exponent != 0:
        # Another program may round it to one place, or to two if it is small.
        within = Decimal("0.05") if abs(value) >= 1 or value.as_tuple().exponent == -1 else Decimal("0.005")
        entries.append(f"within: {within}")
    return f"- expect: {{{', '.join(entries)}}}"


def _scalar(text: str) -> str:
    is_plain = re.fullmatch(r"[A-Za-z][A-Za-z0-9 .]*[A-Za-z0-9]", text) and text.lower() not in _YAML_WORDS
    return text if is_plain else printable(json.dumps(text, ensure_ascii=False))
