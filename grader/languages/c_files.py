"""Which files make up a C or C++ program, as far as its #include lines tell."""

import posixpath
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from grader.languages import SUFFIXES
from grader.languages.base import MAX_SOURCE_BYTES, distance, place_of, reachable, read_source
from grader.languages.source_text import Sources, code_only
from grader.submission import Submission

_C_SUFFIXES, _CPP_SUFFIXES = SUFFIXES["c"], SUFFIXES["cpp"]
_HEADER_SUFFIXES = (".h", ".hpp", ".hh", ".hxx", ".inc", ".inl", ".tpp")
_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*("[^"\n]+"|<[^>\n]+>)', re.MULTILINE)


def main_files(sources: Sources) -> list[str]:
    return [name for name, text in sources.items() if _has_main(name, text)]


def needed_files(submission: Submission, main: str) -> list[str]:
    return Files(submission, main).needed_by(main)


class _Include(NamedTuple):
    file: str
    span: tuple[int, int]  # of the path, with its quotes or brackets
    is_quoted: bool


class Files:
    def __init__(self, submission: Submission, main: str) -> None:
        self._submission = submission
        self._main = main
        self._unit_suffixes = (
            _C_SUFFIXES if main.lower().endswith(_C_SUFFIXES) else _CPP_SUFFIXES + _C_SUFFIXES
        )
        self._includes: dict[str, list[_Include]] = {}
        self._namesakes: dict[str, list[str]] = {}
        for name, data in submission.files.items():
            if len(data) <= MAX_SOURCE_BYTES:
                self._namesakes.setdefault(posixpath.basename(name).lower(), []).append(name)

    def needed_by(self, unit: str) -> list[str]:
        """The unit, what it includes, and the source that lies beside each header or beside the main file."""

        def needs(name: str) -> list[str]:
            includes = self._includes_of(name)
            # <string.h> means the system's header, whatever else has that name.
            own = self._sources_of(include.file for include in includes if include.is_quoted)
            return [*(include.file for include in includes), *own]

        return reachable(unit, needs)

    def included_by(self, unit: str) -> list[str]:
        return reachable(unit, lambda name: [include.file for include in self._includes_of(name)])

    def units_among(self, names: Sequence[str]) -> list[str]:
        """The files to compile: no unit that another includes."""
        included = {include.file for name in names for include in self._includes_of(name)} - {self._main}
        return [name for name in names if self._is_unit(name) and name not in included]

    def headers(self) -> list[str]:
        return [name for name in self._handed_in() if is_header(name)]

    def spare_units(self, needed: Sequence[str]) -> dict[str, tuple[bool, int]]:
        """The units that could be linked in, each with its rank: a header's namesake, then the nearest."""
        stems = {_stem(name) for name in needed if is_header(name)}
        names = dict.fromkeys([*needed, *self._sources_of(needed), *self._handed_in()])
        return {
            name: (_stem(name) not in stems, distance(name, self._main))
            for name in names
            if self._is_library(name)
        }

    def text_to_compile(self, name: str) -> str:
        """Each quoted path leads to the file that was found for it, as Windows or an IDE would find it."""
        text = read_source(self._submission, name)
        folder = posixpath.dirname(f"/{place_of(name)}")
        for include in reversed(self._includes_of(name)):
            if include.is_quoted:
                start, end = include.span
                path = posixpath.relpath(f"/{place_of(include.file)}", folder)
                text = f'{text[:start]}"{path}"{text[end:]}'
        return text

    def _includes_of(self, name: str) -> list[_Include]:
        if name not in self._includes:
            code = code_only(name, read_source(self._submission, name), keep_strings=True)
            self._includes[name] = [
                _Include(file, found.span(1), found[1][0] == '"')
                for found in _INCLUDE.finditer(code)
                if (file := self._file_meant(found[1], name))
            ]
        return self._includes[name]

    def _file_meant(self, written: str, includer: str) -> str | None:
        path = written[1:-1].replace("\\", "/")
        if written[0] == "<" and not is_header(path):
            return None  # <random> is not the compiled program of that name
        beside = self._submission.spelling_of(
            posixpath.normpath(posixpath.join(posixpath.dirname(includer), path))
        )
        if beside and beside != includer and not posixpath.isabs(path):
            return beside if is_header(beside) or not beside.startswith("../") else None

        def rank(name: str) -> tuple[bool, int, bool]:
            is_as_written = f"/{name}".lower().endswith(f"/{path.lstrip('./')}".lower())
            return not is_as_written, distance(name, includer), "include/" not in name

        others = [n for n in self._namesakes.get(posixpath.basename(path).lower(), []) if n != includer]
        return min(others, key=rank, default=None) if "." in path else None

    def _sources_of(self, names: Iterable[str]) -> list[str]:
        """At most one for each header."""
        found = []
        for header in filter(is_header, names):
            stem = posixpath.splitext(posixpath.basename(header))[0]
            paths = (
                self._submission.spelling_of(posixpath.join(posixpath.dirname(near), stem + suffix))
                for near in (header, self._main)
                for suffix in self._unit_suffixes
            )
            if (source := next(filter(None, paths), None)) and self._is_library(source):
                found.append(source)
        return found

    def _handed_in(self) -> list[str]:
        return sorted(name for names in self._namesakes.values() for name in names)

    def _is_unit(self, name: str) -> bool:
        return name.lower().endswith(self._unit_suffixes)

    def _is_library(self, name: str) -> bool:
        return self._is_unit(name) and not _has_main(name, read_source(self._submission, name))


def _has_main(name: str, text: str) -> bool:
    return bool(re.search(r"\bmain\s*\(", code_only(name, text)))


def is_header(name: str) -> bool:
    return name.lower().endswith(_HEADER_SUFFIXES)


def _stem(name: str) -> str:
    return posixpath.splitext(posixpath.basename(name))[0].lower()
