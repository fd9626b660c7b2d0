"""A game as it was played: facts, and no verdicts."""

from __future__ import annotations

from dataclasses import dataclass

from grader.languages.chance import Chance
from grader.languages.program import Exchange
from grader.terminal.limits import Ending


@dataclass(frozen=True)
class Turn:
    number: int  # counting from 1
    guess: int
    request: str  # what was printed between the input before and this guess
    reply: str  # all that followed, up to the next guess, the exit or the next game
    is_over: bool = False  # whether the game ended here
    is_stuck: bool = False  # whether that was only because we could not answer a question
    was_cut_off: bool = False  # whether it did so although we said yes to going on
    exchanges: range = range(0)  # where the reply stands among the game's exchanges
    draws: int = 0


@dataclass(frozen=True, eq=False)
class Game:
    chance: Chance
    target: int | None  # None if it was not known when the game was played
    exchanges: tuple[Exchange, ...]
    answers: int  # how many inputs came before the first guess
    turns: tuple[Turn, ...]
    ending: Ending

    @property
    def opening(self) -> str:
        return "\n".join(exchange.output for exchange in self.exchanges[: self.answers + 1])

    @property
    def typed(self) -> list[str]:
        """Every line, in order: `typed[at]` answers the output of `exchanges[at]`."""
        return [exchange.typed or "" for exchange in self.exchanges[1:]]

    @property
    def guesses(self) -> tuple[int, ...]:
        return tuple(turn.guess for turn in self.turns)

    @property
    def is_sound(self) -> bool:
        """A game that crashes, hangs or floods counts against no-crash alone."""
        return not self.ending.is_misbehaviour

    @property
    def is_over(self) -> bool:
        return bool(self.turns) and self.turns[-1].is_over

    @property
    def right_guess(self) -> Turn | None:
        return next((turn for turn in self.turns if turn.guess == self.target), None)

    @property
    def misses(self) -> list[Turn]:
        """The wrong guesses after which the game went on."""
        return [turn for turn in self.turns if turn.guess != self.target and not turn.is_over]

    @property
    def draws(self) -> list[tuple[int, int]]:
        """The draws made until the first guess was answered. One of them may be the target."""
        until = self.turns[0].exchanges.start + 1 if self.turns else None
        return [draw for exchange in self.exchanges[:until] for draw in exchange.events.draws]

    @property
    def seeds(self) -> list[int]:
        return [seed for exchange in self.exchanges for seed in exchange.events.seeds]
