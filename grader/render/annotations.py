"""A result as GitHub annotations, each on the line at fault where one is known."""

import re
from collections.abc import Callable, Iterator
from itertools import zip_longest

from grader.files.escapes import printable
from grader.render import phrasing
from grader.render.concealing import concealed
from grader.render.github import workflow_command
from grader.render.plain import AWAITING, explained
from grader.results import Check, Finding, Result

_MOST_OF_A_KIND = 10  # Actions shows no more for one step
_LONGEST_MESSAGE = 4000
_COMPILER_ERROR = re.compile(r'^(?:(.+?):(\d+):(?:\d+:)? (?:fatal )?error|\s*File "(.+)", line (\d+))', re.M)


def annotations(result: Result, locate: Callable[[str], str | None]) -> Iterator[str]:
    """`locate` gives the path, in the repository, of a file that the result names."""
    result = concealed(result)
    for verdict, kind in (("fail", "error"), ("review", "warning")):
        checks = [check for check in phrasing.to_explain(result.checks) if check.verdict == verdict]
        each = [list(_of_check(kind, result, check, locate)) for check in checks]
        # Every check gets its first before any gets a second.
        in_turn = [command for turn in zip_longest(*each) for command in turn if command]
        yield from in_turn[:_MOST_OF_A_KIND]


def _of_check(kind: str, result: Result, check: Check, locate: Callable[[str], str | None]) -> Iterator[str]:
    standing = AWAITING if check.verdict == "review" else phrasing.points_of(check)
    title = printable(f"{check.id} ({standing})")
    message = explained(result, check, "")[:_LONGEST_MESSAGE]
    places: list[dict[str, object]] = [
        {"file": path, "line": line} for name, line in _lines_of(check.finding) if (path := locate(name))
    ]
    if not places:
        is_played = bool(check.finding.plays or check.finding.output)
        main = locate(result.sources[0].file) if is_played and result.sources else None
        places = [{"file": main} if main else {}]
    for place in places:
        yield workflow_command(kind, {**place, "title": title}, message)


def _lines_of(finding: Finding) -> list[tuple[str, int]]:
    own = [(at.file, at.line) for at in finding.lines]
    told = [(at[1] or at[3], int(at[2] or at[4])) for at in _COMPILER_ERROR.finditer(finding.output)]
    return list(dict.fromkeys(own or told))
