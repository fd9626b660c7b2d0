"""The test plan: each scenario with its numbers filled in, and what the rules say each reply must mean."""

from grader.assignment import Assignment
from grader.results import PlannedPlay, PlannedStep
from grader.rules import Rules


def planned_games(assignment: Assignment) -> list[PlannedPlay]:
    rules, plays = assignment.rules, []
    for scenario in assignment.scenarios:
        target = scenario.wanted_target(rules)
        guesses = scenario.guesses(rules, target) or []
        steps = [
            PlannedStep(str(guess), _expected(rules, target, guesses[: index + 1]))
            for index, guess in enumerate(guesses)
        ]
        plays.append(PlannedPlay(scenario.name, scenario.purpose, target, tuple(steps)))
    return plays


def _expected(rules: Rules, target: int, guesses: list[int]) -> str:
    """For the last of these guesses."""
    guess, made = guesses[-1], len(guesses)
    valid = sum(earlier in rules for earlier in guesses)
    if guess not in rules:
        return "Refuses it or treats it as a miss, and asks again."
    if rules.turns and valid > rules.turns:
        return "Nothing: the game has already ended."
    if guess == target:
        count = "1 guess" if made == 1 else f"{made} guesses"
        either = f"{valid} or {count}" if valid < made else count
        return f"Announces a win in {either}, and ends the game."
    if valid == rules.turns:
        return f"Says that the game is lost and that the number was {target}, and ends it."
    return f"Says that the guess is too {'low' if guess < target else 'high'}, and asks again."
