"""How far a long job has come: a bar on a terminal, and plain lines anywhere else."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from grader.classroom.model import Progress

_LINES_FOR_A_STAGE = 10


@contextmanager
def showing_progress() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield _Lines()
        return
    from rich import console, progress

    columns = (
        *(progress.TextColumn("{task.description:<16}"), progress.BarColumn(), progress.MofNCompleteColumn()),
        *(progress.TimeRemainingColumn(), progress.TextColumn("left")),
    )
    # No thread may refresh it, as workers are forked meanwhile.
    bars = progress.Progress(
        *columns, console=console.Console(stderr=True), auto_refresh=False, transient=True
    )
    tasks: dict[str, progress.TaskID] = {}

    def show(stage: str, done: int, total: int) -> None:
        if stage not in tasks:
            tasks[stage] = bars.add_task(stage, total=total)
        bars.update(tasks[stage], completed=done, refresh=True)

    with bars:
        yield show


class _Lines:
    def __init__(self) -> None:
        self._started: dict[str, float] = {}
        self._said: set[tuple[str, int]] = set()

    def __call__(self, stage: str, done: int, total: int) -> None:
        started = self._started.setdefault(stage, time.monotonic())
        step = done * _LINES_FOR_A_STAGE // total
        if step and (stage, step) not in self._said:
            self._said.add((stage, step))
            left = timedelta(seconds=round((time.monotonic() - started) * (total - done) / done))
            print(f"{stage}: {done} of {total}, {left} left", file=sys.stderr, flush=True)
