"""The fork server for Python submissions. terminal/fork_server.py describes the exchange.

    python -S python_server.py BOOT "MODULES TO PRELOAD" MAIN [SITE_PACKAGES]... LAUNCHER_LIBRARY

It runs under the submission's interpreter, so it imports nothing from the grader.
"""

from __future__ import annotations

import _socket
import atexit
import ctypes
import gc
import marshal
import os
import struct
import sys

SIGTERM = 15  # the signal module is slow to import


def serve(launcher: ctypes.CDLL) -> None:
    """Returns only in a confined copy."""
    grader = _socket.socket(fileno=0)
    grader.send(b"ready")
    copies: list[int] = []
    while True:
        length, attached, _, _ = grader.recvmsg(4, _socket.CMSG_SPACE(8))
        if not length:
            end_all(copies)
        terminal, report = struct.unpack("ii", attached[0][2])
        folder, variables, options = marshal.loads(
            grader.recv(int.from_bytes(length, "big"), _socket.MSG_WAITALL)
        )
        copy = launcher.fork_confined(options, len(options), terminal, report, folder)
        if copy == 0:
            break
        if copy < 0:
            end_all(copies)
        os.close(terminal)
        os.close(report)
        # Copies are reaped only at the end, so an id that the grader holds cannot pass to another process.
        copies.append(copy)
        grader.send(str(copy).encode())

    os.environ.update(variables)
    grader.detach()
    os.closerange(3, max(terminal, report) + 1)  # the program keeps only its standard streams


def end_all(copies: list[int]) -> None:
    """In a container, the first process may never reap the orphans that would be left to it."""
    for copy in copies:
        os.kill(copy, SIGTERM)
        os.waitpid(copy, 0)
    os._exit(0)


def leave_quickly(status: object) -> None:
    """Tearing the interpreter down would take as long as the rest of a play. In any doubt, Python does it."""
    try:
        kinds = set(map(type, gc.get_objects()))  # only of what was made since the freeze
        # Open files and generators have a finalizer too.
        if isinstance(status, int) and not any(hasattr(kind, "__del__") for kind in kinds):
            for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
                stream.flush()  # type: ignore[union-attr]
            os._exit(status)
    except Exception:  # the program may have closed or replaced a stream
        return


def main() -> None:
    _, boot_path, preloaded, program, *site_packages, library = sys.argv
    boot = type(sys)("boot")
    boot.__file__ = boot_path
    with open(boot_path, "rb") as source:
        exec(compile(source.read(), boot_path, "exec"), vars(boot))
    chance = boot.prepare(site_packages)
    for module in preloaded.split():
        __import__(module)
    code = boot.compiled(program)
    for stream in (sys.stdin, sys.stdout, sys.stderr):  # as Python sets them up on a terminal
        stream.reconfigure(line_buffering=not stream.write_through)  # type: ignore[union-attr]
    gc.freeze()  # or each copy would touch, and so duplicate, every page as it exits
    serve(ctypes.CDLL(library))
    status: object = 0
    atexit.register(lambda: leave_quickly(status))  # first in, so it runs last
    try:
        boot.run(chance, program, code)
    except SystemExit as leaving:
        status = 0 if leaving.code is None else leaving.code
        raise
    except BaseException:
        status = None
        raise
    if "threading" not in sys.modules:  # with no thread to wait for, leave before Python frees anything
        atexit._run_exitfuncs()


if __name__ == "__main__":
    main()
