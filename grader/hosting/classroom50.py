"""What the exported autograder.py runs: python -m grader.hosting.classroom50 CHECKOUT"""

import json
import os
import sys
from datetime import datetime, timezone
from pathlib import Path

from grader.assignment import Assignment, load_assignment
from grader.errors import GraderError, SubmissionError
from grader.files.escapes import printable
from grader.files.writing import write_file
from grader.grading import Options, grade, ungraded
from grader.hosting.actions import annotate, append_summary
from grader.hosting.checkout import paths_in_repository
from grader.render.classroom50 import scores_of
from grader.render.concealing import concealed
from grader.render.github import in_actions, inert_streams
from grader.render.markdown import markdown_report
from grader.render.reports import write_reports
from grader.render.terminal import TerminalReport
from grader.results import Finding, Result

REPORTS = "grader-reports"
_RESULT, _RELEASE_BODY = "result.json", "release-body.md"
_PLAY_COMMAND = "grader play ."
_VARIABLES = {
    "classroom": "CLASSROOM",
    "assignment": "ASSIGNMENT",
    "submission": "SUBMISSION_TAG",
    "commit": "COMMIT_URL",
    "release": "RELEASE_URL",
    "owner": "OWNER",
}


def run(checkout: Path) -> None:
    from grader.render.drawing import ReportDrawer  # slow to load, and an export only needs REPORTS

    for name in (_RESULT, _RELEASE_BODY):  # a student may have committed one, or a link by its name
        (checkout / name).unlink(missing_ok=True)
    assignment = load_assignment()
    result = _graded(checkout, assignment)
    print(TerminalReport(concealed(result), _PLAY_COMMAND))
    if in_actions():
        if result.sources:
            annotate(result, paths_in_repository(checkout, assignment, ()), sys.stdout)
        append_summary(result, _PLAY_COMMAND)
    scores = scores_of(result)
    write_file(checkout / _RESULT, json.dumps({**_identity(), **scores.to_json()}, indent=2).encode())
    write_file(checkout / _RELEASE_BODY, markdown_report(result, _PLAY_COMMAND, scores.notes).encode())
    try:
        write_reports(ReportDrawer(assignment).draw(result, _PLAY_COMMAND), checkout / REPORTS)
    except GraderError as error:  # the grade stands
        print(printable(str(error)), file=sys.stderr)


def _graded(checkout: Path, assignment: Assignment) -> Result:
    try:
        return grade(checkout, assignment, Options())
    except SubmissionError as error:
        why = Finding("review", "The files could not be read.", (str(error),))
        return ungraded(checkout.name, assignment, Options(), True, why)


def _identity() -> dict[str, str]:
    given = {key: os.environ.get(variable, "") for key, variable in _VARIABLES.items()}
    return {
        "schema": "classroom50/result/v1",
        **given,
        "review": os.environ.get("REVIEW_URL") or given["commit"],
        "assignment_type": os.environ.get("ASSIGNMENT_TYPE") or "individual",
        "datetime": f"{datetime.now(timezone.utc):%Y-%m-%dT%H:%M:%SZ}",
    }


if __name__ == "__main__":
    with inert_streams():
        try:
            run(Path(sys.argv[1]))
        except GraderError as error:
            print(f"grader: {printable(str(error))}", file=sys.stderr)
            sys.exit(2)
