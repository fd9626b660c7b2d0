"""transcript.txt, and the parts of it that transcript.pdf says in the same words."""

from collections.abc import Iterable

from grader.files.escapes import one_line, printable
from grader.render import phrasing
from grader.results import MADE_BY_GRADER, Check, Play, Result

TITLE = "Test transcript"
LEGEND = "Each play is shown as it appeared on the terminal. What the grader typed is in [brackets]."
NOTHING_PRINTED = "The program printed nothing."

Fact = tuple[str, str]  # a label and its value

_LABEL_WIDTH = 17
_QUOTED = "    "


def transcript_text(result: Result) -> str:
    paragraphs = [f"{_underlined(TITLE, '=')}\n{MADE_BY_GRADER}", _listed(run_facts(result))]
    if result.plays:
        paragraphs.append(LEGEND)
    else:
        reason, output = why_no_plays(result)
        paragraphs += [reason, _quoted(output.splitlines())]
    for title, plays in sections(result).items():
        paragraphs.append(_underlined(title, "="))
        for heading, play in plays:
            verdict, _ = phrasing.checks_citing(result, play)
            screen = [line.text for line in phrasing.screen_lines(play)]
            paragraphs += [
                _underlined(f"{heading}: {verdict.upper()}", "-"),
                _listed(play_facts(result, play)),
                _quoted(screen) if screen else NOTHING_PRINTED,
            ]
    return printable("\n\n".join(filter(None, paragraphs))) + "\n"


def run_facts(result: Result) -> list[Fact]:
    facts = [("Assignment", result.title), ("Submission", result.submission)]
    for source in result.sources:
        facts += [("Source", source.file), ("SHA-256", source.sha256)]
    facts += [("Compile command", result.build_command), ("Seed", str(result.seed))]
    return [(label, value) for label, value in facts if value]


def sections(result: Result) -> dict[str, list[tuple[str, Play]]]:
    """The scenarios, then the other plays, each under a numbered heading."""
    found: dict[str, list[tuple[str, Play]]] = {}
    for number, play in enumerate(sorted(result.plays, key=lambda play: not play.is_scenario), 1):
        title = "Scenarios" if play.is_scenario else "Extra plays, kept as evidence"
        found.setdefault(title, []).append((f"{number}. {play.name}", play))
    return found


def play_facts(result: Result, play: Play) -> list[Fact]:
    _, checks = phrasing.checks_citing(result, play)
    faults = [_fault(check) for check in checks if check.verdict in ("fail", "review")]
    facts = [
        ("Purpose", play.purpose),
        ("Target", _target(play) if play.is_game else ""),
        ("Set-up", play.setup),
        ("Note", play.note),
        ("Ending", play.ending),
        ("Checks passed", ", ".join(check.id for check in checks if check.verdict == "pass")),
        *(faults or [("Checks", "None found a fault in this play.")]),
    ]
    return [(label, value) for label, value in facts if value]


def why_no_plays(result: Result) -> tuple[str, str]:
    """The reason, and the compiler's words if there are any."""
    for check in result.checks[:1]:
        if check.verdict in ("fail", "review"):
            sentences = ("Nothing was played.", check.message, *check.finding.details)
            return " ".join(sentences), check.finding.output
    return "Nothing was played: none of the checks that were asked for needs one.", ""


def _target(play: Play) -> str:
    if play.target is None:
        return "not known"
    return str(play.target) if play.is_forced else f"{play.target} (the program's own choice)"


def _fault(check: Check) -> Fact:
    return "Check failed" if check.verdict == "fail" else "Check in review", f"{check.id}: {check.message}"


def _listed(facts: Iterable[Fact]) -> str:
    return "\n".join(one_line(f"{label + ':':<{_LABEL_WIDTH}}{value}") for label, value in facts)


def _quoted(lines: Iterable[str]) -> str:
    """Indented, so that nothing a program prints can pass for the grader's own words."""
    return "\n".join(_QUOTED + line if line else "" for line in lines)


def _underlined(heading: str, rule: str) -> str:
    heading = one_line(heading)
    return f"{heading}\n{rule * phrasing.columns_of(heading)}"
