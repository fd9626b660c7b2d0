"""Tracing a small program, for the tests."""

from games import need, write_files

from grader.assignment import load_assignment
from grader.teaching.tracing.desk_check import Request, desk_check


def traced(folder, name, source, *inputs, **options):
    if name.endswith(".c"):
        need("gdb")
    path = write_files(folder, {name: source}) / name
    return desk_check(path, load_assignment("guess-100"), Request(inputs=inputs, **options))


def outline(trace):
    """Each step as its line, then whatever happened there."""
    return [
        (
            step.line,
            *(
                fact
                for fact in (
                    step.changed or None,
                    step.condition,
                    step.output or None,
                    step.input,
                    step.returned,
                )
                if fact is not None
            ),
        )
        for step in trace.steps
    ]


def values_of(trace, name):
    return [step.changed[name] for step in trace.steps if name in step.changed]
