"""grader trace"""

import sys
from argparse import Namespace
from pathlib import Path

from grader.cli.by_hand import build_failure, lines_to_type
from grader.cli.common import assignment_from, give_json, output_path, say, text_width
from grader.files.escapes import printable
from grader.files.writing import write_file
from grader.languages.base import BuildError
from grader.teaching.tracing.desk_check import Request, desk_check
from grader.teaching.tracing.phrasing import as_json
from grader.teaching.tracing.text import blank_text, trace_text


def run(arguments: Namespace) -> int:
    assignment = assignment_from(arguments)
    output = output_path(arguments.output) if arguments.output else None
    request = Request(
        arguments.target,
        tuple(lines_to_type(arguments)),
        arguments.seed,
        arguments.max_steps,
        arguments.source,
        arguments.require_sandbox,
    )
    try:
        trace = desk_check(Path(arguments.path), assignment, request)
    except BuildError as error:
        print(build_failure(error), file=sys.stderr)
        return 1
    if output:
        from grader.teaching.tracing.pdf import trace_pdf

        write_file(output, trace_pdf(trace, assignment.paper, arguments.blank))
    give_json(arguments, as_json(trace))
    say(arguments, (blank_text if arguments.blank else trace_text)(trace, text_width()))
    if output:
        say(arguments, printable(f"\nWrote {arguments.output}."))
    return 0
