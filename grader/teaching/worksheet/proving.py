"""Running an item's code, and holding it to the rules of the game."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from grader.errors import GraderError
from grader.languages.pseudocode.errors import ParseError, RunError
from grader.languages.pseudocode.interpreter import Host, run
from grader.languages.pseudocode.parser import parse
from grader.languages.pseudocode.tree import Block, Value
from grader.teaching.worksheet.game import CORRECT, TOO_HIGH, TOO_LOW, Code, Setting

Symptom = Literal["unreadable", "error", "stops early", "goes on", "wrong clue", "wrong count"]

_MOST_STEPS = 300


class ProofError(GraderError):
    pass


def prove(holds: object, claim: str) -> None:
    if not holds:
        raise ProofError(
            f"No worksheet was written, because running it did not confirm this answer: {claim} "
            "That is a fault in the grader. Please report it, and try another --seed."
        )


class _EndlessError(Exception):
    pass


@dataclass
class Outcome(Host):
    typed: Sequence[int]
    replies: list[list[str]] = field(default_factory=lambda: [[]])  # before any input, then after each
    variables: Mapping[str, Value] = field(default_factory=dict)
    ending: Literal["finished", "error", "goes on"] = "finished"
    steps: int = 0

    @property
    def reads(self) -> int:
        return len(self.replies) - 1

    @property
    def said(self) -> list[str]:
        return [line for reply in self.replies for line in reply]

    def read_line(self) -> str:
        if self.reads == len(self.typed):
            raise _EndlessError
        self.replies.append([])
        return str(self.typed[self.reads - 1])

    def write_line(self, text: str) -> None:
        self.replies[-1].append(text)

    def step(self, line: int, variables: Mapping[str, Value], condition: bool | None) -> None:
        self.variables = variables
        self.steps += 1
        if self.steps > _MOST_STEPS:
            raise _EndlessError


def outcome_of(code: Iterable[str], typed: Sequence[int] = ()) -> Outcome:
    return _run(parse("\n".join(code)), typed)


def symptom_of(code: Code, setting: Setting) -> Symptom | None:
    """The first way in which the code breaks the rules of the game; None if it keeps them all."""
    try:
        program = parse("\n".join(code))
    except ParseError:
        return "unreadable"
    below, above = setting.secret - 1, setting.secret + 1
    for misses in ([below, above], [], [above], [below], [setting.highest, 1, *[above, below] * 5]):
        if symptom := _symptom(_run(program, [*misses, setting.secret]), setting.secret):
            return symptom
    return None


def _run(program: Block, typed: Sequence[int]) -> Outcome:
    outcome = Outcome(typed)
    try:
        run(program, outcome)
    except RunError:
        outcome.ending = "error"
    except _EndlessError:
        outcome.ending = "goes on"
    return outcome


def _symptom(outcome: Outcome, secret: int) -> Symptom | None:
    if outcome.ending != "finished":
        return outcome.ending
    if outcome.reads < len(outcome.typed):
        return "stops early"
    clues = [[TOO_LOW if guess < secret else TOO_HIGH] for guess in outcome.typed[:-1]]
    *replies, win = outcome.replies
    if replies != [[], *clues] or len(win) != 1 or not win[0].startswith(CORRECT):
        return "wrong clue"
    return None if win == [f"{CORRECT} {len(outcome.typed)}"] else "wrong count"
