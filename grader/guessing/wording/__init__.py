"""Text in, readings out. Only this package sees vocabulary; the checks see readings and numbers."""

from grader.guessing.wording.hints import HIGH, LOW, Hint
from grader.guessing.wording.questions import Question, Questions
from grader.guessing.wording.reader import Reader
from grader.guessing.wording.text import Clause, Number, Shape, last_lines, lines_of

__all__ = [
    "HIGH",
    "LOW",
    "Clause",
    "Hint",
    "Number",
    "Question",
    "Questions",
    "Reader",
    "Shape",
    "last_lines",
    "lines_of",
]
