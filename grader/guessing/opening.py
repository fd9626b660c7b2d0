"""Finding the way into the game, past a name, a menu or any other question.

Words only suggest what to answer. A read is taken to be the first guess when it behaves like one:
a low number and a high number get different replies, and go on doing so.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from grader.guessing.game import Game
from grader.guessing.habits import Habits
from grader.guessing.player import Player, Venue
from grader.guessing.wording import HIGH, LOW, Reader, Shape, lines_of
from grader.guessing.wording.questions import Answers
from grader.languages.chance import Chance

_MOST_ANSWERS = 6
_MOST_ATTEMPTS = 40


@dataclass(frozen=True)
class Opening:
    player: Player
    games: tuple[Game, Game]  # a low guess and then a high one; the same two the other way round
    reader: Reader
    may_set_rules: bool = False  # whether other answers might give another range or limit
    is_understood: bool = True  # whether we are sure that the next read is of a guess

    @property
    def text(self) -> str:
        return self.games[0].opening

    @property
    def last_output(self) -> str:
        return self.games[0].exchanges[self.games[0].answers].output

    @property
    def is_waiting(self) -> bool:
        return bool(self.games[0].turns)

    def habits(self) -> Habits:
        """A first idea of the program's habits, supposing that the target lies between the two guesses."""
        middle = self.player.venue.rules.middle
        turns = [turn for game in self.games for turn in game.misses]
        turns = turns or [turn for game in self.games if game.is_sound for turn in game.turns]
        habits = Habits(
            self.reader, self.text, [(turn, LOW if turn.guess <= middle else HIGH) for turn in turns]
        )
        return habits if habits.has_hints else Habits(self.reader, self.text, [(turn, 0) for turn in turns])


def find_openings(venue: Venue, chance: Chance, given: Sequence[str] | None) -> Iterator[Opening]:
    """Each way in that leads to a game, likeliest first. If none does, the one that the words suggest."""
    finder = _Finder(venue, chance)
    if given is not None:
        yield finder.try_answers(tuple(given))
        return
    is_found = False
    for opening in finder.below((), set()):
        is_found = True
        yield opening
    if not is_found:
        yield finder.by_words()


class _Finder:
    def __init__(self, venue: Venue, chance: Chance) -> None:
        self._venue = venue
        self._chance = chance
        self._tried: dict[tuple[str, ...], Opening] = {}

    def try_answers(self, answers: tuple[str, ...]) -> Opening:
        if answers not in self._tried:
            player = Player(self._venue, answers)
            games = self._probe(player)
            if all(
                len(g.turns) > 1 and not g.turns[0].reply.strip() and g.turns[1].reply.strip() for g in games
            ):
                player = Player(self._venue, answers, is_late=True)
                games = self._probe(player)
            sound = [game for game in games if game.is_sound]
            output = "\n".join([games[0].opening, *(turn.reply for game in sound for turn in game.turns)])
            self._tried[answers] = Opening(player, games, self._venue.reader_of(output))
        return self._tried[answers]

    def below(self, answers: tuple[str, ...], asked_before: set[frozenset[Shape]]) -> Iterator[Opening]:
        opening = self.try_answers(answers)
        asked = frozenset(
            c.shape for c in opening.reader.clauses("\n".join(lines_of(opening.last_output)[-2:]))
        )
        if not opening.is_waiting or asked in asked_before or (answers and not opening.last_output.strip()):
            return  # the last answer was refused, or ignored
        offered = self._answers_to(opening)
        if _is_game(opening, offered.is_question):
            yield opening
            return
        if len(answers) == _MOST_ANSWERS or (_asks_for_guess(opening) and not offered.is_question):
            return
        for answer in offered.to_try:
            if len(self._tried) >= _MOST_ATTEMPTS or len(self._venue.runaways) > _MOST_ANSWERS * 2:
                return
            is_found = False
            for deeper in self.below((*answers, answer), {*asked_before, asked}):
                is_found = True
                yield replace(deeper, may_set_rules=deeper.may_set_rules or offered.may_set_rules)
            if is_found and not offered.may_set_rules:
                return

    def by_words(self) -> Opening:
        opening = self.try_answers(())
        while opening.is_waiting and len(opening.player.answers) < _MOST_ANSWERS:
            offered = self._answers_to(opening)
            if not offered.is_question or _asks_for_guess(opening, firmly=True):
                break
            opening = self.try_answers((*opening.player.answers, offered.to_try[0]))
        last_lines = "\n".join(lines_of(opening.last_output)[-2:])
        is_understood = not last_lines or opening.reader.says(last_lines, "find", "request-for-guess")
        return replace(opening, is_understood=is_understood and opening.is_waiting)

    def _answers_to(self, opening: Opening) -> Answers:
        return self._venue.questions(opening.reader).before_game(opening.last_output, opening.player.answers)

    def _probe(self, player: Player) -> tuple[Game, Game]:
        rules = self._venue.rules
        margin = max(1, rules.size // 8)
        low, high = rules.low + margin, rules.high - margin
        first = player.play(self._chance, [low, high])
        return first, player.play(self._chance, [high, low]) if first.turns else first


def _is_game(opening: Opening, reads_as_question: bool) -> bool:
    low_first, high_first = opening.games
    if not (low_first.turns and high_first.turns):
        return False
    low, high = low_first.turns[0], high_first.turns[0]
    reader = opening.reader
    to_low, to_high = ({clause.shape for clause in reader.clauses(turn.reply)} for turn in (low, high))
    if to_low == to_high:
        # The target may lie beyond both guesses. A question, though, is not answered twice alike.
        is_steady = len(low_first.turns) > 1 and to_low & {
            c.shape for c in reader.clauses(low_first.turns[1].reply)
        }
        hint = Habits(reader).hint(low)
        return bool(hint and is_steady and Habits(reader).hint(low_first.turns[1]) and not reads_as_question)
    if len(low_first.turns) > 1 and len(high_first.turns) > 1:
        later_high, later_low = ({c.shape for c in reader.clauses(g.turns[1].reply)} for g in opening.games)
        if (to_low - to_high) & later_low - later_high or (to_high - to_low) & later_high - later_low:
            return True
    hints = [opening.habits().hint(turn) for turn in (low, high)]
    return {hint.says for hint in hints if hint} == {LOW, HIGH} or (
        not reads_as_question and _asks_for_guess(opening)
    )


def _asks_for_guess(opening: Opening, firmly: bool = False) -> bool:
    last_line = "".join(lines_of(opening.last_output)[-1:])
    says = opening.reader.says
    return says(last_line, "find") and (not firmly or says(last_line, "request-for-guess"))
