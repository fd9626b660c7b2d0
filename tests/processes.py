"""Finding the processes that a test's own grading started."""

from contextlib import suppress
from pathlib import Path


def running_with(text, as_program=False):
    """The ids of live processes whose command line holds the text, or starts with it."""
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            command = (folder / "cmdline").read_bytes()
            if command.startswith(text.encode()) if as_program else text.encode() in command:
                found.append(int(folder.name))
    return found
