"""Verdicts on a program with which no game could be played to a known target."""

from dataclasses import replace

from grader.assignment import Assignment
from grader.guessing import causes, loop_mistakes
from grader.guessing.checks import CHECKS
from grader.guessing.checks.target_range import outside_fault
from grader.guessing.evidence import Casebook, Fault
from grader.results import Finding, blocked

_NEED_NO_TARGET = ("intro", "prompts", "no-crash")


def despite_obstacle(book: Casebook, check: str, assignment: Assignment) -> Finding:
    """One check takes the blame, and blocks those that need a target."""
    study = book.study
    game = study.opening.games[0]
    first_turn = game.turns[0] if game.turns else None
    if study.obstacle == "never asks":
        message = "Your program ends without ever reading a guess."
        culprit = "prompts" if "prompts" in assignment.rubric else "win"
        fault = Fault(game, None, message, cause=loop_mistakes.never_entered(study))
    elif study.obstacle == "always wins":
        low, high = (game.guesses[0] for game in study.opening.games)
        message = f"Any first guess wins: against the same number, {low} wins, and so does {high}."
        culprit, fault = "win", Fault(game, first_turn, message, cause=causes.always_wins(study))
    elif study.obstacle == "takes no yes":
        game = study.player.type_out(game.chance, ["Y", "N"], None)
        message = "At the first question, your game never takes Y: it asks again whatever the answer."
        return (
            book.finding([Fault(game, None, message, cause=causes.never_valid(study))])
            if check == "yes-no"
            else blocked("yes-no")
        )
    elif study.obstacle == "never in range" and not study.rules.has_hints:
        game, rules = study.anchor.game, study.rules
        message = f"No guess wins: we tried every number from {rules.low} to {rules.high}."
        culprit, fault = "win", Fault(game, game.turns[-1], message)
    elif study.obstacle == "never in range" and loop_mistakes.read_into_the_secret(study).hint:
        game, message = study.anchor.game, "Your hints lead out of the range, and not to a win."
        culprit, fault = "win", Fault(game, game.turns[-1], message)
    elif study.obstacle == "never in range":
        culprit, fault = "range", outside_fault(study, study.anchor)
    elif study.obstacle == "misbehaves":
        crash = CHECKS["no-crash"](book)
        if check == "no-crash":
            return crash
        if check == "intro" and game.turns and crash.verdict == "fail":
            return CHECKS[check](book)
        return blocked("no-crash") if crash.verdict == "fail" else _not_understood(book)
    else:
        finding = CHECKS[check](book) if check in _NEED_NO_TARGET else None
        is_safe = finding and (finding.verdict == "pass" or study.opening.is_understood)
        return finding if finding and is_safe else _not_understood(book)
    if check == culprit:
        return book.finding([fault])
    return CHECKS[check](book) if check in _NEED_NO_TARGET else blocked(culprit)


def _not_understood(book: Casebook) -> Finding:
    game = book.study.opening.games[0]
    message = "We could not work out how to play this program."
    advice = "If it asks something before the game, the assignment file can give the 'answers'."
    if book.study.is_blind:
        advice = "Identical runs went differently. Its number may come from a source that we cannot steer."
    fault = Fault(game, game.turns[-1] if game.turns else None, message, is_certain=False, details=(advice,))
    return replace(book.finding([fault]), grounds=())  # no output settles this: only the program itself does
