"""An interpreter that has already started, and forks a fresh copy of itself for each run.

The server never runs the program. It forks through the launcher, loaded as a library, and only the confined
child that comes back from that call does. The server gets the library's path as its last argument and a
socket as its standard streams. It says "ready"; then each request is a marshalled (folder, variables that
differ from the server's own, launcher options) with the terminal and the report pipe attached, and each
answer is a process id. When the requests end, it reaps its copies and exits.
"""

from __future__ import annotations

import marshal
import os
import socket
import subprocess
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from grader.terminal.launcher import built_launcher
from grader.terminal.sandbox import Job, Sandbox

_REPORT_FD = 3  # where a copy keeps the report pipe
_PORTABLE_MARSHAL = 2
_SECONDS_TO_REAP = 2


class ForkServer:
    def __init__(self, job: Job, sandbox: Sandbox, folder: Path, library: Path) -> None:
        self._sandbox = sandbox
        self._environment = job.whole_environment()
        self._socket, theirs = socket.socketpair()
        with theirs:
            self._server = subprocess.Popen(
                [*job.fork_server, str(library)],
                stdin=theirs.fileno(),
                stdout=theirs.fileno(),  # copies keep the streams, which like a terminal's must not seek
                stderr=theirs.fileno(),
                cwd=folder,
                env=self._environment,
                start_new_session=True,
            )

    @classmethod
    def start(
        cls, job: Job, sandbox: Sandbox, folder: Path, meanwhile: Callable[[], object]
    ) -> ForkServer | None:
        """None where one cannot work; each run then starts its own interpreter."""
        can_fork = sandbox.launcher and sandbox.level != "bubblewrap"
        library = built_launcher(as_library=True) if can_fork else None
        if library is None:
            return None
        server = cls(job, sandbox, folder, library)
        meanwhile()
        if server._socket.recv(16) == b"ready":  # and no warning, which each run would have to show
            return server
        server.close()
        return None

    def spawn(self, job: Job, terminal_fd: int, report_fd: int) -> int:
        variables = dict(job.whole_environment().items() - self._environment.items())
        options = "\0".join([*self._sandbox.launcher_options(job, _REPORT_FD), ""])
        request = (os.fsencode(job.scratch), variables, os.fsencode(options))
        data = marshal.dumps(request, _PORTABLE_MARSHAL)
        socket.send_fds(self._socket, [len(data).to_bytes(4, "big")], [terminal_fd, report_fd])
        self._socket.sendall(data)
        if not (answer := self._socket.recv(16)).isdigit():
            raise ConnectionError("its fork server has ended")
        return int(answer)

    def close(self) -> None:
        with suppress(OSError), self._socket:
            self._socket.shutdown(socket.SHUT_WR)
            self._socket.settimeout(_SECONDS_TO_REAP)
            self._socket.recv(16)  # until the server has ended
        self._server.kill()
        self._server.wait()
