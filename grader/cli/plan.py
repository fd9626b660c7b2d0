"""grader plan"""

from argparse import Namespace
from dataclasses import asdict

from grader.cli.common import assignment_from, give_json, output_path, say
from grader.files.escapes import printable
from grader.files.writing import write_file
from grader.render.pdf.plan import plan_pdf, planned_plays
from grader.results import FORMAT


def run(arguments: Namespace) -> int:
    assignment = assignment_from(arguments)
    write_file(output_path(arguments.output), plan_pdf(assignment))
    plays = [asdict(play) for play in planned_plays(assignment)]
    give_json(
        arguments,
        {"format": FORMAT, "assignment": assignment.name, "plays": plays, "demands": assignment.demands},
    )
    for line in (*assignment.notes, f"Wrote {arguments.output}, with {len(plays)} plays."):
        say(arguments, printable(line))
    return 0
