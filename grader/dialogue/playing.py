"""Playing one scenario's input to a program. Nothing is judged here."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.assignment.dialogues import Dialogue, EndInput, Exits, Send, Step
from grader.languages.chance import Chance
from grader.languages.program import Exchange, Program, Run, Setup
from grader.terminal.limits import Ending

_PAUSE = re.compile(r"\b(?:press|hit)\b.{0,12}\b(?:enter|return|key)\b[^\n]*\s*\Z", re.IGNORECASE)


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

    @property
    def ending(self) -> Ending:
        return self.moments[-1].ending

    @property
    def draws(self) -> list[tuple[int, int]]:
        return [draw for exchange in self.exchanges for draw in exchange.events.draws]

    def replayed(self, dialogue: Dialogue, until_step: int) -> "Conversation":
        steps = dialogue.steps[: until_step + 1]
        return converse(self.program, replace(dialogue, steps=steps), self.chance, is_impatient=True)


def setup_of(dialogue: Dialogue) -> Setup:
    return Setup(dialogue.arguments, {name: text.encode() for name, text in dialogue.files.items()})


def converse(
    program: Program, dialogue: Dialogue, chance: Chance, is_impatient: bool = False
) -> Conversation:
    for _ in range(2):  # the wall clock may run out once because the machine is busy
        with program.run(chance, is_impatient, setup_of(dialogue)) as run:
            moments = _take_steps(run, dialogue.steps)
        if run.ending.kind != "timeout":
            break
    return Conversation(program, dialogue, chance, tuple(run.exchanges), tuple(moments))


def _take_steps(run: Run, steps: Sequence[Step]) -> list[Moment]:
    moments, start = [], 0
    for step in steps:
        untyped = None
        if isinstance(step, Send):
            start = len(run.exchanges) if step.lines else start
            for line in step.lines:
                if not run.is_waiting:
                    untyped = line
                    break
                run.type(line)
        elif isinstance(step, EndInput) and run.is_waiting:
            run.end_input()
        elif isinstance(step, Exits) and run.is_waiting and _PAUSE.search(run.exchanges[-1].output):
            run.type("")
        output = "\n".join(exchange.output for exchange in run.exchanges[start:])
        moments.append(Moment(output, range(start, len(run.exchanges)), run.ending, untyped))
        if untyped is not None or run.ending.is_misbehaviour:
            break
    return moments
