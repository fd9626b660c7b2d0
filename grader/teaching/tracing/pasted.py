"""Code that was copied from a web page, read as it looks."""

import re
from dataclasses import replace

from grader.languages import building
from grader.languages.base import read_source
from grader.languages.source_text import code_only
from grader.submission import Submission

_NO_BREAK_SPACE = "\N{NO-BREAK SPACE}"


def as_it_looks(submission: Submission, main: str) -> tuple[Submission, list[str]]:
    """The submission with plain spaces for no-break ones outside strings, and a note for each such file."""
    notes: list[str] = []
    if main.lower().endswith(".pseudo"):  # it accepts any space
        return submission, notes
    seen: set[str] = set()
    # What a file imports may show only once it can be parsed.
    while names := [name for name in building.files_of(submission, main) if name not in seen]:
        seen.update(names)
        for name in names:
            text = read_source(submission, name)
            if _NO_BREAK_SPACE in text and (plain := _with_plain_spaces(name, text)) != text:
                submission = replace(submission, files={**submission.files, name: plain.encode()})
                notes.append(
                    f"{name} holds no-break spaces, as code copied from a web page does. They were read as "
                    "ordinary spaces; to run the file itself, type them again."
                )
    return submission, notes


def _with_plain_spaces(name: str, text: str) -> str:
    letters = list(text)
    for found in re.finditer(_NO_BREAK_SPACE, code_only(name, text)):
        letters[found.start()] = " "
    return "".join(letters)
