"""Putting a version together."""

from random import Random

from grader.teaching.worksheet.blanks import blanks
from grader.teaching.worksheet.choices import choices
from grader.teaching.worksheet.definitions import definitions
from grader.teaching.worksheet.game import Setting
from grader.teaching.worksheet.mistakes import MISTAKES, on_different_topics
from grader.teaching.worksheet.model import Section, Version
from grader.teaching.worksheet.pairs import pairs
from grader.teaching.worksheet.spotting import faulty_game


def compose(number: int, seed: int) -> Version:
    """A version does not depend on how many others are made with it."""
    random = Random(f"{seed} {number}")
    setting = Setting.drawn(random)
    rules = setting.sentence(
        f"The computer keeps a number from 1 to {setting.highest} in `secret`. The player types one `guess` "
        'after another, and is told "Too low" or "Too high" after each wrong one. The right guess ends the '
        "game, which then shows `count`: how many guesses were made."
    )
    to_spot = on_different_topics(MISTAKES, random, 4)
    to_choose = on_different_topics([one for one in MISTAKES if one not in to_spot], random, 3)
    sections = (
        Section(
            "Choose A or B", "Shade one circle for each question.", choices(setting, random, 6, to_choose)
        ),
        Section(
            "Match the pairs",
            "Join each line of code to what it does, from dot to dot.",
            pairs(setting, random, 6),
        ),
        Section(
            "Definitions",
            "Explain each word, and give an example from the game.",
            definitions(setting, random, 4),
        ),
        Section(
            "Fill in the blanks", "Write one word, number or sign in each gap.", blanks(setting, random, 6)
        ),
        Section(
            "Spot the error",
            "Each game has one mistake. Shade the circle of the line to change, and say how.",
            [faulty_game(mistake, setting) for mistake in to_spot],
        ),
    )
    return Version(number, rules, sections)
