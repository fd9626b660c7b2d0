"""Reading a compiled Java class, and pointing its use of chance at Steered.java."""

import re
import struct
from collections.abc import Iterator

_STEERED = b"grader/Steered"
# Steered takes the place of these classes. It is a RandomGenerator already, so that interface stays.
_GENERATORS = re.compile(
    rb"java/(?:util/(?:Random|SplittableRandom|concurrent/ThreadLocalRandom)|security/SecureRandom)(?![\w$])"
)
_INTERFACE = b"java/util/random/RandomGenerator"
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
    (_INTERFACE, b"getDefault"): b"getDefault",
    (_INTERFACE, b"of"): b"of",
}
# The same for methods of an object, which becomes the first argument.
_MADE_STATIC = {(b"java/util/concurrent/TimeUnit", b"sleep"), (_INTERFACE + b"Factory", b"create")}
_UTF8, _LONG, _DOUBLE, _CLASS, _FIELD, _METHOD, _INTERFACE_METHOD, _NAME_AND_TYPE = 1, 5, 6, 7, 9, 10, 11, 12
_CONSTANT_SIZES = {3: 4, 4: 4, 5: 8, 6: 8, 7: 2, 8: 2, 9: 4, 10: 4, 11: 4, 12: 4, 15: 3, 16: 2, 17: 4, 18: 4}
_STATIC, _FINAL, _SYNTHETIC = 0x8, 0x10, 0x1000
_INVOKE_VIRTUAL, _INVOKE_STATIC = b"\xb6", b"\xb8"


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
        original = len(self._pool)
        for index, (tag, _) in enumerate(self._pool[:]):
            if tag in (_FIELD, _METHOD, _INTERFACE_METHOD):
                self._redirect(index)
        constants = b""
        for index, (tag, content) in enumerate(self._pool):
            if tag == _UTF8:
                text = _GENERATORS.sub(_STEERED, content) if index < original else content
                constants += struct.pack(">BH", tag, len(text)) + text
            elif tag:
                constants += bytes([tag]) + content
        return self._head + struct.pack(">H", len(self._pool)) + constants + self._body

    def _redirect(self, index: int) -> None:
        tag, content = self._pool[index]
        owner_index, member_index = _numbers(content, 0, 2)
        owner = self._class_name(owner_index)
        name, signature = (self._pool[part][1] for part in _numbers(self._pool[member_index][1], 0, 2))
        if (owner, name) in _REDIRECTED and b"Ljava/time" not in signature.partition(b")")[0]:
            self._point_at_steered(index, _REDIRECTED[owner, name], signature)
        elif (owner, name) in _MADE_STATIC:
            self._point_at_steered(index, name, b"(Ljava/lang/Object;" + signature[1:])
            operand = struct.pack(">H", index)
            self._body = self._body.replace(_INVOKE_VIRTUAL + operand, _INVOKE_STATIC + operand)
        elif owner.startswith(b"java/") and not _GENERATORS.match(owner) and _GENERATORS.search(signature):
            # The JDK's own methods keep their signatures, as in new BigInteger(7, random).
            self._pool[index] = tag, struct.pack(">HH", owner_index, self._add_member(name, signature))

    def _point_at_steered(self, index: int, name: bytes, signature: bytes) -> None:
        # Steered.java cannot name the interface, which came with Java 17.
        signature = signature.replace(b")L%s;" % _INTERFACE, b")L%s;" % _STEERED)
        signature = _GENERATORS.sub(_STEERED, signature.replace(_INTERFACE, b"java/lang/Object"))
        owner = self._add(_CLASS, struct.pack(">H", self._add(_UTF8, _STEERED)))
        tag = _FIELD if self._pool[index][0] == _FIELD else _METHOD
        self._pool[index] = tag, struct.pack(">HH", owner, self._add_member(name, signature))

    def _add_member(self, name: bytes, signature: bytes) -> int:
        parts = self._add(_UTF8, name), self._add(_UTF8, signature)
        return self._add(_NAME_AND_TYPE, struct.pack(">HH", *parts))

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
