"""Runs pseudocode under the boot script, with a host that prints an event at each step."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from grader.languages.pseudocode import console, values
    from grader.languages.pseudocode.tree import Value
else:
    from pseudocode import console, values

_LONGEST, _MOST_VARIABLES = 80, 60


class Recorder(console.Console):
    def __init__(self, file: str, lines: list[str], max_steps: int) -> None:
        self._file = file
        self._lines = lines
        self._steps_left = max_steps

    def begin(self, line: int, is_loop: bool) -> None:
        if self._steps_left == 0:
            self._send(kind="cut")
        self._steps_left -= 1
        if is_loop:
            self._send(kind="loop", file=self._file, line=line)
        self._send(kind="step", file=self._file, line=line, source=self._lines[line - 1].strip()[:300])

    def turn(self, line: int) -> None:
        self._send(kind="pass", file=self._file, line=line)

    def step(self, line: int, variables: Mapping[str, Value], condition: bool | None) -> None:
        if self._steps_left >= 0:
            texts = {name: _text(value) for name, value in list(variables.items())[:_MOST_VARIABLES]}
            self._send(kind="look" if condition is None else "test", holds=bool(condition), globals=texts)

    def _send(self, **event: object) -> None:
        if self._steps_left >= 0:
            text = json.dumps(event).replace("\x7f", "\\u007f")
            sys.stdout.write(f"\x1b_trace{text}\x1b\\")
            sys.stdout.flush()


def _text(value: Value) -> str:
    if not isinstance(value, str):
        return values.as_text(value)
    return f'"{value}"' if len(value) <= _LONGEST else f'"{value[: _LONGEST // 2]}…{value[-_LONGEST // 2 :]}"'


if __name__ == "__main__":
    given = json.loads(Path(__file__).with_name("program.json").read_text())
    console.main(
        given["path"], Recorder(given["file"], given["lines"], int(os.environ["GRADER_TRACE_STEPS"]))
    )
