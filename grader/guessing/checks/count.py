"""count: a win says how many guesses were made. The count is the number that moves with the guesses."""

from collections import Counter
from typing import NamedTuple

from grader.guessing import causes, loop_mistakes
from grader.guessing.checks.validation import refused_ends
from grader.guessing.checks.win import Endings
from grader.guessing.evidence import Casebook, Fault
from grader.guessing.game import Game, Turn
from grader.guessing.study import Study
from grader.guessing.wording import Number, Shape
from grader.in_words import joined
from grader.results import Finding, blocked

_RULE = "The lab asks for the number of guesses, including the winning one."


class _Win(NamedTuple):
    game: Game
    turn: Turn
    numbers: list[Number]
    wording: frozenset[Shape]

    @property
    def is_counted(self) -> bool:
        return self.number_worth(self.turn.number) is not None

    def number_worth(self, value: int) -> Number | None:
        return next((number for number in self.numbers if abs(number.value) == value), None)


def check(book: Casebook) -> Finding:
    study = book.study
    endings = Endings(study)
    refused = refused_ends(study)
    wins = [
        _win(study, game, turn)
        for game in endings.won
        if (turn := game.right_guess)
        and endings.is_announced(turn)
        and not endings.is_last_win_lost(game, turn)
        # A guess that was refused may be counted or not.
        if all(guess in study.rules and guess not in refused for guess in game.guesses)
        if len(set(game.guesses)) == len(game.guesses)
    ]
    if not wins:
        return blocked("win" if endings.won else "no-crash")
    if all(win.is_counted for win in wins):
        return Finding("pass", "A win says how many guesses were made.")
    return book.finding(
        _miscounts(study, wins) or [_missing(study, win, wins) for win in wins if not win.is_counted]
    )


def _win(study: Study, game: Game, turn: Turn) -> _Win:
    habits = study.habits
    # A game that goes on prints its next prompt, and the number in that is no count.
    clauses = habits.reader.clauses(turn.reply) if turn.is_over else habits.news(turn.reply)
    numbers = [number for clause in clauses for number in clause.numbers]
    if turn.number == study.limit and habits.reader.says(clauses, "last"):
        numbers.append(Number(turn.number, "", is_spelt=True))
    return _Win(game, turn, numbers, frozenset(clause.shape for clause in clauses))


def _miscounts(study: Study, wins: list[_Win]) -> list[Fault]:
    """Faults for a number that moves with the guesses but is always off by the same amount."""
    wrong = [win for win in wins if not win.is_counted]
    offsets = Counter(
        offset
        for win in wrong
        for offset in {n.value - win.turn.number for n in win.numbers if not n.is_spelt or n.value != 1}
    )
    for offset in sorted((-1, 1, -2, 2), key=lambda offset: -offsets[offset]):
        fitting = {win.turn.number: win for win in wrong if win.number_worth(win.turn.number + offset)}
        if len(fitting) > 1 and 2 * len(fitting) > len({win.turn.number for win in wrong}):
            break
    else:
        return []
    size = f"{'one guess' if abs(offset) == 1 else 'two guesses'} {'fewer' if offset < 0 else 'more'}"
    faults = []
    for win in (win for win in wrong if win.turn.number in fitting):
        made = win.turn.number
        others = [other for other in sorted(fitting) if other != made]
        details = (
            _RULE,
            f"We also won in {joined(others)} guesses, "
            f"and your game said {joined([other + offset for other in others])}.",
            "Your wording is fine; only the number is wrong.",
        )
        said = win.number_worth(made + offset)
        remark = f"this should be {made}: we made {_guesses(made)}"
        message = f"Your game reports {size} than the player made."
        cause = causes.uncounted_win(study) if offset == -1 else loop_mistakes.count_too_high(study)
        faults.append(
            Fault(
                win.game,
                win.turn,
                message,
                mark=said.text if said else "",
                remark=remark,
                details=details,
                cause=cause,
            )
        )
    return faults


def _missing(study: Study, win: _Win, wins: list[_Win]) -> Fault:
    made = win.turn.number
    # Words that we do not know could hold the count, unless a win of another length has the very same ones.
    is_certain = any(other.wording == win.wording and other.turn.number != made for other in wins)
    guesses = _guesses(made)
    still = [
        number
        for number in win.numbers
        if number.value in (0, 1) and not number.is_spelt
        if all(other.number_worth(number.value) for other in wins)
    ]
    if is_certain and still:
        message = f"Your game reports {still[0].text} however many guesses were made."
        remark, cause = f"this should be {made}", loop_mistakes.count_stands_still(study)
        return Fault(
            win.game, win.turn, message, mark=still[0].text, remark=remark, details=(_RULE,), cause=cause
        )
    if is_certain and (falling := _falling_number(win, wins)):
        message = "The number in a win goes down with each guess, so it is not how many were made."
        remark = f"we made {guesses}"
        return Fault(win.game, win.turn, message, mark=falling.text, remark=remark, details=(_RULE,))
    if is_certain:
        return Fault(
            win.game,
            win.turn,
            f"A win in {guesses} does not say how many guesses were made.",
            details=(_RULE,),
        )
    return Fault(
        win.game,
        win.turn,
        f"We could not find the count in a win in {guesses}.",
        is_certain=False,
        details=(_RULE,),
    )


def _falling_number(win: _Win, wins: list[_Win]) -> Number | None:
    """The number that is one less for each guess more, as the turns that are left would be."""
    for number in win.numbers:
        total = number.value + win.turn.number
        if all(other.number_worth(total - other.turn.number) for other in wins):
            return number
    return None


def _guesses(count: int) -> str:
    return "one guess" if count == 1 else f"{count} guesses"
