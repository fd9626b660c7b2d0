"""transcript.pdf: every play as it appeared, with its verdict."""

from grader.render import phrasing, transcript_text
from grader.render.pdf.document import Document
from grader.render.pdf.screen import screen_block
from grader.render.pdf.styles import CELL, CELL_HEAD, CODE, SUBSECTION, Run, verdict_label
from grader.results import Play, Result

_FACT_STYLES = {"Assignment": CELL_HEAD, "SHA-256": CODE, "Compile command": CODE}


def transcript_pdf(result: Result, paper: str) -> bytes:
    document = Document(transcript_text.TITLE, result.submission, paper)
    facts = transcript_text.run_facts(result)
    document.facts((label, Run(value, _FACT_STYLES.get(label, CELL))) for label, value in facts)
    if result.plays:
        document.paragraph(transcript_text.LEGEND)
    else:
        reason, output = transcript_text.why_no_plays(result)
        document.paragraph(reason, leads_in=True)
        if output:
            document.code(output)
    for title, plays in transcript_text.sections(result).items():
        document.section(title)
        for heading, play in plays:
            _add_play(document, result, heading, play)
    return document.to_pdf()


def _add_play(document: Document, result: Result, heading: str, play: Play) -> None:
    verdict, _ = phrasing.checks_citing(result, play)
    document.subsection(Run(f"{heading}: ", SUBSECTION), verdict_label(verdict, SUBSECTION))
    document.facts(transcript_text.play_facts(result, play), leads_in=True)
    if lines := phrasing.screen_lines(play):
        document.block(screen_block(lines, document.block_width))
    else:
        document.paragraph(transcript_text.NOTHING_PRINTED)
