"""Naming files in a message."""

from collections.abc import Iterable

from grader.files.escapes import printable

_MOST_NAMES = 6


def listed(names: Iterable[str]) -> str:
    shown = [printable(name).replace("\n", " ") for name in names]
    if len(shown) > _MOST_NAMES:
        shown[_MOST_NAMES - 1 :] = [f"{len(shown) - _MOST_NAMES + 1} more"]
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))
