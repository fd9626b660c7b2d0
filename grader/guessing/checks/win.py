"""win: the right guess is announced as a win and ends the game, and no other guess does."""

from collections.abc import Iterator
from itertools import zip_longest

from grader.guessing import causes, loop_mistakes
from grader.guessing.checks.validation import refused_ends
from grader.guessing.evidence import NO_CAUSE, Casebook, Fault
from grader.guessing.game import Game, Turn
from grader.guessing.study import Study
from grader.guessing.wording import Clause, Shape
from grader.in_words import counted
from grader.results import Finding


def check(book: Casebook) -> Finding:
    study = book.study
    endings, refused = Endings(study), refused_ends(study)

    def faults_in(game: Game) -> Iterator[Fault]:
        for turn in game.turns:
            if game.target is None or turn.guess in refused or turn.guess not in study.rules:
                continue
            if turn.guess == game.target:
                yield from endings.faults_in_win(game, turn)
            elif endings.is_called_a_win(turn):
                yield Fault(
                    game, turn, f"Your game calls {turn.guess} a win, but the number was {game.target}."
                )
            elif study.is_last_turn(turn) and (praise := endings.praise_in_loss(game, turn)):
                message = "The end of a lost game may read as a win."
                remark = f"but the number was {game.target}"
                yield Fault(game, turn, message, is_certain=False, mark=praise.text, remark=remark)

    if early := _early_end(study, endings):
        return book.finding([early])
    games = study.sound_games if endings.won else []
    finding = book.judge(faults_in, games, "The right guess wins and ends the game, on any turn.")
    is_last_turn_tried = study.limit in (None, *(len(game.turns) for game in endings.won))
    if finding.verdict == "pass" and study.is_blind and not is_last_turn_tried:
        return Finding("review", "Wins work, but we could not steer the number to win on the last turn.")
    return finding


def _early_end(study: Study, endings: "Endings") -> Fault | None:
    """Under rules that allow no limit. Where the game asks whether to go on, a first miss is for yes-no."""
    if not study.rules.is_unlimited or study.limit is None:
        return None
    game, last = study.survey, study.survey.turns[-1]
    if study.rules.asks_to_go_on and (study.limit == 1 or game.ending.kind == "waiting"):
        return None
    if endings.is_called_a_win(last) and not study.sides_that_end:
        return None
    at_once = study.player.type_out(game.chance, [*study.player.answers, str(game.target)], game.target)
    does_a_win_go_on = at_once.ending.kind == "waiting"
    message = f"Your game ends after the wrong guess {last.guess}, though the number was {game.target}."
    if not study.sides_that_end:
        message = f"Your game ends after {counted(study.limit, 'turn')}, but there should be no limit."
    rule = "The game must go on until the guess is right."
    return Fault(game, last, message, details=(rule,), cause=loop_mistakes.early_end(study, does_a_win_go_on))


class Endings:
    """How a program's wins and losses differ from its misses, and from each other."""

    def __init__(self, study: Study) -> None:
        self._study = study
        self._habits, self._reader = study.habits, study.habits.reader
        refused = refused_ends(study)
        self.won = [game for game in study.sound_games if game.right_guess and game.target not in refused]
        self._loss = self._shapes(study.survey.turns[-1]) if study.limit else set()
        wins = [turn for game in self.won if (turn := game.right_guess)]
        self._early_wins = [self._shapes(turn) for turn in wins if turn.number != study.limit]

    def is_called_a_win(self, turn: Turn) -> bool:
        """Whether a wrong guess gets all that a win gets."""
        news = self._habits.news(turn.reply)
        has_it_all = any(win and win <= self._shapes(turn) for win in self._early_wins)
        return has_it_all and self._reader.announces_win(news) and not self._reader.announces_loss(news)

    def praise_in_loss(self, game: Game, turn: Turn) -> Clause | None:
        """Words for winning, where there are none for losing. "Correct answer: 50" only names the target."""
        news = self._habits.news(turn.reply)
        if self._reader.announces_loss(news) or self._reader.says(news, "wrong"):
            return None
        for clause, following in zip_longest(news, news[1:]):
            naming = [clause, following] if following and following.shape == ("#",) else [clause]
            numbers = (number.value for one in naming for number in one.numbers)
            only_names = game.target in numbers and self._reader.says([clause], "target")
            if self._reader.announces_win([clause]) and not only_names:
                return clause
        return None

    def is_announced(self, turn: Turn) -> bool:
        """Whether the right guess gets a reply of its own, that neither a miss nor a loss gets."""
        if self._shapes(turn) - self._loss:
            return True
        if turn.is_over and not self._habits.news(turn.reply) and not self._study.limit:
            # A miss has the same words, and that is the fault of the hints.
            return self._reader.announces_win(self._reader.clauses(turn.reply))
        return self.is_called_a_win(turn)  # the loss has the same words, and that is the loss's fault

    def is_last_win_lost(self, game: Game, turn: Turn) -> bool:
        is_last = turn.number == self._study.limit
        return is_last and self._is_surely_a_loss(self._loss_within(game, turn, is_last))

    def faults_in_win(self, game: Game, turn: Turn) -> Iterator[Fault]:
        news = self._habits.news(turn.reply)
        is_last = turn.number == self._study.limit
        when, cause = (" on the last turn", causes.last_win_lost(self._study)) if is_last else ("", NO_CAUSE)

        def fault(message: str, is_certain: bool, wrong: list[Clause]) -> Fault:
            mark, remark = wrong[0].text if wrong else "", f"but {turn.guess} was right"
            return Fault(game, turn, message, is_certain=is_certain, mark=mark, remark=remark, cause=cause)

        if not self.is_announced(turn):
            is_a_loss = bool(news) and (self._shapes(turn) == self._loss or self._reader.announces_loss(news))
            what = "is called a loss" if is_a_loss else "is not announced as a win"
            yield fault(f"The right guess{when} {what}.", is_a_loss or not news, news)
        elif lost := self._loss_within(game, turn, is_last):
            yield fault(f"A win{when} is also called a loss.", self._is_surely_a_loss(lost), lost)
        elif not turn.is_over or self._goes_on_after(game, turn):
            yield Fault(game, turn, "After the right guess, your game goes on asking for guesses.")
        elif self._reader.announces_loss(news) and not self._reader.announces_win(news) and not is_last:
            yield fault("The reply to the right guess may read as a loss.", False, [])

    def _goes_on_after(self, game: Game, turn: Turn) -> bool:
        """Whether what seemed a pause or an offer after the win leads on with the same number."""
        study, start = self._study, turn.exchanges.start
        if not study.rules.is_unlimited or (len(turn.exchanges) == 1 and game.ending.kind != "waiting"):
            return False
        question = study.question_in(game.exchanges[start].output)
        is_asked = bool(study.rules.asks_to_go_on and question and question.leave and question.go_on)
        miss = study.rules.misses(turn.guess, 1)[0]
        answer = question.go_on[0] if question and is_asked else str(miss)
        again = study.player.type_out(game.chance, [*game.typed[:start], answer], game.target)
        has_drawn_anew = any(exchange.events.draws for exchange in again.exchanges[start:])
        if again.ending.kind != "waiting" or has_drawn_anew:
            return False
        if question:
            return is_asked
        return bool(self._habits.given_hint(Turn(1, miss, "", again.exchanges[-1].output)))

    def _loss_within(self, game: Game, turn: Turn, is_last: bool) -> list[Clause]:
        """The message of a lost game, if a win holds all of it. A part may be a tally or a goodbye."""
        news = self._habits.news(turn.reply)
        if not self._loss <= self._shapes(turn):
            return []
        lost = [clause for clause in news if clause.shape in self._loss]
        if not is_last:
            return lost if self._reader.announces_loss(lost) else []
        lost = [clause for clause in lost if not any(clause.shape in win for win in self._early_wins)]
        # "No turns left", said before the win, is only what every last turn says.
        names_target = any(number.value == game.target for clause in lost for number in clause.numbers)
        return [] if lost == news[: len(lost)] and not names_target else lost

    def _is_surely_a_loss(self, lost: list[Clause]) -> bool:
        return len(lost) > 1 or self._reader.announces_loss(lost)

    def _shapes(self, turn: Turn) -> set[Shape]:
        return {clause.shape for clause in self._habits.news(turn.reply)}
