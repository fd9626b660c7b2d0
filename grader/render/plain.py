"""One check as plain text, for the platforms that show a row a check."""

from grader.files.escapes import one_line, printable
from grader.render.terminal import TerminalReport
from grader.results import Check, Result

AWAITING = "awaiting staff review"


def name_of(check: Check) -> str:
    name = check.id if check.title == check.id else f"{check.id}: {check.title}"
    return one_line(name)


def explained(result: Result, check: Check, play_command: str) -> str:
    if check.verdict in ("pass", "skip"):
        return printable(check.message)
    return "\n\n".join(TerminalReport(result, play_command).explanation(check))


def remarks_on(result: Result) -> list[str]:
    notes = [f"Note: {note}" for note in result.notes]
    return list(map(printable, [*notes, *(f"Advice (no points): {advice}" for advice in result.advice)]))
