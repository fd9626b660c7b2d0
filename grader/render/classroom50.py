"""A result as Classroom 50's scores: whole numbers, none negative, that add up to the total."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from grader.files.escapes import printable
from grader.in_words import counted
from grader.render import phrasing
from grader.render.concealing import concealed
from grader.render.plain import AWAITING, name_of
from grader.results import Check, Result


@dataclass(frozen=True)
class Scores:
    tests: list[dict[str, Any]]
    notes: list[str]  # how these differ from the result's own points

    def to_json(self) -> dict[str, Any]:
        totals = {key: sum(test[key] for test in self.tests) for key in ("score", "max-score")}
        return {**totals, "tests": self.tests}


def scores_of(result: Result) -> Scores:
    checks = [check for check in concealed(result).checks if check.is_asked_for]
    # By worth, so that everyone in the class has the same scale.
    scale = math.lcm(*(Fraction(f"{check.worth:.6f}").denominator for check in checks))
    notes = [f"Scores here must be whole numbers, so every point counts as {scale}."] if scale > 1 else []
    penalty = owed = -sum(round(check.points * scale) for check in checks if check.points < 0)
    tests = []
    for check in checks:
        earned = max(round(check.points * scale), 0)
        taken = min(earned, owed)
        owed -= taken
        tests.append(
            {
                "test-name": _name(check, taken, scale),
                "passed": check.verdict == "pass",
                "score": earned - taken,
                "max-score": round(check.max_points * scale),
                "message": printable(check.message),
            }
        )
    if penalty:
        lost = counted(penalty / scale, "point")
        notes.append(f"No row here may be negative, so the penalty of {lost} is taken off the other rows.")
    return Scores(tests, notes)


def _name(check: Check, taken: int, scale: int) -> str:
    if check.verdict == "review":
        return f"{name_of(check)} ({AWAITING})"
    if check.points < 0:
        return f"{name_of(check)} ({phrasing.points_of(check)}, taken off the other rows)"
    return (
        f"{name_of(check)} ({counted(taken / scale, 'point')} went to a penalty)" if taken else name_of(check)
    )
