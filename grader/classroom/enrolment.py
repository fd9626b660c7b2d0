"""Pairing each hand-in with its row of the roster. A pair is made only where nobody else fits."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace

from grader.classroom.downloads import HandIn
from grader.classroom.lateness import moodle_time
from grader.classroom.model import Platform, Student
from grader.classroom.roster import Person, Roster

# What a student and a person are known by. They match if these have a key in common.
_Keys = tuple[Callable[[Student], Iterable[str]], Callable[[Person], Iterable[str]]]

_OWN_IDS = ("canvas", "moodle")
_SHORTEST_ID = 3  # lab-1 is not student 1's


def enrol(hand_ins: list[HandIn], platform: Platform, roster: Roster) -> list[HandIn]:
    """The hand-ins under their roster names, and then an empty one for each student who has none."""
    if platform == roster.platform == "moodle":
        hand_ins = _for_each_team_member(hand_ins, roster.people)
    students = {hand_in.student.id: hand_in.student for hand_in in hand_ins}
    people = {person.id: person for person in roster.people}
    paired: dict[str, Student] = {}
    for keys in _ways_to_match(platform, roster.platform):
        for student, person in _pairs(students.values(), people.values(), keys):
            if keys is _BY_NAME and platform != "plain":
                student = student.with_note("Matched to the roster by name alone.")
            paired[student.id] = _with_roster_facts(student, person)
            del students[student.id], people[person.id]
    for student in students.values():
        paired[student.id] = student.with_note("Matches nobody on the roster, or more than one person.")
    enrolled = [replace(hand_in, student=paired[hand_in.student.id]) for hand_in in hand_ins]
    for person in people.values():
        student = Student(f"roster-{person.id}" if person.id in paired else person.id, person.name)
        enrolled.append(HandIn(_with_roster_facts(student, person), is_missing=True))
    return enrolled


def _for_each_team_member(hand_ins: list[HandIn], people: list[Person]) -> list[HandIn]:
    """Moodle names a team's folder for the group, and lists its members only in the worksheet."""
    teams = defaultdict(list)
    for person in people:
        teams[person.group.replace("_", " ")].append(person)
    each = []
    for hand_in in hand_ins:
        team = hand_in.student
        members = teams.get(team.name, []) if team.name else []
        shared = team.with_note(f"Handed in by the group {team.name}.")
        each += [replace(hand_in, student=replace(shared, id=member.id)) for member in members] or [hand_in]
    return each


def _with_roster_facts(student: Student, person: Person) -> Student:
    return replace(
        student,
        name=person.name if person.name != person.id else student.name,
        aliases=tuple(dict.fromkeys([*student.aliases, person.id, *person.other_ids])),
        roster_row=person.row,
        submitted=student.submitted or (moodle_time(person.submitted) if student.feedback_name else ""),
        is_marked_late=student.is_marked_late or bool(re.search(r"\blate\b", person.status)),
    )


def _pairs(
    students: Iterable[Student], people: Iterable[Person], keys: _Keys
) -> list[tuple[Student, Person]]:
    known_by = defaultdict(set)
    for person in people:
        for key in filter(None, keys[1](person)):
            known_by[key].add(person)
    fits = [(s, p) for s in students for p in {p for key in keys[0](s) for p in known_by.get(key, ())}]
    counts = Counter(one for pair in fits for one in pair)
    return [(student, person) for student, person in fits if counts[student] == counts[person] == 1]


def _ways_to_match(download: Platform, roster: Platform) -> list[_Keys]:
    if download == roster != "plain":
        return [(lambda student: [student.id], lambda person: [person.id])]

    # The numbers that Canvas and Moodle give out mean nothing to another platform.
    def ids_of_student(student: Student) -> list[str]:
        if download == "plain":
            return [student.id, student.name]
        return [student.id, *student.aliases] if roster == "plain" or download not in _OWN_IDS else []

    def ids_of_person(person: Person) -> list[str]:
        return [person.id, *person.other_ids] if "plain" in (download, roster) else list(person.other_ids)

    exact: _Keys = (
        lambda s: map(str.casefold, ids_of_student(s)),
        lambda p: map(str.casefold, ids_of_person(p)),
    )
    loose: _Keys = (lambda s: map(_loose, ids_of_student(s)), lambda p: map(_loose, ids_of_person(p)))
    in_a_name: _Keys = (lambda s: map(_loose, _ends_of(s.name)), loose[1])
    if download == "moodle":
        return [_BY_NAME, exact, loose]
    return [exact, loose, _BY_NAME, *([in_a_name] if download == "plain" else [])]


def _loose(identifier: str) -> str:
    """Without the zeros that a spreadsheet drops, and without the domain of an address."""
    return identifier.casefold().partition("@")[0].lstrip("0")


def _ends_of(name: str) -> list[str]:
    """Where an id may stand in a longer name: cs1-guess-USERNAME, USERNAME_lab3."""
    cuts = [found.start() for found in re.finditer(r"[-_ ]", name)]
    return [part for at in cuts for part in (name[:at], name[at + 1 :]) if len(part) >= _SHORTEST_ID]


def _spellings(name: str) -> set[str]:
    """Its letters, with the family name first and last."""
    words = re.findall(r"[^\W_]+", "".join(_without_accents(name.casefold())))
    return {"".join(words[at:] + words[:at]) for at in range(len(words))}


def _without_accents(text: str) -> Iterable[str]:
    return (letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))


_BY_NAME: _Keys = (lambda student: _spellings(student.name), lambda person: _spellings(person.name))
