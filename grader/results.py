"""What grading found. Every report is drawn from a Result, and decides nothing."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

FORMAT = 1
CREATOR = "console-lab-grader"  # as a PDF names what made it
MADE_BY_GRADER = f"Made by {CREATOR}, not by the student."

Verdict = Literal["pass", "fail", "review", "skip"]
Span = tuple[int, int]  # the start and the end of part of a transcript, in characters


@dataclass(frozen=True)
class Play:
    """One run of the program, as it appeared on the terminal."""

    name: str
    target: int | None
    inputs: tuple[str, ...]
    transcript: str
    ending: str
    typed: tuple[Span, ...] = ()  # where the inputs stand in the transcript
    seed: int = 0
    is_forced: bool = True  # whether the target was forced, or left to the program
    is_scenario: bool = False
    purpose: str = ""
    note: str = ""  # how the play departs from its scenario
    setup: str = ""  # for a scenario of steps: its arguments, files and draws, in words
    is_game: bool = True


@dataclass(frozen=True)
class PlannedStep:
    typed: str
    expected: str


@dataclass(frozen=True)
class PlannedPlay:
    """A scenario as the test plan words it."""

    name: str
    purpose: str
    target: int | None
    steps: tuple[PlannedStep, ...]
    setup: str = ""


@dataclass(frozen=True)
class Excerpt:
    """The start of a play, as far as the fault that it shows."""

    play: str
    end: int
    input_count: int
    mark: Span | None = None
    remark: str = ""  # said under the mark


@dataclass(frozen=True)
class SourceLine:
    file: str
    line: int
    text: str


@dataclass(frozen=True)
class Finding:
    """A verdict and its evidence, before the rubric gives it points."""

    verdict: Verdict
    message: str  # one sentence that stands alone
    details: tuple[str, ...] = ()  # facts
    plays: tuple[Play, ...] = ()
    excerpt: Excerpt | None = None
    output: str = ""  # a compiler's own words
    lines: tuple[SourceLine, ...] = ()
    hint: str = ""  # a possible cause; never a fact
    blocked_by: str | None = None
    grounds: tuple[str, ...] = ()  # for a review: all the output that a person needs to settle it
    by_program: tuple[tuple[str, Verdict], ...] = ()  # where several programs differ


@dataclass(frozen=True)
class Judgement:
    """What a referee found by playing one program."""

    findings: dict[str, Finding]
    plays: tuple[Play, ...] = ()  # the scenarios
    notes: tuple[str, ...] = ()


def blocked(by: str) -> Finding:
    return Finding("skip", f"Cannot be judged until '{by}' passes.", blocked_by=by)


@dataclass(frozen=True)
class Decision:
    """What the instructor gave, in place of the grader's verdict and points."""

    verdict: Verdict
    points: float
    reason: str
    is_outdated: bool = False  # whether the student's files have changed since


@dataclass(frozen=True)
class Check:
    id: str
    title: str
    worth: float  # negative for a penalty
    finding: Finding
    decision: Decision | None = None
    is_hidden: bool = False  # from students: they see no more than its name and verdict

    @property
    def verdict(self) -> Verdict:
        return (self.decision or self.finding).verdict

    @property
    def message(self) -> str:
        return self.finding.message

    @property
    def is_asked_for(self) -> bool:
        return self.finding.verdict != "skip" or self.finding.blocked_by is not None

    @property
    def max_points(self) -> float:
        return tidy(max(self.worth, 0) if self.is_asked_for else 0)

    @property
    def point_range(self) -> tuple[float, float]:
        return min(self.worth, 0), max(self.worth, 0)

    @property
    def points(self) -> float:
        if self.decision:
            return tidy(self.decision.points)
        if self.verdict == "fail":
            return tidy(min(self.worth, 0))
        return self.max_points if self.verdict == "pass" else 0


@dataclass(frozen=True)
class Source:
    """A file that was built, with the SHA-256 of its bytes as they were handed in."""

    file: str
    sha256: str


@dataclass(frozen=True)
class Result:
    assignment: str
    title: str
    submission: str
    seed: int
    confinement: str
    checks: tuple[Check, ...]
    plays: tuple[Play, ...]
    sources: tuple[Source, ...] = ()  # the main file comes first
    build_command: str = ""
    notes: tuple[str, ...] = ()
    advice: tuple[str, ...] = ()  # on the student's own testing; no points move
    override: Decision | None = None  # of the whole score

    @property
    def score(self) -> float:
        earned = self.override.points if self.override else sum(check.points for check in self.checks)
        return tidy(max(0, earned))

    @property
    def in_review(self) -> list[Check]:
        return [check for check in self.checks if check.verdict == "review" and not self.override]

    @property
    def decisions(self) -> dict[str | None, Decision]:
        """By check, with None for the whole score."""
        decided = [(None, self.override), *((check.id, check.decision) for check in self.checks)]
        return {check: decision for check, decision in decided if decision}

    @property
    def pending(self) -> float:
        return tidy(sum(check.max_points for check in self.in_review))

    @property
    def max_score(self) -> float:
        return tidy(sum(check.max_points for check in self.checks))

    @property
    def failed(self) -> bool:
        return any(check.verdict == "fail" for check in self.checks)

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "assignment": self.assignment,
            "title": self.title,
            "submission": self.submission,
            "seed": self.seed,
            "score": self.score,
            "pending": self.pending,
            "max_score": self.max_score,
            "confinement": self.confinement,
            "sources": [vars(source).copy() for source in self.sources],
            "build_command": self.build_command,
            "notes": list(self.notes),
            "advice": list(self.advice),
            "override": _plain(self.override),
            "checks": [_check_json(check) for check in self.checks],
            "plays": [_plain(play) for play in self.plays],
        }


def without_repeats(plays: Iterable[Play]) -> tuple[Play, ...]:
    return tuple({play.name: play for play in plays}.values())


def _check_json(check: Check) -> dict[str, Any]:
    scoring = {"points": check.points, "max_points": check.max_points, "worth": tidy(check.worth)}
    plays = {"plays": [play.name for play in check.finding.plays]}
    decided = {"verdict": check.verdict, "decision": _plain(check.decision), "is_hidden": check.is_hidden}
    return {"id": check.id, "title": check.title, **scoring, **_plain(check.finding), **plays, **decided}


def _plain(value: object) -> Any:
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if hasattr(value, "__dataclass_fields__"):
        return {key: _plain(item) for key, item in vars(value).items()}
    return value


def tidy(points: float) -> float:
    """Whole points as an int, so that JSON says 15 and not 15.0."""
    rounded = round(points, 6)
    return int(rounded) if rounded == int(rounded) else rounded
