"""An assignment's policy on late work."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone, tzinfo

from grader.files.yaml_nodes import Node

KEYS = ("due", "timezone", "grace", "per-day", "extensions")
_DAY = timedelta(days=1)
_MOMENT = re.compile(
    r"(\d{4})-(\d\d?)-(\d\d?)(?:[ T]+(\d\d?):(\d\d)(?::(\d\d))?)? *(Z|UTC|[-+]\d\d(?::?\d\d)?)?",
    re.IGNORECASE,
)
_SPAN = re.compile(r"(\d{1,5}(?:\.\d+)?) *(m|mins?|minutes?|h|hours?|d|days?)", re.IGNORECASE)
_UNITS = {"m": timedelta(minutes=1), "h": timedelta(hours=1), "d": _DAY}


@dataclass(frozen=True)
class Penalty:
    amount: float
    is_percent: bool  # of the maximum score; otherwise it is in points

    def points(self, days: int, max_score: float) -> float:
        return min(days * self.amount * (max_score / 100 if self.is_percent else 1), max_score)


@dataclass(frozen=True)
class LatePolicy:
    due: datetime  # with no zone if the file names none
    grace: timedelta
    per_day: Penalty
    extensions: Mapping[str, datetime]  # a due time of their own, by student

    def days_late(self, submitted: datetime, due: datetime) -> int:
        """Each day that has begun counts. A time with no zone is in that of the due time."""
        delay = submitted.replace(tzinfo=submitted.tzinfo or self.due.tzinfo) - due
        return math.ceil(delay / _DAY) if delay > self.grace else 0


def read_late_policy(node: Node) -> LatePolicy | None:
    if not node.value or node.is_none:
        return None
    entries = node.mapping(KEYS)
    for key, example in (("due", "2026-12-01 23:59 -05:00"), ("per-day", "10%")):
        if key not in entries:
            raise node.error(f"the late policy needs '{key}', as in '{key}: {example}'.")
    due = _moment(entries["due"], _zone(entries["timezone"]) if "timezone" in entries else None)
    extensions = entries["extensions"].mapping() if "extensions" in entries else {}
    return LatePolicy(
        due,
        _span(entries["grace"]) if "grace" in entries else timedelta(),
        _penalty(entries["per-day"]),
        {student: _extended(due, extension) for student, extension in extensions.items()},
    )


def _zone(node: Node) -> tzinfo:
    from zoneinfo import ZoneInfo

    try:
        return ZoneInfo(node.text())
    except (KeyError, ValueError, OSError):
        raise node.error(
            f"the time zone '{node.text()}' is not known here. Write it like America/New_York, "
            "or leave it out and end 'due' with an offset such as -05:00."
        ) from None


def _moment(node: Node, zone: tzinfo | None) -> datetime:
    """The last second of the day, or of the minute, where no more is given."""
    wrong = node.error(f"'{node.text()}' is not a date and time. Write it like 2026-12-01 23:59 -05:00.")
    if not (found := _MOMENT.fullmatch(node.text().strip())):
        raise wrong
    year, month, day, hour, minute, second, offset = found.groups()
    try:
        if offset:
            digits = "".join(filter(str.isdigit, offset)).ljust(4, "0")
            ahead = timedelta(hours=int(digits[:2]), minutes=int(digits[2:]))
            zone = timezone(-ahead if offset.startswith("-") else ahead)
        date = datetime(int(year), int(month), int(day), tzinfo=zone)
        return date.replace(hour=int(hour or 23), minute=int(minute or 59), second=int(second or 59))
    except ValueError:
        raise wrong from None


def _span(node: Node) -> timedelta:
    if node.text() == "0":
        return timedelta()
    if not (found := _SPAN.fullmatch(node.text().strip())):
        raise node.error(
            f"'{node.text()}' is not a length of time. Write it like 15 minutes, 3 hours or 2 days."
        )
    return float(found[1]) * _UNITS[found[2][0].lower()]


def _penalty(node: Node) -> Penalty:
    found = re.fullmatch(r"-?(\d{1,5}(?:\.\d+)?) *(%|points?)?", node.text().strip())
    if not found or not float(found[1]):
        raise node.error(f"'{node.text()}' is not a penalty. Write a share, like 10%, or points, like 2.")
    return Penalty(float(found[1]), found[2] == "%")


def _extended(due: datetime, node: Node) -> datetime:
    if not _MOMENT.match(node.text()):
        return due + _span(node)
    extended = _moment(node, due.tzinfo)
    if extended.tzinfo and not due.tzinfo:
        raise node.error("this time has a zone, and 'due' has none. Give 'due' one too.")
    return extended
