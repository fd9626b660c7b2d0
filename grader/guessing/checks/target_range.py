"""range: the target can be either end of the range, and is never outside it."""

from itertools import islice

from grader.guessing import causes
from grader.guessing.evidence import Casebook, Fault
from grader.guessing.locating import Sighting
from grader.guessing.study import Study
from grader.languages.chance import HELD_DRAWS
from grader.results import Finding, blocked

_SAMPLE_RUNS = 40


def check(book: Casebook) -> Finding:
    study = book.study
    rules, steering = study.rules, study.steering
    if study.is_blind:
        return Finding(
            "review", "We could not steer the number, so we cannot show that it reaches both ends."
        )
    if not study.can_be_won:
        return blocked("win")
    steering.probe_extremes()
    missing = [end for end in (rules.low, rules.high) if steering.aim(end) is None]
    if outside := [sighting for sighting in steering.sightings.values() if sighting.beyond]:
        return book.finding([outside_fault(study, sighting) for sighting in outside])
    if missing:
        return _end_not_reached(book, missing)
    middle = steering.aim(rules.middle)
    is_steered = middle and middle.chance.draw
    if not is_steered and not steering.reach() and _is_sparse(study):
        return Finding("review", "The number can be both ends of the range, but few of those between them.")
    return Finding("pass", f"The number can be {rules.low}, can be {rules.high}, and was never outside.")


def outside_fault(study: Study, sighting: Sighting) -> Fault:
    rules, game = study.rules, sighting.game
    side = f"less than {rules.low}" if sighting.beyond < 0 else f"more than {rules.high}"
    drawn = side if sighting.target is None else sighting.target
    message = f"Your number can be {drawn}, which is outside {rules.low} to {rules.high}."
    return Fault(game, game.turns[-1], message, details=_formula_fact(study), cause=causes.wrong_range(study))


def _end_not_reached(book: Casebook, missing: list[int]) -> Finding:
    study, steering = book.study, book.study.steering
    if study.venue.is_pointless("right guess"):
        return blocked("no-crash")
    targets = {sighting.target for sighting in steering.sightings.values()} - {None}
    if len(targets) == 1 and not study.anchor.game.draws:
        return (
            Finding("pass", "The number is in the range.")
            if study.rules.allows_constant
            else blocked("random")
        )
    reach = steering.reach()
    never = [end for end in missing if reach and not reach[0] <= end <= reach[1]]
    ends = " or ".join(map(str, never or missing))
    if not never:
        return Finding("review", f"We could not make the number be {ends}, nor show that it cannot be.")
    game = steering.nearest(never[0]).game
    tried = "We gave your program the smallest and the largest draws that its generator can make."
    details, cause = (tried, *_formula_fact(study)), causes.wrong_range(study)
    message = f"Your number can never be {ends}."
    return book.finding([Fault(game, game.turns[-1], message, details=details, cause=cause)])


def _formula_fact(study: Study) -> tuple[str, ...]:
    reach = study.steering.reach()
    # A program that draws again until it likes the value has a narrower range than its formula.
    draws_again = any(len(seen.game.draws) >= HELD_DRAWS for seen in study.steering.sightings.values())
    return (f"Its formula gives numbers from {reach[0]} to {reach[1]}.",) if reach and not draws_again else ()


def _is_sparse(study: Study) -> bool:
    """Whether a sample of runs shows under half as many targets as an even spread would."""
    targets = {sighting.target for sighting in islice(study.steering.search(), _SAMPLE_RUNS)}
    size = study.rules.size
    return 1 < len(targets) < size * (1 - (1 - 1 / size) ** _SAMPLE_RUNS) / 2
