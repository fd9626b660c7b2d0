"""grader init"""

import shlex
from argparse import Namespace
from pathlib import Path

from grader.authoring.starting import start_repository
from grader.cli.common import give_json, say
from grader.files.escapes import printable
from grader.results import FORMAT


def run(arguments: Namespace) -> int:
    names = start_repository(Path(arguments.path))
    say(arguments, printable("\n  ".join([f"Wrote, in {arguments.path}:", *names])))
    say(arguments, printable(f"Next: cd {shlex.quote(arguments.path)} && pytest"))
    give_json(arguments, {"format": FORMAT, "files": names})
    return 0
