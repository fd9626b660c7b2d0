"""How the class did on each check."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from grader.assignment.model import LATE_CHECK
from grader.classroom.model import Row

_FEWEST_TO_WARN = 3  # one or two students are no pattern, however small the class


@dataclass(frozen=True)
class FailureRate:
    id: str
    title: str
    failed: int
    in_review: int
    blocked: int
    asked: int

    @property
    def judged(self) -> int:
        """Those in review count, so that the first few to be settled do not speak for the class."""
        return self.asked - self.blocked

    @property
    def is_suspect(self) -> bool:
        return self.failed >= _FEWEST_TO_WARN and self.failed * 2 > self.judged


def is_counted(row: Row) -> bool:
    """Work that is absent, or could not be looked at, says nothing about the assignment."""
    return row.status in ("graded", "in review")


def failure_rates(rows: Sequence[Row]) -> list[FailureRate]:
    """By the final verdicts, for each check that was asked of anyone, in the rubric's order."""
    results = [row.result for row in rows if is_counted(row)]
    titles: dict[str, str] = {}
    verdicts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for result in results:
        for check in result.checks:
            titles.setdefault(check.id, check.title)
            if check.is_asked_for:
                is_settled = check.verdict == "review" and result.override is not None
                verdicts[check.id]["settled" if is_settled else check.verdict] += 1
    return [
        FailureRate(
            check_id,
            title,
            failed=counts["fail"],
            in_review=counts["review"],
            blocked=counts["skip"],
            # Everyone had a due time, even if only the late carry the check.
            asked=len(results) if check_id == LATE_CHECK else counts.total(),
        )
        for check_id, title in titles.items()
        if (counts := verdicts[check_id])
    ]


def warnings(rows: Sequence[Row]) -> list[str]:
    """A sentence for each check that most of the class fails."""
    return [
        f"{rate.failed:,} of the {rate.judged:,} students judged on '{rate.id}' fail it, "
        f"so the assignment may be at fault: {_advice(rate)}."
        for rate in failure_rates(rows)
        if rate.is_suspect
    ]


def _advice(rate: FailureRate) -> str:
    if rate.id == LATE_CHECK:
        return "check its due time and time zone"
    return "check that it asks for what the students were told"
