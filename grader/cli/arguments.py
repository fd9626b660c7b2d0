"""The command line's grammar. It imports nothing heavy, so that --help is quick."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable

from grader import __version__

# These repeat classroom.model.Platform and assignment.model.PAPER_SIZES, which are too slow to import here.
_PLATFORMS = ("gradescope", "canvas", "moodle", "blackboard", "plain")
_PAPER_SIZES = ("a4", "letter")
_EXIT_STATUSES = "Exit status: 0 if no check failed, 1 if one did, 2 if the grader could not do the job."


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="grader",
        description="Plays a student's console program on a real terminal, and grades what its replies mean.",
        epilog=_EXIT_STATUSES,
    )
    parser.add_argument("--version", action="version", version=f"grader {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str) -> ArgumentParser:
        added = commands.add_parser(
            name, help=summary, description=f"{summary.capitalize()}.", allow_abbrev=False
        )
        added.add_argument("--json", metavar="FILE", help="write JSON there; '-' prints it, and nothing else")
        return added

    check = command("check", "grade one submission, and write its reports")
    check.epilog = _EXIT_STATUSES
    _add_submission(check)
    _add_assignment(check)
    check.add_argument("--only", metavar="ID,...", action="append", type=_ids, help="run only these checks")
    check.add_argument("--junit", metavar="FILE", help="write JUnit XML there")
    check.add_argument("--show-hidden", action="store_true", help="show the evidence of hidden scenarios too")
    reports = check.add_mutually_exclusive_group()
    reports.add_argument("--reports", metavar="DIR", help="where the reports go (default: reports/<name>)")
    reports.add_argument("--no-reports", action="store_true", help="write no reports")
    _add_paper(check)

    play = command("play", "play or replay one game or scenario")
    _add_submission(play)
    _add_assignment(play)
    play.add_argument("--target", metavar="N", type=int, help="the number that the program is to draw")
    play.add_argument("--input", metavar="TEXT", action="append", help="a line to type; with none, you play")
    play.add_argument("--scenario", metavar="NAME", help="replay this scenario of steps")

    plan = command("plan", "write the test plan, before any code exists")
    _add_assignment(plan)
    plan.add_argument("-o", "--output", metavar="FILE.pdf", required=True)
    _add_paper(plan)

    _add_trace(command)
    _add_class_commands(command)
    _add_course_commands(command)
    _add_worksheet(command)
    command("doctor", "show the compilers, confinement and input detection found here")
    return parser


def _add_trace(command: Callable[[str, str], ArgumentParser]) -> None:
    trace = command("trace", "make a desk check by running the program")
    _add_submission(trace)
    _add_assignment(trace)
    trace.add_argument("--target", metavar="N", type=int, help="the number that the program is to draw")
    trace.add_argument("--input", metavar="TEXT", action="append", default=[], help="a line to type")
    trace.add_argument("-o", "--output", metavar="FILE.pdf", help="write the desk check there")
    trace.add_argument(
        "--blank", action="store_true", help="an empty table to fill in; the key follows it in the PDF"
    )
    trace.add_argument(
        "--max-steps", metavar="N", type=_count, default=500, help="where the table is cut (default: 500)"
    )
    _add_paper(trace)


def _add_class_commands(command: Callable[[str, str], ArgumentParser]) -> None:
    grade = command("grade", "grade a whole class, and write its gradebook and feedback")
    _add_submission(grade, "a platform's download, or a folder or a zip of submissions")
    _add_assignment(grade)
    grade.add_argument("-o", "--output", metavar="DIR", required=True, help="the graded folder")
    grade.add_argument(
        "--roster", metavar="FILE.csv", help="a Canvas gradebook, Moodle worksheet or class list"
    )
    grade.add_argument("--column", metavar="TITLE", help="the column of a Canvas gradebook to fill in")
    grade.add_argument(
        "--platform", choices=_PLATFORMS, type=str.lower, help="default: told by the file names"
    )
    grade.add_argument("--program-only", action="store_true", help="leave out the hand-in checks")
    grade.add_argument("--dry-run", action="store_true", help="show whose score would move; write nothing")
    grade.add_argument("--shard", metavar="I/N", type=_shard, help="grade only the Ith of N parts, from 1/N")
    _add_paper(grade)

    review = command("review", "settle what is in review, one cause at a time")
    review.add_argument("path", metavar="DIR", help="a graded folder")

    merge = command("merge", "join shards into one graded folder")
    merge.add_argument("paths", metavar="DIR", nargs="+", help="the graded folder of each shard")
    merge.add_argument("-o", "--output", metavar="DIR", required=True)
    for parser in (grade, review, merge):
        parser.add_argument(
            "-j", "--jobs", metavar="N", type=_count, help="processes to use (default: all cores)"
        )


def _add_course_commands(command: Callable[[str, str], ArgumentParser]) -> None:
    init = command("init", "make a small course repository that passes at once")
    init.add_argument("path", metavar="DIR", help="a new or empty folder")

    record = command("record", "play the reference solution, and write that as a scenario")
    _add_submission(record, "the reference solution")
    record.add_argument("-o", "--output", metavar="FILE.yaml", required=True, help="made, or added to")
    record.add_argument("--name", help="the scenario's name")
    record.add_argument(
        "--input", metavar="TEXT", action="append", help="a line to type; with none, you play"
    )
    record.add_argument("--argument", metavar="TEXT", action="append", default=[], help="for the program")
    record.add_argument(
        "--file", metavar="FILE", action="append", default=[], help="one that the program reads"
    )
    record.add_argument(
        "--draws", metavar="LOW..HIGH", type=_range, help="what its random numbers range over"
    )

    validate = command("validate", "check an assignment file against its solution and samples")
    validate.add_argument("assignment", metavar="ASSIGNMENT", help="a YAML file or a bundled name")
    validate.set_defaults(set=[])

    command("schema", "print the JSON Schema of assignment files, for editors")

    export = command("export", "write the files that run the grader on a platform, or for students")
    export.add_argument("target", choices=("gradescope", "github", "gitlab", "classroom50", "student"))
    _add_assignment(export)
    export.add_argument("-o", "--output", metavar="PATH", required=True)
    export.add_argument("--decisions", metavar="FILE", help="for gradescope: the rulings to carry")


def _add_worksheet(command: Callable[[str, str], ArgumentParser]) -> None:
    worksheet = command("worksheet", "write a pseudocode worksheet, with its answer key")
    worksheet.add_argument("-o", "--output", metavar="FILE.pdf", required=True)
    worksheet.add_argument(
        "--seed", metavar="N", type=int, default=0, help="picks the questions (default: 0)"
    )
    worksheet.add_argument(
        "--versions", metavar="N", type=_count, default=1, help="how many different sheets (default: 1)"
    )
    worksheet.add_argument("--paper", choices=_PAPER_SIZES, type=str.lower, default="a4", help="default: a4")


def _add_submission(parser: ArgumentParser, what: str = "a source file, a folder or a zip") -> None:
    parser.add_argument("path", metavar="PATH", help=what)
    parser.add_argument("--source", metavar="FILE", help="the program to take, where there are several")
    parser.add_argument("--seed", metavar="N", type=int, default=0, help="fixes all chance (default: 0)")
    parser.add_argument("--require-sandbox", action="store_true", help="refuse to run with limits alone")


def _add_assignment(parser: ArgumentParser) -> None:
    parser.add_argument(
        "-a", "--assignment", help="a YAML file or a bundled name (default: your course's, or guess-100)"
    )
    parser.add_argument(
        "--set",
        metavar="KEY=VALUE",
        action="append",
        type=_setting,
        default=[],
        help="change a rule: low=0, high=20, turns=7, turns=none",
    )


def _add_paper(parser: ArgumentParser) -> None:
    parser.add_argument("--paper", choices=_PAPER_SIZES, type=str.lower, help="default: the assignment's")


def _setting(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"write it as KEY=VALUE, such as high=20, not {text!r}")
    return key.strip(), value


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"give a whole number from 1, not {text!r}")
    return int(text)


def _shard(text: str) -> tuple[int, int]:
    index, _, count = text.partition("/")
    if not (index.isdecimal() and count.isdecimal() and 1 <= int(index) <= int(count)):
        raise ArgumentTypeError(f"write it as I/N, with I from 1 to N, such as 1/4, not {text!r}")
    return int(index), int(count)


def _range(text: str) -> tuple[int, int]:
    try:
        low, high = sorted(set(map(int, text.split(".."))))
    except ValueError:
        raise ArgumentTypeError(f"write it as LOW..HIGH, such as 1..6, not {text!r}") from None
    return low, high


def _ids(text: str) -> str:
    if not text.strip(", "):
        raise ArgumentTypeError("name at least one check, such as hints")
    return text
