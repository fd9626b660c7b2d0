"""The four checks on a whole hand-in, and advice on the student's own transcript."""

from contextlib import closing

from grader.assignment import Assignment
from grader.handin.advice import advise
from grader.handin.documents import Document, documents_in
from grader.handin.extra_files import check_no_extra_files
from grader.handin.honesty import check_honesty
from grader.handin.pdf_reader import PdfReader
from grader.handin.recorded_games import session_lines
from grader.handin.roles import place
from grader.handin.testing_files import check_role, judge_transcript
from grader.languages.source_text import code_only
from grader.results import Finding
from grader.submission import Submission


def check_paperwork(
    submission: Submission, assignment: Assignment
) -> tuple[dict[str, Finding], tuple[str, ...]]:
    """The findings by check, and sentences of advice."""
    with closing(PdfReader()) as pdfs:
        documents = documents_in(submission.files, pdfs)
        sources = [document for document in documents if document.is_source]
        source_lines = _lines_of_code(sources)
        files = [place(document, source_lines) for document in documents if not document.is_source]
        findings = {
            "honesty": check_honesty(sources, files),
            "test-plan": check_role("plan", files, source_lines, assignment.own_testing),
            "transcript": check_role("transcript", files, source_lines, assignment.own_testing),
            "no-extra-files": check_no_extra_files(submission.files),
        }
        own = [file.document for file in files if file.role == "transcript" and not file.is_graders]
        accepted = [each for each in own if judge_transcript(each, source_lines).verdict == "pass"]
        return findings, advise(accepted, source_lines, assignment.rules) if assignment.is_game else ()


def _lines_of_code(sources: list[Document]) -> set[str]:
    """What to skip where a transcript lists the source.

    A transcript may also be pasted into a comment, so a bare line inside one is not skipped.
    """
    lines = set()
    for source in sources:
        text = source.whole.text
        for line, code in zip(text.split("\n"), code_only(source.name, text).split("\n"), strict=True):
            if code.strip() or line.lstrip().startswith(("/", "*", "#")):
                lines.add(line)
    return set(session_lines("\n".join(sorted(lines))))
