"""What is in review, grouped so that one answer settles everyone with the same cause."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from grader.assignment import LATE_CHECK
from grader.classroom.model import Marking, Row
from grader.results import Check

_NUMBER = re.compile(r"(?<!\w)-\d+|\d+")


@dataclass(frozen=True)
class Cause:
    check: str
    doubt: str
    evidence: tuple[str, ...]  # empty where only the student's own files can settle it

    @classmethod
    def of(cls, check: str, doubt: str, evidence: Iterable[str]) -> "Cause":
        return cls(check, _masked(doubt), tuple(sorted(set(map(_masked, evidence)))))


@dataclass(frozen=True)
class Doubt:
    cause: Cause
    check: Check  # of the first student
    is_personal: bool  # whether its answer is an override for one student, and no ruling
    rows: list[Row] = field(default_factory=list)


def cause_of(check: Check) -> Cause:
    cause = Cause.of(check.id, check.finding.message, check.finding.grounds)
    # Hints that differ only in their numbers would be shared with their very opposites.
    if check.id == "hints" and _replies_to("low", cause) & _replies_to("high", cause):
        return replace(cause, evidence=())
    return cause


def _replies_to(side: str, cause: Cause) -> set[str]:
    """A line of evidence reads "After a low guess: ..."."""
    lines = (line.partition(": ") for line in cause.evidence)
    return {reply for occasion, _, reply in lines if side in occasion}


def open_doubts(rows: Iterable[Row], marking: Marking) -> list[Doubt]:
    """Those that hold up the most students come first, and marking by hand comes last."""
    doubts: dict[tuple[Cause, str], Doubt] = {}
    for row in rows:
        for check in row.awaiting_review:
            if check.finding.blocked_by:
                continue  # it waits for another doubt
            cause, is_personal = cause_of(check), check.id in (*marking.manual, LATE_CHECK)
            if is_personal:
                owner = row.student.id
            elif cause.evidence:
                owner = ""  # everyone with this output shares the doubt
            else:
                owner = row.student.files
            doubts.setdefault((cause, owner), Doubt(cause, check, is_personal)).rows.append(row)
    return sorted(doubts.values(), key=lambda doubt: (doubt.is_personal, -len(doubt.rows)))


def _masked(text: str) -> str:
    return " ".join(_NUMBER.sub("#", text).split())
