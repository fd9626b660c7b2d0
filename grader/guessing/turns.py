"""Taking one turn: type a guess, answer what is asked after it, and see whether the game is over."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

from grader.guessing.game import Turn
from grader.guessing.habits import Habits
from grader.guessing.wording import Question, Questions, Shape, lines_of
from grader.languages.program import Exchange, Run
from grader.rules import Rules

_MOST_QUESTIONS = 4  # after one guess


@dataclass(frozen=True)
class Table:
    """One running game, and what is known about the program that plays it."""

    run: Run
    rules: Rules
    habits: Habits
    questions: Questions
    answers: tuple[str, ...]  # what was typed before the game
    other_reads: Collection[Shape]  # how reads end that play has shown to take no guess
    target: int | None

    def take_turn(self, number: int, guess: int, typed: int) -> Turn:
        """`typed` is `guess`, unless the program answers one guess late."""
        run = self.run
        request, start = run.exchanges[-1].output, len(run.exchanges)
        reply = run.type(str(typed)).output
        is_over = False
        for asked in range(_MOST_QUESTIONS):
            if not run.is_waiting:
                break
            last = run.exchanges[-1]
            turn = Turn(number, guess, request, reply, False, range(start, len(run.exchanges)), 0)
            question = self._question_in(last.output)
            is_stuck = question and question.leave is None and asked == _MOST_QUESTIONS - 1
            is_final = self._sounds_final(turn) or bool(is_stuck)
            if question is None and self._is_new_game(turn, last, is_final, was_asked=asked > 0):
                reply, is_over = self.habits.without_opening(reply), True
            elif is_final and (question or not self._asks_for_guess(last.output)):
                reply, is_over = reply + self._leave(question), True
            elif question:
                reply += "\n" + self._answer(question.go_on, question.is_listed)
                continue
            break
        draws = sum(len(exchange.events.draws) for exchange in run.exchanges[start:])
        return Turn(
            number,
            guess,
            request,
            reply,
            is_over or not run.is_waiting,
            range(start, len(run.exchanges)),
            draws,
        )

    def _sounds_final(self, turn: Turn) -> bool:
        habits, reader = self.habits, self.habits.reader
        news = habits.news(turn.reply)
        if not news:
            return False
        if turn.guess == self.target or (reader.announces_win(news) and not habits.side(turn)):
            return True
        if not habits.is_trained:
            return False
        if self.target is None and habits.has_hints and not habits.side(turn):
            return True  # while the target is being sought, a guess with no hint may be it
        names_target = self.target is not None and habits.names(turn, self.target)
        if self.rules.is_inner(turn.guess):
            return names_target or reader.announces_loss(news)
        return names_target and reader.announces_loss(news)  # a refusal may name an end, or cost a life

    def _question_in(self, text: str) -> Question | None:
        habits = self.habits
        last_line = habits.shapes("".join(lines_of(text)[-1:]))
        first_request = self.run.exchanges[len(self.answers)].output
        is_worded = any(word.isalpha() for shape in last_line for word in shape)
        if is_worded and last_line == habits.shapes("".join(lines_of(first_request)[-1:])):
            return None
        question = self.questions.in_game(text)
        if question is None and habits.last_shape(text) in self.other_reads:
            return self.questions.unexplained()
        # A menu from before the game may come back. What got us past it then will do so again.
        for before, answer in zip(self.run.exchanges, self.answers, strict=False):
            menu = habits.shapes("\n".join(lines_of(before.output)[-2:]))
            if menu and menu <= habits.shapes(text) and not menu <= habits.shapes(first_request):
                return Question(answer, question.leave if question else None, is_listed=True)
        return question

    def _asks_for_guess(self, text: str) -> bool:
        last_words = self.habits.reader.clauses(text)[-1:]
        is_worded_so = self.habits.reader.says(last_words, "request-for-guess") and not text.endswith(".\n")
        return self.habits.is_usual_request(text) or (
            is_worded_so and bool(self.habits.reader.is_request(text, None))
        )

    def _is_new_game(self, turn: Turn, last: Exchange, is_final: bool, was_asked: bool) -> bool:
        habits = self.habits
        first_sources = {
            size
            for exchange in self.run.exchanges[: len(self.answers) + 1]
            for _, size in exchange.events.draws
        }
        has_drawn = any(size in first_sources for _, size in last.events.draws)
        has_reopened = habits.repeats_opening(last.output)
        is_at_limit = turn.number == self.rules.turns and bool(habits.news(turn.reply))
        if is_final or is_at_limit or (was_asked and turn.guess in self.rules):
            return has_reopened or (has_drawn and (is_final or not habits.misses_draw))
        return has_drawn and has_reopened and not habits.misses_draw

    def _leave(self, question: Question | None) -> str:
        """Say no to another game, and return the rest of the closing message."""
        closing = ""
        for _ in range(_MOST_QUESTIONS):
            if question and question.leave is None:
                break
            # An unexplained read after the end is most often a pause.
            output = (
                self._answer(question.leave or "", question.is_listed)
                if question
                else self._answer("", False)
            )
            if self.run.is_waiting and (
                self.run.exchanges[-1].events.draws or self.habits.repeats_opening(output)
            ):
                return closing + "\n" + self.habits.without_opening(output)
            closing += "\n" + output
            if not self.run.is_waiting or not (question := self._question_in(output)):
                break
        return closing

    def _answer(self, text: str, is_listed: bool) -> str:
        output = self.run.type(text).output
        if not is_listed and self.run.ending.is_misbehaviour:
            self.run.take_back()  # the answer was our own idea, so what it caused is not the student's fault
            return ""
        return output
