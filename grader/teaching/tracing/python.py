"""Tracing Python: the recorder runs in place of the boot script, and then runs that."""

from dataclasses import replace

from grader.languages.program import Program
from grader.teaching.tracing.recording import with_recorders

_SCRIPTS = ("python_recorder.py", "python_marks.py", "python_values.py")


def traceable(program: Program, max_steps: int) -> Program:
    program, folder = with_recorders(program, _SCRIPTS, max_steps)
    command = list(program.executable.command)
    command.insert(command.index(str(program.folder / ".boot.py")), str(folder / _SCRIPTS[0]))
    return replace(program, executable=replace(program.executable, command=command))
