"""Which Java files start a program, and which hold the classes that it names."""

import posixpath
import re
from collections.abc import Iterator
from functools import cache
from pathlib import PurePosixPath

from grader.languages.base import distance, reachable, read_source
from grader.languages.source_text import Sources, code_only
from grader.submission import Submission

_TYPE = r"(?:class|interface|enum|record)\s+([\w$]+)"


def main_files(sources: Sources) -> list[str]:
    return [name for name, text in sources.items() if re.search(r"\bvoid\s+main\s*\(", code_only(name, text))]


def needed_files(submission: Submission, main: str) -> list[str]:
    """For each class that it names and does not declare, the nearest file in the right package."""

    @cache
    def code(name: str) -> str:
        return re.sub(r"(?<=[\w$])\s*\.\s*", ".", code_only(name, read_source(submission, name)))

    declaring: dict[str, list[str]] = {}
    for name in submission.files:
        if name.lower().endswith(".java"):  # a platform may have renamed the files
            for kind in dict.fromkeys([PurePosixPath(name).stem, *declared(_top_level(code(name)))]):
                declaring.setdefault(kind, []).append(name)
    home = _package(code(main))

    @cache
    def files_of(package: str, kind: str) -> list[str]:
        paths = declaring.get(kind, [])
        if not submission.is_hand_in:
            folders = ("", package, f"{package}.".removeprefix(f"{home}."))
            usual = (posixpath.join(folder.replace(".", "/"), f"{kind}.java") for folder in folders)
            paths = [*paths, *(path for path in dict.fromkeys(usual) if submission.read(path) is not None)]
        return [path for path in paths if _package(code(path)) == package]

    def needs(name: str) -> list[str]:
        return [
            min(paths, key=lambda path: (distance(path, name), PurePosixPath(path).stem != kind))
            for package, kind in sorted(set(_classes_meant(code(name))))
            if (paths := files_of(package, kind)) and main not in paths
        ]

    return reachable(main, needs)


def declared(code: str) -> list[str]:
    return re.findall(rf"\b{_TYPE}", code)


def public_class(code: str) -> str | None:
    found = re.search(rf"\bpublic\b[^;{{}}]*?\b{_TYPE}", _top_level(code))
    return found[1] if found else None


def _classes_meant(code: str) -> Iterator[tuple[str, str]]:
    """The package and the class that each name could stand for."""
    settled = {*declared(code), *re.findall(r"\bimport\s+[\w$.]+\.([\w$]+)\s*;", code)}
    packages = [_package(code), *re.findall(r"\bimport\s+([\w$.]+)\.\*", code)]
    for name in set(re.findall(r"[\w$]+(?:\.[\w$]+)*", code)):
        parts = name.split(".")
        yield from ((".".join(parts[:at]), parts[at]) for at in range(1, len(parts)))
        if parts[0] not in settled:
            yield from ((package, parts[0]) for package in packages)


def _package(code: str) -> str:
    found = re.search(r"\bpackage\s+([\w$.]+)", code)
    return found[1] if found else ""


def _top_level(code: str) -> str:
    """The code without what stands inside braces or parentheses."""
    kept, depth = [], 0
    for piece in re.split(r"([{}()])", code):
        depth += (piece in ("{", "(")) - (piece in ("}", ")"))
        if depth <= 0:
            kept.append(piece)
    return " ".join(kept)
