"""A conversation with one program: read until it waits, then type a line."""

from __future__ import annotations

import os
import select
import termios
import time
from contextlib import ExitStack
from typing import NamedTuple

from pexpect.fdpexpect import fdspawn

from grader.terminal import procfs
from grader.terminal.fork_server import ForkServer
from grader.terminal.limits import Ending
from grader.terminal.process import Process
from grader.terminal.sandbox import Job, Sandbox
from grader.terminal.watchdog import Watchdog

# Where /proc cannot be used, each language's helper prints this just before it waits for input.
MARKER = "\x1b_wait\x1b\\"
MARKER_VARIABLE = "GRADER_MARKER"
_QUIET_SECONDS = 0.1
_LONG_QUIET_SECONDS = 2  # when a marker is due, or nothing has been printed yet
_QUIET_BEFORE_SEARCH = 2e-3  # most often the same thread reads again, or the program ends
_SHORTEST_PAUSE, _LONGEST_PAUSE = 50e-6, 10e-3
_FIRST_PAUSE = 4e-3  # output cuts it short, and few programs wait again without printing


class Reply(NamedTuple):
    output: str
    ending: Ending | None  # None while the program waits for input


class Session:
    def __init__(self, job: Job, sandbox: Sandbox, reads_input: bool, server: ForkServer | None) -> None:
        self._job = job
        self._reads_input = reads_input  # a silent compiler must not be taken for a waiting one
        self._detection = sandbox.detection
        self._output = bytearray()
        self._last_output_at = 0.0
        self._reading_thread = ""
        with ExitStack() as stack:
            # The program's end stays open here too: that is how we see whether it has taken our input.
            self._master, self._slave = os.openpty()
            terminal = stack.enter_context(ExitStack())
            terminal.callback(os.close, self._master)
            terminal.callback(os.close, self._slave)
            _pass_bytes_unchanged(self._slave)
            os.set_blocking(self._master, False)
            self._device = os.fstat(self._slave).st_rdev
            self._terminal: fdspawn[bytes] = fdspawn(self._master)
            self._process = Process(job, sandbox, self._slave, server)
            stack.callback(self._process.stop)
            stack.callback(terminal.close)  # first, as macOS keeps a process alive while its output is unread
            self._cleanup = stack.pop_all()
        self.pid = self._process.pid

    def __enter__(self) -> Session:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._cleanup.close()

    def send(self, line: str) -> None:
        self._terminal.sendline(line.encode(errors="replace"))

    def end_input(self) -> None:
        self._terminal.send(termios.tcgetattr(self._slave)[6][termios.VEOF])

    def read(self, is_impatient: bool = False) -> Reply:
        """All that the program prints until it next waits for input, ends, or passes a limit."""
        limits = self._job.limits.impatient() if is_impatient else self._job.limits
        watchdog = Watchdog(self.pid if self._detection == "proc" else None, self._job.scratch, limits)
        self._output.clear()
        self._last_output_at = time.monotonic()
        pause = _FIRST_PAUSE
        while True:
            if select.select([self._master, self._process.report_fd], [], [], pause)[0] and self._drain():
                pause = _SHORTEST_PAUSE
            else:
                pause = min(2 * pause, _LONGEST_PAUSE)
            ending = self._process.ending() or watchdog.trouble()
            if ending or len(self._output) > limits.output_bytes or self._is_waiting():
                break
        self._drain()  # only now is the reply known to be whole
        if len(self._output) > limits.output_bytes:
            ending = Ending("flood")
        return Reply(self._output[: limits.output_bytes].decode(errors="replace").replace(MARKER, ""), ending)

    def _drain(self) -> bool:
        """Read until the kernel has nothing more. Asking how much is pending would miss bytes in transit."""
        before = len(self._output)
        while len(self._output) <= self._job.limits.output_bytes:
            try:
                chunk = os.read(self._master, 65536)
            except OSError:
                break
            if not chunk:
                break
            self._output += chunk
            self._last_output_at = time.monotonic()
        return len(self._output) > before

    def _is_waiting(self) -> bool:
        # This comes first, or a read that has yet to wake for our last line would look like a new one.
        has_input_left = bool(select.select([self._slave], [], [], 0)[0])
        if self._detection == "proc":
            return not has_input_left and self._has_reading_thread()
        if not self._reads_input:
            return False
        if self._detection == "marker" and self._output.endswith(MARKER.encode()):
            return True
        is_due = self._detection == "marker" or not self._output
        return not has_input_left and self._quiet_for() > (_LONG_QUIET_SECONDS if is_due else _QUIET_SECONDS)

    def _quiet_for(self) -> float:
        return time.monotonic() - self._last_output_at

    def _has_reading_thread(self) -> bool:
        if self._reading_thread and procfs.is_reading(self._reading_thread, self._device):
            return True
        if self._reading_thread and self._quiet_for() < _QUIET_BEFORE_SEARCH:
            return False
        for count, thread in enumerate(procfs.threads(self.pid)):
            if procfs.is_reading(thread, self._device):
                self._reading_thread = thread
                return True
            if count > 8 * self._job.limits.processes:  # a fork bomb's tree would never end
                break
        return False


def _pass_bytes_unchanged(terminal_fd: int) -> None:
    """Echo and newline translation off, so that what we read is exactly what the program wrote."""
    settings = termios.tcgetattr(terminal_fd)
    settings[1] &= ~termios.OPOST
    settings[3] &= ~termios.ECHO
    termios.tcsetattr(terminal_fd, termios.TCSANOW, settings)
