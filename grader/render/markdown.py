"""A result as Markdown, in which a student's text stays text."""

import re
from collections.abc import Iterable

from grader.files.escapes import one_line, printable
from grader.render import phrasing
from grader.render.concealing import concealed
from grader.render.plain import AWAITING, explained, name_of, remarks_on
from grader.results import Result

_MOST_BYTES = 100_000  # a job summary may hold 1 MiB, and a release's text 125,000 characters
_VERDICTS = {"pass": "pass", "fail": "**FAIL**", "review": AWAITING, "skip": "blocked"}


def markdown_report(result: Result, play_command: str, notes: Iterable[str] = ()) -> str:
    result = concealed(result)
    rows = [
        f"| {_escaped(name_of(check))} | {_VERDICTS[check.verdict]} | {phrasing.points_of(check)} |"
        for check in result.checks
        if check.is_asked_for
    ]
    blocks = [
        f"## {_escaped(result.title)}: {_escaped(result.submission)}",
        f"**Score: {phrasing.score_of(result)}**",
        *map(_escaped, notes),
        "\n".join(["| Check | Verdict | Points |", "|---|---|---|", *rows]),
        *(_fenced(explained(result, check, play_command)) for check in phrasing.to_explain(result.checks)),
        *map(_fenced, remarks_on(result)),
    ]
    kept, size = [], 0
    for block in blocks:
        size += len(block.encode())
        if size > _MOST_BYTES:
            kept.append("The rest is left out here. The job's log has it all.")
            break
        kept.append(block)
    return "\n\n".join(kept) + "\n\n"


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&~#$@!]", r"\\\g<0>", one_line(text))


def _fenced(text: str) -> str:
    fence = "`" * (max(map(len, re.findall("``+", text)), default=2) + 1)
    return f"{fence}text\n{printable(text)}\n{fence}"
