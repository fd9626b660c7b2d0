"""One student's view, as JSON that is already in words. page.js only lays it out."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from grader.classroom.model import Row
from grader.files.escapes import printable
from grader.render import phrasing
from grader.results import Check, Decision, Result

_LINE_END = re.compile(r"\r\n?")
_WIDEST_POINTER = 80  # a longer line wraps, and carets would then point at the wrong place


def student_json(row: Row) -> Markup:
    """Safe inside a script element: with no "<", no text can end it."""
    text = json.dumps(_printable(_view(row)), separators=(",", ":"))
    return Markup(text.replace("<", "\\u003c"))


def _view(row: Row) -> dict[str, Any]:
    student, result = row.student, row.result
    unruled = [check for check in result.checks if not check.decision]
    facts = {
        "Score": phrasing.score_of(result),
        "Status": row.status,
        "ID": student.id,
        "Also known as": ", ".join(student.aliases),
        "Submitted": student.submitted,
        "Lateness": student.lateness,
        "Built with": result.build_command,
    }
    others = {
        "Passed": [check.id for check in unruled if check.verdict == "pass"],
        "Blocked": [check.id for check in unruled if check.verdict == "skip" and check.is_asked_for],
        "Not asked for": [check.id for check in unruled if not check.is_asked_for],
    }
    return {
        "name": student.name or student.id,
        "folder": f"students/{_quoted(student.folder)}/" if student.folder else "",
        "facts": [(label, fact) for label, fact in facts.items() if fact],
        "flags": row.flags,
        "notes": [note for note in (*student.notes, *result.notes) if note not in row.flags],
        "advice": result.advice,
        "override": result.override and _ruling("The instructor set the whole score to", result.override),
        "checks": [
            _evidence(result, check)
            for check in result.checks
            if check.decision or check.verdict in ("fail", "review")
        ],
        "others": [(label, ", ".join(ids)) for label, ids in others.items() if ids],
        "sources": [(name, _LINE_END.sub("\n", text)) for name, text in row.sources.items()],
    }


def _evidence(result: Result, check: Check) -> dict[str, Any]:
    finding = check.finding
    shown = phrasing.excerpt_of(result, check)
    lines = phrasing.screen_lines(*shown) if shown else []
    ruled = f"The grader said {finding.verdict}. The instructor ruled {check.verdict}, for"
    blocked = ", ".join(
        other.id for other in result.checks if other.finding.blocked_by == check.id and not other.decision
    )
    return {
        "id": check.id,
        "title": check.title,
        "verdict": check.verdict,
        "points": _points(check.points) if check.decision else phrasing.points_of(check),
        "ruling": check.decision and _ruling(ruled, check.decision),
        "message": check.message,
        "lead": phrasing.excerpt_lead(*shown) if shown and lines else "",
        "screen": [run for line in lines for run in _runs(line)],
        "output": finding.output,
        "details": finding.details,
        "hint": finding.hint,
        "lines": [(at.file, at.line, at.text) for at in finding.lines],
        "blocks": blocked and f"Until '{check.id}' passes, these cannot be judged: {blocked}.",
    }


def _ruling(lead: str, decision: Decision) -> dict[str, Any]:
    return {
        "text": f"{lead} {_points(decision.points)}.",
        "reason": decision.reason,
        "isOutdated": decision.is_outdated,
    }


def _points(points: float) -> str:
    return f"{points:g} {'point' if abs(points) == 1 else 'points'}"


def _runs(line: phrasing.ScreenLine) -> Iterator[tuple[str, str]]:
    """Text and its style. It is cut here because JavaScript counts characters differently."""
    for piece in line.cut_at_mark():
        style = "typed" if piece.is_typed else ""
        yield piece.text, "marked" if piece.is_marked else style
    yield "\n", ""
    if line.remark:
        carets = "^"
        if phrasing.columns_of(line.text[: line.mark_end]) <= _WIDEST_POINTER:
            # An unseen copy of the text is as wide as that text in any font, which spaces are not.
            yield line.text[: line.mark_start], "unseen"
            carets *= max(1, phrasing.columns_of(line.text[line.mark_start : line.mark_end]))
        yield f"{carets} {line.remark}\n", "remark"


def _quoted(folder: str) -> str:
    try:
        return quote(folder, safe="", errors="surrogateescape")
    except UnicodeEncodeError:  # no file can have this name, but the page must still be written
        return quote(folder, safe="", errors="replace")


def _printable(value: object) -> object:
    if isinstance(value, str):
        return printable(value)
    if isinstance(value, dict):
        return {key: _printable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_printable(item) for item in value]
    return value
