"""grader worksheet"""

from argparse import Namespace

from grader.cli.common import give_json, output_path, say
from grader.errors import GraderError
from grader.files.escapes import printable
from grader.files.writing import write_file
from grader.results import FORMAT
from grader.teaching.worksheet.composing import compose
from grader.teaching.worksheet.printing import worksheet_pdf

MOST_VERSIONS = 500


def run(arguments: Namespace) -> int:
    if arguments.versions > MOST_VERSIONS:
        raise GraderError(f"--versions: one file holds {MOST_VERSIONS} at most. For more, change --seed.")
    path = output_path(arguments.output)
    versions = [compose(number, arguments.seed) for number in range(1, arguments.versions + 1)]
    write_file(path, worksheet_pdf(versions, arguments.seed, arguments.paper))
    give_json(
        arguments, {"format": FORMAT, "seed": arguments.seed, "versions": [one.to_json() for one in versions]}
    )
    contents = (
        "a worksheet, then its key" if len(versions) == 1 else f"{len(versions)} versions, then their keys"
    )
    say(arguments, printable(f"Wrote {arguments.output}: {contents}."))
    return 0
