"""Spot the error: a whole game with one mistake, and a search for every line whose change mends it."""

import re
from collections.abc import Iterator
from functools import cache

from grader.teaching.worksheet.game import INDENT, TOO_HIGH, TOO_LOW, Code, Setting
from grader.teaching.worksheet.mistakes import Mistake
from grader.teaching.worksheet.model import Faulty, Mend
from grader.teaching.worksheet.proving import prove, symptom_of

_PART = re.compile(r'"[^"]*"|\w+|\S')
_INTERCHANGEABLE = (
    ("secret", "guess", "count", "0", "1", "2", "-1"),
    ("=", "≠", "<", ">", "≤", "≥"),
    ("+", "-", "*"),
    (f'"{TOO_LOW}"', f'"{TOO_HIGH}"'),
)


def faulty_game(mistake: Mistake, setting: Setting) -> Faulty:
    """Names make no difference to the search, so it is done once. What is printed is run again."""
    code = setting.code(mistake.code)
    prove(symptom_of(code, setting) == mistake.symptom, f"{mistake.name} gives '{mistake.symptom}'.")
    mends = tuple(Mend(mend.place, setting.line(mend.line)) for mend in _mends(mistake))
    for mend in mends:
        prove(not symptom_of(mend.applied_to(code), setting), f"'{mend.line}' mends {mistake.name}.")
    return Faulty(code, mends, setting.sentence(mistake.reason))


@cache
def _mends(mistake: Mistake) -> list[Mend]:
    code, game = mistake.code, mistake.game
    slip = next(place for place, line in enumerate(code) if line != game[place])
    mends = [Mend(slip, game[slip] if len(code) == len(game) else "")]
    for place in range(len(code)):
        if place != slip:
            tried = (Mend(place, line) for line in dict.fromkeys(_rewritings(code[place], game)))
            if mend := next((one for one in tried if not symptom_of(one.applied_to(code), Setting())), None):
                mends.append(mend)
    return mends


def _rewritings(line: str, game: Code) -> Iterator[str]:
    """What a pupil might do to a line: change a part, add to it, move it, swap it for another or drop it."""
    for part in _PART.finditer(line):
        before, after = line[: part.start()], line[part.end() :]
        for kind in _INTERCHANGEABLE:
            if part[0] in kind:
                yield from (before + other + after for other in kind)
        if part[0] in ("secret", "guess", "count"):
            yield from (f"{before}{part[0]} {sign} 1{after}" for sign in "+-")
    yield from (f"{line} THEN", INDENT + line, line.removeprefix(INDENT), line.replace("ELSE ", ""), "")
    indent = line[: len(line) - len(line.lstrip())]
    yield from (indent + other.strip() for other in (*game, "ELSE"))
