"""A test for each check. The submission is graded once, when the first of them runs."""

from __future__ import annotations

import shlex
from collections.abc import Generator, Iterator
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from grader.assignment import layers, load_assignment
from grader.errors import GraderError
from grader.files.escapes import printable
from grader.grading import Options, grade
from grader.grading.one_program import open_program
from grader.grading.scoring import not_asked_for
from grader.languages.base import BuildError
from grader.languages.program import Program
from grader.render.concealing import concealed
from grader.render.github import inert
from grader.render.phrasing import score_of
from grader.render.terminal import TerminalReport
from grader.results import Result


class Grading:
    def __init__(self, config: pytest.Config) -> None:
        self.path = Path(_setting(config, "grader_submission") or "")
        named = _setting(config, "grader_assignment")
        try:
            self.assignment = load_assignment(named)
        except GraderError as error:
            raise pytest.UsageError(printable(str(error))) from None
        if not self.path.exists():
            raise pytest.UsageError(f"There is no submission at {self.path}.")
        self.play_command = shlex.join(["grader", "play", str(self.path), *(["-a", named] if named else [])])
        self._cleanup = ExitStack()
        config.add_cleanup(self._cleanup.close)

    @cached_property
    def _outcome(self) -> Result | GraderError:
        try:
            return grade(self.path, self.assignment, Options())
        except GraderError as error:
            return error

    @property
    def result(self) -> Result:
        if isinstance(self._outcome, GraderError):
            pytest.fail(inert(printable(f"The grader could not do the job: {self._outcome}")), pytrace=False)
        return self._outcome

    @cached_property
    def program(self) -> Program:
        try:
            return self._cleanup.enter_context(open_program(self.path, self.assignment))
        except BuildError as error:
            problem = f"{error.finding.message}\n{error.finding.output}"
        except GraderError as error:
            problem = str(error)
        pytest.fail(inert(printable(problem)), pytrace=False)

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if isinstance(collector, pytest.Session):
            report.result.insert(
                0, Checks.from_parent(collector, name="grader", nodeid="grader", grading=self)
            )
        return report

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if isinstance(graded := vars(self).get("_outcome"), Result):
            terminalreporter.write_sep("-", f"Score: {score_of(graded)}")


class Checks(pytest.Collector):
    def __init__(self, *, grading: Grading, **node: Any) -> None:
        super().__init__(**node)
        self.grading = grading

    def collect(self) -> Iterator[pytest.Item]:
        path, assignment = self.grading.path, self.grading.assignment
        unasked = not_asked_for(assignment, path.is_dir() or path.suffix.lower() == ".zip", Options())
        for check in assignment.titles:
            if check not in unasked:
                yield CheckItem.from_parent(self, name=check, grading=self.grading)


class CheckItem(pytest.Item):
    def __init__(self, *, grading: Grading, **node: Any) -> None:
        super().__init__(**node)
        self._grading = grading

    def setup(self) -> None:
        """Here, a fault of the grader shows as an error and not as a failure."""
        self._result = concealed(self._grading.result)

    def runtest(self) -> None:
        check = next(check for check in self._result.checks if check.id == self.name)
        if check.verdict == "fail":
            report = TerminalReport(self._result, self._grading.play_command)
            pytest.fail(inert("\n\n".join(report.explanation(check))), pytrace=False)
        if check.verdict != "pass":
            lead = "Awaiting review: " if check.verdict == "review" else ""
            pytest.skip(inert(printable(lead + check.message)))

    def reportinfo(self) -> tuple[Path, int, str]:
        return self._grading.path.absolute(), 0, self.name


def _setting(config: pytest.Config, key: str) -> str | None:
    """A path in the ini file starts at that file's folder."""
    if given := config.getoption(key):
        return str(given)
    written = str(config.getini(key))
    if not written or (key == "grader_assignment" and written in layers.bundled()):
        return written or None
    path = (config.inipath.parent if config.inipath else config.rootpath) / written
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
