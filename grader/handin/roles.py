"""Which file is the test plan, and which the transcript: from the name, then from the content."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Literal

from grader.handin.documents import Document
from grader.handin.own_reports import as_own_report
from grader.handin.prose import is_foreign
from grader.handin.recorded_games import games_in, is_typescript, session_lines, starts_a_program

Role = Literal["plan", "transcript"]

# These are matched against a name's words, in lower case and without accents.
_PLAN_NAME = re.compile(
    r"\b(?:plans?|plano|plani|planı|planning|piano|rencana|план\w*)\b|(?:test|testing|pruf|pruef|lab) ?plan"
    r"|\bplan(?:de|o?test)|test ?(?:cases|strateg)|casos de|testfalle|计划|計劃|計画|계획"
)
_TRANSCRIPT_NAME = re.compile(
    r"trans?[ck]ri[pbcz]|trascri|\bscripts?\b|(?:type|test|testing) ?script|proto[ck]ol|mitschrift"
    r"|транскрип|протокол"
)
_OUTPUT_NAME = re.compile(
    r"output|screen ?(?:shot|cap)|\b(?:out|logs?|(?:test|sample)?(?:runs?|results?|log)|sess?ion|terminal"
    r"|console|plays?|gameplay|salida|saida|sortie|ausgabe|uitvoer|wyniki?|hasil|вывод|captur\w*)\b"
    r"|输出|记录|結果|결과"
)
_TESTING_NAME = re.compile(r"test|prueba|\bprove\b|\buji|тест|测试|測試|テスト|테스트")
_OTHER_NAME = re.compile(
    r"honest|integrity|statement|pledge|\b(?:ahs|licen[cs]e|requirements|cmake lists|inputs?)\b"
)
_README_NAME = re.compile(r"read ?me")
_TOOL_FILE = re.compile(r"\.(?:json|ya?ml|toml|xml|ini|cfg|iml|cbp|sln|\w*proj|depend|layout|plist)$", re.I)
_SHELL_SCRIPT = re.compile(r"\.(?:sh|bash|bat|exp|ps1)$", re.IGNORECASE)

_PLAN_HEADING = re.compile(
    r"^.{0,40}\b(?:test(?:ing)? ?(?:plan|strategy|cases)|plano? de (?:prueba|test)e?s?"
    r"|plan test[oó]w).{0,40}$"
    r"|^.{0,20}(?:план тест|测试计划|テスト計画|테스트 계획)",
    re.IGNORECASE | re.MULTILINE,
)
_TRANSCRIPT_HEADING = re.compile(r"^.{0,40}\b(?:transcript|test script)\b.{0,30}$", re.I | re.MULTILINE)
_PLANNING = re.compile(r"\b(?:expect(?:s|ed)?|should|strateg(?:y|ies)|(?:i|we) (?:will|plan|intend))\b", re.I)
_ABOUT_TESTING = re.compile(r"test|guess|\bplan\b|\bplay", re.IGNORECASE)
_HEADING_LINES = 8
_FEWEST_GUESSES = 3


@dataclass(frozen=True)
class Placed:
    document: Document
    role: Role | None = None
    might_be: tuple[Role, ...] = ()  # what a person should look for in it
    is_graders: bool = False


def place(document: Document, source_lines: Collection[str]) -> Placed:
    named = _role_by_name(document.name)
    if report := as_own_report(document):
        by_heading: dict[str, Role | None] = {"Test plan": "plan", "Test transcript": "transcript", "": named}
        return Placed(document, by_heading.get(report.heading), is_graders=True)
    if _SHELL_SCRIPT.search(document.name) and not is_typescript(document.opening.text):
        # The lab says "test script" for a transcript, which a student may take for a shell script.
        return Placed(
            document, might_be=("transcript",) if named or _is_named(document, _TESTING_NAME) else ()
        )
    if named == "plan" and document.kind != "pdf" and _is_named(document, _TRANSCRIPT_NAME, _OUTPUT_NAME):
        named = None  # "test_plan_output.txt"
    if named:
        return Placed(document, named)
    if _TOOL_FILE.search(document.name):
        return Placed(document)
    return _by_content(document, source_lines)


def also_holds(document: Document, role: Role, source_lines: Collection[str]) -> bool:
    """Whether a file that fills the other role seems to hold this one too."""
    if role == "plan":
        return _PLAN_HEADING.search(document.whole.text) is not None
    lines = session_lines(document.whole.text, source_lines)
    is_announced = _TRANSCRIPT_HEADING.search(document.whole.text) and document.whole.has_pictures
    is_session = _has_guesses(lines) and (any(map(starts_a_program, lines)) or not _is_planning(document))
    return bool(_is_named(document, _TRANSCRIPT_NAME, _OUTPUT_NAME) or is_announced or is_session)


def is_named_as_output(document: Document) -> bool:
    return _is_named(document, _OUTPUT_NAME)


def _role_by_name(name: str) -> Role | None:
    for part in reversed(PurePosixPath(name).parts[-2:]):  # the file's own name, then its folder's
        words = _words(part)
        if _PLAN_NAME.search(words):
            return "plan"
        if _TRANSCRIPT_NAME.search(words):
            return "transcript"
        if _OTHER_NAME.search(words) or _README_NAME.search(words) or _OUTPUT_NAME.search(words):
            break
    return None


def _by_content(document: Document, source_lines: Collection[str]) -> Placed:
    content = document.whole
    lines = session_lines(content.text, source_lines)
    heading = "\n".join(lines[:_HEADING_LINES])
    is_for_something_else = _is_named(document, _OTHER_NAME)
    is_output = is_named_as_output(document)
    is_testing = _is_named(document, _TESTING_NAME)
    if is_typescript(content.text):
        return Placed(document, "transcript")
    if _PLAN_HEADING.search(heading) and not (is_output and _has_guesses(lines)):
        return Placed(document, "plan")
    if _has_guesses(lines) and not is_for_something_else:
        is_bare_numbers = not any(map(str.isalpha, content.text))
        is_session = is_output or any(map(starts_a_program, lines)) or _TRANSCRIPT_HEADING.search(heading)
        if _is_named(document, _README_NAME) or is_bare_numbers:
            return Placed(document, might_be=("plan", "transcript"))
        if is_session or not (
            _is_planning(document) or (document.kind == "pdf" and is_foreign(content.text))
        ):
            return Placed(document, "transcript")
    if is_testing and not is_output and _is_planning(document):
        return Placed(document, "plan")
    if content.is_blank:
        return Placed(document, "transcript" if is_output else None)
    if is_for_something_else:
        return Placed(document, might_be=("plan",) if _PLAN_HEADING.search(content.text) else ())
    is_unread = bool(content.problem) or content.is_partial
    might_be: list[Role] = []
    if is_unread or is_testing or _ABOUT_TESTING.search(content.text) or is_foreign(content.text):
        might_be.append("plan")
    looks_like_output = _TRANSCRIPT_HEADING.search(heading) or _has_guesses(lines) or _repeats_itself(lines)
    if is_unread or is_testing or is_output or content.has_pictures or looks_like_output:
        might_be.append("transcript")
    return Placed(document, might_be=tuple(might_be))


def _has_guesses(lines: list[str]) -> bool:
    fewest = 1 if any(map(starts_a_program, lines)) else _FEWEST_GUESSES
    return sum(len(game.guesses) for game in games_in(lines)) >= fewest


def _repeats_itself(lines: list[str]) -> bool:
    """A game's output says the same few things over and over, in any language."""
    shapes = {re.sub(r"\d+", "", line) for line in lines}
    return len(lines) > 2 * len(shapes) > 2


def _is_planning(document: Document) -> bool:
    return _PLANNING.search(document.whole.text) is not None


def _is_named(document: Document, *patterns: re.Pattern[str]) -> bool:
    words = _words(PurePosixPath(document.name).name)
    return any(pattern.search(words) for pattern in patterns)


def _words(name: str) -> str:
    """'Lab4_TestPlán.pdf' as 'lab test plan pdf'."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[\W\d_]+", " ", name)
    unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", spaced))
    return unicodedata.normalize("NFC", unaccented).lower()
