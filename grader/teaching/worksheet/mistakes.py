"""The mistakes that pupils make, each as one change to a right game."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from grader.teaching.worksheet.game import (
    ADD,
    ASK,
    BLOCKS,
    IF_HIGH,
    IF_LOW,
    INDENT,
    LOOP,
    SAY_LOW,
    SHORT,
    START,
    WIN_FIRST,
    Code,
    changed,
)
from grader.teaching.worksheet.proving import Symptom


@dataclass(frozen=True)
class Mistake:
    name: str
    topic: str  # a section takes one mistake on a topic at most
    game: Code
    right: str
    wrong: str
    symptom: Symptom
    reason: str
    question: str  # to which the right line is the answer, and the wrong one is not
    options: tuple[str, str] | None = None  # right and wrong, where the lines alone would not say enough

    @property
    def code(self) -> Code:
        return changed(self.game, self.right, self.wrong)


MISTAKES = (
    Mistake(
        "count starts at 1",
        "start",
        SHORT,
        START,
        "SET count ← 1",
        "wrong count",
        "Nobody has guessed yet when the game begins. Starting from 1 makes every total one too big.",
        "`count` goes up by 1 after every guess. Which line should come before the loop?",
    ),
    Mistake(
        "count reset in the loop",
        "counting",
        SHORT,
        ASK,
        f"{ASK}\n{INDENT}{START}",
        "wrong count",
        "Inside the loop, `SET count ← 0` wipes the total on every turn, so it never gets past 1.",
        "Where does `SET count ← 0` belong?",
        ("Above the loop only", "Inside the loop, just after `INPUT guess`"),
    ),
    Mistake(
        "count raised after the loop",
        "counting",
        SHORT,
        INDENT + ADD,
        ADD,
        "wrong count",
        "A line below the loop runs only once, so the total would be 1 however many guesses were made.",
        "The game must report how many guesses were made. Where does `SET count ← count + 1` belong?",
        ("Inside the loop", "Below the loop"),
    ),
    Mistake(
        "count goes down",
        "counting",
        SHORT,
        ADD,
        "SET count ← count - 1",
        "wrong count",
        "Each guess must make the total bigger by 1. Taking 1 away sends it below zero.",
        "Which line records that one more guess has been made?",
    ),
    Mistake(
        "INPUT secret",
        "input",
        WIN_FIRST,
        ASK,
        "INPUT secret",
        "error",
        "What the player types belongs in `guess`. `INPUT secret` writes over the number to be found.",
        "Which line lets the player have a go at the number?",
    ),
    Mistake(
        "UNTIL guess ≠ secret",
        "loop",
        WIN_FIRST,
        LOOP,
        "REPEAT UNTIL guess ≠ secret",
        "stops early",
        "UNTIL says when to stop. With ≠ the game stops at the first wrong guess.",
        "The game should end only when the number has been found. Which loop does that?",
    ),
    Mistake(
        "UNTIL guess > secret",
        "loop",
        BLOCKS,
        LOOP,
        "REPEAT UNTIL guess > secret",
        "stops early",
        "With > the game stops when a guess is too big, and carries on after the right one.",
        "Which loop stops as soon as the player is right?",
    ),
    Mistake(
        "REPEAT 1 TIME",
        "loop",
        SHORT,
        LOOP,
        "REPEAT 1 TIME",
        "stops early",
        "`REPEAT 1 TIME` allows a single guess. The loop must go on until the guess is right.",
        "Which loop gives the player as many goes as they need?",
    ),
    Mistake(
        "hint under the wrong comparison",
        "clues",
        WIN_FIRST,
        IF_HIGH,
        IF_LOW,
        "wrong clue",
        '"Too high" is for a guess that is bigger than the secret number, and > means "is bigger than".',
        'Which test belongs in front of `OUTPUT "Too high"`?',
    ),
    Mistake(
        "wrong hint",
        "clues",
        BLOCKS,
        SAY_LOW,
        'OUTPUT "Too high"',
        "wrong clue",
        'When `guess < secret` is true the guess is too small, so the clue must be "Too low".',
        "Which line belongs under `IF guess < secret THEN`?",
    ),
    Mistake(
        "same comparison twice",
        "clues",
        BLOCKS,
        f"ELSE {IF_LOW}",
        f"ELSE {IF_HIGH}",
        "wrong clue",
        "Testing `guess > secret` twice leaves a guess that is too small with no clue at all.",
        "A decision starts with `IF guess > secret THEN`. Which line deals with the other wrong guesses?",
    ),
    Mistake(
        "missing THEN",
        "grammar",
        BLOCKS,
        IF_HIGH,
        "IF guess > secret",
        "unreadable",
        "Every IF needs the word THEN between its condition and what is to happen.",
        "Which line is a complete start to a decision?",
    ),
    Mistake(
        "reports the guess",
        "report",
        WIN_FIRST,
        '", count',
        '", guess',
        "wrong count",
        "`guess` holds the last number typed. The number of guesses is in `count`.",
        "Which line tells the winner how many guesses they took?",
        ('`OUTPUT "Correct! Guesses: ", count`', '`OUTPUT "Correct! Guesses: ", guess`'),
    ),
)


def on_different_topics(mistakes: Sequence[Mistake], random: Random, count: int) -> list[Mistake]:
    shuffled = random.sample(mistakes, len(mistakes))
    return list({mistake.topic: mistake for mistake in shuffled}.values())[:count]
