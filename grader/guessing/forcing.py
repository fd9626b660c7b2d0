"""The chance that gives one chosen target, for a person who wants to replay a game."""

from grader.assignment import Assignment
from grader.errors import GraderError
from grader.guessing.own_range import within_own_range
from grader.guessing.study import study_program
from grader.languages.chance import Chance
from grader.languages.program import Program


def chance_for(program: Program, assignment: Assignment, target: int | None, seed: int) -> Chance:
    if target is None:
        return Chance(seed)
    if not assignment.is_game:
        raise GraderError(f"A target is for a guessing game, and {assignment.name} is not one.")
    study = study_program(program, assignment, seed)
    study = within_own_range(study, assignment) or study
    sightings = study.steering.sightings.values()
    found = next((sighting for sighting in sightings if sighting.target == target), None)
    if not found and not study.obstacle and not study.is_blind:
        found = study.steering.aim(target)
    if not found:
        reach = study.steering.reach()
        why = f"it draws only {reach[0]} to {reach[1]}" if reach else "no way to steer it there was found"
        advice = f"Try another --target, or none. If it is not a game of {assignment.name}, give -a."
        raise GraderError(f"The program cannot be made to draw {target}: {why}. {advice}")
    return found.chance
