"""How one program answers wrong guesses, learned from its own replies.

What the replies to low and high guesses share is noise, what tells them apart is the hint, and
whatever is in neither is news: a refusal, a win or a loss. None of that needs a known language.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from itertools import chain
from operator import and_

from grader.guessing.game import Turn
from grader.guessing.wording import HIGH, LOW, Clause, Hint, Reader, Shape, last_lines, lines_of


class Habits:
    def __init__(self, reader: Reader, opening: str = "", misses: Sequence[tuple[Turn, int]] = ()) -> None:
        """`misses` holds wrong guesses, each with the side of the target that it lies on (0 if unknown)."""
        self.reader = reader
        self.is_trained = bool(misses)
        self.misses_draw = any(turn.draws for turn, _ in misses)
        self._opening = opening
        replies = [turn.reply for turn, _ in misses]
        self._ordinary = {shape for reply in replies for shape in self.shapes(reply)}
        self._prompts = set(map(last_lines, replies))
        self._before_guess = set(map(self.last_shape, (opening, *replies)))
        # Counted, because a history may be headed with the very words of a hint.
        counted = [Counter(clause.shape for clause in reader.clauses(reply)) for reply in replies]
        self._shared: Counter[Shape] = reduce(and_, counted) if counted else Counter()

        low, high = ([self._own_shapes(turn) for turn, on in misses if on == side] for side in (LOW, HIGH))
        self._two_sided = set(chain(*low)) & set(chain(*high))
        self._one_sided = self._ordinary - self._two_sided
        self._markers: dict[Shape, int] = {}  # the clauses that tell one side from the other
        if low and high:
            for side, family in ((LOW, low), (HIGH, high)):
                self._markers |= dict.fromkeys(_habitual(family) - self._two_sided, side)
        else:
            self._shared.clear()  # with one side unseen, what every reply shares may be the hint
        # Swapped hints can still be followed to the target; words that read alike on both sides cannot.
        readings = [(side, hint.says) for turn, side in misses if (hint := self.hint(turn))]
        said_of_low, said_of_high = (sum(says for on, says in readings if on == side) for side in (LOW, HIGH))
        self._are_words_alike = said_of_low * said_of_high > 0
        self._orientation = -1 if said_of_low > said_of_high else 1
        self.has_hints = any(self.side(turn) for turn, _ in misses)

    def shapes(self, text: str) -> set[Shape]:
        return {clause.shape for clause in self.reader.clauses(text)}

    def last_shape(self, text: str) -> Shape:
        return next((clause.shape for clause in reversed(self.reader.clauses(text))), ())

    def own_words(self, text: str) -> list[Clause]:
        """The clauses that are not in the reply to every wrong guess."""
        clauses = self.reader.clauses(text)
        counts = Counter([clause.shape for clause in clauses])
        return [clause for clause in clauses if counts[clause.shape] > self._shared[clause.shape]]

    def news(self, text: str) -> list[Clause]:
        """The clauses that are in no reply to a wrong guess."""
        return [clause for clause in self.reader.clauses(text) if clause.shape not in self._ordinary]

    def usual_hints(self, turn: Turn) -> list[Clause]:
        """The clauses that this program uses for one side of the target only."""
        clauses = self.own_words(turn.reply)
        one_sided = [clause for clause in clauses if clause.shape in self._one_sided]
        if readable := [clause for clause in one_sided if self.reader.hints([clause], turn.guess)]:
            return readable
        return [clause for clause in clauses if clause.shape in self._markers]

    def given_hint(self, turn: Turn) -> list[Clause]:
        """The usual hints, unless they are only a stray word of one, as "friend" is of "Too low, friend"."""
        given = self.usual_hints(turn)
        missing = self._markers.keys() - {clause.shape for clause in given}
        whole_sides = set(self._markers.values()) - {self._markers[shape] for shape in missing}
        return given if whole_sides or self.reader.hints(given, turn.guess) else []

    def hints(self, turn: Turn) -> list[Hint]:
        """What the words say of the guess. Where they disagree, likely noise is dropped step by step."""
        filters: Iterable[Callable[[Clause], bool]] = (
            lambda clause: True,
            lambda clause: clause.shape not in self._two_sided,  # a history, headed with both directions
            lambda clause: all(n.value == turn.guess or n.is_spelt for n in clause.numbers),  # an interval
            lambda clause: clause.shape in self._markers,  # a passing remark
        )
        clauses = self.own_words(turn.reply)
        if self.reader.hints([clause for clause in clauses if clause.shape in self._markers], turn.guess):
            # However faint, words that tell the sides apart outweigh those that both sides get.
            clauses = [clause for clause in clauses if clause.shape not in self._two_sided]
        hints: list[Hint] = []
        for is_kept in filters:
            kept = [clause for clause in clauses if is_kept(clause)]
            if narrowed := self.reader.hints(kept, turn.guess):
                clauses, hints = kept, narrowed
            if _agree(hints):
                return hints
        # Where a whole history is printed again, the hint is in the row that this guess added.
        rows = [line for line in _added_lines(turn) if self._count(line, turn.guess)]
        added = self.reader.hints(self.reader.clauses("\n".join(rows)), turn.guess)
        return added if _agree(added) else hints

    def hint(self, turn: Turn) -> Hint | None:
        """The reply's one meaning; None if it has none, or contradicts itself."""
        hints = self.hints(turn)
        return max(hints, key=lambda hint: hint.is_firm) if _agree(hints) else None

    def side(self, turn: Turn) -> int | None:
        """Which side of the target the program takes the guess to be on, whatever it calls that side."""
        # A closing message may hold a direction word too: "Big win!"
        is_miss = not self.is_trained or self.is_usual_request(turn.reply) or self.usual_hints(turn)
        if is_miss and not self._are_words_alike and (hint := self.hint(turn)):
            return hint.says * self._orientation
        sides = {self._markers[shape] for shape in self._own_shapes(turn) if shape in self._markers}
        return sides.pop() if len(sides) == 1 else None

    def names(self, turn: Turn, value: int) -> bool:
        """Whether the reply brings up this number, as opposed to showing it on every turn."""
        lines = "\n".join(line for line in lines_of(turn.reply) if self.news(line))
        in_news = (number.value for number in self.reader.numbers(lines))
        is_added = self._count(turn.reply, value) > self._count(turn.request, value)
        return abs(value) in map(abs, in_news) or (is_added and bool(self.news(turn.reply)))

    def is_usual_request(self, text: str) -> bool:
        """Whether the text ends as one does before a guess."""
        return self.last_shape(text) in self._before_guess

    def repeats_opening(self, text: str) -> bool:
        """Whether it holds a part of the opening that a game does not repeat, or the first prompt again."""
        restated = {shape for shape in self.shapes(self._opening) - self._ordinary if len(shape) > 2}
        is_first_prompt = (
            last_lines(text) == last_lines(self._opening) and last_lines(text) not in self._prompts
        )
        return self.is_trained and (is_first_prompt or bool(restated & self.shapes(text)))

    def without_opening(self, text: str) -> str:
        """The text up to where the next game begins."""
        opening = self.shapes(self._opening)
        lines = text.split("\n")
        while lines and self.shapes(lines[-1]) <= opening:
            lines.pop()
        return "\n".join(lines)

    def _own_shapes(self, turn: Turn) -> set[Shape]:
        return {clause.shape for clause in self.own_words(turn.reply)}

    def _count(self, text: str, value: int) -> int:
        return sum(
            abs(number.value) == abs(value) and not number.is_spelt for number in self.reader.numbers(text)
        )


def _habitual(replies: list[set[Shape]]) -> set[Shape]:
    """What is in half of the replies or more; and in more than one, unless there was only one."""
    fewest = max(len(replies) / 2, min(len(replies), 2))
    return {shape for shape, count in Counter(chain(*replies)).items() if count >= fewest}


def _agree(hints: list[Hint]) -> bool:
    return len({hint.says for hint in hints}) == 1


def _added_lines(turn: Turn) -> list[str]:
    shown_before = set(lines_of(turn.request))
    return [line for line in lines_of(turn.reply) if line not in shown_before]
