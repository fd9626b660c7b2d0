"""A result as Gradescope's results.json. All of it is plain text, so a student's output is never markup."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from grader.files.escapes import printable
from grader.render import phrasing
from grader.render.concealing import concealed
from grader.render.plain import AWAITING, explained, name_of, remarks_on
from grader.results import Check, Result

_SETTINGS = {
    "output_format": "text",
    "test_output_format": "text",
    "test_name_format": "text",
    "visibility": "visible",
    "stdout_visibility": "hidden",
}


def results_json(result: Result, play_command: str) -> dict[str, Any]:
    shown = _without_hidden(result)
    rows = {check.id: _row(shown, check, play_command) for check in shown.checks}
    rows |= {check.id: _row(result, check, "") for check in result.checks if check.is_hidden}
    tests = [rows[check.id] for check in result.checks if check.is_asked_for]
    return {
        "score": result.score,
        "output": "\n\n".join(_overview(shown, has_hidden=len(shown.checks) < len(result.checks))),
        **_SETTINGS,
        "tests": tests,
    }


def unscored_json(why: str) -> dict[str, Any]:
    """For when there is no result at all."""
    output = f"{why} That is no fault of yours. This submission is {AWAITING}, and its score is not final."
    return {"score": 0, "output": output, **_SETTINGS, "tests": []}


def _without_hidden(result: Result) -> Result:
    hidden = {check.id for check in result.checks if check.is_hidden}

    def unlinked(check: Check) -> Check:
        if check.finding.blocked_by not in hidden:
            return check
        return replace(check, finding=replace(check.finding, message="The program could not be run."))

    return replace(concealed(result), checks=tuple(unlinked(c) for c in result.checks if not c.is_hidden))


def _overview(shown: Result, has_hidden: bool) -> Iterator[str]:
    """The total would give away what the hidden scenarios earned."""
    if has_hidden:
        yield "The rows here are only part of the score."
    else:
        yield f"Score: {phrasing.score_of(shown)}."
    if shown.override:
        yield printable(" ".join(phrasing.decided(shown.override, is_whole_score=True)).strip())
    elif any(check.points < 0 for check in shown.checks):
        yield "A penalty never takes the score below 0."
    if shown.in_review:
        yield f"Some rows are {AWAITING}. They have not failed, and their points are not counted yet."
    yield from remarks_on(shown)


def _row(result: Result, check: Check, play_command: str) -> dict[str, Any]:
    row = {
        "name": name_of(check),
        "output": explained(result, replace(check, decision=None), play_command),
        "output_format": "text",
        "visibility": "hidden" if check.is_hidden else "visible",
        "extra_data": {"id": check.id, "verdict": check.verdict},
    }
    if check.decision:
        found = f"What the grader found: {printable(check.message)}"
        row["output"] = f"{printable(' '.join(phrasing.decided(check.decision)).strip())}\n\n{found}"
    if check.verdict == "review":
        if result.override:
            return row
        # With a score below its maximum, or any status, it would show as failed or passed.
        return row | {"name": f"{name_of(check)} ({AWAITING}: {phrasing.points_of(check)})"}
    status = "passed" if check.verdict == "pass" else "failed"
    return row | {"score": check.points, "max_score": check.max_points, "status": status}
