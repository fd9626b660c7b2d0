"""grader grade"""

from argparse import Namespace
from dataclasses import asdict, replace
from pathlib import Path

from grader.classroom import preview
from grader.classroom.decisions import load_decisions
from grader.classroom.downloads import HandIn
from grader.classroom.examining import Examiner
from grader.classroom.folder import GradedFolder
from grader.classroom.model import Course, Record, Student
from grader.classroom.run import Request, fresh_records, needing_grading, open_class
from grader.classroom.settling import Settler
from grader.cli.class_common import as_json, jobs_from, locked, publish_and_tell, tell_changes, wrapped
from grader.cli.common import assignment_from, assignment_options, give_json, say
from grader.cli.progress import showing_progress
from grader.errors import GraderError
from grader.grading import Options
from grader.in_words import counted
from grader.results import FORMAT
from grader.terminal.probing import best_sandbox


def run(arguments: Namespace) -> int:
    request = _request(arguments)
    folder = request.folder
    load_decisions(folder.decisions)  # a slip in it should not show only after all the grading
    with open_class(request) as (course, hand_ins):
        if arguments.dry_run:
            return _preview(arguments, request, _carried_over(course, folder), hand_ins)
        with locked(folder):
            tell_changes(arguments, folder.course(), course)
            course = _carried_over(course, folder)
            folder.save_course(course)
            to_grade = needing_grading(hand_ins, course, folder)
            with showing_progress() as progress:
                fresh = fresh_records(to_grade, request.examiner, jobs_from(arguments), progress)
                for student, record in fresh:
                    folder.save_record(student, record)
            if unchanged := len(hand_ins) - len(to_grade):
                say(arguments, f"Graded {len(to_grade)} anew; {unchanged} needed no replay.")
            published = publish_and_tell(arguments, folder, course)
    give_json(arguments, as_json(published) | {"regraded": [hand_in.student.id for hand_in in to_grade]})
    statuses = {row.status for row in published.rows}
    if "grader fault" in statuses and statuses.isdisjoint(("graded", "in review")):
        raise GraderError("No submission could be graded. Mend the cause that is listed, and run this again.")
    return 0


def _request(arguments: Namespace) -> Request:
    assignment, path, output = assignment_from(arguments), Path(arguments.path), Path(arguments.output)
    if path.resolve() == output.resolve() or path.resolve().is_relative_to(output.resolve() / "students"):
        raise GraderError(f"The results need a folder of their own, such as -o {output / 'graded'}.")
    if not best_sandbox(arguments.require_sandbox).is_sandbox:
        note = "No sandbox works here, so programs ran with resource limits only. See 'grader doctor'."
        assignment = replace(assignment, notes=(*assignment.notes, note))
    # A student whose file has another name is still graded.
    assignment = replace(assignment, source=arguments.source or assignment.source)
    options = Options(seed=arguments.seed, program_only=arguments.program_only)
    shown = arguments.assignment and assignment.name  # as the student's copy knows it
    return Request(
        Examiner(assignment, options, path),
        GradedFolder(output),
        arguments.platform,
        Path(arguments.roster) if arguments.roster else None,
        arguments.column,
        arguments.shard,
        tuple(assignment_options(shown, arguments.set)),
    )


def _carried_over(course: Course, folder: GradedFolder) -> Course:
    if (earlier := folder.course()) is None:
        return course
    if earlier.shard and course.shard and earlier.shard.index != course.shard.index:
        raise GraderError(f"{folder.path} holds shard {earlier.shard}. Give each shard a folder of its own.")
    return replace(course, first_seen=Settler(earlier, load_decisions(folder.decisions)).first_seen)


def _preview(arguments: Namespace, request: Request, course: Course, hand_ins: list[HandIn]) -> int:
    folder = request.folder
    settler = Settler(course, load_decisions(folder.decisions))

    def move_of(student: Student, record: Record) -> preview.Move | None:
        return preview.move_of(folder, settler.row(student, record), record)

    to_grade = needing_grading(hand_ins, course, folder)
    with showing_progress() as progress:
        fresh = fresh_records(to_grade, request.examiner, jobs_from(arguments), progress)
        moved = {student.id: move_of(student, record) for student, record in fresh}
    for student in course.students:
        if student.id not in moved:
            moved[student.id] = move_of(student, folder.finished_record(student, course))
    moves = [move for student in course.students if (move := moved[student.id])]
    moves += preview.departures(folder, course.students)
    for move in moves:
        who = move.id if move.name in move.id else f"{move.id} ({move.name})"
        say(
            arguments, wrapped(f"{who}: {_score(move.before)} to {_score(move.after)}: {', '.join(move.why)}")
        )
        for check in move.checks:
            say(arguments, wrapped(check, "    "))
    say(arguments, f"{counted(len(moves), 'score')} would move. Nothing was written.")
    give_json(arguments, {"format": FORMAT, "moves": list(map(asdict, moves))})
    return 0


def _score(totals: dict[str, float] | None) -> str:
    if totals is None:
        return "no grade"
    pending = f" ({totals['pending']:g} pending)" if totals["pending"] else ""
    return f"{totals['score']:g}/{totals['max_score']:g}{pending}"
