"""random: the target differs between runs, and holds still during a game."""

import math
from collections.abc import Iterator
from dataclasses import replace

from grader.guessing import causes
from grader.guessing.evidence import Casebook, Fault
from grader.guessing.game import Game
from grader.guessing.study import Study
from grader.results import Finding, blocked

_CHANCE_OF_A_WRONG_FAIL = 1e-8
_RUNS_TO_CONFIRM_A_REDRAW = 4
_PASSED = Finding("pass", "The number differs between runs, and stays the same during a game.")


def check(book: Casebook) -> Finding:
    study = book.study
    if study.is_blind:  # it would not repeat, and the hints led to it in each game
        return _PASSED
    suspects = [before for before in _guesses_that_draw(study) if _moves_with_later_draws(study, before)]
    if suspects and (redraw := next(_redraws(study, suspects[0]), None)):
        return book.finding([redraw])
    if study.rules.allows_constant:
        return Finding("pass", "The number stays the same during a game.")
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


def _guesses_that_draw(study: Study) -> list[list[int]]:
    """Runs of wrong guesses during which the program draws again, or may read the clock."""
    if not study.anchor.is_won:
        return []
    # The last turn has faults of its own, so one is left to spare.
    misses = study.survey.misses[: (study.rules.turns or study.rules.size) - 1][:-1]
    invalid = [turn for game in study.sound_games for turn in game.misses if turn.guess not in study.rules]
    may_move = study.anchor.chance.is_clock_frozen or any(turn.draws for turn in study.survey.misses)
    runs = [[turn.guess for turn in misses]] if misses and may_move else []
    return runs + [[turn.guess] for turn in invalid if turn.draws][:1]


def _moves_with_later_draws(study: Study, before: list[int]) -> bool:
    """Draws in mid-game may only pick a message. Changing them shows whether the target moves too."""
    anchor = study.anchor
    later = study.steering.chance_at(study.rules.size * 0.8).draw
    answers = anchor.game.answers
    has_drawn_at_first = any(exchange.events.draws for exchange in anchor.game.exchanges[: answers + 1])
    later_after = answers if has_drawn_at_first else answers + 1
    changed = replace(anchor.chance, later_draw=later, later_after=later_after, is_clock_frozen=False)
    if anchor.chance.is_clock_frozen:
        changed = replace(changed, later_draw=None)
    game = study.player.play(changed, [*before, anchor.target or 0], anchor.target)
    return _is_right_guess_missed(study, game) or len(game.turns) <= len(before)


def _redraws(study: Study, suspect: list[int]) -> Iterator[Fault]:
    """Unsteered runs in which a number that wins as the first guess does not win later on."""
    for run in range(_RUNS_TO_CONFIRM_A_REDRAW):
        first = study.steering.natural_at_first_guess(run)
        if first.target is None or not first.is_won:
            continue
        misses = [study.rules.misses(first.target, count) for count in (1, len(suspect))]
        for before in misses if suspect[0] in study.rules else [suspect]:
            game = study.player.play(first.chance, [*before, first.target], first.target)
            if _is_right_guess_missed(study, game):
                fact = f"In this very run, {first.target} wins if it is the first guess. Here it does not."
                message, cause = "Your number changes during the game.", causes.moving_target(study)
                yield Fault(game, game.right_guess, message, details=(fact,), cause=cause)


def _is_right_guess_missed(study: Study, game: Game) -> bool:
    turn, habits = game.right_guess, study.habits
    if not turn or turn.is_over or not game.is_sound:
        return False
    news = habits.news(turn.reply)
    return not news or (bool(habits.side(turn)) and not habits.reader.announces_win(news))
