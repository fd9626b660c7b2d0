"""Lists and counts, as a message words them."""

from collections.abc import Iterable

from grader.files.escapes import printable

_MOST_NAMES = 6


def listed(names: Iterable[str]) -> str:
    shown = [printable(name).replace("\n", " ") for name in names]
    if len(shown) > _MOST_NAMES:
        shown[_MOST_NAMES - 1 :] = [f"{len(shown) - _MOST_NAMES + 1} more"]
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def counted(number: float, noun: str) -> str:
    return f"{number:g} {noun}{'' if number == 1 else 's'}"
