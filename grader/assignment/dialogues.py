"""Scenarios for any console program: what to type, and what must come back."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from grader.assignment.layers import DIALOGUE_KEYS
from grader.errors import suggest
from grader.files.encoding import decode
from grader.files.yaml_nodes import Node

EXPECT_KEYS = ("number", "within", "echo", "regex", "any")
DRAW_KEYS = ("low", "high", "values")
LONGEST_LINE = 1000  # bytes; a terminal holds little more before the program reads it
MAX_STEPS = 1000
MAX_FILE_BYTES = 500_000
_DECIMAL = re.compile(r"[-+]?(?:[0-9]{1,30}\.?[0-9]{0,30}|\.[0-9]{1,30})(?:[eE][-+]?[0-9]{1,2})?")


@dataclass(frozen=True)
class Send:
    lines: tuple[str, ...]


@dataclass(frozen=True)
class EndInput:
    """As Ctrl-D does."""


@dataclass(frozen=True)
class Text:
    choices: tuple[str, ...]  # any one will do


@dataclass(frozen=True)
class Number:
    written: str
    within: float | None = None
    may_be_echo: bool = False  # the answer is meant to be a number that was typed


@dataclass(frozen=True)
class Pattern:
    regex: str


@dataclass(frozen=True)
class Expect:
    what: Text | Number | Pattern
    is_wanted: bool = True


@dataclass(frozen=True)
class AsksAgain:
    pass


@dataclass(frozen=True)
class Exits:
    status: int | None = None


Step = Send | EndInput | Expect | AsksAgain | Exits


@dataclass(frozen=True)
class Draws:
    """What the program's random choices from `low` to `high` are to give, in order."""

    low: int
    high: int
    values: tuple[int, ...]


@dataclass(frozen=True)
class Dialogue:
    name: str
    steps: tuple[Step, ...]
    purpose: str = ""
    is_hidden: bool = False
    arguments: tuple[str, ...] = ()
    files: Mapping[str, str] = field(default_factory=dict)
    seed: int | None = None
    draws: Draws | None = None


def read_dialogue(node: Node) -> Dialogue:
    entries = node.mapping(DIALOGUE_KEYS, required=("name", "steps"), what="scenario")

    def entry(key: str, default: str = "") -> Node:
        return entries.get(key, Node(default, node.file, node.line))

    return Dialogue(
        name=entries["name"].text(),
        steps=tuple(_steps(entries["steps"])),
        purpose=entry("purpose").text(),
        is_hidden=entry("hidden", "false").flag(),
        arguments=entry("arguments").words(),
        files={_file_name(name, file): _content(file) for name, file in entry("files").mapping().items()},
        seed=entries["seed"].integer() if "seed" in entries else None,
        draws=_draws(entries["draws"]) if "draws" in entries else None,
    )


def _steps(node: Node) -> Iterator[Step]:
    if len(node.items()) > MAX_STEPS:
        raise node.error(f"a scenario may have at most {MAX_STEPS} steps.")
    has_ended = False
    for item in node.items():
        is_bare = isinstance(item.value, str)
        entries = {item.text(): Node("", item.file, item.line)} if is_bare else item.mapping()
        if not entries:
            raise item.error(f"this step is empty. {suggest('', STEPS)}")
        for key, value in entries.items():
            if key not in STEPS:
                raise value.error(f"'{key}' is not a step. {_advice_on_step(key)}")
            if is_bare and key == "send":
                raise value.error('say what to send, as in "send: 5". For Enter alone, write send: "".')
            step = STEPS[key](value)
            if has_ended and not isinstance(step, Expect):
                raise value.error(
                    f"'{key}' comes after 'exits', when the program has ended. Move one of them."
                )
            has_ended = has_ended or isinstance(step, Exits)
            yield step


def _advice_on_step(key: str) -> str:
    first = re.split(r"[\s:]", key)[0]
    return f"Write '{first}: ...', with a colon and a space." if first in STEPS else suggest(key, STEPS)


def _send(node: Node) -> Send:
    lines = [line for text in node.texts() or [""] for line in text.removesuffix("\n").split("\n")]
    for line in lines:
        if len(line.encode(errors="replace")) > LONGEST_LINE:
            raise node.error(f"a line may have at most {LONGEST_LINE} bytes. Put more in one of the 'files'.")
        if re.search(r"[\x00-\x08\x0b-\x1f\x7f]", line):
            raise node.error("a control character cannot be typed. For Ctrl-D, use the step 'end-input'.")
    return Send(tuple(lines))


def _expected(node: Node) -> Text | Number | Pattern:
    if isinstance(node.value, list):
        raise node.error("give one text to a step. If any of several will do, write {any: [this, that]}.")
    if isinstance(node.value, str):
        return _text(node)
    if any(key[:1].isdigit() for key in node.mapping()):
        raise node.error("write the number with no commas or signs, like 1000.5. Any notation will match it.")
    entries = node.mapping(EXPECT_KEYS)
    if "number" in entries and entries.keys() <= {"number", "within", "echo"}:
        within = abs(float(_decimal(entries["within"]))) if "within" in entries else None
        return Number(_decimal(entries["number"]), within, "echo" in entries and entries["echo"].flag())
    if entries.keys() == {"regex"}:
        return _pattern(entries["regex"])
    if entries.keys() == {"any"}:
        return _text(entries["any"])
    raise node.error("give just one of number, regex and any. 'within' and 'echo' go with a number.")


def _text(node: Node) -> Text:
    if not node.texts() or not all(map(str.strip, node.texts())):
        raise node.error(
            "there is no text to look for. Put it in quotes if it starts with # or another sign."
        )
    return Text(node.texts())


def _decimal(node: Node) -> str:
    if not _DECIMAL.fullmatch(node.text()):
        raise node.error(f"'{node.text()}' is not a number. Write it like 212, -0.5 or 6.02e23.")
    return node.text()


def _pattern(node: Node) -> Pattern:
    if "\b" in node.text():
        raise node.error("in double quotes, \\b is a backspace. Put the regex in single quotes.")
    try:
        re.compile(_text(node).choices[0])
    except (re.error, RecursionError, OverflowError) as error:
        raise node.error(
            f"this is not a valid regex ({error}). Put \\ before a sign that is meant as itself."
        ) from None
    return Pattern(node.text())


def _plain(step: Step) -> Callable[[Node], Step]:
    def read(node: Node) -> Step:
        if node.value not in ("", "true"):
            raise node.error("this step takes no value. Write its name alone.")
        return step

    return read


def _exits(node: Node) -> Exits:
    if node.value in ("", "true"):
        return Exits()
    if not 0 <= node.integer() <= 255:
        raise node.error("an exit status is from 0 to 255. A program that returns -1 exits with 255.")
    return Exits(node.integer())


STEPS: dict[str, Callable[[Node], Step]] = {
    "send": _send,
    "expect": lambda node: Expect(_expected(node)),
    "expect-not": lambda node: Expect(_expected(node), is_wanted=False),
    "asks-again": _plain(AsksAgain()),
    "end-input": _plain(EndInput()),
    "exits": _exits,
}


def _file_name(name: str, node: Node) -> str:
    parts = PurePosixPath(name).parts
    if not parts or any(part.startswith((".", "/")) or len(part.encode()) > 200 for part in parts):
        raise node.error(
            f"'{name}' cannot be put in the program's folder. Use a name such as data/scores.txt."
        )
    return "/".join(parts)


def _content(node: Node) -> str:
    if not isinstance(node.value, dict):
        return node.text()
    path = Path(node.file).parent / node.mapping(["from"], required=["from"])["from"].text()
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise node.error(f"{path} is over {MAX_FILE_BYTES // 1000} kB. Use a smaller file.")
        return decode(path.read_bytes())
    except OSError as error:
        raise node.error(
            f"cannot read {path}: {error.strerror}. The path starts at this file's folder."
        ) from None


def _draws(node: Node) -> Draws:
    if not isinstance(node.value, dict):
        raise node.error("give the range too, as in {low: 1, high: 6, values: [3, 5]}.")
    entries = node.mapping(DRAW_KEYS, required=DRAW_KEYS)
    low, high = entries["low"].integer(), entries["high"].integer()
    if low >= high:
        raise node.error("'high' must be more than 'low'.")
    for item in entries["values"].items():
        if not low <= item.integer() <= high:
            raise item.error(f"{item.text()} is outside {low} to {high}. Change it, or widen the range.")
    return Draws(low, high, tuple(item.integer() for item in entries["values"].items()))
