"""What grade, review and merge do alike."""

import shlex
import sys
import textwrap
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager
from typing import get_args

from grader.classroom.folder import GradedFolder
from grader.classroom.model import PLATFORM_TITLES, Course, Row, Status
from grader.classroom.publishing import Published, publish
from grader.classroom.workers import all_cores
from grader.cli.common import say, text_width
from grader.cli.progress import showing_progress
from grader.files.escapes import one_line, printable
from grader.in_words import counted, listed
from grader.results import FORMAT

_MOST_LINES_OF_A_KIND = 10


def jobs_from(arguments: Namespace) -> int:
    return arguments.jobs or all_cores()


def locked(folder: GradedFolder) -> AbstractContextManager[None]:
    waiting = printable(f"Another run is using {folder.path}. Waiting for it to finish.")
    return folder.locked(lambda: print(waiting, file=sys.stderr, flush=True))


def tell_changes(arguments: Namespace, earlier: Course | None, course: Course) -> None:
    """Those that may only be options forgotten."""
    if earlier and earlier.marking.assignment != course.marking.assignment:
        change = f"The assignment was {earlier.marking.assignment}, and is now {course.marking.assignment}."
        say(arguments, wrapped(change))
    if earlier and earlier.sheet and not course.sheet:
        change = "This folder was graded with a roster, and now with none, so its import sheet is removed."
        say(arguments, wrapped(change))


def publish_and_tell(arguments: Namespace, folder: GradedFolder, course: Course) -> Published:
    with showing_progress() as progress:
        published = publish(folder, course, jobs_from(arguments), progress)
    say(arguments, "\n".join(_summary(folder, published)))
    return published


def as_json(published: Published) -> dict[str, object]:
    return {
        "format": FORMAT,
        "platform": published.course.platform,
        "files": published.files,
        "notices": published.notices,
        "students": list(map(_row_json, published.rows)),
        "strays": list(map(vars, published.course.strays)),
    }


def _row_json(row: Row) -> dict[str, object]:
    return {
        "id": row.student.id,
        "name": row.student.name,
        "status": row.status,
        "score": row.result.score,
        "max_score": row.result.max_score,
        "pending": row.result.pending,
        "folder": f"students/{row.student.folder}",
        "notes": row.remarks,
    }


def wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(
        one_line(text),
        text_width(),
        initial_indent=indent,
        subsequent_indent=f"{indent}  ",
        break_on_hyphens=False,
    )


def _summary(folder: GradedFolder, published: Published) -> Iterator[str]:
    course, rows = published.course, published.rows
    yield wrapped(
        f"{course.marking.title}: {counted(len(rows), 'student')}, from {PLATFORM_TITLES[course.platform]}"
    )
    statuses = Counter(row.status for row in rows)
    for status in filter(statuses.get, get_args(Status)):
        who = "" if status == "graded" else listed(row.student.id for row in rows if row.status == status)
        yield f"  {statuses[status]:>5}  {status:<13} {who}".rstrip()
    lists = {
        "To look at": [f"{row.student.id}: {remark}" for row in rows for remark in row.flags],
        "Belongs to nobody": [f"{stray.path}: {stray.why}" for stray in course.strays],
    }
    for title, lines in lists.items():
        if lines:
            yield f"\n{title}:"
        yield from (wrapped(line, "  ") for line in lines[:_MOST_LINES_OF_A_KIND])
        if len(lines) > _MOST_LINES_OF_A_KIND:
            yield f"  ... and {len(lines) - _MOST_LINES_OF_A_KIND} more, in index.html"
    yield from (f"\n{wrapped(notice)}" for notice in published.notices)
    yield "\n" + wrapped(f"In {folder.path}: {', '.join(published.files)}, and students/ with the feedback.")
    if any(row.awaiting_review for row in rows):
        yield printable(f"Next: grader review {shlex.quote(str(folder.path))}")
