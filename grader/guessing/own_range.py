"""A game that refuses guesses outside a narrower range than the lab's. It can only be played within that."""

from dataclasses import replace
from functools import cache

from grader.assignment import Assignment
from grader.guessing.checks import CHECKS
from grader.guessing.evidence import Casebook, Fault
from grader.guessing.study import Study, study_program
from grader.guessing.wording import Shape
from grader.results import Finding
from grader.rules import Rules

_FEWEST_NUMBERS = 5


def within_own_range(study: Study, assignment: Assignment) -> Study | None:
    """The program studied afresh within the range that it keeps to, if that is narrower."""
    own = _narrower_rules(study)
    return study_program(study.venue.program, replace(assignment, rules=own), study.seed) if own else None


def _narrower_rules(study: Study) -> Rules | None:
    """The range that the program both names and keeps to."""
    rules, opening = study.rules, study.opening
    reader = opening.reader
    firsts = [game.turns[0] for game in opening.games if game.turns]
    unhinted = [turn for turn in firsts if not reader.hints(reader.clauses(turn.reply), turn.guess)]
    if not rules.has_hints or not unhinted:
        return None

    @cache
    def reply_to(guess: int) -> frozenset[Shape] | None:
        turn = study.first_turn(guess)
        return opening.shapes(turn.reply) if turn else None

    refusal = reply_to(rules.high + 1)
    refused = [turn for turn in unhinted if opening.shapes(turn.reply) == refusal]
    if not refused or reply_to(rules.low - 1) != refusal:
        return None
    named = {abs(number.value) for number in reader.numbers(f"{opening.text}\n{refused[0].reply}")}
    taken = [guess for guess in sorted(named) if guess in rules and reply_to(guess) != refusal]
    if not taken:
        return None
    own = replace(rules, low=taken[0], high=taken[-1])
    is_kept_to = reply_to(own.low - 1) == reply_to(own.high + 1) == refusal
    return own if is_kept_to and _FEWEST_NUMBERS <= own.size < rules.size else None


def by_the_labs_range(study: Study, own: Rules, findings: dict[str, Finding]) -> dict[str, Finding]:
    """Findings made within the program's own range, with those that are about the range put right."""
    rules, book = study.rules, Casebook(study)
    study.steering.sightings.clear()  # they rest on guesses that were refused
    end = rules.high if own.high < rules.high else rules.low
    game = study.player.play(study.opening.games[0].chance, [end])
    fact = (
        f"Your game takes only {own.low} to {own.high}, and the lab's range is {rules.low} to {rules.high}."
    )

    def finding(message: str, is_certain: bool = True) -> Finding:
        return book.finding([Fault(game, game.turns[0], message, is_certain=is_certain, details=(fact,))])

    mended = {
        "intro": CHECKS["intro"](book),
        "endpoints": finding(f"Your game does not accept {end} as a guess."),
    }
    within_own = findings["range"].verdict if "range" in findings else "skip"
    if within_own in ("fail", "review"):
        mended["range"] = finding(f"We could not tell whether the number can be {end}.", is_certain=False)
    elif within_own == "pass" and not rules.allows_constant:
        mended["range"] = finding(f"Your number can never be {end}.")
    return {check: mended.get(check, found) for check, found in findings.items()}
