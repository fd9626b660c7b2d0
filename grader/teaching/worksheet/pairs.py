"""Matching pairs. Each meaning is also a test, which its own line must pass and every other must fail."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from grader.teaching.worksheet import game
from grader.teaching.worksheet.game import Setting
from grader.teaching.worksheet.model import Pair
from grader.teaching.worksheet.proving import outcome_of, prove

_COUNT = 6  # before the line under test runs
_MOVED = 5  # the secret number starts this far off, so that setting it shows as a change


@dataclass(frozen=True)
class Effect:
    """What a line did in three runs: with a guess below the secret number, on it, and above it."""

    said: list[list[str]]
    reads: list[int]
    changes: dict[str, object]  # in the first run
    typed: int  # first, in that run
    secret: int


class Meaning(NamedTuple):
    words: str
    reason: str
    fits: Callable[[Effect], bool]


MEANINGS = {
    game.SET_SECRET: Meaning(
        "Fixes the number that has to be found.",
        "It puts a number in `secret`.",
        lambda did: did.changes == {"secret": did.secret},
    ),
    game.START: Meaning(
        "Gets the counter ready for a new game.",
        "A new game has had 0 guesses.",
        lambda did: did.changes == {"count": 0},
    ),
    game.ADD: Meaning(
        "Records that one more guess was made.",
        "`count` becomes its old value plus 1.",
        lambda did: did.changes == {"count": _COUNT + 1},
    ),
    "SUBTRACT 1 FROM count": Meaning(
        "Makes the counter go down.", "SUBTRACT takes away.", lambda did: did.changes == {"count": _COUNT - 1}
    ),
    game.ASK: Meaning(
        "Stores the player's next try.",
        "What is typed goes into `guess`.",
        lambda did: did.changes == {"guess": did.typed} and did.reads == [1, 1, 1],
    ),
    "INPUT secret": Meaning(
        "Lets the player write over the hidden number.",
        "What is typed goes into `secret`.",
        lambda did: did.changes == {"secret": did.typed},
    ),
    "OUTPUT count": Meaning(
        "Shows how many guesses were made.",
        "It shows the value of `count`.",
        lambda did: did.said == [[str(_COUNT)]] * 3,
    ),
    "OUTPUT secret": Meaning(
        "Gives the answer away.",
        "It shows the value of `secret`.",
        lambda did: did.said == [[str(did.secret + _MOVED)]] * 3,
    ),
    game.IF_LOW: Meaning(
        "Checks whether the guess is too small.",
        '< means "is less than".',
        lambda did: did.said == [["yes"], [], []],
    ),
    game.IF_HIGH: Meaning(
        "Checks whether the guess is too big.",
        '> means "is greater than".',
        lambda did: did.said == [[], [], ["yes"]],
    ),
    "IF guess = secret THEN": Meaning(
        "Checks, just once, for a win.",
        "IF tests once, and does not loop.",
        lambda did: did.said == [[], ["yes"], []],
    ),
    game.LOOP: Meaning(
        "Goes round until the player wins.",
        "It stops when the two numbers are equal.",
        lambda did: did.reads == [3, 1, 2],
    ),
    "REPEAT UNTIL guess ≠ secret": Meaning(
        "Stops looping at any wrong guess.", '≠ means "is not equal to".', lambda did: did.reads == [1, 2, 1]
    ),
    "REPEAT UNTIL guess > secret": Meaning(
        "Stops looping only when a guess is too big.",
        "It stops when `guess > secret` is true.",
        lambda did: did.reads == [2, 3, 1],
    ),
    "REPEAT 3 TIMES": Meaning(
        "Goes round a fixed number of times.",
        "It counts turns, and tests nothing.",
        lambda did: did.reads == [3, 3, 3],
    ),
}


def pairs(setting: Setting, random: Random, count: int) -> list[Pair]:
    meanings = dict(random.sample(list(MEANINGS.items()), count))
    effects = {line: _effect(line, setting) for line in meanings}
    for line, meaning in meanings.items():
        fitting = [one for one, effect in effects.items() if meaning.fits(effect)]
        prove(fitting == [line], f"only '{line}' fits '{meaning.words}'")
    places = list(range(count))
    while any(place == row for row, place in enumerate(places)):  # no meaning stands beside its own line
        random.shuffle(places)
    return [
        Pair(setting.line(line), meaning.words, place, setting.sentence(meaning.reason))
        for (line, meaning), place in zip(meanings.items(), places, strict=True)
    ]


def _effect(line: str, setting: Setting) -> Effect:
    secret = setting.secret + _MOVED
    low, high = secret - 2, secret + 2
    body = {"REPEAT": ["INPUT guess"], "IF": ['OUTPUT "yes"']}.get(line.split()[0], [])
    names = {name: setting.line(name) for name in ("secret", "count", "guess")}

    def start(guess: int) -> dict[str, int]:
        return {"secret": secret, "count": _COUNT, "guess": guess}

    def code(guess: int) -> list[str]:
        settings = [f"{names[name]} ← {value}" for name, value in start(guess).items()]
        return [*settings, *setting.code((line, *body))]

    runs = [
        outcome_of(code(low - 1), [low, high, secret]),
        outcome_of(code(secret), [secret, low, high]),
        outcome_of(code(high + 1), [high, secret, low]),
    ]
    after = {name: runs[0].variables[shown] for name, shown in names.items()}
    changes: dict[str, object] = {
        name: value for name, value in after.items() if value != start(low - 1)[name]
    }
    return Effect([run.said for run in runs], [run.reads for run in runs], changes, low, setting.secret)
