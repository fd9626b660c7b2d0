"""What a stored grading rests on. It is redone only when one of these digests moves."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import grader
from grader.assignment import Assignment, layers
from grader.classroom.model import Basis
from grader.files.digests import digest_of, short_digest
from grader.grading import Options

_CODE = (".py", ".c", ".h", ".cpp", ".java", ".yaml")


def without_marking(assignment: Assignment) -> Assignment:
    """Only what bears on the findings: which checks are run, but not what they are worth."""
    asked = dict.fromkeys(sorted(assignment.rubric.keys() - assignment.manual.keys()), 0.0)
    unmarked = replace(assignment, name="", title="", rubric=asked, manual={}, late=None, paper="")
    return replace(unmarked, demands={}, solutions=(), samples=())


def basis_of(assignment: Assignment, options: Options) -> Basis:
    facts = (replace(without_marking(assignment), path=Path()), options.seed, options.program_only)
    return Basis(digest_of(facts), f"{grader.__version__}+{_code_digest()}")


@cache
def _code_digest() -> str:
    """The code can change while the version number stands still."""
    package = Path(grader.__file__).parent
    code = [
        path.read_bytes()
        for path in sorted(package.rglob("*"))
        if path.suffix in _CODE and path.relative_to(package).parts[0] not in layers.COURSE_MATERIAL
    ]
    return short_digest(b"".join(code))
