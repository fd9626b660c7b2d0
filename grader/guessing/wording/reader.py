"""Reading one program's output, in the language that it was found to speak."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, pairwise

from grader.guessing.wording import phrases
from grader.guessing.wording.hints import NEGATION_REACH, Hint, hints_in
from grader.guessing.wording.phrases import Vocabulary
from grader.guessing.wording.text import (
    Clause,
    Number,
    folded,
    is_numeral,
    last_lines,
    split_clauses,
    tokens_of,
    whole_number,
)

_MOST_CHARACTERS = 8000  # read from each end of a reply
# A question anywhere in the line, or a mark at its end that is no smiley and no ruled line.
_PROMPT_MARK = re.compile(r"[?？]|(?:[:：>»›➜➤▶►→👉]|(?<!=)=)[-\s\"'\]]*$")


class Reader:
    def __init__(self, output: str, extra_phrases: Mapping[str, Sequence[str]]) -> None:
        detected = phrases.detect(_clipped(output))
        self.is_language_known = detected is not None
        self._english = phrases.load("english").extended(extra_phrases)
        own = detected or phrases.load("symbols")
        self._own = self._english if own.name == "english" else own.extended(extra_phrases)
        self.language = own.name
        self._clauses: dict[str, tuple[Clause, ...]] = {}
        self._parts: dict[str, list[Clause]] = {}
        self._hints: dict[tuple[Clause, int], list[Hint]] = {}
        self.is_secret_own = self.says(output, "own-secret")

    def clauses(self, text: str) -> tuple[Clause, ...]:
        if text not in self._clauses:
            # A guess that is set off inside a sentence does not end the clause: "Your guess, 50, is ...".
            joined = re.sub(r"(?<=[^\W\d]), (-?\d+),(?= [^\W\d])", r" \1", _clipped(text))
            joined = _without_separators(joined)
            joined = re.sub(r", (?=(\w+))", self._comma_before, joined)
            parts = split_clauses(joined)
            self._parts |= {part: self._split(part) for part in set(parts).difference(self._parts)}
            self._clauses[text] = tuple(clause for part in parts for clause in self._parts[part])
        return self._clauses[text]

    def numbers(self, text: str) -> list[Number]:
        return [number for clause in self.clauses(text) for number in clause.numbers]

    def hints(self, clauses: Iterable[Clause], guess: int) -> list[Hint]:
        found = [hint for clause in clauses for hint in self._hints_in(clause, guess)]
        return [hint for hint in found if not hint.is_weak] or found

    def says(self, text: str | Iterable[Clause], *kinds: str) -> bool:
        """Whether it holds a phrase of one of these kinds."""
        clauses = self.clauses(text) if isinstance(text, str) else text
        return any(
            match.kinds.intersection(kinds)
            for clause in clauses
            for match in self._vocabulary_for(clause.words).matches(clause.words, {*kinds, "ignore"})
        )

    def announces_win(self, clauses: Iterable[Clause]) -> bool:
        return any(self._affirms(clause, "win") for clause in clauses)

    def announces_loss(self, clauses: Iterable[Clause]) -> bool:
        return any(self._affirms(clause, "loss") for clause in clauses)

    def is_request(self, text: str, guess: int | None) -> bool | None:
        """Whether the text asks for input; None if it holds something that is not understood.

        `guess` is the one that the text replies to, if any.
        """
        if not text.strip():
            return False
        unbracketed = re.sub(r"[(\[].*?[)\]]", "", text)
        if _PROMPT_MARK.search(last_lines(text)) or self.says(f"{text}\n{unbracketed}", "request"):
            return True
        clauses = self.clauses(text)
        last, cursor_line = clauses[-1:], text.rpartition("\n")[2].strip()
        if cursor_line and not (self._is_bare_hint(last, guess) or self.says(last, "wrong")):
            return True  # the cursor waits after a counter, a symbol or any other words
        is_remark = (
            text.rstrip().endswith(".") or self.hints(last, guess or 0) or self.says(last, "wrong", "left")
        )
        if self.says(last, "find", "request-for-guess") and not is_remark:
            return True
        return False if all(self._asks_nothing(clause, guess) for clause in clauses) else None

    def gives_range(self, text: str, low: int, high: int) -> bool:
        """Whether the two numbers stand together as a range does, and not merely somewhere in the text."""
        spelt = [
            abs(number.value)
            for number in self.numbers(text)
            if number.is_spelt or abs(number.value) == abs(low)
        ]
        if any(number.is_spelt and number.value == high for number in self.numbers(text)):
            return (abs(low), high) in pairwise(spelt)
        plain = _without_separators(_clipped(text))
        for first, second in ((low, high), (high, low)):
            pattern = rf"(?<!\d)(?=0*{abs(first)}(\D.{{0,60}}?)(?<!\d){abs(second)}(?!\d))"
            for gap in re.findall(pattern, plain, re.DOTALL):
                is_unbroken = not re.search(r"[.!?:]\s+\w", gap) and (
                    "\n" not in gap or len(gap.split()) <= 2
                )
                if is_unbroken or self.says(gap, "upper-bound", "lower-bound"):
                    return True
        return False

    def words(self, kind: str) -> list[str]:
        """The phrases of a kind that can be typed as they stand."""
        listed = [*self._own.phrases.get(kind, ()), *self._english.phrases.get(kind, ())]
        return [phrase for phrase in dict.fromkeys(listed) if phrase.isalpha()]

    def _hints_in(self, clause: Clause, guess: int) -> list[Hint]:
        if (clause, guess) not in self._hints:
            vocabulary = self._vocabulary_for(clause.words)
            self._hints[clause, guess] = hints_in(clause, guess, vocabulary, self.is_secret_own)
        return self._hints[clause, guess]

    def _asks_nothing(self, clause: Clause, guess: int | None) -> bool:
        """A bare hint, a "wrong!", a count of the turns left, or mere decoration."""
        is_decoration = not any(map(str.isalpha, clause.words))
        return is_decoration or self.says([clause], "wrong", "left") or self._is_bare_hint([clause], guess)

    def _is_bare_hint(self, clauses: Sequence[Clause], guess: int | None) -> bool:
        is_hint = guess is not None and bool(self.hints(clauses, guess))
        return is_hint and not self.says(clauses, "move", "raise", "reduce")

    def _affirms(self, clause: Clause, kind: str) -> bool:
        matches = self._vocabulary_for(clause.words).matches(clause.words, {kind, "not", "if", "ignore"})
        doubts = [match for match in matches if match.kinds & {"not", "if"} and kind not in match.kinds]
        return any(
            kind in match.kinds
            and not any(
                "if" in doubt.kinds or abs(match.start - doubt.end) <= NEGATION_REACH for doubt in doubts
            )
            for match in matches
        )

    def _vocabulary_for(self, words: Sequence[str]) -> Vocabulary:
        """Many programs in other languages have some English in them."""
        if self._own is self._english:
            return self._own
        is_english = self._english.coverage(words) > max(self._own.coverage(words), 0.5)
        return self._english if is_english else self._own

    def _comma_before(self, comma: re.Match[str]) -> str:
        """Some languages put a comma before "than", and the comparison goes on after it."""
        word = (folded(comma[1]),)
        found = self._own.matches(word, {"than", "higher", "lower", "more", "less"})
        is_than = self._own is not self._english and [match.kinds for match in found] == [{"than"}]
        return " " if is_than else comma[0]

    def _split(self, text: str) -> list[Clause]:
        """A word like "but" ends a clause as a comma does."""
        tokens = tokens_of(text)
        words = [folded(token) for token in tokens]
        vocabulary = self._vocabulary_for(words)
        cuts = [match.start for match in vocabulary.matches(words, {"but"})]
        spans = zip([0, *cuts], [*cuts, len(words)], strict=True)
        return [
            _clause(text, tokens[start:end], words[start:end], vocabulary)
            for start, end in spans
            if start < end
        ]


def _clause(text: str, tokens: list[str], words: list[str], vocabulary: Vocabulary) -> Clause:
    masked = ["#" if is_numeral(word) else word for word in words]
    numbers = {
        at: Number(value, tokens[at])
        for at, word in enumerate(words)
        if (value := whole_number(word)) is not None
    }
    for match in vocabulary.matches(words, vocabulary.number_kinds):
        value = min(map(int, match.kinds))
        tens = numbers.get(match.start - 1 - (words[match.start - 1] == "-"))
        if tens and tens.is_spelt and tens.value >= 10 and tens.value % 10 == 0 and value < 10:  # twenty-one
            numbers = {at: number for at, number in numbers.items() if number is not tens}
            value += tens.value
        numbers[match.start] = Number(value, " ".join(tokens[match.start : match.end]), is_spelt=True)
        masked[match.start : match.end] = "#" * (match.end - match.start)
    # A list that grows, or a row of hearts that shrinks, keeps its shape.
    shape = tuple(word for word, _ in groupby(masked))
    return Clause(text, tuple(words), shape, tuple(numbers[at] for at in sorted(numbers)))


def _without_separators(text: str) -> str:
    """1,000 and 1.000 as 1000."""
    return re.sub(r"(?<=\d)[,.](?=000\b)", "", text)


def _clipped(text: str) -> str:
    if len(text) <= 2 * _MOST_CHARACTERS:
        return text
    return f"{text[:_MOST_CHARACTERS]}\n{text[-_MOST_CHARACTERS:]}"
