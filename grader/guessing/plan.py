"""The test plan: each scenario with its numbers filled in, and what the rules say each reply must mean."""

from collections.abc import Iterator
from itertools import starmap

from grader.assignment import Assignment
from grader.in_words import counted
from grader.results import PlannedPlay, PlannedStep
from grader.rules import Rules


def planned_games(assignment: Assignment) -> list[PlannedPlay]:
    rules, plays = assignment.rules, []
    for scenario in assignment.scenarios:
        target = scenario.wanted_target(rules)
        guesses = scenario.guesses(rules, target) or []
        steps = [
            PlannedStep(
                str(guess), _expected(rules, target, guesses[: index + 1], "count" in assignment.rubric)
            )
            for index, guess in enumerate(guesses)
        ]
        plays.append(
            PlannedPlay(scenario.name, scenario.purpose, target, tuple(_with_answers(rules, guesses, steps)))
        )
    if rules.asks_to_go_on:
        plays.append(_about_answers(rules))
    return plays


def _expected(rules: Rules, target: int, guesses: list[int], is_counted: bool) -> str:
    """For the last of these guesses."""
    guess, made = guesses[-1], len(guesses)
    valid = sum(earlier in rules for earlier in guesses)
    if guess not in rules:
        return (
            "Refuses it, and asks for the guess again."
            if rules.refuses_outside
            else "Refuses it or treats it as a miss, and asks again."
        )
    if rules.turns and valid > rules.turns:
        return "Nothing: the game has already ended."
    if guess == target:
        count = counted(made, "guess", "guesses")
        either = f"{valid} or {count}" if valid < made else count
        win = f"a win in {either}" if is_counted else "a win"
        return f"Announces {win}, and ends the game."
    if valid == rules.turns:
        return f"Says that the game is lost and that the number was {target}, and ends it."
    said = (
        f"Says that the guess is too {'low' if guess < target else 'high'}"
        if rules.has_hints
        else "Gives no hint"
    )
    return f"{said}, and asks {'Y or N' if rules.asks_to_go_on else 'again'}."


def _with_answers(rules: Rules, guesses: list[int], steps: list[PlannedStep]) -> Iterator[PlannedStep]:
    for before, step in zip([rules.low, *guesses], steps, strict=False):
        if rules.asks_to_go_on and (before in rules or not rules.refuses_outside):
            yield PlannedStep("Y", "Asks for a guess.")
        yield step


def _about_answers(rules: Rules) -> PlannedPlay:
    steps = [
        ("X", "Asks Y or N again."),
        ("Y", "Asks for a guess."),
        (str(rules.middle + 1), "Asks Y or N."),
        ("X", "Asks Y or N again."),
        ("N", "Ends the game."),
    ]
    purpose = "Only Y and N are taken, at both places, and N ends the game."
    return PlannedPlay("Other answers, and N", purpose, rules.middle, tuple(starmap(PlannedStep, steps)))
