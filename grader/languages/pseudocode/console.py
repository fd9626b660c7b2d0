"""Running a file on the terminal, in the submission's own process."""

import sys
from functools import cache

from .errors import PseudocodeError
from .interpreter import Host, run
from .parser import parse
from .tree import Block


class Console(Host):
    def read_line(self) -> str | None:
        sys.stdout.flush()
        line = sys.stdin.readline()
        return line.rstrip("\n") if line else None

    def write_line(self, text: str) -> None:
        sys.stdout.write(f"{text}\n")


@cache
def load(path: str) -> Block:
    """A fork server calls this, so that its copies need not parse the file again."""
    with open(path, encoding="utf-8") as file:
        return parse(file.read())


def main(path: str, host: Host | None = None) -> None:
    host = host or Console()
    try:
        run(load(path), host)
    except PseudocodeError as error:
        host.write_line(f"Pseudocode error: {error}")
        sys.exit(1)
