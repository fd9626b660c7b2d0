"""grader check"""

import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from importlib import import_module
from pathlib import Path

from grader.assignment import Assignment
from grader.beside import in_a_fork
from grader.cli.common import (
    assignment_from,
    give_json,
    has_colour,
    output_path,
    play_command,
    say,
    text_width,
)
from grader.errors import GraderError
from grader.files.escapes import printable
from grader.files.writing import write_file
from grader.grading import Options, grade
from grader.render.github import in_actions
from grader.results import Result


def run(arguments: Namespace) -> int:
    assignment = assignment_from(arguments)
    if arguments.junit == "-":
        raise GraderError("--junit needs a file's name, such as junit.xml.")
    own_files = [output_path(name) for name in (arguments.json, arguments.junit) if name not in (None, "-")]
    options = Options(
        _chosen(arguments.only, assignment),
        arguments.seed,
        arguments.source,
        arguments.require_sandbox,
        own_files=own_files,
        chores=[partial(import_module, "grader.render.terminal")],
    )
    # ReportLab and its fonts take as long to load as a grading takes.
    with nullcontext() if arguments.no_reports else in_a_fork(partial(_drawer, assignment)) as draw:
        result = grade(Path(arguments.path), assignment, options)
        _show(arguments, result)
        give_json(arguments, result.to_json())
        if arguments.junit or in_actions():
            _tell_ci(arguments, result, assignment, own_files)
        if draw:
            _leave_reports(arguments, result, draw(result, play_command(arguments, result)))
    return int(result.failed)


def _drawer(assignment: Assignment) -> Callable[[Result, str], dict[str, bytes]]:
    from grader.render.drawing import ReportDrawer

    return ReportDrawer(assignment).draw


def _show(arguments: Namespace, result: Result) -> None:
    from grader.render.concealing import concealed
    from grader.render.terminal import TerminalReport

    shown = result if arguments.show_hidden else concealed(result)
    say(arguments, str(TerminalReport(shown, play_command(arguments, result), text_width(), has_colour())))


def _leave_reports(arguments: Namespace, result: Result, reports: dict[str, bytes]) -> None:
    from grader.render.reports import write_reports

    folder = Path(arguments.reports or Path("reports", result.submission))
    write_reports(reports, folder)
    say(arguments, printable(f"Reports in {folder}: {', '.join(reports)}"))


def _tell_ci(arguments: Namespace, result: Result, assignment: Assignment, own_files: list[Path]) -> None:
    from grader.hosting.actions import annotate, append_summary
    from grader.hosting.checkout import paths_in_repository
    from grader.render.junit import junit_xml

    command = play_command(arguments, result)
    locate = paths_in_repository(Path(arguments.path), assignment, own_files)
    if arguments.junit:
        write_file(Path(arguments.junit), junit_xml(result, command, locate))
    if in_actions():
        # Actions reads commands on both streams, and standard output may be kept for JSON.
        annotate(result, locate, sys.stderr if arguments.json == "-" else sys.stdout)
        append_summary(result, command)


def _chosen(lists: list[str] | None, assignment: Assignment) -> list[str] | None:
    """Commas part the names, and so do spaces, except within a scenario's own name."""
    if lists is None:
        return None
    known, names = assignment.titles.keys(), []
    for text in lists:
        for part in map(str.strip, [text] if text in known else text.split(",")):
            is_several = part not in known and set(part.split()) <= known
            names += part.split() if is_several else [part]
    return names
