"""The one program of a submission, built for someone to play."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from grader.assignment import Assignment
from grader.errors import GraderError
from grader.languages import building
from grader.languages.program import Program
from grader.submission import Submission, load_submission
from grader.terminal.probing import best_sandbox
from grader.terminal.workspace import Workspace, open_workspace


@contextmanager
def open_program(
    path: Path, assignment: Assignment, source: str | None = None, require_sandbox: bool = False
) -> Iterator[Program]:
    """The one program of a submission, built. Raises BuildError if it does not build."""
    submission = load_submission(path, assignment.ignore)
    main = only_main(submission, assignment, source)
    with workspace_for(path, assignment, require_sandbox) as workspace:
        yield building.build(submission, main, assignment, workspace)


def only_main(submission: Submission, assignment: Assignment, source: str | None) -> str:
    mains = building.main_files(submission, assignment, source)
    if not mains:
        raise GraderError(f"{submission.name} holds no source file ({building.known_suffixes()}).")
    if len(mains) > 1:
        raise GraderError(
            f"{submission.name} holds several programs: {', '.join(mains)}. Choose one with --source."
        )
    return mains[0]


@contextmanager
def workspace_for(path: Path, assignment: Assignment, require_sandbox: bool = False) -> Iterator[Workspace]:
    with open_workspace(best_sandbox(require_sandbox), hidden=[assignment.path, path]) as workspace:
        yield workspace
