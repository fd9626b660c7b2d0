"""Telling this grader's own output from a student's writing."""

import re
from dataclasses import dataclass

from grader.assignment import CHECK_TITLES
from grader.handin.documents import Document
from grader.results import CREATOR, MADE_BY_GRADER

_OPENING_CHARACTERS = 4000
_HEADING = re.compile(r"^[ #=]*(Test plan|Test transcript|Feedback)\b", re.MULTILINE)
_IDS = "|".join(CHECK_TITLES)
_VERDICT_LINE = re.compile(rf" *(?:PASS|FAIL|REVIEW|SKIP|pass|fail|review|skip|ok) +(?:{_IDS})\b")
_RESULT_FILE = re.compile(r'(?:"id": ?|<testcase [^<>]{0,500}name=)"(?:honesty|no-extra-files)"')


@dataclass(frozen=True)
class OwnReport:
    heading: str  # empty if it has none that is known
    preface: str = ""  # what the student has put above the heading


def as_own_report(document: Document) -> OwnReport | None:
    opening = document.opening.text[:_OPENING_CHARACTERS]
    if _RESULT_FILE.search(document.opening.text):
        return OwnReport("Feedback")
    # Spaces are left out because a PDF may break the sentence anywhere.
    has_sentence = MADE_BY_GRADER.replace(" ", "") in "".join(opening.split())
    if not has_sentence and not document.opening.creator.startswith(CREATOR):
        return None
    heading = _HEADING.search(opening)
    return OwnReport(heading[1], opening[: heading.start()]) if heading else OwnReport("")


def without_verdicts(text: str) -> str:
    """The text without any terminal report pasted into it: each verdict, and the lines indented under it."""
    kept = []
    is_in_verdict = False
    for line in text.split("\n"):
        is_in_verdict = bool(_VERDICT_LINE.match(line)) or (is_in_verdict and line[:1] in ("", " "))
        kept.append("" if is_in_verdict else line)
    return "\n".join(kept)
