"""A result as JUnit XML. GitLab shows only an element's text, so all that matters goes there."""

import re
from collections.abc import Callable
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from grader.files.escapes import character_code, printable
from grader.render import phrasing
from grader.render.concealing import concealed
from grader.render.github import inert
from grader.render.plain import AWAITING, explained
from grader.results import Result

_ELEMENTS = {"pass": "system-out", "fail": "failure", "review": "skipped", "skip": "skipped"}


def junit_xml(result: Result, play_command: str, locate: Callable[[str], str | None]) -> bytes:
    """`locate` gives the path, in the repository, of a file that the result names."""
    result = concealed(result)
    checks = [check for check in result.checks if check.is_asked_for]
    kinds = [_ELEMENTS[check.verdict] for check in checks]
    counts = {"tests": len(kinds), "failures": kinds.count("failure"), "skipped": kinds.count("skipped")}
    totals = {key: str(count) for key, count in counts.items()}
    root = Element("testsuites", totals)
    suite = SubElement(root, "testsuite", totals, name=result.title, errors="0")
    properties = SubElement(suite, "properties")
    for name in ("score", "pending", "max_score"):
        SubElement(properties, "property", name=name, value=str(getattr(result, name)))
    main = locate(result.sources[0].file) if result.sources else None
    # Of the cases that share a class and a name, GitLab keeps one. Many students hand in a "guess.c".
    owner = f"{result.assignment}.{main or result.submission}"
    for check, kind in zip(checks, kinds, strict=True):
        case = SubElement(suite, "testcase", {"file": main} if main else {}, classname=owner, name=check.id)
        said = SubElement(case, kind, {} if check.verdict == "pass" else {"message": check.message})
        lead = f"This is {AWAITING} ({phrasing.points_of(check)}).\n\n" if check.verdict == "review" else ""
        said.text = inert(lead + explained(result, check, play_command))
    for element in root.iter():
        element.text = element.text and _legal(element.text)
        element.attrib = {key: _legal(value) for key, value in element.attrib.items()}
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, "unicode")}\n'.encode()


def _legal(text: str) -> str:
    """XML forbids some characters, even escaped."""
    return re.sub("[\ufffe\uffff]", lambda found: character_code(found[0]), printable(text))
