"""Telling GitHub Actions a result."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TextIO

from grader.render.annotations import annotations
from grader.render.markdown import markdown_report
from grader.results import Result


def annotate(result: Result, locate: Callable[[str], str | None], stream: TextIO) -> None:
    for command in annotations(result, locate):
        print(command, file=getattr(stream, "unfiltered", stream), flush=True)


def append_summary(result: Result, play_command: str) -> None:
    if not (name := os.environ.get("GITHUB_STEP_SUMMARY")):
        return
    try:
        with Path(name).open("a", encoding="utf-8") as summary:
            summary.write(markdown_report(result, play_command))
    except OSError as error:  # as in a container that cannot reach the runner's files; the grade stands
        print(f"grader: the job summary was not written: {error.strerror}.", file=sys.stderr)
