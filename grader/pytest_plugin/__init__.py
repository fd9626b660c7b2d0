"""The pytest plugin. pytest loads this in every project, so the rest is imported only when it is on."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from grader.pytest_plugin.checks import Grading
    from grader.pytest_plugin.sessions import Session
    from grader.results import Result

_NAME = "grader-checks"
_OPTIONS = {
    "submission": "a source file, a folder or a zip; it adds a test for each check",
    "assignment": "a YAML file or a bundled name",
}


def pytest_addoption(parser: pytest.Parser) -> None:
    for name, meaning in _OPTIONS.items():
        parser.getgroup("grader").addoption(f"--grader-{name}", metavar="PATH", help=meaning)
        parser.addini(f"grader_{name}", meaning)


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("grader_submission") or config.getini("grader_submission"):
        from grader.pytest_plugin.checks import Grading

        config.pluginmanager.register(Grading(config), _NAME)


@pytest.fixture(scope="session")
def _grader_grading(pytestconfig: pytest.Config) -> Grading:
    grading: Grading | None = pytestconfig.pluginmanager.get_plugin(_NAME)
    if grading is None:
        pytest.fail("Name the program with --grader-submission, or grader_submission in the ini file.", False)
    return grading


@pytest.fixture(scope="session")
def grader_result(_grader_grading: Grading) -> Result:
    """The submission's result, as grader.check gives it."""
    return _grader_grading.result


@pytest.fixture
def grader_session(_grader_grading: Grading) -> Iterator[Callable[..., Session]]:
    """Call it to start the submission, confined and seeded, on a terminal."""
    from grader.pytest_plugin.sessions import starting_sessions

    with starting_sessions(_grader_grading.program, _grader_grading.assignment) as start:
        yield start
