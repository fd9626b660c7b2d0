"""Fill in the blanks. Every likely filler is tried, and the key lists each one that works."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from random import Random

from grader.teaching.worksheet.game import BLOCKS, SHORT, Code, Setting, changed
from grader.teaching.worksheet.model import BLANK, Blank
from grader.teaching.worksheet.proving import outcome_of, prove, symptom_of

_FILLERS = (
    *("secret", "guess", "count", "0", "1", "2", "=", "≠", "<", ">", "≤", "≥", "+", "-", "*", "low", "high"),
    *("UNTIL", "WHILE", "TIMES", "IF", "THEN", "ELSE", "INPUT", "OUTPUT", "SET", "ADD", "TO"),
)


@dataclass(frozen=True)
class Gap:
    prompt: str
    game: Code
    context: str  # the part of the game that holds the gap, with the answer in [brackets]
    lines: range  # those that are shown
    reason: str

    @property
    def answer(self) -> str:
        return self.context.partition("[")[2].partition("]")[0]

    @property
    def whole(self) -> str:
        return self.context.replace("[", "").replace("]", "")

    @property
    def shown(self) -> Code:
        return self.filled(BLANK)[self.lines.start : self.lines.stop]

    def filled(self, filler: str) -> Code:
        return changed(self.game, self.whole, self.context.replace(f"[{self.answer}]", filler))


GAPS = (
    Gap("Get the counter ready.", SHORT, "count ← [0]", range(3), "No guesses have been made yet."),
    Gap(
        "Keep going as long as the guess is wrong.",
        SHORT,
        "REPEAT [UNTIL]",
        range(2, 4),
        "UNTIL names the condition that ends the loop.",
    ),
    Gap(
        "End the loop when the player wins.",
        SHORT,
        "UNTIL guess [=] secret",
        range(2, 4),
        "The player wins when the two numbers are the same.",
    ),
    Gap(
        "Store the number that the player types.",
        SHORT,
        "INPUT [guess]",
        range(2, 5),
        "The lines around it test `guess`, so that is where the number must go.",
    ),
    Gap(
        "Give the right clue.",
        SHORT,
        "IF guess [<] secret",
        range(3, 5),
        "A guess is too low when it is less than the secret number.",
    ),
    Gap(
        "Choose the sign that fits the clue.",
        SHORT,
        "IF guess [>] secret",
        range(5, 6),
        "A guess is too high when it is greater than the secret number.",
    ),
    Gap(
        "Finish the clue.", BLOCKS, '"Too [high]"', range(5, 7), "The guess is bigger than the secret number."
    ),
    Gap(
        "Count this guess.", SHORT, "count [+] 1", range(6, 7), "The new total is one more than the old one."
    ),
    Gap(
        "Count each guess once.",
        BLOCKS,
        "ADD [1] TO",
        range(2, 5),
        "The loop goes round once for each guess.",
    ),
    Gap(
        "Complete the decision.",
        BLOCKS,
        "> secret [THEN]",
        range(5, 7),
        "THEN follows the condition of an IF.",
    ),
    Gap(
        "Tell the winner how many guesses they made.",
        SHORT,
        '", [count]',
        range(7, 8),
        "`count` has gone up by 1 for each guess.",
    ),
)


def blanks(setting: Setting, random: Random, count: int) -> list[Blank]:
    """No item shows the line in which another has its gap."""
    gaps: list[Gap] = []
    for gap in random.sample(GAPS, len(GAPS)):
        if len(gaps) < count - 1 and not any(_gives_away(gap, one) or _gives_away(one, gap) for one in gaps):
            gaps.append(gap)
    items = [blank_in_game(gap, setting) for gap in gaps]
    items += [make(setting, random) for make in random.sample(SUMS, count - len(items))]
    return random.sample(items, len(items))


def _gives_away(gap: Gap, other: Gap) -> bool:
    return other.whole in "\n".join(gap.shown)


def blank_in_game(gap: Gap, setting: Setting) -> Blank:
    fillers = (gap.answer, *_other_fillers(gap))
    for filler in fillers:
        prove(not symptom_of(setting.code(gap.filled(filler)), setting), f"{filler} fills '{gap.context}'.")
    shown = setting.code(gap.shown)
    margin = min(len(line) - len(line.lstrip()) for line in shown)
    code = tuple(line[margin:] for line in shown)
    return Blank(gap.prompt, code, setting.code(fillers), setting.sentence(gap.reason))


@cache
def _other_fillers(gap: Gap) -> list[str]:
    return [one for one in _FILLERS if one != gap.answer and not symptom_of(gap.filled(one), Setting())]


def _missing_number(setting: Setting, code: Code, shown: int, answer: int, reason: str) -> Blank:
    code = setting.code(code)

    def works(number: int) -> bool:
        return outcome_of(line.replace(BLANK, str(number)) for line in code).said == [str(shown)]

    prove(
        [number for number in range(12) if works(number)] == [answer], f"only {answer} makes it show {shown}."
    )
    return Blank(f"Make this show {shown}.", code, (str(answer),), reason)


def _amount(setting: Setting, random: Random) -> Blank:
    start, amount = random.randint(3, 15), random.randint(2, 9)
    code = (f"SET count ← {start}", f"ADD {BLANK} TO count", "OUTPUT count")
    return _missing_number(setting, code, start + amount, amount, f"{start} + {amount} = {start + amount}.")


def _start(setting: Setting, random: Random) -> Blank:
    start, amount = random.randint(2, 9), random.randint(2, 9)
    code = (f"SET count ← {BLANK}", f"SET count ← count + {amount}", "OUTPUT count")
    return _missing_number(setting, code, start + amount, start, f"{start} + {amount} = {start + amount}.")


def _times(setting: Setting, random: Random) -> Blank:
    amount, times = random.randint(2, 5), random.randint(3, 7)
    code = ("SET count ← 0", f"REPEAT {BLANK} TIMES", f"    ADD {amount} TO count", "OUTPUT count")
    return _missing_number(setting, code, amount * times, times, f"{times} × {amount} = {amount * times}.")


SUMS: tuple[Callable[[Setting, Random], Blank], ...] = (_amount, _start, _times)
