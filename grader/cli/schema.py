"""grader schema"""

from argparse import Namespace

from grader.assignment.schema import assignment_schema
from grader.cli.common import give_json


def run(arguments: Namespace) -> int:
    arguments.json = arguments.json or "-"
    give_json(arguments, assignment_schema())
    return 0
