"""Reading a compiled Java class, and pointing its use of chance at Steered.java."""

import re
import struct
from collections.abc import Iterator

_STEERED = b"grader/Steered"
_GENERATORS = re.compile(
    rb"java/(?:util/(?:Random|SplittableRandom|concurrent/ThreadLocalRandom|random/RandomGenerator)"
    rb"|security/SecureRandom)(?![\w$])"
)
# A member of the JDK, and the static member of Steered that takes its place.
_REDIRECTED = {
    (b"java/lang/Math", b"random"): b"random",
    (b"java/lang/StrictMath", b"random"): b"random",
    (b"java/lang/Thread", b"sleep"): b"sleep",
    (b"java/lang/System", b"in"): b"in",
    (b"java/lang/System", b"currentTimeMillis"): b"currentTimeMillis",
    (b"java/lang/System", b"nanoTime"): b"nanoTime",
    (b"java/util/Collections", b"shuffle"): b"shuffle",
    (b"java/time/Instant", b"now"): b"instant",
    (b"java/time/LocalTime", b"now"): b"localTime",
    (b"java/time/LocalDateTime", b"now"): b"localDateTime",
}
_UTF8, _LONG, _DOUBLE, _CLASS, _FIELD, _METHOD, _INTERFACE_METHOD, _NAME_AND_TYPE = 1, 5, 6, 7, 9, 10, 11, 12
_CONSTANT_SIZES = {3: 4, 4: 4, 5: 8, 6: 8, 7: 2, 8: 2, 9: 4, 10: 4, 11: 4, 12: 4, 15: 3, 16: 2, 17: 4, 18: 4}
_STATIC, _FINAL, _SYNTHETIC = 0x8, 0x10, 0x1000
_INVOKE_VIRTUAL, _INVOKE_STATIC, _INVOKE_INTERFACE = b"\xb6", b"\xb8", b"\xb9"


class ClassFile:
    def __init__(self, data: bytes) -> None:
        self._head = data[:8]
        self._pool: list[tuple[int, bytes]] = [(0, b"")]  # a tag of 0 marks a slot that holds nothing
        at = 10
        while len(self._pool) < _numbers(data, 8)[0]:
            tag = data[at]
            start = at + 3 if tag == _UTF8 else at + 1
            at = start + (_numbers(data, at + 1)[0] if tag == _UTF8 else _CONSTANT_SIZES.get(tag, 2))
            self._pool.append((tag, data[start:at]))
            if tag in (_LONG, _DOUBLE):
                self._pool.append((0, b""))
        self._body = data[at:]

    @property
    def name(self) -> str:
        return self._class_name(_numbers(self._body, 2)[0]).decode(errors="replace").replace("/", ".")

    def has_main(self) -> bool:
        return any(kind == "method" and name == "main" for kind, name, _ in self._members())

    def mutable_statics(self) -> list[str]:
        return [
            name
            for kind, name, flags in self._members()
            if kind == "field" and flags & (_STATIC | _FINAL | _SYNTHETIC) == _STATIC
        ]

    def steered(self) -> bytes:
        for index, (tag, _) in enumerate(self._pool[:]):
            if tag in (_FIELD, _METHOD, _INTERFACE_METHOD):
                self._redirect(index)
        constants = b""
        for tag, content in self._pool:
            if tag == _UTF8:
                text = _GENERATORS.sub(_STEERED, content)
                constants += struct.pack(">BH", tag, len(text)) + text
            elif tag:
                constants += bytes([tag]) + content
        return self._head + struct.pack(">H", len(self._pool)) + constants + self._body

    def _redirect(self, index: int) -> None:
        tag, content = self._pool[index]
        owner_index, member_index = _numbers(content, 0, 2)
        owner = self._class_name(owner_index)
        name, signature = (self._pool[part][1] for part in _numbers(self._pool[member_index][1], 0, 2))
        operand = struct.pack(">H", index)
        if (owner, name) in _REDIRECTED and b"Ljava/time" not in signature.partition(b")")[0]:
            self._point_at_steered(index, tag, _REDIRECTED[owner, name], signature)
        elif (owner, name) == (b"java/util/concurrent/TimeUnit", b"sleep"):
            self._point_at_steered(index, tag, name, b"(L%s;J)V" % owner)
            self._body = self._body.replace(_INVOKE_VIRTUAL + operand, _INVOKE_STATIC + operand)
        elif tag == _INTERFACE_METHOD and _GENERATORS.fullmatch(owner):
            # Steered is a class, and the call to a class is two bytes shorter: those become no-ops.
            self._point_at_steered(index, _METHOD, name, signature)
            call = re.escape(_INVOKE_INTERFACE + operand) + rb"[\x01-\x05]\x00"
            self._body = re.sub(call, lambda _: _INVOKE_VIRTUAL + operand + b"\x00\x00", self._body)

    def _point_at_steered(self, index: int, tag: int, name: bytes, signature: bytes) -> None:
        owner = self._add(_CLASS, struct.pack(">H", self._add(_UTF8, _STEERED)))
        member = self._add(
            _NAME_AND_TYPE, struct.pack(">HH", self._add(_UTF8, name), self._add(_UTF8, signature))
        )
        self._pool[index] = tag, struct.pack(">HH", owner, member)

    def _add(self, tag: int, content: bytes) -> int:
        self._pool.append((tag, content))
        return len(self._pool) - 1

    def _class_name(self, index: int) -> bytes:
        return self._pool[_numbers(self._pool[index][1], 0)[0]][1]

    def _members(self) -> Iterator[tuple[str, str, int]]:
        """The kind, name and access flags of each field and method."""
        at = 8 + 2 * _numbers(self._body, 6)[0]
        for kind in ("field", "method"):
            (count,) = _numbers(self._body, at)
            at += 2
            for _ in range(count):
                flags, name, _signature, attributes = _numbers(self._body, at, 4)
                at += 8
                for _ in range(attributes):
                    at += 6 + int.from_bytes(self._body[at + 2 : at + 6], "big")
                yield kind, self._pool[name][1].decode(errors="replace"), flags


def _numbers(data: bytes, at: int, count: int = 1) -> tuple[int, ...]:
    return struct.unpack_from(f">{count}H", data, at)
