"""Letting a person play a program, or typing their --input for them."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator

from grader.assignment.dialogues import LONGEST_LINE
from grader.cli.common import say
from grader.errors import GraderError
from grader.files.escapes import printable
from grader.languages.base import BuildError
from grader.languages.chance import Chance
from grader.languages.program import NO_SETUP, Program, Run, Setup

_MOST_SHOWN_OF_A_FLOOD = 2000


def play_by_hand(arguments: Namespace, program: Program, chance: Chance, setup: Setup = NO_SETUP) -> Run:
    is_echoed = arguments.input is None and os.isatty(0)
    lines = lines_to_type(arguments)
    with program.run(chance, setup=setup) as run:
        _show_output(arguments, run)
        while run.is_waiting and (line := next(lines, None)) is not None:
            if not is_echoed:
                say(arguments, printable(f"[{line or 'Enter'}]"))
            run.type(line)
            _show_output(arguments, run)
    say(arguments, f"\n(The program {run.ending.in_words()}.)")
    return run


def build_failure(error: BuildError) -> str:
    return printable(f"{error.finding.message}\n{error.finding.output}".strip())


def lines_to_type(arguments: Namespace) -> Iterator[str]:
    for text in (sys.stdin or ()) if arguments.input is None else arguments.input:
        for line in text.encode(errors="replace").decode().splitlines() or [""]:
            if len(line.encode()) > LONGEST_LINE:
                raise GraderError(f"A line of input may be at most {LONGEST_LINE} bytes long.")
            yield line


def _show_output(arguments: Namespace, run: Run) -> None:
    output = run.exchanges[-1].output
    say(arguments, output[:_MOST_SHOWN_OF_A_FLOOD] if run.ending.kind == "flood" else output, end="")
