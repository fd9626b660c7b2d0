"""Taking one turn: type a guess, answer what is asked after it, and see whether the game is over."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from grader.guessing.game import Turn
from grader.guessing.habits import Habits
from grader.guessing.wording import Question, Questions, last_lines
from grader.languages.program import Exchange, Run
from grader.rules import Rules

_MOST_QUESTIONS = 4  # after one guess


class Table(NamedTuple):
    """One running game, and what is known about the program that plays it."""

    run: Run
    rules: Rules
    habits: Habits
    questions: Questions
    answers: tuple[str, ...]  # what was typed before the game
    target: int | None
    try_out: Callable[[Question | None], Question | None]  # what the present read turns out to be

    def take_turn(self, number: int, guess: int, typed: int) -> Turn:
        """`typed` is `guess`, unless the program answers one guess late."""
        run = self.run
        request, start = run.exchanges[-1].output, len(run.exchanges)
        turn = Turn(number, guess, request, run.type(str(typed)).output)
        for asked in range(_MOST_QUESTIONS):
            if not run.is_waiting or turn.is_over:
                break
            last = run.exchanges[-1]
            is_final, question = self._sounds_final(turn), self._question_in(last.output)
            if question is None and self._is_new_game(turn, last, is_final, was_asked=asked > 0):
                turn = replace(turn, reply=self.habits.without_opening(turn.reply), is_over=True)
            elif question is None and self._wants_guess(turn, last.output, is_final):
                break
            elif is_final:
                turn = replace(turn, reply=turn.reply + self._leave(question), is_over=True)
            elif not (question := self._settled(question)):
                break
            elif question.go_on:
                turn = replace(
                    turn, reply=f"{turn.reply}\n{self._answer(question.go_on[0], question.is_listed)}"
                )
                if self.rules.asks_to_go_on:  # what follows a yes is this game, even if it draws again
                    if run.is_waiting and not self._question_in(run.exchanges[-1].output):
                        break
                    is_cut_off = not run.is_waiting or asked == _MOST_QUESTIONS - 1
                    turn = replace(turn, is_over=is_cut_off, was_cut_off=is_cut_off)
            elif self.target is None and number > 1:
                break  # it may be the last turn, where all wrong guesses look alike
            else:
                turn = replace(turn, is_over=True, is_stuck=not self._may_be_closing(turn))
        return replace(
            turn,
            is_over=turn.is_over or not run.is_waiting,
            exchanges=range(start, len(run.exchanges)),
            draws=sum(len(exchange.events.draws) for exchange in run.exchanges[start:]),
        )

    def _settled(self, question: Question | None) -> Question | None:
        """Where the rules call for a yes and the words ask for one, there is nothing to try out."""
        if self.rules.asks_to_go_on and question and question.is_listed and question.go_on:
            is_a_no = question.go_on[0].lower() in self.habits.reader.words("no")  # "Don't give up! Y or N?"
            return self.try_out(question) if is_a_no else question
        return self.try_out(question)

    def _may_be_closing(self, turn: Turn) -> bool:
        """Whether it says more than a miss does, apart from its last line."""
        said = turn.reply.rstrip().rpartition("\n")[0]
        return self.habits.is_trained and (bool(self.habits.news(said)) or turn.number == self.rules.turns)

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
        """What the words seem to ask, if not for a guess."""
        shapes = self.habits.shapes
        first_request = self.run.exchanges[len(self.answers)].output
        is_worded = any(word.isalpha() for shape in shapes(last_lines(text)) for word in shape)
        if is_worded and shapes(last_lines(text)) == shapes(last_lines(first_request)):
            return None
        question = self.questions.in_game(text)
        # A menu from before the game may come back. What got us past it then will do so again.
        for before, answer in zip(self.run.exchanges, self.answers, strict=False):
            menu = shapes(last_lines(before.output, 2))
            if menu and menu <= shapes(text) and not menu <= shapes(first_request):
                return Question((answer,), question.leave if question else None, is_listed=True)
        return question or self._unworded_question(text)

    def _unworded_question(self, text: str) -> Question | None:
        """Where the rules call for a yes or no, a bare "Again?" is worth trying one on."""
        reader, last = self.habits.reader, last_lines(text)
        if not self.rules.asks_to_go_on or not last.rstrip(" :>").endswith("?") or reader.numbers(last):
            return None
        if reader.says(reader.clauses(last)[-1:], "request-for-guess"):
            return None
        yes = next((answer for answer in self.answers if answer.lower() in reader.words("yes")), "Y")
        return Question((yes,), "N" if yes.isupper() else "n", is_listed=False)

    def _wants_guess(self, turn: Turn, text: str, is_final: bool) -> bool:
        """Whether that is plain without trying it."""
        habits, reader = self.habits, self.habits.reader
        last_words = reader.clauses(text)[-1:]
        if habits.is_usual_request(text) or not (text.strip() or is_final):
            return True
        is_worded_so = reader.says(last_words, "request-for-guess") and not reader.says(
            last_words, "enter-key"
        )
        if is_final:
            return is_worded_so and not text.endswith(".\n") and bool(reader.is_request(text, None))
        # Where a question is due, what reads as a hint may be one of its answers: "Y more, N stop".
        return is_worded_so or (not self.rules.asks_to_go_on and bool(reader.hints(last_words, turn.guess)))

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
        if turn.guess in self.rules and (is_final or is_at_limit or was_asked):
            return has_reopened or (has_drawn and (is_final or not habits.misses_draw))
        return has_drawn and has_reopened and (is_final or not habits.misses_draw)

    def _leave(self, question: Question | None) -> str:
        """Say no to another game, and return the rest of the closing message."""
        closing = ""
        for _ in range(_MOST_QUESTIONS):
            if question and question.leave is None:
                break
            # An unexplained read after the end is most often a pause.
            question = question or Question((), "", is_listed=False)
            output = self._answer(question.leave or "", question.is_listed)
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
