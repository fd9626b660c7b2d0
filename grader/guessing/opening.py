"""Finding the way into the game, past a name, a menu or any other question.

Words only suggest what to answer. A read is taken to be the first guess when it behaves like one:
a low number and a high number get different replies, and go on doing so.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from grader.guessing.game import Game, Turn
from grader.guessing.habits import Habits
from grader.guessing.player import Player, Venue
from grader.guessing.wording import HIGH, LOW, Reader, Shape, last_lines
from grader.guessing.wording.questions import Answers
from grader.languages.chance import Chance

_MOST_ANSWERS = 6
_MOST_ATTEMPTS = 40
_OTHER_TARGETS = 3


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

    def shapes(self, text: str) -> frozenset[Shape]:
        return frozenset(clause.shape for clause in self.reader.clauses(text))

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
            games = self._probe(player, self._chance)
            if all(map(_is_answered_late, games)):
                player = Player(self._venue, answers, is_late=True)
                games = self._probe(player, self._chance)
            opening = self._opening(player, games)
            # The target may lie beyond both guesses, so try others.
            if self._venue.rules.has_hints and _is_steady(opening) and not _asks_the_same_again(opening):
                chances = (Chance(self._chance.seed + run) for run in range(_OTHER_TARGETS))
                others = (self._opening(player, self._probe(player, chance)) for chance in chances)
                opening = next((other for other in others if not _is_steady(other)), opening)
            self._tried[answers] = opening
        return self._tried[answers]

    def below(self, answers: tuple[str, ...], asked_before: set[frozenset[Shape]]) -> Iterator[Opening]:
        opening = self.try_answers(answers)
        asked = opening.shapes(last_lines(opening.last_output, 2))
        if not opening.is_waiting or asked in asked_before or (answers and not opening.last_output.strip()):
            return  # the last answer was refused, or ignored
        offered = self._answers_to(opening)
        if is_game := _is_game(opening, offered.is_question):
            yield opening
        if len(answers) == _MOST_ANSWERS:
            return
        for answer in _worth_trying(opening, offered, is_game):
            if len(self._tried) >= _MOST_ATTEMPTS or len(self._venue.runaways) > _MOST_ANSWERS * 2:
                return
            is_found = False
            for deeper in self.below((*answers, answer), {*asked_before, asked}):
                if _was_a_guess(deeper, len(answers)):
                    yield opening
                    return
                is_found = True
                yield replace(deeper, may_set_rules=deeper.may_set_rules or offered.may_set_rules)
            if is_found and not offered.may_set_rules:
                return

    def by_words(self) -> Opening:
        opening = self.try_answers(())
        while opening.is_waiting and len(opening.player.answers) < _MOST_ANSWERS:
            offered = self._answers_to(opening)
            if not offered.is_question or _mentions_guessing(opening, firmly=True):
                break
            opening = self.try_answers((*opening.player.answers, offered.to_try[0]))
        asked = last_lines(opening.last_output, 2)
        is_understood = not asked or opening.reader.says(asked, "find", "request-for-guess")
        return replace(opening, is_understood=is_understood and opening.is_waiting)

    def _answers_to(self, opening: Opening) -> Answers:
        return self._venue.questions(opening.reader).before_game(opening.last_output, opening.player.answers)

    def _probe(self, player: Player, chance: Chance) -> tuple[Game, Game]:
        rules = self._venue.rules
        margin = max(1, rules.size // 8)
        low, high = rules.low + margin, rules.high - margin
        first = player.play(chance, [low, high])
        return first, player.play(chance, [high, low]) if first.turns else first

    def _opening(self, player: Player, games: tuple[Game, Game]) -> Opening:
        replies = [turn.reply for game in games if game.is_sound for turn in game.turns]
        return Opening(player, games, self._venue.reader_of("\n".join([games[0].opening, *replies])))


def _worth_trying(opening: Opening, offered: Answers, is_game: bool) -> Sequence[str]:
    """A line that speaks of guessing most often asks for a guess, but may be a welcome and a question."""
    if offered.is_question or not _mentions_guessing(opening):
        return offered.to_try
    if is_game or _is_steady(opening) or not all(len(game.turns) == 2 for game in opening.games):
        return ()
    if _ends_on_guessing(opening):  # a number would get past a first guess that is wrongly thrown away
        return [answer for answer in offered.to_try if not answer.lstrip("-").isdigit()]
    return offered.to_try


def _is_answered_late(game: Game) -> bool:
    return [bool(turn.reply.strip()) for turn in game.turns] == [False, True]


def _replies(opening: Opening) -> list[frozenset[Shape]]:
    """To low then high, and to high then low; fewer if a game ended."""
    return [opening.shapes(turn.reply) for game in opening.games for turn in game.turns]


def _asks_the_same_again(opening: Opening) -> bool:
    *earlier, last = opening.games[0].exchanges[: opening.games[0].answers + 1]
    asked = opening.shapes(last_lines(last.output, 2))
    return any(opening.shapes(last_lines(exchange.output, 2)) == asked for exchange in earlier)


def _is_steady(opening: Opening) -> bool:
    """Whether low and high get the same reply, and the read after it is like the first."""
    replies = _replies(opening)
    is_alike = len(replies) == 4 and replies[0] == replies[2] and replies[1] == replies[3]
    return is_alike and bool(replies[0] & replies[1])


def _is_game(opening: Opening, reads_as_question: bool) -> bool:
    if not all(game.turns for game in opening.games):
        return False
    if not opening.player.venue.rules.has_hints and _can_be_won(opening, reads_as_question):
        return True
    low, high = (game.turns[0] for game in opening.games)
    habits, replies = opening.habits(), _replies(opening)
    if opening.shapes(low.reply) == opening.shapes(high.reply):
        # One hint for everything: the target may never be in the range.
        again = opening.games[0].turns[-1]
        repeated = [c for c in opening.reader.clauses(low.reply) if c.shape in opening.shapes(again.reply)]
        return (
            _is_steady(opening) and bool(opening.reader.hints(repeated, low.guess)) and not reads_as_question
        )
    if len(replies) == 4:
        to_low, later_high, to_high, later_low = replies
        if (to_low - to_high) & (later_low - later_high) or (to_high - to_low) & (later_high - later_low):
            return True
    said = {hint.says for hint in map(habits.hint, (low, high)) if hint}
    return said == {LOW, HIGH} or (not reads_as_question and _ends_on_guessing(opening))


def _can_be_won(opening: Opening, reads_as_question: bool) -> bool:
    """With no hints, only the right guess stands out. The draw was aimed, and may be one off."""
    player, first = opening.player, opening.games[0]
    rules = player.venue.rules
    aimed = rules.low + rules.first_index
    replies = [turn.reply for game in opening.games for turn in game.turns[:1]]
    if reads_as_question and len(set(map(opening.shapes, replies))) > 1:
        return False  # a menu answers some numbers differently too
    for guess in (aimed, aimed - 1, aimed + 1):
        replies += [turn.reply for turn in player.play(first.chance, [guess]).turns]
        if len(set(map(opening.shapes, replies))) > 1:
            return True
    return False


def _was_a_guess(opening: Opening, position: int) -> bool:
    """Whether what we took for an answer was typed at the game's own prompt."""
    before, answered = opening.games[0].exchanges[position : position + 2]
    habits = opening.habits()
    as_turn = Turn(1, 0, before.output, answered.output)
    is_worded = any(map(str.isalpha, habits.last_shape(before.output)))
    is_number = (answered.typed or "").isdigit()
    reply = opening.shapes(answered.output)
    if is_number and not before.output.strip() and reply and reply in _replies(opening):
        return True  # nothing was asked, so only the reply can tell
    return habits.is_usual_request(before.output) and (
        bool(habits.usual_hints(as_turn)) or (is_worded and is_number)
    )


def _mentions_guessing(opening: Opening, firmly: bool = False) -> bool:
    last_line = last_lines(opening.last_output)
    says = opening.reader.says
    return says(last_line, "find") and (not firmly or says(last_line, "request-for-guess"))


def _ends_on_guessing(opening: Opening) -> bool:
    clauses = opening.reader.clauses(last_lines(opening.last_output))
    worded = [clause for clause in clauses if any(map(str.isalpha, clause.words))]
    return opening.reader.says(worded[-1:], "find")
