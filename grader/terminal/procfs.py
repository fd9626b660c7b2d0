"""What Linux's /proc says about a tree of processes."""

import os
import struct
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

_CALLS_BY_MACHINE = {
    "x86_64": {0: "read", 19: "read", 23: "select", 270: "select", 7: "poll", 271: "poll"},
    "aarch64": {63: "read", 65: "read", 72: "select", 73: "poll"},
}
_CALLS = _CALLS_BY_MACHINE.get(os.uname().machine, {})
_CONTROLLING_TERMINAL = os.makedev(5, 0)  # /dev/tty
_MOST_FDS = 64


class Usage(NamedTuple):
    processes: int
    cpu_seconds: float
    memory_bytes: int
    is_runnable: bool


def can_watch(root: int) -> bool:
    """Whether this system shows what `root`'s descendants are blocked on."""
    try:
        found = list(threads(root))
        children(root)  # some kernels cannot list them
        return bool(_CALLS and found and all(_read(f"{thread}/syscall") for thread in found))
    except OSError:
        return False


def children(pid: int) -> list[int]:
    """Those that its first thread started."""
    return list(map(int, _read(f"/proc/{pid}/task/{pid}/children").split()))


def threads(root: int) -> Iterator[str]:
    """The /proc folder of each thread of `root` and of its descendants."""
    for _, folders in _tree(root):
        yield from folders


def is_reading(thread: str, terminal: int) -> bool:
    """Whether the thread is asleep in a read of the terminal with this device number."""
    try:
        call = _read(f"{thread}/syscall")
        devices = (os.stat(f"{thread}/fd/{fd}").st_rdev for fd in _awaited_fds(thread, call))  # noqa: PTH116
        return (
            any(device in (terminal, _CONTROLLING_TERMINAL) for device in devices)
            and _status(thread)[0] == b"S"
            and _read(f"{thread}/syscall") == call
        )
    except (OSError, ValueError, IndexError, OverflowError, struct.error):
        return False  # it is running, or it ended while we looked


def usage(root: int, most_processes: int) -> Usage:
    """What the tree uses, counting no further than one process too many."""
    processes = ticks = pages = 0
    is_runnable = False
    for pid, folders in _tree(root):
        processes += 1
        if processes > most_processes:
            break
        with suppress(OSError, IndexError):
            fields = _status(f"/proc/{pid}")
            ticks += sum(map(int, fields[11:15]))  # its own time, and that of children it has reaped
            pages += int(fields[21])
            is_runnable = is_runnable or any(_status(folder)[0] in b"RD" for folder in folders)
    return Usage(processes, ticks / os.sysconf("SC_CLK_TCK"), pages * os.sysconf("SC_PAGE_SIZE"), is_runnable)


def _tree(root: int) -> Iterator[tuple[int, list[str]]]:
    pids = [root]
    for pid in pids:
        with suppress(OSError):
            folders = [f"/proc/{pid}/task/{tid}" for tid in os.listdir(f"/proc/{pid}/task")]  # noqa: PTH208
            yield pid, folders
            for folder in folders:
                pids += map(int, _read(f"{folder}/children").split())


def _awaited_fds(thread: str, call: bytes) -> list[int]:
    number, *arguments = call.split()
    kind = _CALLS.get(int(number))
    if kind is None:
        return []
    first, second = int(arguments[0], 16), int(arguments[1], 16)
    if kind == "read":
        return [first]
    if kind == "select":
        (bits,) = struct.unpack("Q", _read(f"{thread}/mem", 8, second))
        return [fd for fd in range(min(first, _MOST_FDS)) if bits >> fd & 1]
    entries = _read(f"{thread}/mem", 8 * min(second, _MOST_FDS), first)
    return [fd for fd, events, _ in struct.iter_unpack("ihh", entries) if fd >= 0 and events & 1]


def _status(folder: str) -> list[bytes]:
    """The fields of `stat` that follow the program's name, which may itself hold spaces."""
    return _read(f"{folder}/stat").rpartition(b")")[2].split()


def _read(path: str, size: int = 4096, offset: int = 0) -> bytes:
    fd = os.open(path, os.O_RDONLY)  # several times quicker than open(), and this is the hot loop
    try:
        return os.pread(fd, size, offset)
    finally:
        os.close(fd)
