"""Definitions: the only answers that cannot be run."""

from random import Random

from grader.teaching.worksheet.game import Setting
from grader.teaching.worksheet.model import Definition

TERMS = {
    "algorithm": ("A list of steps, in order, that solves a problem.", "the steps of the whole game"),
    "variable": ("A named place that holds a value, which can change.", "`guess`"),
    "loop": ("Steps that are carried out again and again.", "`REPEAT UNTIL guess = secret`"),
    "condition": ("A test that is either true or false.", "`guess > secret`"),
    "selection": ("Choosing which steps to carry out, by testing a condition.", "`IF guess < secret THEN`"),
    "counter": ("A variable that keeps track of how many times something has happened.", "`count`"),
    "input": ("Data that goes into a program while it runs.", "`INPUT guess`"),
    "output": ("What a program shows or tells its user.", '`OUTPUT "Too low"`'),
    "assignment": ("Putting a value into a variable.", "`SET count ← 0`"),
    "sequence": ("Steps that are carried out one after another, in order.", "ask for a guess, then check it"),
}


def definitions(setting: Setting, random: Random, count: int) -> list[Definition]:
    return [
        Definition(term, meaning, setting.sentence(f"In the game: {example}."))
        for term, (meaning, example) in random.sample(list(TERMS.items()), count)
    ]
