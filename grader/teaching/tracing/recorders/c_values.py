"""C values as short text, under gdb. What has not been given a value is left out."""

from __future__ import annotations

import json
from typing import Any

import gdb

_MOST_BYTES, _MOST_ITEMS, _LONGEST = 4096, 12, 80
_UNSET = "?"


class Memory:
    """Knows which bytes of the stack have been given a value."""

    def __init__(self) -> None:
        self._given: set[int] = set()

    def span(self, value: Any) -> range:
        start = int(value.address)
        return range(start, start + min(value.type.sizeof, _MOST_BYTES))

    def read(self, span: range) -> bytes:
        return bytes(gdb.selected_inferior().read_memory(span.start, len(span))) if span else b""

    def give(self, span: range) -> None:
        self._given.update(span)

    def forget(self, span: range) -> None:
        self._given.difference_update(span)

    def give_changed(self, span: range, before: bytes, now: bytes) -> None:
        if before != now:
            self._given.update(at for at, old, new in zip(span, before, now) if old != new)  # noqa: B905

    def text_of(self, value: Any, is_given: bool = False) -> str:
        """Empty for an address, and for what has no value yet."""
        try:
            text = self._text(value, is_given)
        except gdb.error:
            return ""
        if text == _UNSET:
            return ""
        return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…"

    def _text(self, value: Any, is_given: bool) -> str:
        kind = value.type.strip_typedefs()
        if not is_given and value.address is not None and self._given.isdisjoint(self.span(value)):
            return _UNSET
        if kind.code in (gdb.TYPE_CODE_ARRAY, gdb.TYPE_CODE_PTR) and _is_char(kind.target()):
            return self._string(value, kind)
        if kind.code == gdb.TYPE_CODE_ARRAY:
            count = kind.range()[1] + 1
            items = [self._text(value[index], is_given) or "…" for index in range(min(count, _MOST_ITEMS))]
            if count > _MOST_ITEMS:
                items.append("…")
            return "{" + ", ".join(items) + "}"
        if kind.code in (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_UNION):
            fields = (f"{one.name} = {self._text(value[one], is_given) or '…'}" for one in kind.fields())
            return "{" + ", ".join(fields) + "}"
        if kind.code == gdb.TYPE_CODE_PTR:
            return "" if int(value) else "NULL"
        if kind.code == gdb.TYPE_CODE_FLT:
            return f"{float(value):.{7 if kind.sizeof == 4 else 15}g}"
        if _is_char(kind) and 0 <= int(value) < 128:
            return repr(chr(int(value))).replace("\\x00", "\\0")
        return str(int(value)) if kind.code == gdb.TYPE_CODE_INT else str(value)

    def _string(self, value: Any, kind: Any) -> str:
        if kind.code == gdb.TYPE_CODE_PTR and not int(value):
            return "NULL"
        length = _LONGEST if kind.code == gdb.TYPE_CODE_PTR else min(kind.sizeof, _LONGEST)
        letters = bytearray()
        while len(letters) < length and (letter := int(value[len(letters)]) % 256):
            letters.append(letter)
        return json.dumps(letters.decode(errors="replace"), ensure_ascii=False)


def _is_char(kind: Any) -> bool:
    return bool(kind.strip_typedefs().unqualified().name == "char")
