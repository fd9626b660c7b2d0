"""What a program may reach, and the command line that holds it to that."""

from __future__ import annotations

import math
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Literal

from grader.errors import IsolationError
from grader.terminal.limits import Limits

Level = Literal["landlock+seccomp", "bubblewrap", "limits"]
Detection = Literal["proc", "marker", "quiet"]

SEARCH_PATH = "/usr/bin:/bin"
_SPARE_TASKS = 512  # threads count too, and a JVM starts dozens
_SYSTEM = tuple(
    Path(path)
    for path in (
        *("/bin", "/lib", "/lib64", "/usr/bin", "/usr/lib", "/usr/lib64", "/usr/libexec", "/usr/include"),
        *("/usr/local/include", "/usr/local/lib", "/usr/share/terminfo", "/usr/share/zoneinfo"),
        *("/etc/ld.so.cache", "/etc/alternatives", "/etc/terminfo", "/nix/store"),
    )
)
_READABLE_KERNEL_FILES = (
    *("/dev/zero", "/dev/random", "/dev/urandom"),
    *("/proc/self", "/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/sys/devices/system/cpu"),
)
_WRITABLE_DEVICES = ("/dev/null", "/dev/tty", "/proc/self/fd/0")


@dataclass(frozen=True)
class Job:
    command: Sequence[str]
    scratch: Path  # the working folder, and the only one that may be written
    readable: tuple[Path, ...] = ()  # beside the system's own programs and libraries
    hidden: tuple[Path, ...] = ()  # unreadable, even inside a readable folder
    environment: Mapping[str, str] = field(default_factory=dict)
    limits: Limits = field(default_factory=Limits)
    fork_server: tuple[str, ...] = ()  # a command whose copies can stand in for `command`; see fork_server.py
    debugger: tuple[str, ...] = ()  # a command that attaches to the program; see launcher_debugger.h

    def whole_environment(self) -> dict[str, str]:
        here = str(self.scratch)
        basics = {"PATH": SEARCH_PATH, "HOME": here, "TMPDIR": here, "TERM": "xterm", "USER": "student"}
        return {**basics, "LANG": "C.UTF-8", "TZ": "UTC", **self.environment}


@dataclass(frozen=True)
class Sandbox:
    level: Level
    detection: Detection = "marker"
    launcher: Path | None = None  # None on a machine with no C compiler
    bubblewrap: str | None = None
    user: int | None = None  # whom root runs programs as
    must_isolate: bool = False  # with no sandbox, run nothing except as that user

    @property
    def is_sandbox(self) -> bool:
        return self.level != "limits"

    def user_for(self, job: Job) -> int | None:
        """None when the job needs an interpreter or a temporary folder that only root can reach."""
        is_reachable = self.level == "bubblewrap" or _anyone_can_reach(job.scratch.parent, job.readable)
        if self.must_isolate and not self.is_sandbox and not (self.user and is_reachable):
            raise IsolationError("No sandbox works here, and the program cannot be run as another user.")
        return self.user if is_reachable else None

    def cpu_limit(self, limits: Limits) -> int:
        """The kernel's limit, for a whole run. With /proc, the watchdog has a tighter one for each reply."""
        return math.ceil(limits.cpu_seconds * (10 if self.detection == "proc" else 1))

    def command(self, job: Job, report_fd: int) -> list[str]:
        outer = self._bubblewrap_command(job) if self.level == "bubblewrap" else []
        inner = [str(self.launcher), *self.launcher_options(job, report_fd)] if self.launcher else []
        return [*outer, *inner, *job.command]

    def launcher_options(self, job: Job, report_fd: int) -> list[str]:
        options: list[tuple[str, object]] = [
            ("report", report_fd),
            ("cpu", self.cpu_limit(job.limits)),
            ("memory", job.limits.memory_bytes),
            ("file", job.limits.file_bytes),
            ("tasks", _SPARE_TASKS),
            ("user", self.user_for(job) or 0),
            *(("debugger", word) for word in job.debugger),
        ]
        words = [str(word) for option in options for word in option]
        if self.level == "landlock+seccomp":
            words += ["confine", "1", *_landlock_options(job.readable, job.hidden), "write", str(job.scratch)]
        return [*words, "--"]

    def _bubblewrap_command(self, job: Job) -> list[str]:
        command = [str(self.bubblewrap), "--die-with-parent", "--proc", "/proc", "--dev", "/dev"]
        command += ["--unshare-pid", "--unshare-net", "--unshare-ipc", "--unshare-uts"]
        command += ["--as-pid-1"] if self.launcher else ["--cap-drop", "ALL"]
        readable = [*_SYSTEM, *job.readable, *filter(None, [self.launcher])]
        # Left to itself, bubblewrap would make these folders private to root.
        for folder in sorted({folder for path in (*readable, job.scratch) for folder in path.parents}):
            command += ["--dir", str(folder)]
        for path in filter(Path.exists, readable):
            command += ["--ro-bind", str(path), str(path)]
        for path in filter(Path.exists, job.hidden):
            if any(folder in path.parents for folder in readable):
                cover = (
                    ["--tmpfs", str(path), "--remount-ro"] if path.is_dir() else ["--ro-bind", "/dev/null"]
                )
                command += [*cover, str(path)]
        scratch = str(job.scratch)
        return [*command, "--bind", scratch, scratch, "--remount-ro", "/", "--remount-ro", "/dev", "--"]


@lru_cache(maxsize=8)
def _landlock_options(readable: tuple[Path, ...], hidden: tuple[Path, ...]) -> list[str]:
    """All that a program may reach, apart from its scratch folder.

    Landlock can only allow, so a folder that holds something hidden is allowed child by child.
    """
    above_hidden = {folder for secret in hidden for folder in secret.parents}

    def rules_for(path: Path) -> Iterator[tuple[str, str]]:
        if path in hidden:
            return
        if path not in above_hidden:
            yield "read", str(path)
            return
        yield "list", str(path)
        for child in path.iterdir():
            if not child.is_symlink():
                yield from rules_for(child)

    paths = dict.fromkeys([*_real_paths(_SYSTEM), *_real_paths(readable)])
    rules = [rule for path in paths for rule in rules_for(path)]
    rules += [("read", path) for path in _READABLE_KERNEL_FILES]
    rules += [("write", path) for path in _WRITABLE_DEVICES]
    return [word for rule in rules for word in rule]


@lru_cache(maxsize=8)
def _real_paths(paths: tuple[Path, ...]) -> list[Path]:
    return [path.resolve() for path in paths if path.exists()]


@lru_cache(maxsize=64)
def _anyone_can_reach(workspace: Path, readable: tuple[Path, ...]) -> bool:
    above = {workspace, *(folder for path in (workspace, *readable) for folder in path.parents)}
    return all(os.path.exists(folder) and folder.stat().st_mode & 0o001 for folder in above)  # noqa: PTH110
