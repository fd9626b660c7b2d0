"""index.html: the whole class on one page that needs no other file and no network."""

from __future__ import annotations

import base64
import hashlib
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import get_args

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from grader.classroom import summary
from grader.classroom.model import PLATFORM_TITLES, Course, Row, Status
from grader.classroom.page.student import student_json
from grader.files.escapes import printable

_BANDS = 10


@dataclass(frozen=True)
class _Band:
    label: str
    count: int


def class_page(course: Course, rows: Sequence[Row], notices: Sequence[str]) -> str:
    """The same arguments always give the same page."""
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, finalize=_shown, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(points="{:g}".format, grouped="{:,}".format)
    style, script = _resource("page.css"), _resource("page.js")
    warnings = summary.warnings(rows)
    statuses = Counter(row.status for row in rows)
    percentages = _percentages(rows)
    return environment.from_string(_resource("page.html.j2")).render(
        style=Markup(style),
        script=Markup(script),
        policy=f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}; "
        "base-uri 'none'; form-action 'none'",
        course=course,
        origin=PLATFORM_TITLES[course.platform],
        rows=rows,
        statuses={status: statuses[status] for status in get_args(Status) if statuses[status]},
        warnings=warnings,
        notices=[notice for notice in notices if notice not in warnings],
        percentages=percentages,
        bands=_bands(percentages),
        median=statistics.median,
        mean=statistics.fmean,
        rates=summary.failure_rates(rows),
        open_checks=_open_checks,
        student_json=student_json,
    )


def _percentages(rows: Sequence[Row]) -> list[float]:
    """Each score as a share of that student's own maximum, since maximums differ."""
    scores = ((row.result.score, row.result.max_score) for row in rows if summary.is_counted(row))
    return [round(100 * score / most, 6) for score, most in scores if most]


def _bands(percentages: Sequence[float]) -> list[_Band]:
    width = 100 // _BANDS
    counts = Counter(min(int(percentage // width), _BANDS - 1) for percentage in percentages)
    bands = [_Band(f"{band * width}–{(band + 1) * width - 1}%", counts[band]) for band in range(_BANDS - 1)]
    return [_Band(f"{100 - width}–100%", counts[_BANDS - 1]), *reversed(bands)]


def _open_checks(row: Row) -> tuple[list[str], list[str]]:
    """Those failed and those in review, for the same students as the failure rates count."""
    if not summary.is_counted(row):
        return [], []
    failed = [check.id for check in row.result.checks if check.verdict == "fail"]
    return failed, [check.id for check in row.result.in_review]


def _shown(value: object) -> object:
    """Escaping leaves in lone surrogates, which cannot be written, and marks that reorder text."""
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _resource(name: str) -> str:
    return files(__name__).joinpath(name).read_text(encoding="utf-8")


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
