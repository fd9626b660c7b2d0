"""grader export"""

from argparse import Namespace
from pathlib import Path

from grader.assignment import Assignment
from grader.cli.common import assignment_from, give_json, say
from grader.errors import GraderError
from grader.files.escapes import printable
from grader.hosting.gradescope_zip import export_gradescope
from grader.hosting.packing import Export
from grader.hosting.scripts import unknown_compilers
from grader.hosting.student_exports import export_ci, export_classroom50, export_student
from grader.in_words import listed
from grader.results import FORMAT


def run(arguments: Namespace) -> int:
    assignment = assignment_from(arguments)
    export = _export(arguments, assignment)
    export.write()
    files, notes = list(map(str, export.files)), list(export.notes)
    if arguments.target != "student" and (compilers := unknown_compilers(assignment)):
        notes.append(f"install.sh does not install {listed(compilers)}. Use an image that has it.")
    say(arguments, printable("\n".join([*(f"Wrote {name}" for name in files), "", *notes])))
    give_json(arguments, {"format": FORMAT, "target": arguments.target, "files": files, "notes": notes})
    return 0


def _export(arguments: Namespace, assignment: Assignment) -> Export:
    target, output = arguments.target, Path(arguments.output)
    if target == "gradescope":
        return export_gradescope(
            assignment, output, Path(arguments.decisions) if arguments.decisions else None
        )
    if arguments.decisions:
        raise GraderError(f"--decisions is only for gradescope: students can read the {target} export.")
    if target == "student":
        return export_student(assignment, output)
    if target == "classroom50":
        return export_classroom50(assignment, output)
    return export_ci(target, assignment, output)
