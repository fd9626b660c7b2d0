"""Starting a job under the launcher, learning how it ended, and stopping it."""

import fcntl
import os
import resource
import select
import signal
import subprocess
import termios
from collections.abc import Callable
from contextlib import suppress

from grader.errors import GraderError
from grader.terminal import procfs
from grader.terminal.fork_server import ForkServer
from grader.terminal.limits import Ending
from grader.terminal.sandbox import Job, Sandbox

_NEARLY_ALL = 0.75
_SECONDS_TO_CLEAN_UP = 10


class LaunchError(GraderError):
    """The program never started, through no fault of its own."""


class Process:
    def __init__(self, job: Job, sandbox: Sandbox, terminal_fd: int, server: ForkServer | None) -> None:
        self._job = job
        self._sandbox = sandbox
        self._child: subprocess.Popen[bytes] | None = None  # None when the fork server is its parent
        self.report_fd, report_end = os.pipe()  # readable once the program has ended
        os.set_blocking(self.report_fd, False)
        try:
            self.pid = (
                server.spawn(job, terminal_fd, report_end) if server else self._spawn(terminal_fd, report_end)
            )
        except (OSError, subprocess.SubprocessError) as error:
            os.close(self.report_fd)
            raise LaunchError(f"Cannot start {job.command[0]}: {error}. Run 'grader doctor'.") from None
        finally:
            os.close(report_end)

    def _spawn(self, terminal_fd: int, report_end: int) -> int:
        self._child = subprocess.Popen(
            self._sandbox.command(self._job, report_end),
            stdin=terminal_fd,
            stdout=terminal_fd,
            stderr=terminal_fd,
            cwd=self._job.scratch,
            env=self._job.whole_environment(),
            pass_fds=[report_end],
            start_new_session=True,
            # This costs a full fork of the grader, so it is only for machines with no launcher.
            preexec_fn=None if self._sandbox.launcher else self._stand_in_for_launcher,
        )
        return self._child.pid

    def ending(self) -> Ending | None:
        """How the program ended; None while it runs."""
        if self._child and not self._sandbox.launcher:
            return None if self._child.poll() is None else self._ending_by_status(self._child.returncode)
        try:
            kind, _, rest = os.read(self.report_fd, 4096).decode(errors="replace").partition(" ")
        except BlockingIOError:
            return None
        if kind == "fault":
            raise LaunchError(f"Cannot start the program ({rest.splitlines()[0]}). Run 'grader doctor'.")
        if not kind and self._sandbox.is_sandbox:
            raise LaunchError(f"{self._sandbox.level} could not start the program. Run 'grader doctor'.")
        if not kind:  # the program killed its launcher, which only bare limits allow
            return Ending("signal", signal.SIGKILL)
        number, peak_kilobytes = map(int, rest.split())
        if number and peak_kilobytes * 1024 > _NEARLY_ALL * self._job.limits.memory_bytes:
            return Ending("memory")
        return _ending_by_signal(number) if kind == "signal" else Ending("exit", number)

    def stop(self) -> None:
        """End the program and all that it started."""
        if self._child and self._sandbox.level == "bubblewrap":
            _end_namespace(self._child)
        elif self._sandbox.launcher:
            self._signal_and_wait(os.kill, signal.SIGTERM)  # it cleans up when asked
        self._signal_and_wait(os.killpg, signal.SIGKILL)
        if self._child:
            self._child.wait()
        os.close(self.report_fd)

    def _signal_and_wait(self, send: Callable[[int, int], None], number: int) -> None:
        with suppress(ProcessLookupError, PermissionError):
            send(self.pid, number)
        select.select([self.report_fd], [], [], _SECONDS_TO_CLEAN_UP)

    def _ending_by_status(self, status: int) -> Ending:
        if self._sandbox.level == "bubblewrap" and status - 128 in signal.valid_signals():
            status = 128 - status
        return _ending_by_signal(-status) if status < 0 else Ending("exit", status)

    def _stand_in_for_launcher(self) -> None:
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)
        limits = self._job.limits
        cpu = self._sandbox.cpu_limit(limits)
        for name, soft, hard in (
            (resource.RLIMIT_CORE, 0, 0),
            (resource.RLIMIT_CPU, cpu, cpu + 1),
            (resource.RLIMIT_DATA, limits.memory_bytes, limits.memory_bytes),
            (resource.RLIMIT_FSIZE, limits.file_bytes, limits.file_bytes),
        ):
            with suppress(ValueError, OSError):
                resource.setrlimit(name, (soft, hard))
        if self._sandbox.level == "limits" and (user := self._sandbox.user_for(self._job)):
            os.setgroups([])
            os.setgid(user)
            os.setuid(user)


def _end_namespace(bubblewrap: subprocess.Popen[bytes]) -> None:
    """All of it dies with its first process, which bubblewrap must live to reap."""
    with suppress(OSError):
        for first in procfs.children(bubblewrap.pid) if bubblewrap.returncode is None else ():
            os.kill(first, signal.SIGKILL)
            os.waitid(os.P_PID, bubblewrap.pid, os.WEXITED | os.WSTOPPED | os.WNOWAIT)


def _ending_by_signal(number: int) -> Ending:
    by_limit: dict[int, Ending] = {signal.SIGXCPU: Ending("spin"), signal.SIGXFSZ: Ending("file")}
    return by_limit.get(number, Ending("signal", number))
