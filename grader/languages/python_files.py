"""What a Python file imports, and so which files start a program and which it needs."""

import ast
import posixpath
import re
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import PurePosixPath

from grader.languages.base import reachable, read_source
from grader.languages.source_text import Sources
from grader.submission import Submission

UNPARSABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
_NO_PROGRAM = re.compile(r"tests?(?:_\w+)?|\w+_tests?|Test[A-Z_]\w*|\w+Tests?|conftest|setup|__init__")


@dataclass(frozen=True)
class Place:
    """Where a statement stands, which decides whether it runs."""

    function: str | None = None
    is_optional: bool = False  # under `try` or `if`
    is_for_main: bool = False  # under `if __name__ == "__main__"`


@dataclass(frozen=True)
class Import:
    module: str
    names: tuple[str, ...]  # each may be a module too, or anything else
    level: int
    place: Place


@dataclass(frozen=True)
class Outline:
    imports: tuple[Import, ...] = ()
    has_main_guard: bool = False
    used_names: frozenset[str] = frozenset()


def main_files(sources: Sources) -> list[str]:
    """The scripts that no other imports, or that can also run alone. Tests are not programs or importers."""
    scripts = [name for name, text in sources.items() if not _is_no_program(name, text)]
    imported = {
        path
        for name in sources
        if name in scripts or name.endswith("__init__.py")
        for path in _paths(name, sources[name], map(str, PurePosixPath(name).parents))
        if path != name
    }
    return [n for n in scripts if n not in imported or outline(sources[n]).has_main_guard] or scripts


def needed_files(submission: Submission, main: str) -> list[str]:
    def needs(name: str) -> list[str]:
        paths = _paths(name, read_source(submission, name), map(posixpath.dirname, (main, name)))
        return [path for path in dict.fromkeys(paths) if submission.read(path) is not None]

    return reachable(main, needs)


def parse(text: str, name: str = "") -> ast.Module:
    """Parsing and compiling run none of the student's code."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        compile(text, name, "exec", dont_inherit=True)
        return ast.parse(text, name)


@lru_cache(maxsize=64)
def outline(text: str) -> Outline:
    """Empty for a file that does not parse: building it will say why."""
    try:
        pending: list[tuple[ast.AST, Place]] = [(parse(text), Place())]
    except UNPARSABLE:
        return Outline()
    imports: list[Import] = []
    used: set[str] = set()
    has_main_guard = False
    while pending:
        node, place = pending.pop()
        if isinstance(node, ast.Import):
            imports += [Import(alias.name, (), 0, place) for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names = tuple(alias.name for alias in node.names)
            imports.append(Import(node.module or "", names, node.level, place))
            used.update(alias.name for alias in node.names if alias.asname)
        elif isinstance(node, (ast.Name, ast.Attribute)):
            used.add(node.id if isinstance(node, ast.Name) else node.attr)
        elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            place = replace(place, function=node.name)
            if node.decorator_list or node.name.startswith("__"):  # these are called without being named
                used.add(node.name)
        elif isinstance(node, ast.If) and _is_main_guard(node.test):
            has_main_guard = True
            pending += [(child, replace(place, is_optional=True)) for child in reversed(node.orelse)]
            pending += [(child, replace(place, is_for_main=True)) for child in reversed(node.body)]
            continue
        elif isinstance(node, (ast.If, ast.Try)):
            place = replace(place, is_optional=True)
        pending += [(child, place) for child in ast.iter_child_nodes(node)][::-1]
    return Outline(tuple(imports), has_main_guard, frozenset(used))


def _is_main_guard(test: ast.expr) -> bool:
    if not isinstance(test, ast.Compare) or not isinstance(test.ops[0], (ast.Eq, ast.In)):
        return False
    return any(isinstance(node, ast.Constant) and node.value == "__main__" for node in ast.walk(test))


def _is_no_program(name: str, text: str) -> bool:
    """A game may well be saved as test.py, but a test reads no input."""
    return bool(_NO_PROGRAM.fullmatch(PurePosixPath(name).stem)) and "input" not in outline(text).used_names


def _paths(name: str, text: str, search_path: Iterable[str]) -> Iterator[str]:
    """Each file that an import may load."""
    folders = list(dict.fromkeys(search_path))
    for one in outline(text).imports:
        own_package = posixpath.join(posixpath.dirname(name), *[".."] * (one.level - 1))
        parts = one.module.split(".") if one.module else []
        modules = [parts[: count + 1] for count in range(len(parts))] + [[*parts, n] for n in one.names]
        for folder in [own_package] if one.level else folders:
            for module in modules:
                path = posixpath.normpath(posixpath.join(folder, *module))
                if not path.startswith("../"):
                    yield from (f"{path}.py", f"{path}/__init__.py")
