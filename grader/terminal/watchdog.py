"""Noticing a program that runs away while it should be answering."""

import os
import time
from contextlib import suppress
from pathlib import Path

from grader.terminal import procfs
from grader.terminal.limits import Ending, Limits

_LOOK_EVERY_SECONDS = 0.02
_MOST_FILES = 1000
_SUPERVISORS = 2  # the launcher and bubblewrap


class Watchdog:
    """Watches one reply. It counts CPU time and time spent asleep, which a busy machine does not stretch."""

    def __init__(self, pid: int | None, scratch: Path, limits: Limits) -> None:
        self._pid = pid  # None where /proc cannot be used
        self._scratch = scratch
        self._limits = limits
        self._started = self._last_look = time.monotonic()
        self._first_cpu: float | None = None
        self._last_cpu = self._idle = 0.0

    def trouble(self) -> Ending | None:
        now = time.monotonic()
        if now - self._last_look < _LOOK_EVERY_SECONDS:
            return None
        self._last_look = now
        if now - self._started > self._limits.wall_seconds:
            return Ending("timeout")
        if self._scratch_is_overfull():
            return Ending("file")
        return self._overuse(self._pid) if self._pid else None

    def _overuse(self, pid: int) -> Ending | None:
        limits = self._limits
        usage = procfs.usage(pid, limits.processes + _SUPERVISORS)
        if usage.processes > limits.processes + _SUPERVISORS:
            return Ending("forks")
        if usage.memory_bytes > 2 * limits.memory_bytes:  # shared and forked memory escape the kernel's limit
            return Ending("memory")
        if self._first_cpu is None:
            self._first_cpu = usage.cpu_seconds
        if usage.cpu_seconds - self._first_cpu > limits.cpu_seconds:
            return Ending("spin")
        if not usage.is_runnable and usage.cpu_seconds == self._last_cpu:
            self._idle += _LOOK_EVERY_SECONDS
        self._last_cpu = usage.cpu_seconds
        return Ending("stall") if self._idle > limits.idle_seconds else None

    def _scratch_is_overfull(self) -> bool:
        entries = size = 0
        for folder, subfolders, names in os.walk(self._scratch):
            entries += len(subfolders) + len(names)
            if entries > _MOST_FILES:
                return True
            with suppress(OSError):
                size += sum(Path(folder, name).lstat().st_size for name in names)
        return size > 4 * self._limits.file_bytes
