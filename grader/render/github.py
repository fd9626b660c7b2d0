"""GitHub Actions obeys commands that it finds in a job's output. A student's text must hold none.

Every command imports this, so it imports nothing heavy.
"""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TextIO

_UNSEEN = r"[^\w -~\r\n]*"  # marks of no width, which a comparison may pass over
_ALL_BUT_THE_LAST_SIGN = rf"(?m)(?:^|\r)[^\w!-~\r\n]*:{_UNSEEN}(?=:)|#{_UNSEEN}#{_UNSEEN}(?=\[)"
_IN_A_MESSAGE = {ord("%"): "%25", ord("\r"): "%0D", ord("\n"): "%0A"}
_IN_A_PROPERTY = {**_IN_A_MESSAGE, ord(":"): "%3A", ord(","): "%2C"}


def in_actions() -> bool:
    return os.environ.get("GITHUB_ACTIONS", "").lower() not in ("", "false")


def inert(text: str) -> str:
    """Under Actions, a space breaks each "::" that starts a line, and each "##["."""
    return re.sub(_ALL_BUT_THE_LAST_SIGN, r"\g<0> ", text) if in_actions() else text


def workflow_command(name: str, properties: Mapping[str, object], message: str) -> str:
    given = (f"{key}={inert(str(value)).translate(_IN_A_PROPERTY)}" for key, value in properties.items())
    return f"::{name} {','.join(given)}::{inert(message).translate(_IN_A_MESSAGE)}"


class InertStream:
    """Makes all that is written inert, even a command that comes in pieces."""

    def __init__(self, stream: TextIO) -> None:
        self.unfiltered = stream
        self._open_line = ""

    def write(self, text: str) -> int:
        whole = inert(self._open_line + text)
        self.unfiltered.write(whole[len(self._open_line) :])
        self._open_line = whole.rpartition("\n")[2]
        return len(text)

    def __getattr__(self, name: str) -> object:
        return getattr(self.unfiltered, name)


@contextmanager
def inert_streams() -> Iterator[None]:
    before = sys.stdout, sys.stderr
    sys.stdout, sys.stderr = map(InertStream, before)
    try:
        yield
    finally:
        sys.stdout, sys.stderr = before
