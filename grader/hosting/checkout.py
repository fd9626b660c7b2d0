"""Where a submission's files lie in the repository that a CI job has checked out."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from grader.assignment import Assignment
from grader.submission import load_submission


def paths_in_repository(
    path: Path, assignment: Assignment, own_files: Sequence[Path]
) -> Callable[[str], str | None]:
    """From a result's name for a file to its path. None for a file inside a zip."""
    root = Path(os.environ.get("GITHUB_WORKSPACE") or os.environ.get("CI_PROJECT_DIR") or ".").resolve()
    folder = path.parent
    if path.is_dir():
        folder = path / load_submission(path, assignment.ignore, [assignment.path, *own_files]).wrapper

    def locate(name: str) -> str | None:
        file = os.path.normpath(folder.resolve() / name)
        is_there = path.suffix.lower() != ".zip" and os.path.isfile(file)  # noqa: PTH113 - it never raises
        return os.path.relpath(file, root) if is_there else None

    return locate
