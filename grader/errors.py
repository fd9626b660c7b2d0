"""The errors that users are meant to see."""

from collections.abc import Iterable


class GraderError(Exception):
    """The grader cannot do the job. The message names the cause and says what to do."""


class SubmissionError(GraderError):
    """The cause lies in one submission's files, so the rest of a class can still be graded."""


class DamagedZipError(SubmissionError):
    """Unlike a zip that passes a limit, one of these can be left out of a hand-in."""


class IsolationError(GraderError):
    """A program was not run, because it could have reached the grader's own files."""


def suggest(word: str, choices: Iterable[str]) -> str:
    """A sentence that offers the nearest valid word, or lists them all."""
    import difflib

    valid = list(choices)
    nearest = difflib.get_close_matches(word.lower().replace("++", "pp"), valid, n=1, cutoff=0.5)
    return f"Did you mean '{nearest[0]}'?" if nearest else f"Choose from: {', '.join(valid)}."
