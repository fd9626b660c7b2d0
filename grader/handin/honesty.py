"""honesty: look for a statement in the source's comments, then in every other file."""

import re
from collections.abc import Iterator, Sequence

from grader.handin.documents import Document
from grader.handin.own_reports import as_own_report, without_verdicts
from grader.handin.prose import is_foreign
from grader.handin.roles import Placed, is_named_as_output
from grader.handin.statements import HEADING, Statement, statement_in
from grader.in_words import listed
from grader.languages.source_text import code_only
from grader.results import Finding

_NAMED_AS_ONE = re.compile(r"honest|integrity|pledge", re.IGNORECASE)
_FOREIGN_HEADING = re.compile(
    r"honestidad|honn[êe]tet[ée]|int[ée]grit[éàä]|integridad|eigenst[äa]ndig|redlichkeit|onest[àa]\b|uczciwo"
    r"|dürüstl|kejujuran|integriteit|\b(?:fuentes|fontes|fonti|quellen|bronnen|źródła|kaynaklar|sumber)\b",
    re.IGNORECASE,
)
_MOST_PASSAGES = 2000


def check_honesty(sources: Sequence[Document], files: Sequence[Placed]) -> Finding:
    doubts: dict[str, str] = {}
    templates = []
    # PDFs come last: they are slow to read, and the first statement found ends the search.
    for file in [*map(Placed, sources), *sorted(files, key=lambda file: file.document.kind == "pdf")]:
        name = listed([file.document.name])
        passages = _passages(file.document)[:_MOST_PASSAGES]
        statement = max(map(statement_in, passages), default=Statement.NONE)
        if statement == Statement.FILLED_IN:
            return Finding("pass", f"Your Academic Honesty Statement is in {name}.")
        if not file.is_graders and (doubt := _doubt(file, statement, passages)):
            doubts[name] = doubt
        elif statement == Statement.TEMPLATE:
            templates.append(name)
    if doubts:
        reasons = [f"{name} {doubt}" for name, doubt in doubts.items()]
        message = f"A person should look for your Academic Honesty Statement, because {listed(reasons)}."
        return Finding("review", message)
    rule = "It must name all the people and sources that you consulted, or say that there were none."
    if templates:
        message = f"The Academic Honesty Statement in {listed(templates)} has not been filled in."
    else:
        message = (
            "No Academic Honesty Statement was found: the grader looked in your source's comments "
            "and in every text file and PDF."
        )
    return Finding("fail", message, details=(rule,))


def _passages(document: Document) -> list[str]:
    if document.is_source:
        return list(_comments(document))
    report = as_own_report(document)
    return [report.preface if report else without_verdicts(document.whole.text)]


def _comments(source: Document) -> Iterator[str]:
    """Each run of comments or docstrings that no code interrupts."""
    text = source.whole.text
    run: list[str] = []
    blanked = code_only(source.name, text, keep_strings=True)
    for line, code in zip(text.split("\n"), blanked.split("\n"), strict=True):
        if line != code or not code.strip():
            run.append("".join(kept for kept, left in zip(line, code, strict=True) if left == " "))
        if code.strip() and run:
            yield "\n".join(run)
            run = []
    yield "\n".join(run)


def _doubt(file: Placed, statement: Statement, passages: list[str]) -> str:
    """Why this file might hold a statement after all. It completes "The file ..."."""
    document, content = file.document, file.document.whole
    is_named_as_one = _NAMED_AS_ONE.search(document.name) is not None
    if statement == Statement.UNCLEAR:
        return "has words that may be one"
    if content.has_pictures and (statement == Statement.TEMPLATE or is_named_as_one):
        return "has a scan or handwriting that the grader cannot read"
    if file.role == "transcript" or (is_named_as_output(document) and document.kind == "picture"):
        return ""  # what a game printed is no statement, in whatever language
    if content.problem:
        return content.problem
    if content.is_partial:
        return "has a scan that the grader cannot read" if content.has_pictures else "is too long to read"
    paragraphs = (paragraph for passage in passages for paragraph in passage.split("\n\n", _MOST_PASSAGES))
    if any(_FOREIGN_HEADING.search(paragraph) or is_foreign(paragraph) for paragraph in paragraphs):
        return "has text in a language that the grader cannot read"
    if statement == Statement.NONE and not content.is_blank:
        is_printed = document.is_source and HEADING.search(content.text)
        if is_named_as_one or is_printed:
            return "has words that may be one"
    return ""
