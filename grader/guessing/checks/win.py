"""win: the right guess is announced as a win and ends the game, and no other guess does."""

from collections.abc import Iterator

from grader.guessing import causes
from grader.guessing.checks.validation import refused_ends
from grader.guessing.evidence import NO_CAUSE, Casebook, Fault
from grader.guessing.game import Game, Turn
from grader.guessing.study import Study
from grader.guessing.wording import Clause, Shape
from grader.results import Finding


def check(book: Casebook) -> Finding:
    study = book.study
    endings = Endings(study)

    def faults_in(game: Game) -> Iterator[Fault]:
        for turn in game.turns if game.target is not None else ():
            if turn.guess == game.target:
                yield from endings.faults_in_win(game, turn) if turn.guess not in refused_ends(study) else ()
            elif turn.guess in study.rules and endings.is_called_a_win(turn):
                message = f"Your game calls {turn.guess} a win, but the number was {game.target}."
                yield Fault(game, turn, message)

    games = study.sound_games if endings.won else []
    finding = book.judge(faults_in, games, "The right guess wins and ends the game, on any turn.")
    if (
        finding.verdict == "pass"
        and study.is_blind
        and study.limit not in [None, *(len(g.turns) for g in endings.won)]
    ):
        return Finding(
            "review", "Wins work, but with the number out of our hands we never won on the last turn."
        )
    return finding


class Endings:
    """How a program's wins and losses differ from its misses, and from each other."""

    def __init__(self, study: Study) -> None:
        self._study = study
        self._habits = study.habits
        if study.limit and not study.is_blind:
            target = study.anchor.target or 0
            study.play(study.anchor, [*study.rules.misses(target, study.limit - 1), target])
        refused = refused_ends(study)
        self.won = [game for game in study.sound_games if game.right_guess and game.target not in refused]
        survey = study.survey
        self._loss = self._shapes(survey.turns[-1]) if study.limit else set()
        early = [turn for game in self.won if (turn := game.right_guess) and not self._is_last(turn)]
        self._early_wins = [self._shapes(turn) for turn in early]

    def is_called_a_win(self, turn: Turn) -> bool:
        """Whether a wrong guess gets the words that a win does."""
        as_in_a_win = [
            c for c in self._habits.news(turn.reply) if any(c.shape in win for win in self._early_wins)
        ]
        return self._habits.reader.announces_win(as_in_a_win) and not self._habits.reader.announces_loss(
            self._habits.news(turn.reply)
        )

    def is_announced(self, turn: Turn) -> bool:
        """Whether the right guess gets a reply of its own, that neither a miss nor a loss gets."""
        news = self._habits.news(turn.reply)
        return bool(self._shapes(turn) - self._loss) or self._habits.reader.announces_win(news)

    def faults_in_win(self, game: Game, turn: Turn) -> Iterator[Fault]:
        reader = self._habits.reader
        news = self._habits.news(turn.reply)
        is_last = self._is_last(turn)
        cause = causes.last_win_lost(self._study) if is_last else NO_CAUSE
        when = " on the last turn" if is_last else ""
        as_in_a_loss = [clause for clause in news if clause.shape in self._loss]
        lost = [clause for clause in as_in_a_loss if reader.announces_loss([clause])]
        if is_last and not self._loss <= self._shapes(turn):
            lost = []  # "no turns left" is true of this win too, so it counts only with the rest of the loss
        if not self.is_announced(turn):
            is_certain = not news or self._shapes(turn) == self._loss or bool(lost)
            what = "is called a loss" if news and is_certain else "is not announced as a win"
            yield Fault(
                game,
                turn,
                f"The right guess{when} {what}.",
                is_certain,
                *self._mark(as_in_a_loss, turn),
                cause=cause,
            )
        elif lost:
            yield Fault(
                game, turn, f"A win{when} is also called a loss.", True, *self._mark(lost, turn), cause=cause
            )
        elif is_last and (added := self._whole_loss_added(turn)):
            message = "A win on the last turn also gets the message of a lost game."
            yield Fault(game, turn, message, len(added) > 1, *self._mark(as_in_a_loss, turn), cause=cause)
        elif not turn.is_over:
            yield Fault(game, turn, "After the right guess, your game goes on asking for guesses.")
        elif reader.announces_loss(news) and not reader.announces_win(news) and not is_last:
            yield Fault(game, turn, "The reply to the right guess may read as a loss.", False)

    def _whole_loss_added(self, turn: Turn) -> set[Shape]:
        """What only a loss says, if this reply says all of it."""
        only_in_loss = self._loss.difference(*self._early_wins)
        return only_in_loss if self._early_wins and only_in_loss <= self._shapes(turn) else set()

    def _is_last(self, turn: Turn) -> bool:
        return turn.number == self._study.limit

    def _shapes(self, turn: Turn) -> set[Shape]:
        return {clause.shape for clause in self._habits.news(turn.reply)}

    def _mark(self, clauses: list[Clause], turn: Turn) -> tuple[str, str]:
        return (clauses[0].text, f"but {turn.guess} was right") if clauses else ("", "")
