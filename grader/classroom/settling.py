"""From what the grader found to a grade: today's points, lateness and the instructor's decisions."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from grader.assignment import LATE_CHECK
from grader.classroom.decisions import Award, Decisions, Override, Ruling
from grader.classroom.doubts import cause_of
from grader.classroom.model import Course, Record, Row, Student
from grader.errors import suggest
from grader.grading.scoring import manual_check
from grader.in_words import counted
from grader.results import Check, Decision, Finding, Result, blocked, tidy

_LATE_TITLE = "Handed in on time"


class Settler:
    def __init__(self, course: Course, decisions: Decisions) -> None:
        self.notices: list[str] = []  # of overrides that apply to nothing
        self.first_seen: dict[str, str] = {}  # see Course
        self._marking = course.marking
        self._overrides: dict[str, dict[str | None, Override]] = defaultdict(dict)  # by student, then check
        self._rulings: dict[str, list[Ruling]] = defaultdict(list)  # by check, the latest first
        for ruling in reversed(decisions.rulings):
            self._rulings[ruling.cause.check].append(ruling)
        if not course.shard:
            self.notices += [
                f"The ruling on '{check}' is not applied: the assignment has no such check."
                for check in self._rulings
                if check not in course.marking.rubric
            ]
        for override in decisions.overrides:
            named = course.students_named(override.student)
            if len(named) == 1:
                self._take(override, named[0], course)
            elif not course.shard:
                whom = "more than one student" if named else "nobody in this class"
                self.notices.append(f"The override for '{override.student}' is not applied: that is {whom}.")

    def _take(self, override: Override, student: Student, course: Course) -> None:
        known = [*self._marking.rubric, *([LATE_CHECK] if self._marking.per_day_late else [])]
        if override.check and override.check not in known:
            if override.check == LATE_CHECK:
                lacks = "late policy."
            else:
                lacks = f"such check. {suggest(override.check, known)}"
            self.notices.append(
                f"The override of '{override.check}' for {student.id} is not applied: there is no {lacks}"
            )
            return
        if not override.files:
            files = course.first_seen.get(override.fingerprint, student.files)
            self.first_seen[override.fingerprint] = files
            override = replace(override, files=files)
        self._overrides[student.id][override.check] = override

    def row(self, student: Student, record: Record) -> Row:
        marking, overrides = self._marking, self._overrides[student.id]
        checks = list(self._decided_checks(student, record))
        result = replace(
            record.result, assignment=marking.assignment, title=marking.title, checks=tuple(checks)
        )
        if late := self._late_check(student, result.max_score):
            result = replace(result, checks=(*checks, late))
        if whole := overrides.get(None):
            score = tidy(whole.award.points_at(result.max_score) or 0)
            decision = Decision("pass", score, whole.award.reason, whole.files != student.files)
            result = replace(result, override=decision, checks=tuple(map(_no_longer_open, result.checks)))
        status = "graded" if whole else record.status
        status = "in review" if status == "graded" and result.in_review else status
        result = replace(result, submission=student.id)
        flags = (*record.alerts, *student.alerts, *self._flags(student, result))
        return Row(student, status, result, record.sources, flags)

    def _decided_checks(self, student: Student, record: Record) -> Iterator[Check]:
        marking = self._marking
        found = [
            replace(check, worth=marking.rubric.get(check.id, 0)) if check.is_asked_for else check
            for check in record.result.checks
        ]
        for name, title in marking.manual.items():
            check = manual_check(name, title, marking.rubric[name])
            found.append(
                replace(check, finding=blocked(found[0].id)) if record.status == "missing" else check
            )
        settled: dict[str | None, Decision | None] = {}
        for check in found:
            blocker = settled.get(check.finding.blocked_by)
            if blocker and check.verdict == "review":
                released = replace(check.finding, blocked_by=None)
                check = replace(
                    check, finding=blocked(found[0].id) if blocker.verdict == "fail" else released
                )
            awarded = self._award_for(check, student)
            settled[check.id] = awarded and _decision(check, *awarded)
            yield replace(check, decision=settled[check.id])

    def _award_for(self, check: Check, student: Student) -> tuple[Award, bool] | None:
        """With whether the student's files have changed since."""
        if check.is_asked_for and (override := self._overrides[student.id].get(check.id)):
            return override.award, override.files != student.files
        if check.finding.verdict != "review" or check.finding.blocked_by:
            return None
        cause = cause_of(check)
        for ruling in self._rulings[check.id]:
            # For the very same files it holds even if a later grader words its doubt differently.
            is_for_these_files = student.files in ruling.students.values()
            is_same_doubt = bool(cause.evidence) and cause.doubt == ruling.cause.doubt
            if cause.evidence == ruling.cause.evidence and (is_for_these_files or is_same_doubt):
                return ruling.award, student.id in ruling.students and not is_for_these_files
        return None

    def _late_check(self, student: Student, max_score: float) -> Check | None:
        if not (per_day := self._marking.per_day_late):
            return None
        override = self._overrides[student.id].get(LATE_CHECK)
        days = student.days_late
        if days is None:
            finding = Finding(
                "review", f"This may be late, and the platform does not say by how much: {student.lateness}."
            )
        elif days:
            finding = Finding("fail", f"This was {student.lateness}.")
        else:
            finding = Finding("pass", "Nothing is taken off for lateness.")
        check = Check(LATE_CHECK, _LATE_TITLE, -per_day.points(days or 1, max_score), finding)
        if not override:
            return check
        award = override.award
        lost = abs(award.points or per_day.points(award.days_late or 0, max_score))
        reason = award.reason
        if award.days_late:
            reason = f"Counted as {counted(award.days_late, 'day')} late. {reason}"
        decision = Decision("fail" if lost else "pass", tidy(-lost), reason, override.files != student.files)
        return replace(check, worth=-lost or check.worth, decision=decision)

    def _flags(self, student: Student, result: Result) -> Iterator[str]:
        if result.score > result.max_score:
            yield f"The score set by hand, {result.score:g}, is over the maximum of {result.max_score:g}."
        whole = self._overrides[student.id].get(None)
        if whole and whole.award.points and whole.award.out_of not in (None, result.max_score):
            given = f"{whole.award.points:g} of {whole.award.out_of:g}"
            yield f"The score set by hand, {given}, is scaled to the maximum of {result.max_score:g}."
        for name, decision in result.decisions.items():
            if decision.is_outdated:
                subject = f"'{name}'" if name else "the whole score"
                yield f"The files have changed since the decision on {subject}, which still applies."
        for check in result.checks:
            override = self._overrides[student.id].get(check.id)
            awarded = self._award_for(check, student)
            rulings = self._rulings[check.id]
            ruled_on = [ruling.students[student.id] for ruling in rulings if student.id in ruling.students]
            if override and not check.decision:
                yield f"The override of '{check.id}' is not applied: that check is not asked of this student."
            elif (
                awarded
                and check.id != LATE_CHECK
                and awarded[0].points_at(check.worth) not in (None, check.points)
            ):
                yield f"The decision on '{check.id}' is cut to {check.points:g}, to fit the rubric."
            elif ruled_on and student.files not in ruled_on and not check.decision:
                yield f"The files have changed since the ruling on '{check.id}', which no longer applies."


def _no_longer_open(check: Check) -> Check:
    if check.verdict != "review":
        return check
    finding = Finding(
        "skip", "The score that was set by hand covers this.", blocked_by="the score set by hand"
    )
    return replace(check, finding=finding)


def _decision(check: Check, award: Award, is_outdated: bool) -> Decision:
    least, most = check.point_range
    if award.verdict:
        return Decision(
            award.verdict, tidy(most if award.verdict == "pass" else least), award.reason, is_outdated
        )
    points = min(max(award.points_at(check.worth) or 0, least), most)
    return Decision("pass" if points == most else "fail", tidy(points), award.reason, is_outdated)
