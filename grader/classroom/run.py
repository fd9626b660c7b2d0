"""Grading a class: find who is in it, and play only those whose stored findings no longer hold."""

import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from grader.assignment import Assignment
from grader.classroom import lateness
from grader.classroom.basis import basis_of
from grader.classroom.downloads import HandIn, open_download
from grader.classroom.enrolment import enrol
from grader.classroom.examining import Examiner
from grader.classroom.folder import GradedFolder, with_folders
from grader.classroom.model import Course, Marking, Platform, Progress, Record, Shard, Student, in_name_order
from grader.classroom.roster import load_roster
from grader.classroom.workers import Fault, in_parallel
from grader.files.digests import digest_of
from grader.grading.programs import referee_chores
from grader.submission import Submission

_Period = tuple[float, float]  # a start and an end, by the monotonic clock


@dataclass(frozen=True)
class Request:
    examiner: Examiner
    folder: GradedFolder
    platform: Platform | None
    roster: Path | None
    column: str | None  # of a Canvas gradebook
    shard: tuple[int, int] | None
    play_options: tuple[str, ...]


@contextmanager
def open_class(request: Request) -> Iterator[tuple[Course, list[HandIn]]]:
    """The hand-ins can be read only inside the block."""
    examiner = request.examiner
    assignment = examiner.assignment
    own_files = [request.folder.path, assignment.path, *filter(None, [request.roster])]
    with open_download(examiner.origin, request.platform, own_files) as download:
        roster = (
            load_roster(request.roster, assignment.title, request.column, download.platform)
            if request.roster
            else None
        )
        hand_ins = enrol(download.hand_ins, download.platform, roster) if roster else download.hand_ins
        hand_ins = sorted(hand_ins, key=lambda one: in_name_order(one.student))
        notes = (
            *download.notes,
            *(roster.notes if roster else ()),
            *lateness.notes_on(hand_ins, assignment.late),
        )
        students = with_folders([lateness.with_lateness(one.student, assignment.late) for one in hand_ins])
        hand_ins = [
            _with_digest(replace(hand_in, student=student), examiner)
            for hand_in, student in zip(hand_ins, students, strict=True)
        ]
        shard = Shard(*request.shard, digest_of([one.student for one in hand_ins])) if request.shard else None
        if shard:
            hand_ins = [one for one in hand_ins if _is_in_shard(one.student, shard)]
        course = Course(
            download.platform,
            marking_of(assignment, request.play_options),
            basis_of(assignment, examiner.options),
            tuple(hand_in.student for hand_in in hand_ins),
            tuple(download.strays),
            (*assignment.notes, *notes),
            roster.sheet if roster else None,
            shard,
        )
        yield course, hand_ins


def marking_of(assignment: Assignment, play_options: tuple[str, ...] = ()) -> Marking:
    return Marking(
        assignment.name,
        assignment.title,
        assignment.paper,
        dict(assignment.rubric),
        dict(assignment.manual),
        assignment.late.per_day if assignment.late else None,
        play_options,
    )


def _is_in_shard(student: Student, shard: Shard) -> bool:
    return zlib.crc32(student.id.encode()) % shard.count == shard.index - 1


def _with_digest(hand_in: HandIn, examiner: Examiner) -> HandIn:
    loaded = examiner.load(hand_in)
    files = loaded.files if isinstance(loaded, Record) else loaded.digest
    return replace(hand_in, student=replace(hand_in.student, files=files))


def needing_grading(hand_ins: list[HandIn], course: Course, folder: GradedFolder) -> list[HandIn]:
    def is_up_to_date(student: Student) -> bool:
        record = folder.record(student)
        return record is not None and record.is_of(student, course) and record.status != "grader fault"

    return [hand_in for hand_in in hand_ins if not is_up_to_date(hand_in.student)]


def fresh_records(
    hand_ins: list[HandIn], examiner: Examiner, jobs: int, progress: Progress
) -> Iterator[tuple[Student, Record]]:
    """As they come. A student may come twice, and then the later record holds."""
    sharing: dict[str, list[HandIn]] = {}  # a group's files are graded once
    for hand_in in hand_ins:
        sharing.setdefault(hand_in.student.files, []).append(hand_in)
    with_faults: dict[str, _Period] = {}
    forking: dict[str, _Period] = {}
    done = 0
    if hand_ins:
        progress("Grading", done, len(hand_ins))
    for files, record, period in _examined([group[0] for group in sharing.values()], examiner, jobs):
        if record.result.failed or record.result.in_review:
            with_faults[files] = period
        if any(play.ending == "forks" for play in record.result.plays):
            forking[files] = period
        yield from ((hand_in.student, record) for hand_in in sharing[files])
        done += len(sharing[files])
        progress("Grading", done, len(hand_ins))

    # The system limits processes by user, so a program that forks without end can starve a classmate's.
    starved = [
        sharing[files][0]
        for files, period in with_faults.items()
        if any(other != files and _overlap(period, theirs) for other, theirs in forking.items())
    ]
    for files, record, _ in _examined(starved, examiner, jobs=1):
        yield from ((hand_in.student, record) for hand_in in sharing[files])


def _overlap(one: _Period, other: _Period) -> bool:
    (start, end), (other_start, other_end) = one, other
    return start < other_end and other_start < end


def _examined(hand_ins: list[HandIn], examiner: Examiner, jobs: int) -> Iterator[tuple[str, Record, _Period]]:
    """Each record, between the digest of its files and the time that it was being graded."""

    def work(loaded: Submission | Record) -> Record:
        return loaded if isinstance(loaded, Record) else examiner.examine(loaded)

    for load in referee_chores(examiner.assignment) if hand_ins else ():
        load()  # once, and not in each worker
    tasks = (((hand_in, time.monotonic()), examiner.load(hand_in)) for hand_in in hand_ins)
    for (hand_in, started), outcome in in_parallel(work, tasks, jobs):
        if not isinstance(outcome, Fault) and outcome.files != hand_in.student.files:
            outcome = Fault("The files changed while the class was being graded.")
        record = examiner.faulted(hand_in, outcome.message) if isinstance(outcome, Fault) else outcome
        yield hand_in.student.files, record, (started, time.monotonic())
