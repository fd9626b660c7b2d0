"""random: the target differs between runs, and holds still during a game."""

import math
from collections.abc import Iterator
from dataclasses import replace

from grader.guessing import causes
from grader.guessing.evidence import Casebook, Fault
from grader.guessing.game import Game, Turn
from grader.guessing.study import Study
from grader.results import Finding, blocked

_CHANCE_OF_A_WRONG_FAIL = 1e-8
_RUNS_TO_CONFIRM_A_REDRAW = 4
_PASSED = Finding("pass", "The number differs between runs, and stays the same during a game.")


def check(book: Casebook) -> Finding:
    study = book.study
    if study.is_blind:  # it would not repeat, and the hints led to it in each game
        return _PASSED
    if _may_redraw(study) and (redraw := next(_redraws(study), None)):
        return book.finding([redraw])
    runs = 1 + math.ceil(math.log(_CHANCE_OF_A_WRONG_FAIL, 1 / study.rules.size))
    first = study.steering.natural(0)
    others = map(study.steering.natural, range(1, runs))
    if any((other.target, other.beyond) != (first.target, first.beyond) for other in others):
        return _PASSED
    if study.venue.is_pointless("right guess"):
        return blocked("no-crash")
    if first.target is None:
        lost = Finding("review", "We could not find the number in a run that we did not steer.")
        return blocked("range") if first.beyond else lost
    message = f"Your number is {first.target} in every run."
    details = (f"We ran your game {runs} times, each with its own clock and process id.",)
    game, cause = first.game, causes.same_target(study)
    return book.finding([Fault(game, game.turns[-1], message, details=details, cause=cause)])


def _may_redraw(study: Study) -> bool:
    """Draws in mid-game may only pick a message. Changing them shows whether the target moves too."""
    anchor, misses = study.anchor, _early_misses(study)
    if not anchor.is_won or anchor.target is None or not misses:
        return False
    if anchor.chance.is_clock_frozen:
        changed = replace(anchor.chance, is_clock_frozen=False)
    elif any(turn.draws for turn in study.survey.misses[1:]):
        later = study.steering.chance_at(study.rules.size * 0.8).draw
        changed = replace(anchor.chance, later_draw=later, later_after=misses[0].exchanges.start)
    else:
        return False
    guesses = [*(turn.guess for turn in misses), anchor.target]
    return _is_right_guess_missed(study, study.player.play(changed, guesses, anchor.target))


def _redraws(study: Study) -> Iterator[Fault]:
    """Unsteered runs in which a number that wins as the first guess does not win later on."""
    for run in range(_RUNS_TO_CONFIRM_A_REDRAW):
        first = study.steering.natural_at_first_guess(run)
        if first.target is None or not first.is_won:
            continue
        for count in (1, len(_early_misses(study))):
            guesses = [*study.rules.misses(first.target, count), first.target]
            game = study.player.play(first.chance, guesses, first.target)
            if _is_right_guess_missed(study, game):
                message = "Your number changes during the game."
                fact = (
                    f"In this very run, {first.target} wins as the first guess, but not on turn {count + 1}."
                )
                yield Fault(
                    game, game.right_guess, message, details=(fact,), cause=causes.moving_target(study)
                )


def _early_misses(study: Study) -> list[Turn]:
    """As many as leave a turn to spare after a win, since the last turn has faults of its own."""
    return study.survey.misses[: (study.rules.turns or study.rules.size) - 1][:-1]


def _is_right_guess_missed(study: Study, game: Game) -> bool:
    turn, habits = game.right_guess, study.habits
    if not turn or turn.is_over or not game.is_sound:
        return False
    news = habits.news(turn.reply)
    return not news or (bool(habits.side(turn)) and not habits.reader.announces_win(news))
