"""A module a check, or a pair of them. Each turns a study's games into a Finding."""

from collections.abc import Callable

from grader.guessing.checks import (
    count,
    crashes,
    going_on,
    hints,
    intro,
    loss,
    prompts,
    randomness,
    target_range,
    validation,
    win,
)
from grader.guessing.evidence import Casebook
from grader.results import Finding

CHECKS: dict[str, Callable[[Casebook], Finding]] = {
    "intro": intro.check,
    "prompts": prompts.check,
    "hints": hints.check,
    "win": win.check,
    "count": count.check,
    "turn-limit": loss.check_limit,
    "reveal": loss.check_reveal,
    "range": target_range.check,
    "random": randomness.check,
    "endpoints": validation.check_endpoints,
    "invalid": validation.check_invalid,
    "yes-no": going_on.check_yes_no,
    "quit": going_on.check_quit,
    "no-crash": crashes.check,  # last, so that it sees the games that the others play
}
