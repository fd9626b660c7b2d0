"""Telling, by trying it, whether a read in mid-game wants a guess; and if not, what keeps the game going."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from grader.guessing.habits import Habits
from grader.guessing.wording import Question, Shape
from grader.languages.program import Exchange
from grader.rules import Rules

# Replays the game up to this read and types a line there. Gives the reply, and whether the program waits.
Rehearsal = Callable[[str], tuple[Exchange, bool]]

DEAD_END = Question((), None, is_listed=False)  # it takes no guess, and nothing that we know gets past it


class Read(NamedTuple):
    text: str  # the output that it follows
    by_words: Question | None  # what it seems to ask
    rehearse: Rehearsal


def try_out(read: Read, habits: Habits, rules: Rules, target: int | None) -> Question | None:
    """None if it wants a guess. Otherwise a question whose first answer keeps the game going."""
    rehearse, asked = cache(read.rehearse), read.by_words or DEAD_END

    def is_asked_again(reply: Exchange) -> bool:
        return not reply.output.strip() or key_of(reply.output, habits) == key_of(read.text, habits)

    def gets_past(answer: str) -> bool:
        reply, is_waiting = rehearse(answer)
        return is_waiting and not is_asked_again(reply)

    # The words come first: a program that reads one letter would take the rest of a number for a guess.
    if (answer := next(filter(gets_past, asked.go_on), None)) is not None:
        reply, _ = rehearse(answer)
        is_second_hint = _has_hint(habits, read.text) and _has_hint(habits, reply.output)
        if not reply.events.draws and not is_second_hint:
            return replace(asked, go_on=(answer,))

    last_words = habits.reader.clauses(read.text)[-1:]
    low, high = rules.low + 1, rules.high - 1
    guesses = (low, high) if target is None else (target, low if target != low else high)
    (one, is_waiting), (other, _) = (rehearse(str(guess)) for guess in guesses)
    is_plain_request = not read.by_words and habits.reader.says(last_words, "request")
    if habits.shapes(one.output) != habits.shapes(other.output):
        # A menu answers two numbers differently too.
        if not asked.is_listed or _has_hint(habits, one.output) or _has_hint(habits, other.output):
            return None
    elif is_plain_request and is_waiting and is_asked_again(one):
        return None  # a game with no hints

    working = list(filter(gets_past, dict.fromkeys([*asked.go_on, "", *habits.reader.words("yes")[:2], "Y"])))
    # A draw may mean another game; but before the hint, the question only confirms the guess.
    if _has_hint(habits, read.text):
        working.sort(key=lambda answer: bool(rehearse(answer)[0].events.draws))
    if working:
        return replace(asked, go_on=tuple(working))
    # On the last turn all wrong guesses look alike, so the words must do: "Last guess?"
    return None if asked == DEAD_END and habits.reader.says(last_words, "find") else asked


def key_of(text: str, habits: Habits) -> Shape:
    """What tells one read from another: its last words."""
    clauses = habits.reader.clauses(text)
    return next((c.shape for c in reversed(clauses) if any(word.isalpha() for word in c.shape)), ())


def _has_hint(habits: Habits, text: str) -> bool:
    hints = habits.reader.hints(habits.reader.clauses(text), 0)
    return any(not hint.is_weak for hint in hints)
