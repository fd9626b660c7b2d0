"""Playing one scenario's input to a program. Nothing is judged here."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from grader.assignment.dialogues import Dialogue, EndInput, Exits, Send, Step
from grader.languages.chance import Chance
from grader.languages.program import Exchange, Program, Run, Setup
from grader.terminal.limits import Ending

_PAUSE = re.compile(
    r"(?<!\band )(?<!\bor )(?<!\bthen )\b(?:press|hit)\b.{0,12}\b(?:enter|return|key)\b[^\n]*\s*\Z",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Moment:
    """How things stood once a step was taken."""

    output: str  # since the last send began
    exchanges: range  # where that output stands
    ending: Ending
    untyped: str | None = None  # what could not be typed, as the program had ended


@dataclass(frozen=True)
class Conversation:
    program: Program
    dialogue: Dialogue
    chance: Chance
    exchanges: tuple[Exchange, ...]
    moments: tuple[Moment, ...]  # one for each step, as far as the program went
    passes_pauses: bool  # whether each "Press Enter" was answered, though the scenario has no step for it

    @property
    def ending(self) -> Ending:
        return self.moments[-1].ending

    @property
    def draws(self) -> list[tuple[int, int]]:
        return [draw for exchange in self.exchanges for draw in exchange.events.draws]

    @property
    def outputs(self) -> list[str]:
        return [exchange.output for exchange in self.exchanges]

    @property
    def has_unplanned_pause(self) -> bool:
        """Whether a line was typed where the program only wanted Enter."""
        return any(_PAUSE.search(one.output) and after.typed for one, after in pairwise(self.exchanges))

    def replayed(self, dialogue: Dialogue, until_step: int) -> "Conversation":
        return self._again(replace(dialogue, steps=dialogue.steps[: until_step + 1]), self.chance)

    def under(self, chance: Chance) -> "Conversation":
        return self._again(self.dialogue, chance)

    def _again(self, dialogue: Dialogue, chance: Chance) -> "Conversation":
        return converse(self.program, dialogue, chance, is_impatient=True, passes_pauses=self.passes_pauses)


def setup_of(dialogue: Dialogue) -> Setup:
    return Setup(dialogue.arguments, {name: text.encode() for name, text in dialogue.files.items()})


def converse(
    program: Program,
    dialogue: Dialogue,
    chance: Chance,
    is_impatient: bool = False,
    passes_pauses: bool = False,
) -> Conversation:
    for _ in range(2):  # the wall clock may run out once because the machine is busy
        with program.run(chance, is_impatient, setup_of(dialogue)) as run:
            moments = _take_steps(run, dialogue.steps, passes_pauses)
        if run.ending.kind != "timeout":
            break
    return Conversation(program, dialogue, chance, tuple(run.exchanges), tuple(moments), passes_pauses)


def _take_steps(run: Run, steps: Sequence[Step], passes_pauses: bool) -> list[Moment]:
    def pass_unplanned_pause() -> None:
        if passes_pauses and to_type[:1] != [""]:
            _pass_pause(run)

    to_type = [line for step in steps if isinstance(step, Send) for line in step.lines]
    pass_unplanned_pause()
    moments, start = [], 0
    for step in steps:
        untyped = None
        if isinstance(step, Send):
            start = len(run.exchanges) if step.lines else start
            for line in step.lines:
                if not run.is_waiting:
                    untyped = line
                    break
                run.type(to_type.pop(0))
                pass_unplanned_pause()
        elif isinstance(step, EndInput) and run.is_waiting:
            run.end_input()
        elif isinstance(step, Exits):
            _pass_pause(run)
        output = "\n".join(exchange.output for exchange in run.exchanges[start:])
        moments.append(Moment(output, range(start, len(run.exchanges)), run.ending, untyped))
        if untyped is not None or run.ending.is_misbehaviour:
            break
    return moments


def _pass_pause(run: Run) -> None:
    if run.is_waiting and _PAUSE.search(run.exchanges[-1].output):
        run.type("")
