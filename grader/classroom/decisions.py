"""decisions.yaml: the instructor's rulings and overrides. A run only reads it; `review` adds to it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

import yaml

from grader.assignment import LATE_CHECK
from grader.classroom.doubts import Cause
from grader.errors import GraderError
from grader.files import yaml_nodes
from grader.files.digests import digest_of
from grader.files.encoding import decode
from grader.files.writing import write_file
from grader.files.yaml_nodes import Node
from grader.results import Verdict, tidy

FORMAT = 1
TEMPLATE = """\
# Your rulings and overrides. "grader review" adds to this file, and you may edit it by hand.
# Run "grader review" or "grader grade" afterwards to bring the grades up to date.
# Where two entries are about the same thing, the later one holds. An override looks like this:
#
# overrides:
#   - student: "4021"    # the id in gradebook.csv
#     check: hints       # leave this line out to set the whole score
#     points: 2
#     reason: The hints are right, but hard to follow.
format: 1
"""
_MOST_NODES = 2_000_000
_RULING_KEYS = ("check", "doubt", "evidence", "verdict", "points", "out-of", "reason", "students")
_OVERRIDE_KEYS = ("student", "check", "verdict", "points", "out-of", "days-late", "reason", "files")


@dataclass(frozen=True)
class Award:
    """One of the first three is given."""

    verdict: Verdict | None = None  # all of the check's points or none, whatever it is worth by then
    points: float | None = None
    days_late: int | None = None
    reason: str = ""
    out_of: float | None = None  # what the check, or the whole, was worth when the points were given

    def points_at(self, worth: float) -> float | None:
        """In proportion, if the worth has changed since."""
        return tidy(self.points * worth / self.out_of) if self.points and self.out_of else self.points


@dataclass(frozen=True)
class Ruling:
    cause: Cause
    award: Award
    students: dict[str, str]  # those whom it was made for, each with the digest of their files


@dataclass(frozen=True)
class Override:
    student: str
    check: str | None  # None for the whole score
    award: Award
    files: str = ""  # the digest of the files that it was made for

    @property
    def fingerprint(self) -> str:
        return digest_of(replace(self, files=""))


@dataclass(frozen=True)
class Decisions:
    rulings: tuple[Ruling, ...] = ()
    overrides: tuple[Override, ...] = ()


def load_decisions(path: Path) -> Decisions:
    return _parsed(_text_of(path), path)


def add_decisions(path: Path, added: Iterable[Ruling | Override]) -> None:
    from grader.files.yaml_editing import with_entries

    text = _text_of(path)
    _parsed(text, path)  # the editor's own errors would be less clear
    entries = ({"rulings" if isinstance(one, Ruling) else "overrides": [_as_entry(one)]} for one in added)
    edited = with_entries(
        text, path, (yaml.safe_dump(one, allow_unicode=True, sort_keys=False) for one in entries)
    )
    _parsed(edited, path)
    write_file(path, edited.encode())


def _text_of(path: Path) -> str:
    try:
        return decode(path.read_bytes())
    except FileNotFoundError:
        return TEMPLATE
    except OSError as error:
        raise GraderError(f"Cannot read {path}: {error.strerror}.") from None


def _parsed(text: str, path: Path) -> Decisions:
    root = yaml_nodes.parse(text, str(path), _MOST_NODES)
    root.require_format(FORMAT)
    entries = root.mapping(("format", "rulings", "overrides"))
    rulings, overrides = (entries[key].items() if key in entries else [] for key in ("rulings", "overrides"))
    return Decisions(tuple(map(_ruling, rulings)), tuple(map(_override, overrides)))


def _ruling(node: Node) -> Ruling:
    entries = node.mapping(_RULING_KEYS, required=("check", "doubt"))
    evidence = entries["evidence"].texts() if "evidence" in entries else ()
    students = entries["students"].mapping() if "students" in entries else {}
    return Ruling(
        Cause.of(entries["check"].text(), entries["doubt"].text(), evidence),
        _award(node, ("verdict", "points")),
        {student: files.text() for student, files in students.items()},
    )


def _override(node: Node) -> Override:
    entries = node.mapping(_OVERRIDE_KEYS, required=("student", "reason"))
    check = LATE_CHECK if "days-late" in entries else None
    if "check" in entries:
        check = entries["check"].text()
    ways = {None: ("points",), LATE_CHECK: ("days-late", "points")}.get(check, ("verdict", "points"))
    if check is None and "points" in entries and entries["points"].number() < 0:
        raise entries["points"].error(
            "with no 'check', points are the whole score. Give the score that is left."
        )
    files = entries["files"].text() if "files" in entries else ""
    return Override(entries["student"].text(), check, _award(node, ways), files)


def _award(node: Node, ways: tuple[str, ...]) -> Award:
    entries = node.mapping()
    given = [key for key in ("verdict", "points", "days-late") if key in entries]
    if len(given) != 1 or given[0] not in ways:
        raise node.error(f"this entry needs just one of: {', '.join(ways)}.")
    value, reason = entries[given[0]], entries["reason"].text() if "reason" in entries else ""
    if "verdict" in given:
        return Award("pass" if value.one_of(("pass", "fail")) == "pass" else "fail", reason=reason)
    if "points" in given:
        out_of = entries["out-of"].number() if "out-of" in entries else None
        return Award(points=value.number(), reason=reason, out_of=out_of)
    return Award(days_late=max(value.integer(), 0), reason=reason)


def _as_entry(decision: Ruling | Override) -> dict[str, object]:
    award = decision.award
    points = None if award.points is None else tidy(award.points)
    marks = {"verdict": award.verdict, "points": points, "out-of": award.out_of and tidy(award.out_of)}
    given = {**marks, "days-late": award.days_late, "reason": award.reason}
    entry: dict[str, object]
    if isinstance(decision, Ruling):
        cause = decision.cause
        about = {"check": cause.check, "doubt": cause.doubt, "evidence": list(cause.evidence)}
        entry = {**about, **given, "students": decision.students}
    else:
        entry = {"student": decision.student, "check": decision.check, **given, "files": decision.files}
    return {key: value for key, value in entry.items() if value not in (None, "", [])}
