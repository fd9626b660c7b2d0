"""Grades console programs by playing them. The names in __all__ are public; all else is private."""

from __future__ import annotations

TYPE_CHECKING = False  # importing typing would slow "grader --help"
if TYPE_CHECKING:
    from grader.errors import GraderError
    from grader.grading import check
    from grader.results import Result

__all__ = ["GraderError", "Result", "check"]
__version__ = "0.1.0"

_HOMES = {"GraderError": "grader.errors", "Result": "grader.results", "check": "grader.grading"}


def __getattr__(name: str) -> object:
    from importlib import import_module

    if name not in _HOMES:
        raise AttributeError(f"module 'grader' has no attribute '{name}'")
    return getattr(import_module(_HOMES[name]), name)
