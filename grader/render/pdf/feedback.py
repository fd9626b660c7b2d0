"""feedback.pdf: the score, the rubric, and the evidence for each point that was lost or is pending."""

import re
from collections.abc import Mapping

from grader.render import phrasing
from grader.render.concealing import concealed
from grader.render.pdf import styles
from grader.render.pdf.document import Cell, Document
from grader.render.pdf.fonts import can_draw
from grader.render.pdf.screen import screen_block
from grader.render.pdf.styles import Run, verdict_label
from grader.render.pdf.wrapping import wrap
from grader.results import Check, Decision, Result

_COMMAND_COLUMNS = 86
# An option with its value, or any other word of a quoted command.
_SHELL_WORD = re.compile(r"""(?:--\w+ )?(?:'[^']*'|"[^"]*"|[^ ])+""")


def feedback_pdf(
    result: Result, play_command: str, paper: str, facts: Mapping[str, str] | None = None
) -> bytes:
    """`facts` go at the top; one that is empty, or in a script that the fonts lack, is left out."""
    result = concealed(result)
    document = Document("Feedback", result.submission, paper)
    document.facts(
        [
            ("Assignment", Run(result.title, styles.CELL_HEAD)),
            *((label, fact) for label, fact in (facts or {}).items() if fact and can_draw(fact)),
            ("Submission", result.submission),
            ("Confinement", phrasing.confinement_of(result)),
        ]
    )
    score = Run(f"Score: {phrasing.score_of(result)}", styles.SECTION)
    document.block(wrap([score], document.block_width), styles.PALE_BLUE)
    if result.override:
        _add_decision(document, result.override, is_whole_score=True)
    document.section("Rubric")
    rows = [_rubric_row(check) for check in result.checks if check.is_asked_for]
    names = min(max(16, *(len(check.id) + 2 for check in result.checks)), 36)
    document.table({"Verdict": 12, "Check": names, "What it asks": 67 - names, "Points": 21}, rows)
    sections = {
        "What went wrong": phrasing.to_explain(
            c for c in result.checks if c.verdict == "fail" and not c.decision
        ),
        "Awaiting review": phrasing.to_explain(result.in_review),
        "Decided by the course staff": [check for check in result.checks if check.decision],
    }
    for title, checks in sections.items():
        if checks:
            document.section(title)
        for check in checks:
            _add_evidence(document, result, check, play_command)
    for title, paragraphs in (("Notes", result.notes), ("Advice (no points)", result.advice)):
        if paragraphs:
            document.section(title)
        for paragraph in paragraphs:
            document.paragraph(paragraph)
    return document.to_pdf()


def _label(check: Check, style: styles.Style) -> Run:
    is_partial = check.decision and check.points not in check.point_range
    return (
        Run("PART", style._replace(colour=styles.AMBER))
        if is_partial
        else verdict_label(check.verdict, style)
    )


def _rubric_row(check: Check) -> list[Cell]:
    blocker = check.finding.blocked_by
    asks = f"{check.title} (blocked by {blocker})" if blocker else phrasing.title_beside_id(check)
    return [_label(check, styles.CELL_HEAD), check.id, asks, phrasing.points_of(check)]


def _add_evidence(document: Document, result: Result, check: Check, play_command: str) -> None:
    finding = check.finding
    heading = Run(f" {check.id} ({phrasing.points_of(check)})", styles.SUBSECTION)
    document.subsection(_label(check, styles.SUBSECTION), heading)
    if check.decision:
        _add_decision(document, check.decision)
        if check.verdict == "pass" or not (
            finding.excerpt or finding.lines or finding.output or finding.details
        ):
            return
    document.paragraph(Run(check.message, styles.STRONG), leads_in=bool(finding.excerpt or finding.output))
    shown = phrasing.excerpt_of(result, check)
    if shown and (lines := phrasing.screen_lines(*shown)):
        document.paragraph(phrasing.excerpt_lead(*shown), leads_in=True)
        document.block(screen_block(lines, document.block_width))
    if finding.output:
        document.code(finding.output)
    for detail in finding.details:
        document.paragraph(detail)
    if finding.hint:
        document.paragraph(Run("Hint: ", styles.STRONG), finding.hint)
    if finding.lines:
        document.code("\n".join(f"{at.file}:{at.line}:  {at.text}" for at in finding.lines))
    if shown:
        document.paragraph("To see it yourself:", leads_in=True)
        document.code(_continued(phrasing.replay_command(play_command, *shown)))
    if blocked := [
        other.id for other in result.checks if other.finding.blocked_by == check.id and not other.decision
    ]:
        document.paragraph(f"Until '{check.id}' passes, these cannot be judged: {', '.join(blocked)}.")


def _add_decision(document: Document, decision: Decision, is_whole_score: bool = False) -> None:
    lead, reason = phrasing.decided(decision, is_whole_score)
    document.paragraph(Run(f"{lead} ", styles.STRONG), reason)


def _continued(command: str) -> str:
    """Broken with backslashes, so that a long command still runs when it is copied from the page."""
    lines: list[str] = []
    for word in _SHELL_WORD.findall(command):
        if lines and len(f"{lines[-1]} {word}") <= _COMMAND_COLUMNS:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return " \\\n  ".join(lines)
