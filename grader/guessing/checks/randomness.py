"""range and random: the target covers the range, differs between runs, and holds still during a game."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from grader.guessing import causes
from grader.guessing.evidence import Casebook, Fault
from grader.guessing.locating import Sighting
from grader.guessing.study import Study
from grader.results import Finding, blocked

_CHANCE_OF_A_WRONG_FAIL = 1e-8
_SAMPLE_RUNS = 40
_RUNS_TO_CONFIRM_A_REDRAW = 4


def check_range(book: Casebook) -> Finding:
    study = book.study
    rules, steering = study.rules, study.steering
    if study.is_blind:
        return Finding(
            "review",
            f"We could not steer the number, so we cannot show that it can be {rules.low} and {rules.high}.",
        )
    if not study.can_be_won:
        return blocked("win")
    steering.probe_extremes()
    missing = [end for end in (rules.low, rules.high) if steering.aim(end) is None]
    if study.venue.is_pointless("right guess"):
        return blocked("no-crash")
    reach = steering.reach()
    if outside := [sighting for sighting in steering.sightings.values() if sighting.beyond]:
        return book.finding([outside_fault(study, sighting, reach) for sighting in outside])
    if len({sighting.target for sighting in steering.sightings.values()} - {None}) == 1:
        return (
            blocked("random")
            if not study.anchor.game.draws
            else Finding("review", "We could not make your game draw a second number.")
        )
    if (
        reach
        and (missing or reach[0] < rules.low or reach[1] > rules.high)
        and reach != (rules.low, rules.high)
    ):
        nearest = steering.nearest((missing or [rules.low])[0])
        message = (
            f"Your number can only be from {reach[0]} to {reach[1]}, not from {rules.low} to {rules.high}."
        )
        fact = "We gave your program the smallest and the largest draws that its generator can make."
        fault = Fault(
            nearest.game,
            nearest.game.turns[-1],
            message,
            details=(fact,),
            cause=causes.wrong_range(study, reach),
        )
        return book.finding([fault])
    if missing and not reach:
        ends = " or ".join(map(str, missing))
        return Finding(
            "review", f"We could not make the number be {ends}, and its formula is not one that we know."
        )
    if not reach and steering.has_searched and _is_sparse(study):
        return Finding(
            "review", "The number can be both ends of the range, but few of the numbers between them."
        )
    return Finding("pass", f"The number can be {rules.low}, can be {rules.high}, and was never outside.")


def outside_fault(study: Study, sighting: Sighting, reach: tuple[int, int] | None = None) -> Fault:
    rules = study.rules
    side = f"less than {rules.low}" if sighting.beyond < 0 else f"more than {rules.high}"
    message = f"Your number can be {side if sighting.target is None else sighting.target}, which is outside {rules.low} to {rules.high}."
    details = (f"Its formula gives numbers from {reach[0]} to {reach[1]}.",) if reach else ()
    return Fault(
        sighting.game,
        sighting.game.turns[-1],
        message,
        details=details,
        cause=causes.wrong_range(study, reach),
    )


def _is_sparse(study: Study) -> bool:
    targets = {sighting.target for sighting in islice(study.steering.search(), _SAMPLE_RUNS)}
    size = study.rules.size
    expected = size * (1 - (1 - 1 / size) ** _SAMPLE_RUNS)
    return 1 < len(targets) < expected / 2


def check_random(book: Casebook) -> Finding:
    study = book.study
    passed = Finding("pass", "The number differs between runs, and stays the same during a game.")
    if study.is_blind:
        return passed
    if redraw := next(_redraws(study), None):
        return book.finding([redraw])
    runs = 1 + math.ceil(math.log(_CHANCE_OF_A_WRONG_FAIL, 1 / study.rules.size))
    sightings: list[Sighting] = []
    for run in range(runs):
        sightings.append(study.steering.natural(run))
        if len({(seen.target, seen.beyond) for seen in sightings}) > 1:
            return passed
    if study.venue.is_pointless("right guess"):
        return blocked("no-crash")
    first = sightings[0]
    if first.target is None:
        return (
            blocked("range")
            if first.beyond
            else Finding("review", "We could not find the number in a run that we did not steer.")
        )
    message = f"Your number is {first.target} in every run."
    fact = f"We ran your game {runs} times, each with its own clock and process id."
    return book.finding(
        [Fault(first.game, first.game.turns[-1], message, details=(fact,), cause=causes.same_target(study))]
    )


def _redraws(study: Study) -> Iterator[Fault]:
    """Runs in which a number that wins as the first guess does not win later on."""
    if not _may_redraw(study):
        return
    rules, player = study.rules, study.player
    misses = len(study.survey.misses[: (rules.turns or rules.size) - 1]) - 1
    for run in range(_RUNS_TO_CONFIRM_A_REDRAW):
        first = study.steering.natural_at_first_guess(run)
        if first.target is None or not first.is_won:
            continue
        for count in dict.fromkeys((1, max(misses, 1))):
            game = player.play(first.chance, [*rules.misses(first.target, count), first.target], first.target)
            turn = game.right_guess
            if (
                game.is_sound
                and turn
                and not turn.is_over
                and not study.habits.reader.announces_win(study.habits.news(turn.reply))
            ):
                fact = f"In this very run, {first.target} wins if it is the first guess. On turn {turn.number} it does not."
                yield Fault(
                    game,
                    turn,
                    "Your number changes during the game.",
                    details=(fact,),
                    cause=causes.moving_target(study),
                )


def _may_redraw(study: Study) -> bool:
    """Draws in mid-game may only pick a message. Changing them shows whether the target moves too."""
    anchor, rules = study.anchor, study.rules
    misses = study.survey.misses[: (rules.turns or rules.size) - 1]
    if not anchor.is_won or len(misses) < 2:
        return False
    if anchor.chance.is_clock_frozen:
        changed = replace(anchor.chance, is_clock_frozen=False)
    elif any(turn.draws for turn in misses[1:]):
        later = study.steering.chance_at(rules.size * 0.8).draw
        changed = replace(anchor.chance, later_draw=later, later_after=misses[0].exchanges.start)
    else:
        return False
    guesses = [*(turn.guess for turn in misses[:-1]), anchor.target or 0]
    turn = study.player.play(changed, guesses, anchor.target).right_guess
    return not (turn and turn.is_over)
