"""Doing one thing in a thread while grading waits on a program. concurrent.futures is slow to import."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Thread
from typing import TypeVar

Outcome = TypeVar("Outcome")


@contextmanager
def beside(work: Callable[[], Outcome]) -> Iterator[Callable[[], Outcome]]:
    """Gives a function that waits for the outcome, and raises what the work raised."""
    outcomes: list[Outcome] = []
    errors: list[Exception] = []

    def run() -> None:
        try:
            outcomes.append(work())
        except Exception as error:
            errors.append(error)

    def outcome() -> Outcome:
        thread.join()
        if errors:
            raise errors[0]
        return outcomes[0]

    thread = Thread(target=run)
    thread.start()
    try:
        yield outcome
    finally:
        thread.join()
