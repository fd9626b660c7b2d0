"""The rules of a guessing game, and scenarios written relative to them."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple


@dataclass(frozen=True)
class Rules:
    low: int = 1
    high: int = 100
    turns: int | None = 10
    is_unlimited: bool = False  # whether the game must have no limit; with only turns=None, it may have any
    has_hints: bool = True
    asks_to_go_on: bool = False
    refuses_outside: bool = False
    allows_constant: bool = False

    @property
    def size(self) -> int:
        return self.high - self.low + 1

    @property
    def middle(self) -> int:
        return (self.low + self.high) // 2

    @property
    def first_index(self) -> int:
        """Of the first target that is aimed at: near the middle, but neither it nor its mirror image."""
        return int(self.size * 0.41)

    def __contains__(self, number: int) -> bool:
        return self.low <= number <= self.high

    def is_inner(self, number: int) -> bool:
        """In the range and at neither end, so that no sound or off-by-one validation refuses it."""
        return self.low < number < self.high

    def misses(self, target: int, count: int, low: int | None = None, high: int | None = None) -> list[int]:
        """Wrong guesses that close in on the target from both sides, staying between `low` and `high`.

        They all differ and agree with every hint so far, so a program that refuses pointless guesses
        accepts them. Only when the range has too few is the last one repeated.
        """
        below = range((self.low if low is None else low) + 1, target)
        above = range((self.high if high is None else high) - 1, target, -1)
        from_below = min(len(below), max((count + 1) // 2, count - len(above)))
        from_above = min(len(above), count - from_below)
        pairs = zip_longest(_spread(below, from_below), _spread(above, from_above))
        guesses = [guess for pair in pairs for guess in pair if guess is not None]
        filler = guesses[-1] if guesses else (self.low if target > self.low else self.high)
        return guesses + [filler] * (count - len(guesses))


def _spread(numbers: range, count: int) -> list[int]:
    return [numbers[(step + 1) * len(numbers) // (count + 1)] for step in range(count)]


class Amount(NamedTuple):
    """A number as a scenario writes it: an offset from a named value, or from zero."""

    anchor: str | None
    offset: int

    def value(self, rules: Rules, target: int = 0) -> int | None:
        """None for an amount that counts turns, when the rules set no limit."""
        if self.anchor is None:
            return self.offset
        base: int | None = target if self.anchor == "target" else getattr(rules, self.anchor)
        return None if base is None else base + self.offset


@dataclass(frozen=True)
class Misses:
    count: Amount


class Scenario(NamedTuple):
    name: str
    purpose: str
    target: Amount
    steps: tuple[Amount | Misses, ...]

    def wanted_target(self, rules: Rules) -> int:
        return self.target.value(rules) or 0

    def guesses(self, rules: Rules, target: int) -> list[int] | None:
        """What to type against this target; None if it counts turns and the rules set no limit."""
        guesses: list[int] = []
        for position, step in enumerate(self.steps):
            amount = (step.count if isinstance(step, Misses) else step).value(rules, target)
            if amount is None:
                return None
            if isinstance(step, Amount):
                guesses.append(amount)
                continue
            steps_to_come = len(self.steps) - position - 1
            room = (rules.turns or rules.size) - len(guesses) - steps_to_come
            low = max([rules.low, *(guess for guess in guesses if guess < target)])
            high = min([rules.high, *(guess for guess in guesses if guess > target)])
            guesses += rules.misses(target, max(0, min(amount, room)), low, high)
        return guesses[: guesses.index(target) + 1] if target in guesses else guesses
