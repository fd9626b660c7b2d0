"""The questions that `grader review` asks. Quitting raises EOFError, as the end of input does."""

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from grader.assignment import LATE_CHECK
from grader.classroom.decisions import Award, Override, Ruling
from grader.classroom.doubts import Doubt, cause_of
from grader.classroom.model import Row
from grader.cli.class_common import wrapped
from grader.cli.common import has_colour, text_width
from grader.files.escapes import printable
from grader.in_words import counted, listed
from grader.render.phrasing import points_of, score_of
from grader.render.terminal import TerminalReport
from grader.results import Check, Decision

with suppress(ImportError):
    import readline  # noqa: F401 - with it, input() lets a comment be edited

_NUMBER = re.compile(r"-?[0-9]{1,6}(?:[.,][0-9]{1,6})?")
_MOST_EVIDENCE_LINES = 12


def settle(doubt: Doubt, number: int, total: int) -> Sequence[Ruling | Override]:
    """Nothing, if it is left for later."""
    check, first = doubt.check, doubt.rows[0]
    _show(doubt, f"{number} of {total}")
    choices = _choices(doubt)
    while True:
        answer = _ask(f"{'; '.join(choices.values())}: ")
        word = next((word for word in choices if answer.lower() in (word, word[0])), answer or "skip")
        if word == "skip":
            return []
        if answer in dict(check.finding.by_program):
            return list(_for_program(first, answer))
        if word == "view":
            _show_sources(first)
        elif word == "whole" and word in choices:
            return [_whole_score(first)]
        elif award := _award(word, check, is_verdict_allowed="pass" in choices):
            break
        else:
            print(wrapped(f"'{answer}' is not one of the choices."))
    if doubt.is_personal:
        reason = _needed("Comment")
        return [Override(first.student.id, check.id, replace(award, reason=reason), first.student.files)]
    award = replace(award, reason=_ask("Reason, shown in the feedback (Enter for none): ", may_quit=False))
    return [Ruling(doubt.cause, award, {row.student.id: row.student.files for row in doubt.rows})]


def _for_program(row: Row, main: str) -> Iterator[Ruling]:
    """The verdicts of one of a hand-in's programs, on every check where they differ."""
    for check in row.result.in_review:
        verdict = dict(check.finding.by_program).get(main)
        if verdict in ("pass", "fail", "skip"):
            is_earned = verdict == "pass" or (verdict == "skip" and check.worth <= 0)
            said = (text.partition(". ")[2] for text in check.finding.details if text.startswith(f"{main}: "))
            award = Award("pass" if is_earned else "fail", reason=f"{main} was graded. {next(said, '')}")
            yield Ruling(cause_of(check), award, {row.student.id: row.student.files})


def confirm_outdated(row: Row) -> Iterator[Override]:
    """Each decision that was made for earlier files, if the instructor says that it holds for these."""
    for check, decision in row.result.decisions.items():
        if decision.is_outdated and (award := _confirmed(row, check, decision)):
            yield Override(row.student.id, check, award, row.student.files)


def _confirmed(row: Row, check_id: str | None, decision: Decision) -> Award | None:
    subject = f"'{check_id}'" if check_id else "the whole score"
    was = f"{decision.points:g} for {subject} ({decision.reason or 'no reason given'})"
    print("\n" + wrapped(f"The files of {_who(row)} have changed since you gave {was}."))
    answer = _ask("[k]eep it; other points; [s]kip; [q]uit: ").lower()
    worths = {None: row.result.max_score} | {check.id: check.worth for check in row.result.checks}
    out_of = None if check_id == LATE_CHECK else worths[check_id]
    if _NUMBER.fullmatch(answer):
        return Award(points=_value(answer), reason=_needed("Reason"), out_of=out_of)
    if answer not in ("k", "keep"):
        return None
    reason = decision.reason or "Confirmed for the new files."
    if check_id and out_of == 0:
        return Award(decision.verdict, reason=reason)
    return Award(points=decision.points, reason=reason, out_of=out_of)


def _show(doubt: Doubt, position: str) -> None:
    check, first = doubt.check, doubt.rows[0]
    print("\n" + f"--- Doubt {position} ".ljust(text_width(), "-"))
    print(wrapped(f"{counted(len(doubt.rows), 'student')}: {listed(map(_who, doubt.rows))}"), end="\n\n")
    if check.id == LATE_CHECK:
        print(wrapped(f"{check.message} A day costs {counted(-check.worth, 'point')}."))
    elif doubt.is_personal:
        print(wrapped(f"{check.title} ({points_of(check)}): {check.message}"))
    else:
        report = TerminalReport(first.result, "", text_width(), has_colour())
        print("\n\n".join(report.explanation(check)))
    if len(doubt.cause.evidence) > 1 or len(doubt.rows) > 1:
        print("\n  A ruling holds for exactly this output (# is any number):" if doubt.cause.evidence else "")
        for line in doubt.cause.evidence[:_MOST_EVIDENCE_LINES]:
            print(wrapped(line, "      "))
        if (more := len(doubt.cause.evidence) - _MOST_EVIDENCE_LINES) > 0:
            print(f"      ... and {more} more, kept with the ruling")
    if not doubt.cause.evidence and first.student.location:
        print("\n" + wrapped(f"Their files are in the download, at {first.student.location}", "  "))
    if len(doubt.rows) == 1 and any(other.finding.blocked_by == check.id for other in first.result.in_review):
        advice = (
            "A pass leaves you to settle each check that waits on this one. A whole score settles them all."
        )
        print("\n" + wrapped(advice, "  "))
    print()


def _choices(doubt: Doubt) -> dict[str, str]:
    check = doubt.check
    least, most = check.point_range
    if check.id == LATE_CHECK:
        choices = {"#": "Days late (0 to excuse)"}
    elif doubt.is_personal:
        choices = {"#": f"Points, {least:g} to {most:g}"}
    else:
        choices = {"pass": "[p]ass", "fail": "[f]ail"}
        if check.worth:
            choices["#"] = f"points, {least:g} to {most:g}"
    if check.finding.by_program:
        choices["="] = "the name of the file to grade"
    if doubt.rows[0].sources:
        choices["view"] = "[v]iew source"
    if len(doubt.rows) == 1 and not doubt.is_personal:
        choices["whole"] = "[w]hole score"
    return choices | {"skip": "[s]kip", "quit": "[q]uit"}


def _award(answer: str, check: Check, is_verdict_allowed: bool) -> Award | None:
    if answer in ("pass", "fail") and is_verdict_allowed:
        return Award("pass" if answer == "pass" else "fail")
    if check.id == LATE_CHECK:
        return Award(days_late=int(answer)) if re.fullmatch(r"[0-9]{1,4}", answer) else None
    least, most = check.point_range
    is_in_range = check.worth and _NUMBER.fullmatch(answer) and least <= _value(answer) <= most
    return Award(points=_value(answer), out_of=check.worth) if is_in_range else None


def _whole_score(row: Row) -> Override:
    late = f" This was {row.student.lateness}, and no penalty will follow." if row.student.lateness else ""
    print(wrapped(f"So far: {score_of(row.result)}.{late}"))
    points = _until("Final score: ", lambda text: _NUMBER.fullmatch(text) and _value(text) >= 0)
    award = Award(points=_value(points), reason=_needed("Reason"), out_of=row.result.max_score)
    return Override(row.student.id, None, award, row.student.files)


def _show_sources(row: Row) -> None:
    for name, text in row.sources.items():
        lines = (f"{number:>5}  {line}" for number, line in enumerate(text.rstrip("\n").split("\n"), 1))
        print(printable("\n".join(["", f"{name}, of {_who(row)}", *lines, ""])))


def _who(row: Row) -> str:
    student = row.student
    return student.id if student.name in student.id else f"{student.name} ({student.id})"


def _value(number: str) -> float:
    return float(number.replace(",", "."))


def _needed(what: str) -> str:
    return _until(f"{what}, shown to the student (needed): ", bool)


def _until(question: str, is_good: Callable[[str], object]) -> str:
    while not is_good(answer := _ask(question, may_quit=False)):
        print("That is needed here.")
    return answer


def _ask(question: str, may_quit: bool = True) -> str:
    try:
        answer = printable(input(question).strip())
    except EOFError:
        print()
        raise
    if not sys.stdin.isatty():
        print(answer)
    if may_quit and answer.lower() in ("q", "quit"):
        print()
        raise EOFError
    return answer
