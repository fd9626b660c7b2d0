"""How late each student was, by the platform's own times."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from grader.assignment.late import LatePolicy
from grader.classroom.downloads import HandIn
from grader.classroom.model import Student
from grader.errors import GraderError
from grader.in_words import counted

# How the months begin in English, German, French, Spanish, Portuguese, Italian and Dutch.
_MONTHS = (
    *("jan|jän|ene|gen", "feb|fév|fev", "mar|mär|maa", "apr|avr|abr", "may|mai|mag|mei", "jun|juin|giu"),
    *("jul|juil|lug", "aug|aoû|ago", "sep|set", "oct|okt|out|ott", "nov", "dec|dez|déc|dic"),
)
_WORDED_DATE = re.compile(r"\b(?P<day>\d\d?)\.? (?:de )?(?P<month>[^\W\d]+)\.?,? (?:de )?(?P<year>\d{4})")
_MONTH_FIRST = re.compile(r"(?P<month>[^\W\d]+) (?P<day>\d\d?),? (?P<year>\d{4})")
_ISO_DATE = re.compile(r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)")
_CLOCK = re.compile(r"(\d\d?):(\d\d)(?::\d\d)? ?([ap]m)?")


def moodle_time(worded: str) -> str:
    """ISO form for "Tuesday, 1 December 2026, 11:59 PM"; empty if it is not understood."""
    text = " ".join(worded.casefold().replace(".m.", "m").split())
    date = _WORDED_DATE.search(text) or _MONTH_FIRST.search(text) or _ISO_DATE.search(text)
    if date and (clock := _CLOCK.search(text)):
        months = (str(number) for number, starts in enumerate(_MONTHS, 1) if re.match(starts, date["month"]))
        hour = int(clock[1])
        if half_of_day := clock[3]:
            hour = hour % 12 + (12 if half_of_day == "pm" else 0)
        with suppress(ValueError):
            month = int(next(months, date["month"]))
            return datetime(int(date["year"]), month, int(date["day"]), hour, int(clock[2])).isoformat()
    return ""


def with_lateness(student: Student, policy: LatePolicy | None) -> Student:
    if policy is None:
        return replace(student, lateness="marked late") if student.is_marked_late else student
    extensions = (due for name, due in policy.extensions.items() if student.answers_to(name))
    due, submitted = max(extensions, default=policy.due), _parsed(student.submitted)
    if submitted is None:
        term = "due" if due == policy.due else "with an extension until"
        marked = replace(student, days_late=None, lateness=f"marked late, {term} {due:%Y-%m-%d %H:%M}")
        return marked if student.is_marked_late else student
    if submitted.tzinfo and not policy.due.tzinfo:
        raise GraderError(
            "This platform's times have a zone, and the late policy's 'due' has none. "
            "Add one to the policy, as in 'timezone: America/New_York'."
        )
    days = policy.days_late(submitted, due)
    shown = submitted.astimezone(due.tzinfo) if submitted.tzinfo else submitted
    facts = f"handed in {shown:%Y-%m-%d %H:%M}, due {due:%Y-%m-%d %H:%M}"
    if days and student.has_extension and due == policy.due:
        return replace(student, days_late=None, lateness=f"has an extension on the platform: {facts}")
    return replace(student, days_late=days, lateness=f"{counted(days, 'day')} late: {facts}" if days else "")


def notes_on(hand_ins: list[HandIn], policy: LatePolicy | None) -> list[str]:
    """Where the policy could not be applied."""
    if policy is None:
        return []
    notes = [
        f"The late policy gives an extension to '{name}', who is not in this class."
        for name in policy.extensions
        if not any(one.student.answers_to(name) for one in hand_ins)
    ]
    if untimed := sum(not (one.is_missing or _parsed(one.student.submitted)) for one in hand_ins):
        notes.append(
            f"The download gives no readable time for {untimed} of the submissions, so the late policy "
            "takes nothing off them by itself. Any that the platform marks late is in review."
        )
    return notes


def _parsed(time: str) -> datetime | None:
    try:
        return datetime.fromisoformat(time)
    except ValueError:
        return None
