"""Tracing C: a marked build of the program, with gdb attached to it."""

import json
import shutil
import sys
from dataclasses import replace
from pathlib import Path

from grader.assignment import Assignment
from grader.errors import GraderError
from grader.languages import building
from grader.languages.base import BuildError, installation_of
from grader.languages.program import Program
from grader.submission import Submission
from grader.teaching.tracing.c_marks import Site, marked
from grader.teaching.tracing.recording import with_recorders

GDB_FAILED = (
    "gdb could not attach to the program, so C cannot be traced here. It needs a gdb with Python "
    "(on Debian, gdb and not gdb-minimal), /proc, and a system that allows ptrace."
)
_SCRIPTS = ("c_recorder.py", "c_values.py")
# Nothing of the user's or the program's is loaded or fetched. A gdb that lacks a setting goes on.
_SETTINGS = (
    *("set auto-load off", "set debuginfod enabled off", "set auto-solib-add off"),
    *("set debug-file-directory", "set may-call-functions off", "maint set worker-threads 0"),
    "set breakpoint always-inserted on",
)
_GDB_SECONDS, _GDB_SECONDS_PER_STEP = 1, 0.008


def traceable(program: Program, submission: Submission, assignment: Assignment, max_steps: int) -> Program:
    gdb = _find_gdb(program)
    sites: list[Site] = []
    files = {name: marked(name, text, sites).encode() for name, text in program.sources.items()}
    flags = {"c": (*assignment.flags.get("c", ()), "-g", "-O0", "-w")}
    main = next(iter(program.sources))
    try:
        program = building.build(
            replace(submission, files={**submission.files, **files}),
            main,
            replace(assignment, flags=flags),
            program.workspace,
        )
    except BuildError:
        raise GraderError(
            f"{main} builds, but cannot be traced: a macro or an #if hides where its statements end."
        ) from None
    program, folder = with_recorders(program, _SCRIPTS, max_steps, {"sites.json": json.dumps(sites)})
    settings = (word for setting in _SETTINGS for word in ("-iex", setting))
    start = f"python import sys; sys.path.insert(0, {str(folder)!r}); import c_recorder; c_recorder.main()"
    own_files = (*installation_of(str(gdb)), *gdb.parent.parent.glob("share/gdb"))
    executable = replace(
        program.executable,
        debugger=(str(gdb), "-nx", "-batch", *settings, "-ex", start),
        toolchain=(*program.executable.toolchain, *own_files),
    )
    limits = program.language.limits
    limits = replace(
        limits, cpu_seconds=limits.cpu_seconds + _GDB_SECONDS + _GDB_SECONDS_PER_STEP * max_steps
    )
    return replace(program, executable=executable, language=replace(program.language, limits=limits))


def _find_gdb(program: Program) -> Path:
    if not sys.platform.startswith("linux") or not program.workspace.sandbox.launcher:
        raise GraderError("C can be traced only on Linux, with gdb. Python and pseudocode need neither.")
    if not (gdb := shutil.which("gdb")):
        raise GraderError(
            "Tracing C needs gdb, which is not installed here. Install it (on Debian: apt install gdb)."
        )
    return Path(gdb).resolve()
