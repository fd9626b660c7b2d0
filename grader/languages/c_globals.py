"""Global variables in C and C++: the object file names them, and the source says which are constant."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from grader.languages.base import MOST_GLOBALS, Global
from grader.languages.source_text import Sources, code_only, line_at

# A static local has a dot or a function in its name, so it does not match.
_WRITABLE_SYMBOL = re.compile(
    r"^((?:(?:\w+|\(anonymous namespace\))::)*)(\w+)(?:\[abi:\w+\])? [bBCdDgGsSuV] ", re.MULTILINE
)
_OPENS_NAMESPACE = re.compile(r"(?:\bnamespace\b[\w\s:]*|\bextern\s*)$")
_CHANGE = re.compile(
    r"(?<![\w.>])(?=(\w+)\s*(?:\[[^\]]*\]\s*)*(?:[-+]?=(?!=)|\+\+|--))|(?:\+\+|--)\s*(?=(\w+))"
)
_REST_OF_DECLARATOR = re.compile(r"[^;,]*")


class _Mention(NamedTuple):
    """A name at file scope."""

    file: str
    code: str
    statement_start: int
    start: int

    @property
    def before(self) -> str:
        return self.code[self.statement_start : self.start]

    @property
    def is_initialised(self) -> bool:
        rest = _REST_OF_DECLARATOR.match(self.code, self.start)
        return rest is not None and "=" in rest[0]


def find_globals(symbols: str, sources: Sources) -> list[Global]:
    """`symbols` is the output of `nm -P -C`."""
    writable = [
        (scope, name)
        for scope, symbol in dict.fromkeys(_WRITABLE_SYMBOL.findall(symbols))
        for name in [symbol.removeprefix("_") if sys.platform == "darwin" else symbol]
        if not scope.startswith(("std::", "__")) and not name.startswith("__")
    ]
    found = []
    certain = 0
    for variable in _variables(writable, sources) if writable else ():
        found.append(variable)
        certain += variable.is_certain
        if certain == MOST_GLOBALS:
            break
    return sorted(found, key=lambda variable: (variable.line.file, variable.line.line))


def _variables(writable: list[tuple[str, str]], sources: Sources) -> Iterator[Global]:
    """The source is indexed once, as there may be thousands of names."""
    code = {file: code_only(file, text) for file, text in sources.items()}
    whole = "\n".join(code.values())
    classes = set(re.findall(r"\b(?:class|struct)\s+(\w+)", whole))
    changes = Counter(first or second for first, second in _CHANGE.findall(whole))
    names = {name for _, name in writable}
    at_file_scope = _mentions(names, {file: _file_scope(text) for file, text in code.items()})
    anywhere = _mentions(names, code)
    for scope, name in writable:
        if declared := next(filter(_is_declaration, at_file_scope[name]), None):
            if not _is_constant(declared, changes[name]):
                line = line_at(declared.file, sources[declared.file], declared.start)
                yield Global(scope + name, line, is_certain=scope.split("::")[0] not in classes)
        elif first := next(iter(anywhere[name]), None):  # declared by a macro, or inside a class
            line = line_at(first.file, sources[first.file], first.start)
            if "const" not in line.text:
                yield Global(name, line, not scope)


def _mentions(names: set[str], code: Sources) -> dict[str, list[_Mention]]:
    """Each name's first place in each statement."""
    found: dict[str, list[_Mention]] = {name: [] for name in names}
    for file, text in code.items():
        for statement in re.finditer(r"[^;{}]+", text):
            seen = set()
            for word in re.finditer(r"\w+", statement[0]):
                if word[0] in names and word[0] not in seen:
                    seen.add(word[0])
                    start = statement.start()
                    found[word[0]].append(_Mention(file, text, start, start + word.start()))
    return found


def _file_scope(code: str) -> str:
    """The code with preprocessor lines and the insides of braces blanked, namespaces apart."""
    code = re.sub(r"(?m)^[ \t]*#.*", lambda line: " " * len(line[0]), code)
    pieces: list[str] = []
    is_namespace: list[bool] = []
    for piece in re.split(r"([{}])", code):
        if piece == "}" and is_namespace:
            is_namespace.pop()
        pieces.append(piece if all(is_namespace) else " " * len(piece))
        if piece == "{":
            is_namespace.append(bool(_OPENS_NAMESPACE.search(pieces[-2][-200:])))
    return "".join(pieces)


def _is_declaration(mention: _Mention) -> bool:
    before = mention.before
    is_parameter = before.count("(") > before.count(")") and not re.search(
        r"\(\s*\*\s*(?:const\s+)?$", before
    )
    return not is_parameter and not re.search(r"\b(?:extern|typedef)\b|\b(?:struct|enum|class)\s*$", before)


def _is_constant(declared: _Mention, changes: int) -> bool:
    before = re.sub(r"<[^<>]*>", "", declared.before)
    if not re.search(r"\bconst(?:expr)?\b", before):
        return False
    own_part = before.rpartition(",")[2]
    if "*" not in own_part or "constexpr" in before or re.search(r"\*\s*const\b[^*]*$", own_part):
        return True
    # A pointer to const, or an array of them, counts if it is set where it is declared and nowhere else.
    return declared.is_initialised and changes <= 1
