"""Runs a Python submission with its chance, clocks and sleeps in the grader's hands.

    python -S python_boot.py MAIN [SITE_PACKAGES]...

This file is copied beside the submission and runs in its process, under any Python 3.8 or later, so it
imports nothing from the grader. chance.py describes the two files through which the grader steers it.
"""

from __future__ import annotations

import builtins
import io
import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType
    from typing import Any

WHOLE = 2**32
HELD_DRAWS = 64
LOGGED_EVENTS = 200
CLOCK_READS_BEFORE_CREEP = 100
FIRST_FALSE_PID = 5_000_000  # higher than any real one, so that it can never name another process
LISTED, LIST_START, LIST_ENTRY = 2, 128, 36
NO_FILE = -1
LAUNCHED_BY = sys.argv[0]
IDLE_COMMANDS = ("clear", "cls", "pause", "sleep", "timeout", "color", "title", "chcp", "mode")


class Chance:
    """Until it follows a play, it steers nothing: a module that a fork server imports may draw already."""

    def __init__(self) -> None:
        self._settings = self._log = NO_FILE
        self.entropy = self._seconds = self._nanoseconds = self._is_steered = 0
        self._start_counting()

    def follow(self, folder: str) -> None:
        self._settings = os.open(f"{folder}/.chance", os.O_RDONLY)
        self._log = os.open(f"{folder}/.draws", os.O_WRONLY | os.O_APPEND)
        self._start_counting()
        self._refresh()

    def _start_counting(self) -> None:
        self._inputs = self._all_draws = self._draws = self._events = 0
        self._stream = self._skipped = self._clock_reads = 0

    def _refresh(self) -> None:
        if self._settings == NO_FILE:
            return
        numbers = map(int, os.pread(self._settings, 128, 0).split())
        self.entropy, self._seconds, self._nanoseconds, self._is_steered, *self._steering, inputs = numbers
        if inputs != self._inputs:
            self._inputs = inputs
            self._draws = self._events = self._clock_reads = 0

    def note(self, event: str) -> None:
        self._events += 1
        if self._events <= LOGGED_EVENTS and self._log != NO_FILE:
            os.write(self._log, f"{event}\n".encode())

    def is_steering(self) -> bool:
        self._refresh()
        if self._is_steered == LISTED:
            entry = os.pread(self._settings, LIST_ENTRY, LIST_START + LIST_ENTRY * self._all_draws)
            self._steering = list(map(int, entry.split()))
            return any(self._steering)
        return bool(self._is_steered) and self._draws < HELD_DRAWS

    def draw(self, natural: int, size: int) -> int:
        """The steered one of `size` values, or else `natural`."""
        value = natural
        if self.is_steering():
            self._draws += 1
            fraction, residue, period = self._steering
            base = size * fraction // WHOLE
            value = size - 1 if fraction == WHOLE else base - base % period + residue
            if value >= size:
                value = value - period if size > period else value % size
        if size < WHOLE**3:
            self._all_draws += 1
            self.note(f"draw {value} {size}")
        return value

    def entropy_below(self, size: int) -> int:
        """SplitMix64: it stands in for the system's entropy."""
        value, mask = 0, WHOLE**2 - 1
        for _ in range(size.bit_length() // 64 + 1):
            self._stream += 0x9E3779B97F4A7C15
            z = (self._stream + self.entropy) & mask
            z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & mask
            z = (z ^ z >> 27) * 0x94D049BB133111EB & mask
            value = value << 64 | z ^ z >> 31
        return value % size

    def now_ns(self) -> int:
        """The clock creeps once it is read again and again, so that a busy wait ends."""
        self._refresh()
        self._clock_reads += 1
        if self._clock_reads > CLOCK_READS_BEFORE_CREEP:
            self.skip(0.01)
        return self._seconds * 10**9 + self._nanoseconds + self._skipped

    def now(self) -> float:
        return self.now_ns() / 10**9

    def skip(self, seconds: float) -> None:
        self._skipped += int(seconds * 10**9)


def replace(owner: object, **replacements: object) -> None:
    for name, replacement in replacements.items():
        setattr(owner, name, replacement)


def steer_system(chance: Chance) -> None:
    real_system, real_kill, real_pid = os.system, os.kill, os.getpid

    def false_pid() -> int:
        return FIRST_FALSE_PID + chance.entropy % 1_000_000

    def urandom(length: int) -> bytes:
        caller = sys._getframe(1).f_code
        is_little = "little" in caller.co_consts or not {"unpack", "byteorder"}.isdisjoint(caller.co_names)
        size = 256**length
        return chance.draw(chance.entropy_below(size), size).to_bytes(
            length, "little" if is_little else "big"
        )

    replace(
        os,
        urandom=urandom,
        getpid=false_pid,
        kill=lambda pid, number: real_kill(real_pid() if pid == false_pid() else pid, number),
        system=lambda command: 0 if command.lower().startswith(IDLE_COMMANDS) else real_system(command),
    )


def steer_time(chance: Chance) -> None:
    def defaulting_to_now(convert: Callable[[float], object]) -> Callable[..., object]:
        return lambda seconds=None: convert(chance.now() if seconds is None else seconds)

    for name in ("time", "monotonic", "perf_counter", "process_time"):
        replace(time, **{name: chance.now, f"{name}_ns": chance.now_ns})
    replace(
        time, **{name: defaulting_to_now(getattr(time, name)) for name in ("localtime", "gmtime", "ctime")}
    )
    strftime = time.strftime
    replace(time, sleep=chance.skip, strftime=lambda form, at=None: strftime(form, at or time.localtime()))


def steer_datetime(chance: Chance, module: Any) -> None:
    class SteeredDatetime(module.datetime):  # type: ignore[misc]
        @classmethod
        def now(cls, tz: object = None) -> Any:
            return cls.fromtimestamp(chance.now(), tz)

        utcnow = now

    module.datetime = SteeredDatetime


def steer_asyncio(chance: Chance, module: Any) -> None:
    real_sleep = module.sleep

    def sleep(delay: float, result: object = None) -> Any:
        chance.skip(delay)
        return real_sleep(0, result)

    module.sleep = sleep


def steer_random(chance: Chance, module: Any) -> None:
    real_seed, real_shuffle = module.Random.seed, module.Random.shuffle
    twister = module.Random.__base__

    def natural_below(generator: Any, size: int) -> int:
        if isinstance(generator, module.SystemRandom):
            return chance.entropy_below(size)
        while size and (value := twister.getrandbits(generator, size.bit_length())) >= size:
            pass
        return int(value) if size else 0

    def below(generator: Any, size: int) -> int:
        return chance.draw(natural_below(generator, size), size) if size else 0

    def bits(generator: Any, count: int) -> int:
        is_system = isinstance(generator, module.SystemRandom)
        natural = chance.entropy_below(2**count) if is_system else twister.getrandbits(generator, count)
        return chance.draw(natural, 2**count)

    def fraction(generator: Any) -> float:
        is_system = isinstance(generator, module.SystemRandom)
        natural = chance.entropy_below(WHOLE) if is_system else int(twister.random(generator) * WHOLE)
        # Never exactly 0, nor so near 1 that rounding shows: no student would ever meet either.
        return (chance.draw(natural, WHOLE) + 0.5) / WHOLE

    def seed(generator: Any, a: object = None, version: int = 2) -> None:
        if isinstance(a, (int, float)):
            chance.note(f"seed {hash(a)}")
        real_seed(generator, chance.entropy_below(WHOLE**2) if a is None else a, version)

    def shuffle(generator: Any, items: Any) -> None:
        """A steered shuffle turns the list round, so that any place in it can be aimed at."""
        if not chance.is_steering():
            real_shuffle(generator, items)
            return
        first, before = below(generator, len(items)), list(items)
        for place, item in enumerate(before[first:] + before[:first]):
            items[place] = item

    for kind in (module.Random, module.SystemRandom):
        replace(kind, _randbelow=below, getrandbits=bits, random=fraction, shuffle=shuffle)
    replace(module.Random, seed=seed)
    replace(module, _urandom=os.urandom)  # secrets.token_bytes draws from this
    for name in ("random", "getrandbits", "seed", "shuffle"):
        setattr(module, name, getattr(module._inst, name))


def steer_numpy(chance: Chance, module: Any) -> None:
    import random

    numpy = sys.modules["numpy"]
    real_generator = module.default_rng

    class Generator:
        """The usual ways to draw from numpy, old and new, on Python's own steered generator."""

        def __init__(self, seed: object = None) -> None:
            self._source = random.Random()
            self.seed(seed)

        def __getattr__(self, name: str) -> Any:
            return getattr(real_generator(self._source.getrandbits(32)), name)

        def _shaped(self, draw: Callable[[], object], size: Any) -> Any:
            if size is None:
                return draw()
            return numpy.array([draw() for _ in range(int(numpy.prod(size)))]).reshape(size)

        def seed(self, seed: object = None) -> None:
            self._source.seed(seed if seed is None or isinstance(seed, int) else repr(seed))

        def integers(
            self, low: Any, high: Any = None, size: Any = None, endpoint: bool = False, **_: Any
        ) -> Any:
            low, high = (0, low) if high is None else (low, high)
            return self._shaped(lambda: self._source.randrange(int(low), int(high) + endpoint), size)

        def uniform(self, low: float = 0, high: float = 1, size: Any = None) -> Any:
            return self._shaped(lambda: self._source.uniform(low, high), size)

        def random(self, size: Any = None) -> Any:
            return self.uniform(size=size)

        def rand(self, *size: int) -> Any:
            return self.uniform(size=size or None)

        def choice(self, a: Any, size: Any = None, *_: Any, **__: Any) -> Any:
            items = range(a) if isinstance(a, int) else list(a)
            return self._shaped(lambda: self._source.choice(items), size)

        def shuffle(self, items: Any) -> None:
            self._source.shuffle(items)

        def permutation(self, x: Any) -> Any:
            items = list(range(x) if isinstance(x, int) else x)
            self.shuffle(items)
            return numpy.array(items)

        randint, random_sample = integers, random

    shared = Generator()
    module.seed(chance.entropy)
    for name in vars(Generator):
        if not name.startswith("_") and hasattr(module, name):
            setattr(module, name, getattr(shared, name))
    replace(module, default_rng=lambda seed=None: Generator(seed), RandomState=Generator)


def steer_on_import(chance: Chance) -> None:
    """Steer each module as it is first imported: importing them all would slow every play."""
    pending = {"numpy.random": steer_numpy, "datetime": steer_datetime, "asyncio": steer_asyncio}
    real_import = builtins.__import__

    def importing(*arguments: Any, **keywords: Any) -> Any:
        imported = real_import(*arguments, **keywords)
        for name in [name for name in pending if name in sys.modules]:
            if name in pending and not getattr(sys.modules[name].__spec__, "_initializing", False):
                pending.pop(name)(chance, sys.modules[name])
        return imported

    replace(builtins, __import__=importing)


def mark_reads(marker: str) -> None:
    """Where the grader cannot see that the program waits for input, the program says so."""
    import select

    class MarkedInput(io.RawIOBase):
        def readable(self) -> bool:
            return True

        def isatty(self) -> bool:
            return True

        def readinto(self, buffer: Any) -> int:
            sys.stdout.flush()
            if not select.select([0], [], [], 0)[0]:
                os.write(0, marker.encode())
            return os.readv(0, [buffer])

    sys.stdin = io.TextIOWrapper(io.BufferedReader(MarkedInput()), encoding="utf-8")


def show_traceback(kind: type[BaseException], error: BaseException, trace: Any) -> None:
    """As Python would, without the grader's own frames."""
    import traceback

    frames = [frame for frame in traceback.extract_tb(trace) if frame.filename not in (__file__, LAUNCHED_BY)]
    lines = [*traceback.format_list(frames), *traceback.format_exception_only(kind, error)]
    sys.stdout.flush()
    sys.stderr.write("Traceback (most recent call last):\n" + "".join(lines))


def prepare(site_packages: list[str]) -> Chance:
    """What every play has in common, so a fork server does it only once."""
    sys.path = [*sys.path[1:], *site_packages]
    random = __import__("random")
    __import__("site").setquit()
    chance = Chance()
    steer_system(chance)
    steer_time(chance)
    steer_random(chance, random)
    sys.excepthook = show_traceback
    return chance


def compiled(path: str) -> CodeType:
    with open(path, "rb") as source:
        return compile(source.read(), path, "exec", dont_inherit=True)


def run(chance: Chance, path: str, code: CodeType) -> None:
    sys.argv = [path, *os.environ["GRADER_ARGUMENTS"].split("\x1f")[:-1]]
    sys.path.insert(0, os.path.dirname(path))
    chance.follow(os.environ["GRADER_CHANCE"])
    sys.modules["random"].seed()  # or every copy of a fork server would draw alike
    steer_on_import(chance)
    if "GRADER_MARKER" in os.environ:
        mark_reads(os.environ["GRADER_MARKER"])
    program = type(sys)("__main__")
    program.__file__ = path
    sys.modules["grader_boot"], sys.modules["__main__"] = sys.modules["__main__"], program
    exec(code, vars(program))


if __name__ == "__main__":
    run(prepare(sys.argv[2:]), sys.argv[1], compiled(sys.argv[1]))
