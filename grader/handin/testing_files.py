"""test-plan and transcript: the verdicts, once each file has its role."""

from collections.abc import Collection, Sequence

from grader.handin.documents import Document
from grader.handin.recorded_games import printed_lines, session_lines
from grader.handin.roles import Placed, Role, also_holds
from grader.in_words import listed
from grader.results import Finding

_PRECEDENCE = ("pass", "review", "fail")
_KINDS_IN_WORDS = {
    "word-processor": "a word-processor document",
    "picture": "a picture",
    "text": "a text file",
    "other": "another kind of file",
}
_NOT_FOUND: dict[Role, str] = {
    "plan": "No test plan was found: the grader looked for a PDF with a name such as test-plan.pdf, "
    "or with the heading 'Test plan'.",
    "transcript": "No test transcript was found: the grader looked for a file apart from your source, "
    "named like typescript or transcript.txt, or showing your program being run.",
}


def check_role(
    role: Role, files: Sequence[Placed], source_lines: Collection[str], own_testing: bool
) -> Finding:
    """The best verdict that any file earns, the student's own files coming first."""
    own = [file for file in files if not file.is_graders]
    findings = [
        _judge_plan(file.document) if role == "plan" else judge_transcript(file.document, source_lines)
        for file in own
        if file.role == role
    ]
    findings += [
        _judge_graders(role, file.document, own_testing)
        for file in files
        if file.is_graders and file.role == role
    ]
    if not any(finding.verdict == "pass" for finding in findings):
        findings += _doubts(role, own, source_lines)
    findings.append(Finding("fail", _NOT_FOUND[role]))
    return min(findings, key=lambda finding: _PRECEDENCE.index(finding.verdict))


def judge_transcript(document: Document, source_lines: Collection[str]) -> Finding:
    name, content = listed([document.name]), document.whole
    if content.problem:
        return Finding(
            "review", f"{name} {content.problem}, so a person should check that it is a transcript."
        )
    printed = printed_lines(session_lines(content.text, source_lines))
    # Any game shows some number, whatever its wording.
    if content.has_pictures or any(character.isdigit() for line in printed for character in line):
        return Finding("pass", f"Your test transcript is {name}.")
    if printed or content.is_partial:
        return Finding("review", f"{name} seems to show no run of a program, so a person should look at it.")
    state = "is empty" if content.is_blank else "shows no output from your program"
    return Finding("fail", f"{name} {state}, and a test transcript must show your program being run.")


def _judge_plan(document: Document) -> Finding:
    name, content = listed([document.name]), document.opening
    if document.kind != "pdf":
        if content.is_blank:
            return Finding("fail", f"{name} is empty, and the lab asks for a test plan as a PDF.")
        kind = _KINDS_IN_WORDS[document.kind]
        if name.lower().endswith(".pdf"):
            message = f"{name} is named like a PDF but is really {kind}, and the test plan must be a PDF."
        else:
            message = f"{name} is {kind}, and the test plan must be a PDF."
        return Finding("fail", message, hint="Renaming does not convert a file: export or print it as a PDF.")
    if content.problem or content.is_blank:
        state = content.problem or "seems to be blank"
        return Finding("review", f"{name} {state}, so a person should check that it is a test plan.")
    return Finding("pass", f"Your test plan is {name}, and it is a PDF.")


def _judge_graders(role: Role, document: Document, own_testing: bool) -> Finding:
    name = listed([document.name])
    if own_testing:
        return Finding(
            "fail", f"{name} was made by this grader, and this assignment asks for your own test {role}."
        )
    if role == "plan" and document.kind != "pdf":
        return _judge_plan(document)
    return Finding("pass", f"Your test {role} is {name}, which was made by this grader.")


def _doubts(role: Role, files: Sequence[Placed], source_lines: Collection[str]) -> list[Finding]:
    eligible = [file for file in files if role == "transcript" or file.document.kind == "pdf"]
    if unclear := [file.document for file in eligible if role in file.might_be]:
        names = listed(document.name for document in unclear)
        message = f"The grader cannot tell whether your test {role} is in {names}, so a person should look."
        problems = [f"{listed([each.name])} {each.whole.problem}." for each in unclear if each.whole.problem]
        hint = f"A file with '{role}' in its name is found at once."
        return [Finding("review", message, details=tuple(problems[:10]), hint=hint)]
    return [
        Finding(
            "review",
            f"{listed([file.document.name])} counts as your test {file.role} and may hold your test {role} "
            "too, so a person should decide whether one file will do.",
        )
        for file in eligible
        if file.role not in (None, role) and also_holds(file.document, role, source_lines)
    ]
