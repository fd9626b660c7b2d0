"""Pairing each hand-in with its row of the roster. A pair is made only where nobody else fits."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from grader.classroom.downloads import HandIn
from grader.classroom.lateness import moodle_time
from grader.classroom.model import Platform, Student
from grader.classroom.roster import Person, Roster

_OWN_IDS = ("canvas", "moodle")  # the numbers that these give out mean nothing to another platform
_SHORTEST_PART = 3  # lab-1 is not student 1's


@dataclass(frozen=True)
class _Way:
    """A student and a person match if they have a key in common."""

    student_keys: Callable[[Student], Iterable[str]]
    person_keys: Callable[[Person], Iterable[str]]
    is_guess: bool = False


def enrol(hand_ins: list[HandIn], platform: Platform, roster: Roster) -> list[HandIn]:
    """The hand-ins under their roster names, and then an empty one for each student who has none."""
    if platform == roster.platform == "moodle":
        hand_ins = _for_each_team_member(hand_ins, roster.people)
    students = {hand_in.student.id: hand_in.student for hand_in in hand_ins}
    people = {person.id: person for person in roster.people}
    names = {spelling for person in roster.people for spelling in _spellings(person.name)}
    is_id_final = platform == roster.platform == "canvas"
    paired: dict[str, Student] = {}
    for way in _ways_to_match(platform, roster.platform, list(students.values())):
        for student, person in _pairs(students.values(), people.values(), way):
            own = _spellings(student.name)
            is_stranger = platform != "plain" and not is_id_final and _are_strangers(student, person)
            is_anothers = own & names and own.isdisjoint(_spellings(person.name)) and not is_id_final
            if is_anothers or (is_stranger and platform == roster.platform):
                continue
            if way.is_guess or is_stranger:
                student = student.with_alert(f"Check that '{student.name}' is {person.name} ({person.id}).")
            paired[student.id] = _with_roster_facts(student, person)
            del students[student.id], people[person.id]
    for student in students.values():
        paired[student.id] = student.with_alert("Matches nobody on the roster, or is not the only match.")
    enrolled = [replace(hand_in, student=paired[hand_in.student.id]) for hand_in in hand_ins]
    for person in people.values():
        student = Student(f"roster-{person.id}" if person.id in paired else person.id, person.name)
        enrolled.append(HandIn(_with_roster_facts(student, person), is_missing=True))
    return enrolled


def _for_each_team_member(hand_ins: list[HandIn], people: list[Person]) -> list[HandIn]:
    """Moodle names a team's folder for the group, and lists its members only in the worksheet."""
    teams = defaultdict(list)
    for person in people:
        if person.group:
            teams["".join(_words(person.group))].append(person)
    each = []
    for hand_in in hand_ins:
        team = hand_in.student.with_note(f"Handed in by the group {hand_in.student.name}.")
        members = (replace(team, id=one.id, name=one.name) for one in teams["".join(_words(team.name))])
        each += [replace(hand_in, student=member) for member in members] or [hand_in]
    return each


def _with_roster_facts(student: Student, person: Person) -> Student:
    is_moodles = bool(student.feedback_name)
    return replace(
        student,
        name=person.name if person.name != person.id else student.name,
        aliases=tuple(dict.fromkeys([*student.aliases, person.id, *person.other_ids])),
        roster_row=person.row,
        submitted=moodle_time(person.submitted) if is_moodles else student.submitted,
        is_marked_late=student.is_marked_late or (is_moodles and bool(re.search(r"\blate\b", person.status))),
        has_extension=is_moodles and "extension" in person.status.lower(),
    )


def _pairs(students: Iterable[Student], people: Iterable[Person], way: _Way) -> list[tuple[Student, Person]]:
    known_by = defaultdict(set)
    for person in people:
        for key in filter(None, way.person_keys(person)):
            known_by[key].add(person)
    fits = []
    for student in students:
        fitting = {person for key in way.student_keys(student) for person in known_by.get(key, ())}
        fits += [(student, person) for person in fitting]
    counts = Counter(one for pair in fits for one in pair)
    return [(student, person) for student, person in fits if counts[student] == counts[person] == 1]


def _ways_to_match(download: Platform, roster: Platform, students: list[Student]) -> Iterator[_Way]:
    """The surest first."""

    def own_ids(student: Student) -> list[str]:
        if download == "plain":
            return [student.id.casefold(), student.name.casefold()]
        is_comparable = roster in ("plain", download) or download not in _OWN_IDS
        return [one.casefold() for one in (student.id, *student.aliases) if is_comparable]

    def listed_ids(person: Person) -> list[str]:
        if download == roster != "plain":
            return [person.id.casefold()]
        ids = [person.id, *person.other_ids] if "plain" in (download, roster) else person.other_ids
        return [one.casefold() for one in ids]

    def logins(person: Person) -> list[str]:
        """Without the zeros that a spreadsheet drops, and without the domain of an address."""
        return [one.partition("@")[0].lstrip("0") for one in listed_ids(person)]

    # Where many names have the same frame, as in cs1-guess-USERNAME, what it holds is surely an id.
    frames = Counter(frame for student in students for frame, _ in _ends_of(student.name))

    def framed_ids(student: Student) -> list[str]:
        return [end for frame, end in _ends_of(student.name) if frames[frame] * 2 > len(students) > 1]

    def spellings(named: Student | Person) -> set[str]:
        return _spellings(named.name)

    yield _Way(lambda student: [one for one in own_ids(student) if "@" in one], listed_ids)
    yield _Way(own_ids, listed_ids)
    yield _Way(lambda student: [one.lstrip("0") for one in own_ids(student)], logins)
    if download != "canvas" or roster != "canvas":
        yield _Way(spellings, spellings, is_guess=download == roster != "plain")
    yield _Way(lambda student: [one.partition("@")[0] for one in own_ids(student)], logins, is_guess=True)
    if download == "plain":
        yield _Way(framed_ids, logins)
        yield _Way(lambda student: [end for _, end in _ends_of(student.name)], logins, is_guess=True)


def _ends_of(name: str) -> Iterator[tuple[str, str]]:
    """Each start and end that might be an id, after what the name is without it."""
    for cut in re.finditer(r"[-_ ]", name):
        start, end = name[: cut.start()].casefold(), name[cut.end() :].casefold()
        for frame, part in ((f"{start}*", end), (f"*{end}", start)):
            if len(part) >= _SHORTEST_PART:
                yield frame, part.lstrip("0")


def _are_strangers(student: Student, person: Person) -> bool:
    """Whether both have names, and those have nothing in common."""
    is_nameless = student.name in (student.id, "anonymous") or person.name == person.id
    own, listed = _words(student.name), _words(person.name)
    return not is_nameless and not any(one in other or other in one for one in own for other in listed)


def _spellings(name: str) -> set[str]:
    """Its letters, with the family name first and last."""
    words = _words(name)
    return {"".join(words[at:] + words[:at]) for at in range(len(words))}


def _words(name: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", name.casefold())
    return re.findall(r"[^\W_]+", "".join(letter for letter in letters if not unicodedata.combining(letter)))
