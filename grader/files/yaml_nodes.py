"""YAML as nodes that know their file and line, and keep each scalar exactly as typed."""

from __future__ import annotations

import re
import shlex
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

import yaml

from grader.errors import GraderError, suggest

MAX_DEPTH = 20
MAX_NODES = 50_000  # with aliases expanded

TextLoader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Node(NamedTuple):
    value: str | list[Node] | dict[str, Node]
    file: str
    line: int

    @property
    def place(self) -> str:
        return f"{self.file}, line {self.line}" if self.line else self.file

    def error(self, message: str) -> GraderError:
        return GraderError(f"{self.place}: {message}")

    @property
    def is_none(self) -> bool:
        return isinstance(self.value, str) and self.value.lower() in ("none", "null", "~")

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.error("a single value is needed here. Put it in quotes if it holds ':' or brackets.")
        return self.value

    def one_of(self, choices: Collection[str]) -> str:
        if self.text().lower() not in choices:
            raise self.error(f"'{self.text()}' is not known here. {suggest(self.text(), choices)}")
        return self.text().lower()

    def flag(self) -> bool:
        return self.one_of(("true", "false", "yes", "no")) in ("true", "yes")

    def integer(self) -> int:
        if not re.fullmatch(r"[-+]?[0-9]{1,9}", self.text()):
            raise self.error(f"'{self.text()}' is not a whole number of up to nine digits.")
        return int(self.text())

    def number(self) -> float:
        if not re.fullmatch(r"[-+]?[0-9]{0,9}\.?[0-9]{1,9}", self.text()):
            raise self.error(f"'{self.text()}' is not a number. Write it like 2 or 1.5.")
        return float(self.text())

    def items(self) -> list[Node]:
        """The entries of a list. A single value stands for a list of one."""
        if isinstance(self.value, dict):
            raise self.error("a list is needed here. Start each entry with '- '.")
        if isinstance(self.value, list):
            return self.value
        return [self] if self.value else []

    def texts(self) -> tuple[str, ...]:
        return tuple(item.text() for item in self.items())

    def words(self) -> tuple[str, ...]:
        """The entries of a list, or one text split as a shell would."""
        try:
            return tuple(shlex.split(self.value)) if isinstance(self.value, str) else self.texts()
        except ValueError:
            raise self.error("a quote here is never closed.") from None

    def mapping(
        self, keys: Collection[str] | None = None, required: Collection[str] = (), what: str = "entry"
    ) -> dict[str, Node]:
        entries = self.value or {}
        if not isinstance(entries, dict):
            raise self.error("'key: value' entries are needed here, with a space after each colon.")
        for key, node in entries.items():
            if keys is not None and key not in keys:
                raise node.error(f"unknown key '{key}'. {suggest(key, keys)}")
        for key in required:
            if key not in entries or not entries[key].value:
                raise self.error(f"this {what} needs '{key}'.")
        return entries

    def require_format(self, known: int) -> None:
        """A file that gives no format is in the first."""
        if (given := self.mapping().get("format")) and given.integer() != known:
            raise given.error(f"this grader reads format {known} only. Upgrade the grader.")


def parse(text: str, file: str, max_nodes: int = MAX_NODES) -> Node:
    try:
        return _Builder(text, file, max_nodes).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        advice = _advice_on("\n".join(text.split("\n")[max(line - 2, 0) : line]))
        raise GraderError(f"{file}, line {line}: not valid YAML ({error.problem}). {advice}") from None
    except (yaml.YAMLError, UnicodeError):
        raise GraderError(f"{file} holds characters that are not text. Save it as plain UTF-8.") from None


def _advice_on(lines: str) -> str:
    if "\t" in lines:
        return "Indent with spaces, not tabs."
    if "\N{NO-BREAK SPACE}" in lines:
        return "There is a no-break space here, as in text copied from a web page. Type it again."
    if re.search(r'"[^"]*\\', lines):
        return "Put text that holds a backslash in single quotes."
    if re.search(r": [^\"'{\n]*:(?: |$)", lines):
        return "Put text that holds a colon in quotes."
    if re.search(r"[:,\[] *[-*&!|>%@`?,\]}](?:[ ,\]}]|$)", lines, re.MULTILINE):
        return "Put a value that is a symbol in quotes, as in '*'."
    return "Check its indentation and quotes."


class _Builder:
    """Builds from events, so that depth and alias expansion are bounded before they cost anything."""

    def __init__(self, text: str, file: str, max_nodes: int) -> None:
        self._events: Iterator[Any] = yaml.parse(text, Loader=TextLoader)
        self._lines = text.split("\n")
        self._file = file
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._size = 0
        self._max_nodes = max_nodes

    def document(self) -> Node:
        found = [self._node(event, 0) for event in self._events if isinstance(event, yaml.NodeEvent)]
        documents = [node for node in found if node.value != ""]
        if len(documents) > 1:
            raise documents[1].error("a second document starts here. Remove the '---' line above it.")
        return documents[0] if documents else Node("", self._file, 1)

    def _node(self, event: Any, depth: int) -> Node:
        here = Node("", self._file, event.start_mark.line + 1)
        size_before = self._size
        if depth > MAX_DEPTH:
            raise here.error(f"nested more than {MAX_DEPTH} levels deep.")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise here.error(f"'*{event.anchor}' names no anchor. Put it in quotes if it is text.")
            node, size = self._anchors[event.anchor]
        elif self._has_lost_text(event, here.line):
            raise here.error("YAML gives '!', '&' and '#' a meaning of its own. Put the value in quotes.")
        else:
            node, size = Node(self._value(event, depth), here.file, here.line), 1
        self._size += size
        if self._size > self._max_nodes:
            raise here.error(f"more than {self._max_nodes:,} values, with aliases expanded.")
        if event.anchor:
            self._anchors[event.anchor] = node, self._size - size_before
        return node

    def _has_lost_text(self, event: Any, line: int) -> bool:
        """As in `send: !`, `send: &5` and `send: #5`, which would all send nothing."""
        if (event.tag or "").startswith("!"):
            return True
        if not isinstance(event, yaml.ScalarEvent) or event.value or event.style:
            return False
        written = "".join(self._lines[line - 1 : line])
        return bool(event.anchor or re.match(r" *- [\w-]+: +#\S", written))

    def _value(self, event: Any, depth: int) -> str | list[Node] | dict[str, Node]:
        if isinstance(event, yaml.ScalarEvent):
            return str(event.value).replace("\0", "")  # no command line or file name can hold one
        children = []
        while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
            children.append(self._node(inner, depth + 1))
        if isinstance(event, yaml.SequenceStartEvent):
            return children
        entries: dict[str, Node] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if key.text() in entries:
                raise key.error(f"'{key.text()}' is given twice. Keep one of them.")
            entries[key.text()] = Node(value.value, key.file, key.line)
        merged = entries.pop("<<", None)
        return {**merged.mapping(), **entries} if merged else entries
