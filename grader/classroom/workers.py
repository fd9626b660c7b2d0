"""Work spread over processes. One that dies or hangs costs its own task, and no other.

Workers write nothing, so those of a killed run cannot disturb the next.
"""

import multiprocessing
import os
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from typing import Any, Generic, TypeVar

from grader.errors import GraderError

Key = TypeVar("Key")
Task = TypeVar("Task")
Outcome = TypeVar("Outcome")

MOST_SECONDS = 1200  # for one task; a program has far tighter limits of its own
_SECONDS_TO_CLEAN_UP = 15


@dataclass(frozen=True)
class Fault:
    message: str


def all_cores() -> int:
    """Those that this process may use: a cluster's scheduler hands out only some."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_parallel(
    work: Callable[[Task], Outcome], tasks: Iterable[tuple[Key, Task]], jobs: int
) -> Iterator[tuple[Key, Outcome | Fault]]:
    """Outcomes as they come. A task is taken only when a worker is free, so few are in memory at once."""
    workers: list[_Worker[Key]] = []
    waiting = iter(tasks)
    try:
        while True:
            while sum(worker.is_busy for worker in workers) < jobs and (task := next(waiting, None)):
                if all(worker.is_busy for worker in workers):
                    workers.append(_Worker(work, [other.line for other in workers]))
                next(worker for worker in workers if not worker.is_busy).start(*task)
            if not (busy := [worker for worker in workers if worker.is_busy]):
                return
            ready = wait([worker.line for worker in busy], timeout=1)
            for worker in busy:
                if worker.line in ready or worker.is_overdue:
                    yield worker.key, worker.finish()
            workers = [worker for worker in workers if not worker.line.closed]
    finally:
        for worker in workers:
            worker.stop()


class _Worker(Generic[Key]):
    key: Key

    def __init__(self, work: Callable[[Any], object], others: list[Connection]) -> None:
        self.is_busy = False
        self._started = 0.0
        # A fork starts with the modules and fonts that are already loaded.
        context = multiprocessing.get_context("fork")
        self.line, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(work, theirs, [self.line, *others]), daemon=True)
        self._process.start()
        theirs.close()

    @property
    def is_overdue(self) -> bool:
        return time.monotonic() - self._started > MOST_SECONDS

    def start(self, key: Key, task: object) -> None:
        self.key, self.is_busy, self._started = key, True, time.monotonic()
        with suppress(OSError):  # finish() finds that it has died
            self.line.send(task)

    def finish(self) -> Any:
        self.is_busy = False
        with suppress(EOFError, OSError):
            if self.line.poll():
                return self.line.recv()
        what = f"ran for over {MOST_SECONDS // 60} minutes" if self.is_overdue else "died"
        self.stop()
        return Fault(f"The process that was grading this {what}.")

    def stop(self) -> None:
        self.line.close()
        self._process.terminate()
        self._process.join(_SECONDS_TO_CLEAN_UP)
        self._process.kill()
        self._process.join()


def _serve(work: Callable[[Any], object], line: Connection, parents_ends: list[Connection]) -> None:
    for end in parents_ends:  # or the parent's death would go unnoticed
        end.close()
    with suppress(EOFError, OSError):
        while True:
            line.send(_attempt(work, line.recv()))


def _attempt(work: Callable[[Any], object], task: object) -> object:
    try:
        return work(task)
    except GraderError as error:
        return Fault(str(error))
    except Exception as error:
        if os.environ.get("GRADER_DEBUG"):
            raise
        return Fault(f"The grader itself failed ({type(error).__name__}: {error}).")
