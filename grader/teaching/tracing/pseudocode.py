"""Tracing pseudocode: the recorder runs in place of the script that starts the interpreter."""

import json
from dataclasses import replace

from grader.languages.program import Program
from grader.languages.source_text import code_only
from grader.teaching.tracing.recording import with_recorders

_SCRIPT = "pseudocode_recorder.py"


def traceable(program: Program, max_steps: int) -> Program:
    ((file, text),) = program.sources.items()
    lines = code_only(file, text, keep_strings=True).split("\n")
    given = json.dumps({"path": str(program.folder / file), "file": file, "lines": lines})
    program, folder = with_recorders(program, [_SCRIPT], max_steps, {"program.json": given})
    command = list(program.executable.command)
    command[command.index(str(program.folder / ".boot.py")) + 1] = str(folder / _SCRIPT)
    return replace(program, executable=replace(program.executable, command=command))
