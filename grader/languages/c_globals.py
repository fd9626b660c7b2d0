"""Global variables in C and C++: the object file names them, and the source says which are constant."""

import re
import sys

from grader.languages.base import Global
from grader.languages.source_text import Sources, code_only, line_at, lines_matching

# A static local has a dot or a function in its name, so it does not match.
_WRITABLE_SYMBOL = re.compile(
    r"^((?:(?:\w+|\(anonymous namespace\))::)*)(\w+)(?:\[abi:\w+\])? [bBCdDgGsSuV] ", re.MULTILINE
)
_OPENS_NAMESPACE = re.compile(r"(?:\bnamespace\b[\w\s:]*|\bextern\s*)$")


def find_globals(symbols: str, sources: Sources) -> list[Global]:
    """`symbols` is the output of `nm -P -C`."""
    code = {name: code_only(name, text) for name, text in sources.items()}
    file_scope = {name: _file_scope(text) for name, text in code.items()}
    found = []
    for scope, symbol in dict.fromkeys(_WRITABLE_SYMBOL.findall(symbols)):
        name = symbol.removeprefix("_") if sys.platform == "darwin" else symbol
        if scope.startswith(("std::", "__")) or name.startswith("__"):
            continue
        is_member = any(
            re.search(rf"\b(?:class|struct)\s+{scope.split('::')[0]}\b", text) for text in code.values()
        )
        for file, text in file_scope.items():
            if declared := _declaration(name, text):
                if not _is_constant(declared, "\n".join(code.values())):
                    line = line_at(file, sources[file], declared.start("name"))
                    found.append(Global(scope + name, line, is_certain=not (scope and is_member)))
                break
        else:
            # Declared by a macro, or inside a class.
            lines = lines_matching(sources, rf"\b{name}\b")
            found += [Global(name, line, not scope) for line in list(lines)[:1] if "const" not in line.text]
    return sorted(found, key=lambda variable: (variable.line.file, variable.line.line))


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


def _declaration(name: str, file_scope: str) -> re.Match[str] | None:
    pattern = rf"(?:^|(?<=[;{{}}]))(?P<before>[^;{{}}]*?)\b(?P<name>{name})\b(?P<after>[^;,]*)"
    for found in re.finditer(pattern, file_scope):
        before = found["before"]
        is_parameter = before.count("(") > before.count(")") and not re.search(
            r"\(\s*\*\s*(?:const\s+)?$", before
        )
        if not is_parameter and not re.search(r"\b(?:extern|typedef)\b|\b(?:struct|enum|class)\s*$", before):
            return found
    return None


def _is_constant(declared: re.Match[str], code: str) -> bool:
    before = re.sub(r"<[^<>]*>", "", declared["before"])
    if not re.search(r"\bconst(?:expr)?\b", before):
        return False
    own_part = before.rpartition(",")[2]
    if "*" not in own_part or "constexpr" in before or re.search(r"\*\s*const\b[^*]*$", own_part):
        return True
    # A pointer to const, or an array of them, counts if it is set where it is declared and nowhere else.
    name = declared["name"]
    changes = rf"(?<![\w.>]){name}\s*(?:\[[^\]]*\]\s*)*(?:[-+]?=(?!=)|\+\+|--)|(?:\+\+|--)\s*{name}\b"
    return "=" in declared["after"] and len(re.findall(changes, code)) <= 1
