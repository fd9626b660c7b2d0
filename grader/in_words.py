"""Lists and counts, as a message words them."""

from collections.abc import Iterable

from grader.files.escapes import one_line

_MOST_NAMES = 6


def joined(parts: Iterable[object]) -> str:
    """As in "1, 2 and 3"."""
    *others, last = list(map(str, parts)) or [""]
    return " and ".join(filter(None, [", ".join(others), last]))


def listed(names: Iterable[str]) -> str:
    """Names that anyone may have chosen: each is made safe to show, and a long list is cut."""
    shown = list(map(one_line, names))
    if len(shown) > _MOST_NAMES:
        shown[_MOST_NAMES - 1 :] = [f"{len(shown) - _MOST_NAMES + 1} more"]
    return joined(shown)


def counted(number: float, noun: str, plural: str = "") -> str:
    word = noun if number == 1 else plural or f"{noun}s"
    return f"{number:g} {word}"
