"""Joining the shards of a class into one graded folder."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from statistics import mode

from grader.classroom.decisions import Override, Ruling, add_decisions, load_decisions
from grader.classroom.folder import FEEDBACK, RECORD, RESULT, GradedFolder
from grader.classroom.model import Course, in_name_order
from grader.errors import GraderError
from grader.files.writing import write_file

_OTHER_RULES = "under other rules: the assignment, --set, --seed or --program-only differs"
_MUST_AGREE: dict[str, Callable[[Course], object]] = {
    _OTHER_RULES: lambda course: course.basis.assignment,
    "under other rules: the points, title or late penalty differ": lambda course: course.marking,
    "by another version of the grader": lambda course: course.basis.grader,
    "as one of another number of shards": lambda course: course.shard and course.shard.count,
    "from another download, roster or late policy": lambda course: course.shard and course.shard.whole_class,
}


def merge(shards: Sequence[GradedFolder], into: GradedFolder) -> Course:
    """Nothing is written unless the shards make up exactly one class."""
    courses = {folder: folder.existing_course() for folder in shards}
    if problems := list(_problems(courses)):
        raise GraderError("\n  ".join(["These shards cannot be merged.", *problems]))
    for folder, course in courses.items():
        for student in course.students:
            folder.finished_record(student, course)
    added = list(_new_decisions(shards, into))
    students = sorted(chain(*(course.students for course in courses.values())), key=in_name_order)
    first_seen: dict[str, str] = {}
    for course in filter(None, [*courses.values(), into.course()]):
        first_seen |= course.first_seen
    merged = replace(courses[shards[0]], students=tuple(students), shard=None, first_seen=first_seen)
    into.save_course(merged)
    if added:
        add_decisions(into.decisions, added)
    for folder, course in courses.items():
        for student in course.students:
            for name in (RECORD, FEEDBACK, RESULT):
                if data := folder.content(student, name):
                    write_file(into.file_of(student, name), data)
    return merged


def _problems(courses: dict[GradedFolder, Course]) -> Iterator[str]:
    shards = {folder: course.shard for folder, course in courses.items() if course.shard}
    for folder in courses:
        if folder not in shards:
            yield f"{folder.path} is a whole class: it was not graded with --shard."
    if not shards:
        return
    for how, fact in _MUST_AGREE.items():
        facts = {folder: ascii(fact(courses[folder])) for folder in shards}
        usual = mode(facts.values())
        model = next(folder for folder in facts if facts[folder] == usual)
        for folder in facts:
            if facts[folder] != usual:
                yield f"Unlike {model.path}, shard {shards[folder]} in {folder.path} was graded {how}."
    count = mode(shard.count for shard in shards.values())
    holders = defaultdict(list)
    for folder, shard in shards.items():
        holders[shard.index].append(str(folder.path))
    for index in range(1, count + 1):
        if not holders[index]:
            yield f"Shard {index}/{count} is missing."
        elif len(holders[index]) > 1:
            yield f"Shard {index}/{count} is given more than once: {', '.join(holders[index])}."


def _new_decisions(shards: Sequence[GradedFolder], into: GradedFolder) -> Iterator[Ruling | Override]:
    """Those of the shards, on matters that the merged folder has not decided for itself."""
    decided = _by_subject(into)
    found: dict[object, tuple[GradedFolder, Ruling | Override]] = {}
    for folder in shards:
        for subject, decision in _by_subject(folder).items():
            other, first = found.setdefault(subject, (folder, decision))
            if subject in decided:
                continue
            if replace(first.award, reason="") != replace(decision.award, reason=""):
                about = decision.cause.check if isinstance(decision, Ruling) else decision.student
                raise GraderError(
                    f"{other.decisions} and {folder.decisions} differ on '{about}'. Keep one of them."
                )
            if other is folder or first != decision:
                yield decision


def _by_subject(folder: GradedFolder) -> dict[object, Ruling | Override]:
    decisions = load_decisions(folder.decisions)
    subjects: dict[object, Ruling | Override] = {(one.student, one.check): one for one in decisions.overrides}
    for ruling in decisions.rulings:
        subjects[ruling.cause, () if ruling.cause.evidence else tuple(ruling.students.values())] = ruling
    return subjects
