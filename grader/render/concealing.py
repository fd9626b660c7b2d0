"""A result as a student may see it."""

from dataclasses import replace

from grader.results import Check, Finding, Result

_SAID = {
    "pass": "This hidden scenario passes.",
    "fail": "This scenario is hidden, so its input and output are not shown.",
    "review": "This hidden scenario awaits the course staff.",
}


def concealed(result: Result) -> Result:
    """Of a hidden scenario, only the name, the verdict and the points remain."""
    hidden = {check.id for check in result.checks if check.is_hidden}
    checks = tuple(_bare(check) if check.is_hidden else check for check in result.checks)
    return replace(
        result, checks=checks, plays=tuple(play for play in result.plays if play.name not in hidden)
    )


def _bare(check: Check) -> Check:
    verdict = check.finding.verdict
    finding = (
        check.finding if check.finding.blocked_by or verdict == "skip" else Finding(verdict, _SAID[verdict])
    )
    return replace(check, title="A hidden scenario", finding=finding)
