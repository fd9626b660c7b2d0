"""Arguments in, exit status out. Each command's module is imported only when that command runs."""

from __future__ import annotations

import gc
import io
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module

from grader.cli.arguments import build_parser
from grader.errors import GraderError
from grader.render.github import in_actions, inert_streams

COULD_NOT_DO_IT = 2
_ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000  # imports and fonts make many objects, and little garbage
_SECONDS_BETWEEN_THREADS = 0.0005  # a program's reply must not wait for a thread that is importing
_KILLED_BY = 128  # plus the signal's number, as in a shell


def main(argv: Sequence[str] | None = None) -> int:
    arguments = build_parser().parse_args(argv)
    if os.name == "nt":
        return _refuse("The grader needs a Unix terminal. On Windows, run it inside WSL (wsl --install).")
    if argv is None and sys.getfilesystemencoding() != "utf-8":
        _start_again_in_utf8()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # any locale can show any student's text
    if not in_actions():
        return _run(arguments)
    with inert_streams():
        return _run(arguments)


def _start_again_in_utf8() -> None:
    """Under an older locale, Python cannot name a file after a student in another script."""
    environment = {"PYTHONIOENCODING": sys.stdout.encoding, **os.environ}
    os.execve(sys.executable, [sys.executable, "-X", "utf8", "-m", "grader", *sys.argv[1:]], environment)


def _run(arguments: Namespace) -> int:
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, _unwind)
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)  # if a parent left it ignored, no child can be waited for
    sys.setswitchinterval(_SECONDS_BETWEEN_THREADS)
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    try:
        status: int = import_module(f"grader.cli.{arguments.command}").run(arguments)
        sys.stdout.flush()
        gc.freeze()  # spares the collections that Python makes as it exits
    except GraderError as error:
        return _refuse(str(error))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains as it exits
        return _KILLED_BY + signal.SIGPIPE
    except OSError as error:
        return _refuse(f"This machine refused something that the grader needs: {error}")
    except Exception as error:
        if os.environ.get("GRADER_DEBUG"):
            raise
        return _refuse(
            f"The grader itself failed ({type(error).__name__}: {error}). That is no fault of the "
            "submission. Run it again with GRADER_DEBUG=1, and report what that prints."
        )
    return status


def _unwind(number: int, _frame: object) -> None:
    """Leave through every `finally`, so that children and temporary files go too."""
    for other in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):  # a second signal must not cut that short
        signal.signal(other, signal.SIG_IGN)
    raise SystemExit(_KILLED_BY + number)


def _refuse(message: str) -> int:
    from grader.files.escapes import printable

    print(f"grader: {printable(message)}", file=sys.stderr)
    return COULD_NOT_DO_IT
