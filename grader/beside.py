"""Doing one thing while grading does another. concurrent.futures is slow to import."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Thread
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Outcome = TypeVar("Outcome")


@contextmanager
def in_a_thread(work: Callable[[], Outcome]) -> Iterator[Callable[[], Outcome]]:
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


@contextmanager
def in_a_fork(make: Callable[[], Callable[Arguments, Outcome]]) -> Iterator[Callable[Arguments, Outcome]]:
    """Makes a function on another core, and gives one that calls it there, once.

    On a later call, or if the copy fails or is gone, the work is done here, where an error can be raised.
    """
    import pickle
    import socket

    ours, theirs = socket.socketpair()
    copy = os.fork()
    if copy == 0:
        try:
            ours.close()
            work = make()
            args, kwargs = pickle.load(theirs.makefile("rb"))
            theirs.sendall(pickle.dumps(work(*args, **kwargs)))
        finally:
            os._exit(0)

    def call(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Outcome:
        with suppress(OSError, EOFError, pickle.UnpicklingError), ours.makefile("rb") as answer:
            ours.sendall(pickle.dumps((args, kwargs)))
            outcome: Outcome = pickle.load(answer)
            return outcome
        return make()(*args, **kwargs)

    try:
        theirs.close()
        yield call
    finally:
        ours.close()
        os.kill(copy, signal.SIGKILL)
        os.waitpid(copy, 0)
