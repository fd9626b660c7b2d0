"""Reading a hint by its subject: "your guess is higher" and "my number is higher" are opposites."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.guessing.wording.phrases import Match, Vocabulary
from grader.guessing.wording.text import Clause, whole_number, words_of

LOW, HIGH = -1, 1

_SIGNS = {
    **dict.fromkeys(("higher", "high", "more", "raise", "too-high"), HIGH),
    **dict.fromkeys(("lower", "low", "less", "reduce", "too-low"), LOW),
}
_PLAIN, _WEAK = {"high", "low"}, {"more", "less"}
_OWNERS = {"guess", "perhaps-guess", "echo", "target", "move", "neutral", "pointer"}
_VERDICTS = {"too-high", "too-low"}
KINDS = {*_SIGNS, *_OWNERS, "yours", "too", "than", "not", "enough", "ignore"} - {"echo"}
NEGATION_REACH = 3  # words
_SHORTEST_MISSPELLING = 4


class Hint(NamedTuple):
    says: int  # LOW or HIGH: what the guess is said to be
    is_firm: bool  # False where the subject cannot be told, and the usual meaning was taken
    text: str
    is_weak: bool = False  # "up", "more" and the like also turn up in other sentences


def hints_in(clause: Clause, guess: int, vocabulary: Vocabulary, is_secret_own: bool) -> list[Hint]:
    marks = _marks(clause.words, guess, vocabulary)
    if not any(mark.kinds & _SIGNS.keys() for mark in marks):
        marks = _marks([_respelt(word, vocabulary) for word in clause.words], guess, vocabulary)
    marks = _with_neighbours_joined(marks)
    places = [index for index, mark in enumerate(marks) if mark.kinds & _SIGNS.keys()]
    hints = []
    before: list[Match] = []
    for previous, place, following in zip([-1, *places], places, [*places[1:], len(marks)], strict=False):
        before = marks[previous + 1 : place] or before
        after, is_last = marks[place + 1 : following], place == places[-1]
        context = _Context(marks[place], before, after, vocabulary, clause.words, is_last, is_secret_own)
        if meaning := context.meaning():
            hints.append(Hint(*meaning, clause.text, is_weak=context.is_weak))
    return hints


class _Context(NamedTuple):
    """One direction word, and the phrases between it and its neighbours."""

    word: Match
    before: Sequence[Match]
    after: Sequence[Match]
    vocabulary: Vocabulary
    words: Sequence[str]  # of the whole clause
    is_last: bool  # of the clause's direction words
    is_secret_own: bool  # as after "You forgot your PIN"

    @property
    def is_weak(self) -> bool:
        is_placed = self._object() or any(map(self._just_before, ("too", "move", "perhaps-guess")))
        return bool(self.word.kinds & _WEAK) and not is_placed

    def meaning(self) -> tuple[int, bool] | None:
        """What is said of the guess, and whether that is firm."""
        kinds = self.word.kinds
        sign = next(_SIGNS[kind] for kind in _SIGNS if kind in kinds)
        is_negated = self._just_before("not", NEGATION_REACH)
        if kinds & _VERDICTS and self._subject() == "neutral" and _first_owner(self.after, ("guess",)):
            return None if is_negated else (-sign, False)  # "it falls short of your guess"
        if kinds & _VERDICTS or (kinds & _PLAIN and self._just_before("too")):
            return None if is_negated else (sign, self._subject() not in ("target", "move"))
        if kinds & {"raise", "reduce"}:
            return None if is_negated else (-sign, True)
        near = [*self.before[-2:], *self.after[:2]]
        if any("enough" in mark.kinds for mark in near):
            return (-sign, True) if any("not" in mark.kinds for mark in near) else None
        is_about_guess, is_firm = self._is_about_guess()
        return (sign if is_about_guess != is_negated else -sign), is_firm

    def _is_about_guess(self) -> tuple[bool, bool]:
        subject, compared_with = self._subject(), self._object()
        is_plain = bool(self.word.kinds & _PLAIN)
        if compared_with == "perhaps-guess":  # "the selected number" may be either
            return subject in ("guess", "echo"), subject == "target" and not self._may_have_another_subject()
        if compared_with in ("guess", "echo", "pointer"):
            is_clear = subject in ("target", "move") or not self._may_have_another_object()
            return False, is_clear and subject not in ("guess", "perhaps-guess", "echo")
        if compared_with == "target":
            is_clear = subject in ("guess", "echo") or not self._may_have_another_object()
            return True, is_clear and subject != "target"
        if subject == "guess" and self.before[0].start == 0 and self.before[0].kinds == {"move"}:
            return False, False  # "make your guess higher"
        if subject == "move" and compared_with == "neutral":
            return True, False  # "guess smaller than the number"
        if subject in ("guess", "echo"):
            return True, not self._may_have_another_subject()
        if subject == "target":
            return False, not is_plain and not self._may_have_another_subject()
        if subject == "move":
            return False, not is_plain
        # What an unowned subject is compared with, if it is not the guess, is the target by some other name.
        has_object = compared_with == "neutral" or self._is_compared_with_unknown_words()
        return is_plain or subject == "perhaps-guess" or has_object, False

    def _may_have_another_subject(self) -> bool:
        """As in "your cat is higher", and in "the number I entered is higher"."""
        *earlier, owner = (mark for mark in self.before if mark.kinds & _OWNERS)
        is_done_by_target = any("target" in mark.kinds and mark.end == owner.start for mark in earlier)
        return ("guess" in owner.kinds and is_done_by_target) or self._is_unclear(owner, self.word.start)

    def _may_have_another_object(self) -> bool:
        """As in "higher than my marker"."""
        owners = [mark for mark in self.after if mark.kinds & {"guess", "target"}]
        return bool(owners) and self._is_unclear(owners[0], owners[0].end + 1)

    def _is_unclear(self, owner: Match, end: int) -> bool:
        """Whether it may own either number, or something in unknown words."""
        owned = filter(str.isalpha, self.words[owner.end : end])
        return (self.is_secret_own and "yours" in owner.kinds) or not all(map(self.vocabulary.knows, owned))

    def _is_compared_with_unknown_words(self) -> bool:
        thans = [mark for mark in (self.word, *self.after) if "than" in mark.kinds]
        rest = self.words[thans[-1].end :] if thans and not self.vocabulary.is_than_after else ()
        return len(rest) > 1 and all(map(str.isalpha, rest))

    def _subject(self) -> str | None:
        before = list(self.before)
        if thans := [index for index, mark in enumerate(before) if "than" in mark.kinds]:
            before = [] if self.vocabulary.is_than_after else before[: thans[-1]]
        # "50 higher!" is an echo and then a bare hint, unlike "50 is higher".
        before = [mark for mark in before if not ("echo" in mark.kinds and mark.end == self.word.start)]
        subject = _first_owner(
            reversed(before), ("guess", "perhaps-guess", "echo", "target", "move", "neutral")
        )
        # "Higher, please"; but not in "low guess", nor where the verb begins the next hint.
        verbs = [mark for mark in self.after if self.is_last and "pointer" not in mark.kinds]
        return subject or _first_owner(verbs, ("move",))

    def _object(self) -> str | None:
        marks = [*self.before, self.word, *self.after]
        than = next((index for index, mark in reversed(list(enumerate(marks))) if "than" in mark.kinds), None)
        if than is None:
            return None
        if self.vocabulary.is_than_after:
            candidates = marks[than::-1][:3]
        else:
            candidates = marks[than : len(self.before) if than < len(self.before) else None][:4]
        return _first_owner(candidates, ("guess", "perhaps-guess", "echo", "target")) or _first_owner(
            candidates, ("neutral", "pointer")
        )

    def _just_before(self, kind: str, reach: int = 1) -> bool:
        return any(kind in mark.kinds and 0 <= self.word.start - mark.end < reach for mark in self.before)


def _first_owner(marks: Iterator[Match] | Sequence[Match], kinds: Sequence[str]) -> str | None:
    return next((kind for mark in marks for kind in kinds if kind in mark.kinds), None)


def _marks(words: Sequence[str], guess: int, vocabulary: Vocabulary) -> list[Match]:
    phrases = [mark for mark in vocabulary.matches(words, KINDS) if "ignore" not in mark.kinds]
    # In "my number is", the number already has an owner.
    owned = {mark.end for mark in phrases if mark.kinds & {"guess", "target"}}
    phrases = [mark for mark in phrases if not (mark.kinds == {"neutral"} and mark.start in owned)]
    # In "real low" and "right above", the word for the target is an adverb.
    directions = {mark.start for mark in phrases if mark.kinds & _SIGNS.keys()}
    phrases = [
        mark._replace(kinds=mark.kinds - {"target" if mark.end in directions else "too"})
        if mark.kinds >= {"too", "target"}
        else mark
        for mark in phrases
    ]
    echoes = [
        Match(at, at + 1, frozenset({"echo"})) for at, word in enumerate(words) if whole_number(word) == guess
    ]
    return sorted(phrases + echoes, key=lambda mark: mark.start)


def _with_neighbours_joined(marks: list[Match]) -> list[Match]:
    """One direction for two in a row: "much higher" and "up higher" are "higher", "less high" is "lower"."""
    joined: list[Match] = []
    for mark in marks:
        first = joined[-1] if joined and joined[-1].end == mark.start else None
        is_verdict = len(joined) > 1 and "too" in joined[-2].kinds and mark.kinds & _WEAK  # "too low 📉"
        if first and not is_verdict and first.kinds & (_WEAK | _PLAIN) and mark.kinds & _SIGNS.keys():
            joined.pop()
            if first.kinds & _WEAK and mark.kinds & _PLAIN:
                is_higher = ("high" in mark.kinds) == ("more" in first.kinds)
                mark = mark._replace(kinds=mark.kinds - _PLAIN | {"higher" if is_higher else "lower"})
            mark = mark._replace(start=first.start)
        joined.append(mark)
    return joined


def _respelt(word: str, vocabulary: Vocabulary) -> str:
    """The direction word that this is, give or take one letter left out, put in, or swapped with the next."""
    if len(word) < _SHORTEST_MISSPELLING or vocabulary.knows(word):
        return word
    for kind in ("higher", "lower", "high", "low"):
        for right in (
            words[0] for words in map(words_of, vocabulary.phrases.get(kind, ())) if len(words) == 1
        ):
            is_one_letter_off = word in _shortened(right) or right in _shortened(word)
            is_near = word in _swapped(right) or (is_one_letter_off and len(right) >= _SHORTEST_MISSPELLING)
            if is_near and right[0] == word[0]:
                return right
    return word


def _shortened(word: str) -> set[str]:
    return {word[:at] + word[at + 1 :] for at in range(len(word))}


def _swapped(word: str) -> set[str]:
    return {word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1)}
