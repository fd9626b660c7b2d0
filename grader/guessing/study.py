"""Getting to know a program well enough to judge it: its way in, its target, its habits, its limit."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Literal

from grader.assignment import Assignment
from grader.guessing.blind import play_blind
from grader.guessing.game import Game, Turn
from grader.guessing.habits import Habits
from grader.guessing.locating import Locator, Sighting
from grader.guessing.opening import Opening, find_openings
from grader.guessing.player import Venue
from grader.guessing.repeating import ends_alike, is_repeatable
from grader.guessing.steering import Steering
from grader.guessing.wording import HIGH, LOW, Question
from grader.languages.chance import Chance, Draw
from grader.languages.program import Program

# Why no game could be played to a known target.
Obstacle = Literal[
    "never asks", "misbehaves", "always wins", "never in range", "takes no yes", "not understood"
]

_MOST_OPENINGS = 6
_BOTH_RULES = 2
_FEWEST_MISSES_PAST_THE_LIMIT = 15
_MISSES_WITHOUT_A_LIMIT = 12
_MISSES_TO_SHOW_NO_LIMIT = 21


def study_program(program: Program, assignment: Assignment, seed: int) -> Study:
    """Where a menu or a question sets the rules, take the way in that gives the assignment's own."""
    rules = assignment.rules
    venue = Venue(program, rules, assignment.phrases)
    first_chance = Chance(seed, Draw.aimed_at(rules.first_index, rules.size))
    studies: list[Study] = []
    for opening in islice(find_openings(venue, first_chance, assignment.answers), _MOST_OPENINGS):
        if any(opening.player is earlier.player for earlier in studies):
            continue
        studies.append(study := Study(opening, seed))
        if study.can_be_won and (not opening.may_set_rules or study.rules_kept() == _BOTH_RULES):
            return study
    return max(studies, key=lambda study: (study.can_be_won, study.rules_kept()))


def _length_of(lost: Game) -> int | None:
    return len(lost.turns) if lost.is_over and lost.is_sound else None


class Study:
    # These two are there unless there is an obstacle.
    anchor: Sighting  # the first target that was found
    survey: Game  # a game of nothing but misses

    def __init__(self, opening: Opening, seed: int) -> None:
        self.opening = opening
        self.player = opening.player
        self.venue = self.player.venue
        self.rules = self.venue.rules
        self.seed = seed
        self.games: list[Game] = []  # those that the checks go through
        self.limit: int | None = None  # the program's own; None if it never ran out of turns
        self.is_blind = False  # whether the target changes from run to run, whatever we do
        self.habits = self.player.habits = opening.habits()
        is_one_guess_game = all(
            game.is_sound and game.turns and game.turns[0].is_over for game in opening.games
        )
        self.sides_that_end = (
            self._probe_the_edges() if self.rules.is_unlimited and self.rules.has_hints else []
        )
        self._locator = Locator(self.player, is_one_guess_game or bool(self.sides_that_end))
        self.steering = Steering(self._locator, self.rules, seed, self.venue.program.language.search_runs)
        has_won_by_luck = is_one_guess_game and not ends_alike(self.player, opening.games[0])
        self.obstacle = None if has_won_by_luck else self._first_obstacle()
        if self.obstacle is None:
            self.anchor = self.steering.calibrate()
            is_steady = not has_won_by_luck and is_repeatable(self.player, self.anchor)
            self.obstacle = self._survey(self.anchor) if is_steady else self._survey_blind()

    @property
    def sound_games(self) -> list[Game]:
        return [game for game in self.games if game.is_sound]

    def play(self, sighting: Sighting, guesses: Sequence[int]) -> Game:
        game = self.player.play(sighting.chance, guesses, sighting.target)
        if game not in self.games:
            self.games.append(game)
        return game

    def play_again(self, game: Game, guesses: Sequence[int]) -> Game | None:
        """Other guesses against the same target; None if that cannot be had twice."""
        return None if self.is_blind else self.player.play(game.chance, guesses, game.target)

    def first_turn(self, guess: int) -> Turn | None:
        """With nothing typed after the guess. None if the program misbehaved, or never read it."""
        answers = self.player.answers
        game = self.player.type_out(self.opening.games[0].chance, [*answers, str(guess)], None)
        if not game.is_sound or game.answers <= len(answers):
            return None
        request, reply = (exchange.output for exchange in game.exchanges[-2:])
        return Turn(1, guess, request, reply, is_over=game.ending.kind == "exit")

    def lose(self, sighting: Sighting) -> Game:
        """Miss until the game ends, or until it is plain that it never will."""
        if self.limit:
            count = self.limit
        elif turns := self.rules.turns:
            count = max(2 * turns + 1, turns + _FEWEST_MISSES_PAST_THE_LIMIT)
        else:
            count = _MISSES_TO_SHOW_NO_LIMIT if self.rules.is_unlimited else _MISSES_WITHOUT_A_LIMIT
        return self.play(sighting, self.rules.misses(sighting.target or 0, count))

    def rules_kept(self) -> int:
        """How many of the limit and the range are the assignment's."""
        if self.obstacle or self.is_blind:
            return 0
        self.steering.probe_extremes()
        sightings = self.steering.sightings.values()
        widest = max(sighting.target or self.rules.low for sighting in sightings)
        is_top_near = widest >= self.rules.high - 1 and sum(sighting.beyond > 0 for sighting in sightings) < 2
        return (self.limit == self.rules.turns) + is_top_near

    def question_in(self, output: str) -> Question | None:
        """What the output seems to ask, if not for a guess."""
        return self.venue.questions(self.habits.reader).in_game(output)

    def is_last_turn(self, turn: Turn) -> bool:
        return self.limit is not None and turn.number >= self.limit and turn.is_over

    @cached_property
    def can_be_won(self) -> bool:
        if self.is_blind:
            return self.obstacle is None
        return any(sighting.is_won for sighting in self.steering.sightings.values())

    def _probe_the_edges(self) -> list[int]:
        """Learn both hints, even of a constant near an end. Gives the sides where a miss ends the game."""
        rules, opening = self.rules, self.opening
        pairs = {LOW: (rules.low + 1, rules.low + 2), HIGH: (rules.high - 1, rules.high - 2)}
        tried = [(self.first_turn(guess), side) for side, pair in pairs.items() for guess in pair]
        firsts = [(turn, side) for turn, side in tried if turn]
        # Of two guesses that end it, one must be a miss.
        sides = [side for side in pairs if sum(turn.is_over for turn, on in firsts if on == side) == 2]
        misses = [(turn, side) for turn, side in firsts if side in sides or not turn.is_over]
        habits = Habits(
            self.venue.reader_of("\n".join([opening.text, *(turn.reply for turn, _ in misses)])),
            opening.text,
            misses,
        )
        is_plain = not self.player.is_late and all(
            len(turn.exchanges) == 1 for game in opening.games for turn in game.misses
        )
        if sides or (habits.has_hints and is_plain):
            self.habits = self.player.habits = habits
        return sides

    def _takes_no_yes(self) -> bool:
        """Whether its first question is asked again whatever the answer."""
        chance, shapes = self.opening.games[0].chance, self.habits.shapes
        question = self.question_in(self.opening.games[0].exchanges[0].output)
        if not question or not question.is_listed:
            return False
        games = [self.player.type_out(chance, [answer], None) for answer in ("X", "Y", "y", *question.go_on)]
        replies = {frozenset(shapes(game.exchanges[-1].output)) for game in games}
        is_asked_again = self.question_in(games[-1].exchanges[-1].output)
        return len(replies) == 1 and games[-1].ending.kind == "waiting" and is_asked_again is not None

    def _first_obstacle(self) -> Obstacle | None:
        games, reader = self.opening.games, self.opening.reader
        is_in_the_game = self.opening.is_understood and self.player.answers
        if self.rules.asks_to_go_on and not is_in_the_game and self._takes_no_yes():
            return "takes no yes"
        if not any(game.is_sound or len(game.turns) > 1 for game in games):
            return "misbehaves"
        if not self.opening.is_waiting:
            return "not understood" if self.player.answers else "never asks"
        firsts = [game.turns[0] for game in games if game.turns]
        if any(turn.is_stuck for turn in firsts):
            return "not understood"
        if all(
            reader.announces_win(reader.clauses(turn.reply)) and not self.habits.side(turn) for turn in firsts
        ):
            return "always wins"
        return None

    def _survey(self, anchor: Sighting) -> Obstacle | None:
        if anchor.target is None or anchor.target not in self.rules:
            return "never in range" if anchor.beyond else "not understood"
        self.games = [
            replace(game, target=anchor.target) for game in self.opening.games if game.chance == anchor.chance
        ]
        self._learn_habits(self.games, anchor.game)
        self.survey = self.lose(anchor)
        if any(turn.is_stuck for turn in self.survey.turns):
            return "not understood"
        self._learn_habits(self.games, anchor.game)
        self.limit = _length_of(self.survey)
        self._locator.guesses_per_game = max(1, len(self.survey.turns) - 1)
        return None

    def _survey_blind(self) -> Obstacle | None:
        self.is_blind = True
        if not self.rules.has_hints:  # nothing would lead to the target
            return "not understood"
        self.games = play_blind(self.player, self.seed)
        self.habits = self.player.habits or self.habits
        losses = [game for game in self.games if game.target is None]
        if len(losses) == len(self.games):
            return "not understood"
        self.survey = losses[0] if losses else self.games[0]
        self.limit = _length_of(self.survey) if losses else None
        return None

    def _learn_habits(self, games: list[Game], win: Game) -> None:
        output = [
            self.opening.text,
            *(turn.reply for game in (*games, win) if game.is_sound for turn in game.turns),
        ]
        misses = [
            (turn, LOW if turn.guess < (game.target or 0) else HIGH)
            for game in games
            for turn in game.misses
            # A game that goes on past its limit may announce the loss, and that is no habit.
            if not self.rules.turns or turn.number < self.rules.turns
        ]
        if misses and not self.sides_that_end:
            self.habits = self.player.habits = Habits(
                self.venue.reader_of("\n".join(output)), self.opening.text, misses
            )
