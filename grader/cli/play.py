"""grader play"""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from grader.assignment import Assignment
from grader.cli.common import assignment_from, give_json, say
from grader.errors import GraderError
from grader.files.escapes import printable
from grader.grading import workspace_for
from grader.guessing.forcing import chance_for
from grader.languages import building
from grader.languages.base import BuildError
from grader.languages.program import Program, Run
from grader.languages.transcript import Transcript
from grader.results import FORMAT
from grader.submission import Submission, load_submission

_LONGEST_LINE = 1000  # bytes; a terminal holds little more before the program reads it
_MOST_SHOWN_OF_A_FLOOD = 2000


def run(arguments: Namespace) -> int:
    assignment, path = assignment_from(arguments), Path(arguments.path)
    submission = load_submission(path, assignment.ignore)
    main = _only_program(submission, assignment, arguments.source)
    with workspace_for(path, assignment, arguments.require_sandbox) as workspace:
        try:
            program = building.build(submission, main, assignment, workspace)
        except BuildError as error:
            print(printable(f"{error.finding.message}\n{error.finding.output}".strip()), file=sys.stderr)
            return 1
        return _play(program, assignment, arguments)


def _only_program(submission: Submission, assignment: Assignment, source: str | None) -> str:
    mains = building.main_files(submission, assignment, source)
    if not mains:
        raise GraderError(f"{submission.name} holds no source file ({building.known_suffixes()}).")
    if len(mains) > 1:
        raise GraderError(
            f"{submission.name} holds several programs: {', '.join(mains)}. Choose one with --source."
        )
    return mains[0]


def _play(program: Program, assignment: Assignment, arguments: Namespace) -> int:
    chance = chance_for(program, assignment, arguments.target, arguments.seed)
    is_echoed = arguments.input is None and os.isatty(0)
    lines = _lines_to_type(arguments)
    with program.run(chance) as run:
        _show_output(arguments, run)
        while run.is_waiting and (line := next(lines, None)) is not None:
            if not is_echoed:
                say(arguments, printable(f"[{line or 'Enter'}]"))
            run.type(line)
            _show_output(arguments, run)
    say(arguments, f"\n(The program {run.ending.in_words()}.)")
    inputs = [exchange.typed for exchange in run.exchanges[1:]]
    transcript = Transcript.of(run.exchanges).text
    record = {
        "target": arguments.target,
        "inputs": inputs,
        "transcript": transcript,
        "ending": str(run.ending),
    }
    give_json(arguments, {"format": FORMAT, **record})
    return 0


def _lines_to_type(arguments: Namespace) -> Iterator[str]:
    for text in (sys.stdin or ()) if arguments.input is None else arguments.input:
        for line in text.encode(errors="replace").decode().splitlines() or [""]:
            if len(line.encode()) > _LONGEST_LINE:
                raise GraderError(f"A line of input may be at most {_LONGEST_LINE} bytes long.")
            yield line


def _show_output(arguments: Namespace, run: Run) -> None:
    output = run.exchanges[-1].output
    say(arguments, output[:_MOST_SHOWN_OF_A_FLOOD] if run.ending.kind == "flood" else output, end="")
