"""What every report says in the same words."""

import shlex
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from grader.in_words import counted
from grader.results import Check, Decision, Excerpt, Play, Result, Verdict

_LINES_AT_THE_START, _LINES_AT_THE_END = 8, 24


class Piece(NamedTuple):
    text: str
    is_typed: bool = False
    is_marked: bool = False


class ScreenLine(NamedTuple):
    """A line of a transcript. If it has a remark, `text[mark_start:mark_end]` is what that points at."""

    pieces: tuple[Piece, ...]
    mark_start: int = 0
    mark_end: int = 0
    remark: str = ""

    @property
    def text(self) -> str:
        """With what was typed in [brackets], so that no meaning rests on colour or weight."""
        return "".join(piece.text for piece in self.pieces)

    def cut_at_mark(self) -> Iterator[Piece]:
        """The pieces, with the marked part of each set apart. None is empty."""
        offset = 0
        for piece in self.pieces:
            start, end = max(self.mark_start - offset, 0), max(self.mark_end - offset, 0)
            parts = (
                Piece(piece.text[:start], piece.is_typed),
                Piece(piece.text[start:end], is_marked=True),
                Piece(piece.text[end:], piece.is_typed),
            )
            yield from (part for part in parts if part.text)
            offset += len(piece.text)


def screen_lines(play: Play, excerpt: Excerpt | None = None) -> list[ScreenLine]:
    """The whole play; or an excerpt, with the middle of a long one left out."""
    text = play.transcript[: excerpt.end if excerpt else None].rstrip("\n")
    mark = excerpt.mark if excerpt else None
    lines, start = [], 0
    for line in text.split("\n") if text else ():
        end = start + len(line)
        typed_at = next((at for at, until in play.typed if start <= at and until == end), None)
        printed = text[start : end if typed_at is None else typed_at]
        pieces = [Piece(printed.expandtabs())]
        if typed_at is not None:
            pieces.append(Piece(f"[{text[typed_at:end] or 'Enter'}]", is_typed=True))
        if excerpt and mark and start <= mark[0] < end:
            columns = [len(text[start : min(at, end)].expandtabs()) for at in mark]
            lines.append(ScreenLine(tuple(pieces), columns[0], columns[1], excerpt.remark))
        else:
            lines.append(ScreenLine(tuple(pieces)))
        start = end + 1
    left_out = len(lines) - _LINES_AT_THE_START - _LINES_AT_THE_END
    if excerpt and left_out > 1:
        lines[_LINES_AT_THE_START:-_LINES_AT_THE_END] = [
            ScreenLine((Piece(f"... {left_out} lines left out ..."),))
        ]
    return lines


def columns_of(text: str) -> int:
    """How wide the text is on a terminal."""
    return sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in text)


def score_of(result: Result) -> str:
    pending = f", with {counted(result.pending, 'point')} awaiting review" if result.pending else ""
    return f"{result.score:g} of {counted(result.max_score, 'point')}{pending}"


def points_of(check: Check) -> str:
    if not check.is_asked_for:
        return "not asked for"
    if check.worth < 0:
        if check.verdict == "review":
            return f"{counted(-check.worth, 'point')} at stake"
        return f"minus {counted(-check.points, 'point')}" if check.points else "no penalty"
    if check.worth == 0:
        return "flagged, at no cost" if check.verdict == "fail" else "no points"
    if check.verdict == "review":
        return f"{counted(check.max_points, 'point')} pending"
    return f"{check.points:g} of {counted(check.max_points, 'point')}"


def title_beside_id(check: Check) -> str:
    """A scenario with no purpose has its name for a title, and that is not said twice."""
    return "" if check.title == check.id else check.title


def decided(decision: Decision, is_whole_score: bool = False) -> tuple[str, str]:
    """What the student is told, and then the instructor's own words."""
    lead = "The course staff set the score by hand." if is_whole_score else "The course staff decided this."
    if decision.is_outdated:
        lead += " That was before your files were last changed."
    return lead, decision.reason


def to_explain(checks: Iterable[Check]) -> list[Check]:
    """Those with something to say. Where a failed build fails every scenario, it is said once."""
    own = (check for check in checks if check.verdict in ("fail", "review") and not check.finding.blocked_by)
    distinct: dict[object, Check] = {}
    for check in own:
        distinct.setdefault(check.finding if check.finding.output else check.id, check)
    return list(distinct.values())


def excerpt_of(result: Result, check: Check) -> tuple[Play, Excerpt] | None:
    excerpt = check.finding.excerpt
    return next(((play, excerpt) for play in result.plays if excerpt and play.name == excerpt.play), None)


def excerpt_lead(play: Play, excerpt: Excerpt) -> str:
    if not play.is_game:
        typed = "What we typed is in [brackets]." if excerpt.input_count else ""
        return " ".join(filter(None, ["Here is the play.", play.setup, typed]))
    if not excerpt.input_count:
        return "Here is what your program printed."
    target = "" if play.target is None else f" The secret number was {play.target}."
    return f"Here is the shortest game we played that shows it.{target} What we typed is in [brackets]."


def replay_command(command: str, play: Play, excerpt: Excerpt) -> str:
    """`command` is "grader play" with the submission and the assignment, already quoted."""
    words = ["--target", str(play.target)] if play.is_forced and play.target is not None else []
    if not play.is_game:
        words += _option("--scenario", play.name)
    words += ["--seed", str(play.seed)] if play.seed else []
    for typed in play.inputs[: excerpt.input_count] if play.is_game else ():
        words += _option("--input", typed)
    return " ".join([command, *map(shlex.quote, words)])


def _option(name: str, value: str) -> list[str]:
    """A value that stands apart and starts with a dash would be read as another option."""
    return [f"{name}={value}"] if value.startswith("-") else [name, value]


def checks_citing(result: Result, play: Play) -> tuple[Verdict, list[Check]]:
    """A play's verdict is the worst among the checks that give it as evidence."""
    citing = [
        check for check in result.checks if any(cited.name == play.name for cited in check.finding.plays)
    ]
    verdicts: tuple[Verdict, ...] = ("fail", "review")
    return next((v for v in verdicts if any(check.verdict == v for check in citing)), "pass"), citing


def confinement_of(result: Result) -> str:
    return "resource limits only, no sandbox" if result.confinement == "limits" else result.confinement
