"""A short module a language: find a program's files, build it, steer its chance, list its globals."""

from importlib import import_module
from pathlib import PurePosixPath

from grader.languages.base import Language

# Each name is that of a module here, which is imported only when a source of its kind turns up.
SUFFIXES = {
    "c": (".c",),
    "cpp": (".cpp", ".cc", ".cxx"),
    "python": (".py",),
    "java": (".java",),
    "pseudocode": (".pseudo",),
}


def language_named(name: str) -> Language:
    language: Language = import_module(f"grader.languages.{name}").LANGUAGE
    return language


def language_of(file: str) -> Language | None:
    suffix = PurePosixPath(file).suffix.lower()
    return next((language_named(name) for name, suffixes in SUFFIXES.items() if suffix in suffixes), None)
