"""Python values as short text. No method of the program's is called, so looking changes nothing."""

from __future__ import annotations

import sys
from collections import deque
from enum import Enum
from itertools import islice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LONGEST, _MOST_ITEMS, _MOST_VARIABLES, _DEEPEST = 80, 12, 60, 3
_PLAIN = (bool, int, float, complex, range, type(None))
_BRACKETS: dict[Any, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", dict: "{}", deque: "[]"}
_LIBRARIES_OF_VALUES = ("decimal", "fractions", "datetime", "numpy")


def variables(namespace: dict[str, Any], folder: str) -> dict[str, str]:
    texts = ((name, text_of(value, folder)) for name, value in list(namespace.items()) if name[:2] != "__")
    return dict(islice(((name, text) for name, text in texts if text), _MOST_VARIABLES))


def text_of(value: Any, folder: str) -> str:
    """Empty for what is no data: a module, a function, a file. `folder` holds the program's own classes."""
    text = _text(value, folder, 0)
    return text if len(text) <= _LONGEST else f"{text[: _LONGEST // 2]}…{text[-_LONGEST // 2 :]}"


def _text(value: Any, folder: str, depth: int) -> str:
    kind = type(value)
    if kind in (str, bytes):
        return repr(value if len(value) <= 2 * _LONGEST else value[:_LONGEST] + value[-_LONGEST:])
    if kind is int and value.bit_length() > 10_000:
        return f"a number of {value.bit_length()} bits"
    if kind in _PLAIN:
        return repr(value)
    if depth >= _DEEPEST:
        return "…"
    if issubclass(kind, Enum):
        return f"{kind.__name__}.{value._name_}"
    if base := next((base for base in _BRACKETS if issubclass(kind, base)), None):
        return _collection(value, base, folder, depth + 1)
    if kind.__module__ in _LIBRARIES_OF_VALUES and not callable(value):
        return "" if " at 0x" in (text := " ".join(str(value).split())) else text
    if (getattr(sys.modules.get(kind.__module__), "__file__", None) or "").startswith(folder):
        fields = (f"{name}={_text(one, folder, depth + 1) or '…'}" for name, one in _fields(value))
        return f"{kind.__name__}({', '.join(islice(fields, _MOST_ITEMS))})"
    return ""


def _fields(value: object) -> list[tuple[str, object]]:
    try:
        return list(object.__getattribute__(value, "__dict__").items())
    except AttributeError:  # it has slots
        slots = (one for one in vars(type(value)).items() if type(one[1]).__name__ == "member_descriptor")
        return [(name, _slot(slot, value)) for name, slot in slots]


def _slot(slot: Any, value: object) -> object:
    try:
        return slot.__get__(value)
    except AttributeError:
        return ...


def _collection(value: Any, base: Any, folder: str, depth: int) -> str:
    def shown(item: Any) -> str:
        return ": ".join(_text(part, folder, depth) or "…" for part in (item if base is dict else [item]))

    count = base.__len__(value)
    items = list(map(shown, islice(dict.items(value) if base is dict else base.__iter__(value), _MOST_ITEMS)))
    opening, closing = tuple(_BRACKETS[base])
    if count > _MOST_ITEMS:
        last = [shown(base.__getitem__(value, -1))] if base in (list, tuple, deque) else []
        return f"{opening}{', '.join([*items[:5], '…', *last])}{closing} ({count} items)"
    if base in (set, frozenset) and not count:
        return "set()"
    comma = "," if base is tuple and count == 1 else ""
    return f"{opening}{', '.join(items)}{comma}{closing}"
