"""Running a file on the terminal, in the submission's own process."""

import sys

from .errors import PseudocodeError
from .interpreter import Host, run
from .parser import parse


class Console(Host):
    def read_line(self) -> str | None:
        sys.stdout.flush()
        line = sys.stdin.readline()
        return line.rstrip("\n") if line else None

    def write_line(self, text: str) -> None:
        sys.stdout.write(f"{text}\n")


def main(path: str, host: Host | None = None) -> None:
    host = host or Console()
    with open(path, encoding="utf-8") as file:
        source = file.read()
    try:
        run(parse(source), host)
    except PseudocodeError as error:
        host.write_line(f"Pseudocode error: {error}")
        sys.exit(1)
