"""Playing whole games against one program, by one way in."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from grader.guessing.game import Game, Turn
from grader.guessing.habits import Habits
from grader.guessing.reads import DEAD_END, Read, key_of, try_out
from grader.guessing.turns import Table
from grader.guessing.wording import Question, Questions, Reader, Shape
from grader.languages.chance import Chance
from grader.languages.program import Exchange, Program, Run
from grader.rules import Rules

# Given the turns answered so far (a list that grows as the game goes), it yields guesses.
Strategy = Callable[[Sequence[Turn]], Iterator[int]]

_RUNAWAYS_TO_SIT_THROUGH = 3


class Venue:
    """What every way into a program has in common."""

    def __init__(self, program: Program, rules: Rules, phrases: Mapping[str, Sequence[str]]) -> None:
        self.program = program
        self.rules = rules
        self.runaways: list[str] = []  # the situation of each game that hung, flooded or ate memory
        self._phrases = phrases
        self._readers: dict[tuple[str, bool], Reader] = {}
        self._questions: dict[Reader, Questions] = {}
        quoted = (re.findall(r"(?=[\"']([^\W_]{1,10})[\"'])", text) for text in program.sources.values())
        self._literals = list(dict.fromkeys(literal for literals in quoted for literal in literals))

    def reader_of(self, output: str) -> Reader:
        """One for each way of reading, as a reader remembers what it has read."""
        reader = Reader(output, self._phrases)
        return self._readers.setdefault((reader.language, reader.is_secret_own), reader)

    def questions(self, reader: Reader) -> Questions:
        if reader not in self._questions:
            self._questions[reader] = Questions(reader, self.rules, self._literals)
        return self._questions[reader]

    def is_pointless(self, situation: str) -> bool:
        """Whether going there would only be sitting through a known hang again."""
        return len(self.runaways) >= _RUNAWAYS_TO_SIT_THROUGH and situation in self.runaways


class Player:
    def __init__(self, venue: Venue, answers: Sequence[str], is_late: bool = False) -> None:
        self.venue = venue
        self.answers = tuple(answers)  # typed before the game
        self.is_late = is_late  # whether the program answers each guess only once it has the next
        self.habits: Habits | None = None
        self.games: list[Game] = []
        self._reads: dict[Shape, Question | None] = {}
        self._played: dict[tuple[Chance, tuple[int, ...], int | None], Game] = {}

    def play(self, chance: Chance, guesses: Sequence[int], target: int | None = None) -> Game:
        """Play these guesses, or give the game in which they were already played."""
        key = (chance, tuple(guesses), target)
        if key not in self._played:
            self._played[key] = self.play_by(chance, lambda _: iter(guesses), target)
        return self._played[key]

    def replay(self, game: Game) -> Game:
        """The same guesses under the same chance, played anew."""
        return self.play_by(game.chance, lambda _: iter(game.guesses), game.target)

    def type_out(self, chance: Chance, lines: Sequence[str], target: int | None) -> Game:
        """Type just these lines. It all counts as the opening, and only the caller judges it."""
        with self.venue.program.run(chance, is_impatient=bool(self.venue.runaways)) as run:
            for line in lines:
                if run.is_waiting:
                    run.type(line)
        return Game(chance, target, tuple(run.exchanges), len(run.exchanges) - 1, (), run.ending)

    def play_by(self, chance: Chance, strategy: Strategy, target: int | None = None) -> Game:
        game = self._play(chance, strategy, target)
        if game.ending.kind == "timeout":  # the wall clock may have run out because the machine is busy
            game = self._play(chance, strategy, target)
        if game.ending.is_runaway:
            last = game.turns[-1] if game.turns else None
            self.venue.runaways.append(self._situation(last.number, last.guess, target) if last else "start")
        self.games.append(game)
        return game

    def _play(self, chance: Chance, strategy: Strategy, target: int | None) -> Game:
        venue = self.venue
        turns: list[Turn] = []
        with venue.program.run(chance, is_impatient=bool(venue.runaways)) as run:
            for answer in self.answers:
                if run.is_waiting:
                    run.type(answer)
            answered = len(run.exchanges) - 1
            if run.is_waiting:
                habits = self.habits or Habits(venue.reader_of(run.output), run.output)
                questions = venue.questions(habits.reader)
                trying = partial(self._try_out, run, chance, habits, target)
                table = Table(run, venue.rules, habits, questions, self.answers, target, trying)
                for number, (guess, typed) in enumerate(self._to_type(run, strategy(turns)), start=1):
                    if not run.is_waiting or venue.is_pointless(self._situation(number, guess, target)):
                        break
                    turns.append(table.take_turn(number, guess, typed))
                    if turns[-1].is_over:
                        break
            return Game(chance, target, tuple(run.exchanges), answered, tuple(turns), run.ending)

    def _try_out(
        self, run: Run, chance: Chance, habits: Habits, target: int | None, by_words: Question | None
    ) -> Question | None:
        """Each kind of read is tried once, in runs of its own that are no part of the evidence."""
        history = [exchange.typed or "" for exchange in run.exchanges[1:]]

        def rehearse(line: str) -> tuple[Exchange, bool]:
            with self.venue.program.run(chance) as rehearsal:
                for typed in (*history, line):
                    if rehearsal.is_waiting:
                        rehearsal.type(typed)
                return rehearsal.exchanges[-1], rehearsal.is_waiting

        text = run.exchanges[-1].output
        key = (*key_of(text, habits), *(by_words.go_on if by_words else ()))
        if key in self._reads or self.is_late:
            return self._reads.get(key, by_words)
        question = try_out(Read(text, by_words, rehearse), habits, self.venue.rules, target)
        if question != DEAD_END or target is not None:  # on the last turn, only the target stands out
            self._reads[key] = question
        return question

    def _to_type(self, run: Run, guesses: Iterator[int]) -> Iterator[tuple[int, int]]:
        """Each guess, with what must be typed to get its reply."""
        if not self.is_late:
            yield from ((guess, guess) for guess in guesses)
        elif (guess := next(guesses, None)) is not None:
            run.type(str(guess))
            for following in guesses:
                yield guess, following
                guess = following
            yield guess, guess

    def _situation(self, number: int, guess: int, target: int | None) -> str:
        if guess not in self.venue.rules:
            return "invalid guess"
        return "right guess" if target in (None, guess) else f"turn {number}"
