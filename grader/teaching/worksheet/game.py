"""The right game in three layouts, and the names and numbers in which one version dresses it.

Items are written once, with the names secret, guess and count and the secret number 37.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from random import Random

Code = tuple[str, ...]

TOO_LOW, TOO_HIGH, CORRECT = "Too low", "Too high", "Correct! Guesses:"

SET_SECRET, START = "SET secret ← 37", "SET count ← 0"
LOOP, ASK, ADD = "REPEAT UNTIL guess = secret", "INPUT guess", "SET count ← count + 1"
IF_LOW, IF_HIGH = "IF guess < secret THEN", "IF guess > secret THEN"
SAY_LOW, SAY_HIGH, SAY_WIN = f'OUTPUT "{TOO_LOW}"', f'OUTPUT "{TOO_HIGH}"', f'OUTPUT "{CORRECT} ", count'
INDENT = "    "


def _game(*body: str, after: Code = ()) -> Code:
    return (SET_SECRET, START, LOOP, *(INDENT + line for line in (ASK, *body)), *after)


SHORT = _game(f"{IF_LOW} {SAY_LOW}", f"{IF_HIGH} {SAY_HIGH}", ADD, after=(SAY_WIN,))
BLOCKS = _game(
    "ADD 1 TO count",
    IF_HIGH,
    INDENT + SAY_HIGH,
    f"ELSE {IF_LOW}",
    INDENT + SAY_LOW,
    "ENDIF",
    after=(SAY_WIN,),
)
WIN_FIRST = _game(
    "ADD 1 TO count", f"IF guess = secret THEN {SAY_WIN}", f"ELSE {IF_HIGH} {SAY_HIGH}", f"ELSE {SAY_LOW}"
)


def changed(code: Code, old: str, new: str) -> Code:
    """With `old` replaced in the first line that has it. `new` may hold more lines."""
    text = "\n".join(code)
    assert old in text, old
    return tuple(text.replace(old, new, 1).split("\n"))


@dataclass(frozen=True)
class Setting:
    highest: int = 100
    secret: int = 37
    secret_name: str = "secret"
    count_name: str = "count"
    output_word: str = "OUTPUT"
    arrow: str = "←"

    @classmethod
    def drawn(cls, random: Random) -> Setting:
        highest = random.choice((50, 60, 80, 100))
        return cls(
            highest,
            secret=random.randint(12, highest - 10),
            secret_name=random.choice(("secret", "secret", "target")),
            count_name=random.choice(("count", "count", "tries", "turns")),
            output_word=random.choice(("OUTPUT", "SAY")),
            arrow=random.choice(("←", "←", "TO")),
        )

    def line(self, line: str) -> str:
        words = {
            "secret": self.secret_name,
            "count": self.count_name,
            "OUTPUT": self.output_word,
            "←": self.arrow,
        }
        line = line.replace(SET_SECRET, f"SET secret ← {self.secret}")
        return re.sub(r"\w+|←", lambda found: words.get(found[0], found[0]), line)

    def code(self, code: Code) -> Code:
        return tuple(map(self.line, code))

    def sentence(self, text: str) -> str:
        return re.sub(r"`[^`]*`", lambda found: self.line(found[0]), text)

    def miss(self, random: Random) -> int:
        return random.choice([guess for guess in range(1, self.highest + 1) if guess != self.secret])
