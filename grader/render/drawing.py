"""The documents that `grader check` leaves, by name."""

from grader.assignment import Assignment
from grader.render.concealing import concealed
from grader.render.pdf import fonts
from grader.render.pdf.feedback import feedback_pdf
from grader.render.pdf.plan import plan_pdf
from grader.render.pdf.transcript import transcript_pdf
from grader.render.transcript_text import transcript_text
from grader.results import Result


class ReportDrawer:
    """All that needs no result is done as it is made, which may be while the program is still played."""

    def __init__(self, assignment: Assignment) -> None:
        fonts.load_all()
        self._paper = assignment.paper
        self._plan = plan_pdf(assignment)

    def draw(self, result: Result, play_command: str) -> dict[str, bytes]:
        result = concealed(result)
        return {
            "test-plan.pdf": self._plan,
            "transcript.pdf": transcript_pdf(result, self._paper),
            "transcript.txt": transcript_text(result).encode(),
            "feedback.pdf": feedback_pdf(result, play_command, self._paper),
        }
