"""A short module a language: find a program's files, build it, steer its chance, list its globals."""

from pathlib import PurePosixPath

from grader.languages import c, cpp, java, pseudocode, python
from grader.languages.base import Language

LANGUAGES = (c.LANGUAGE, cpp.LANGUAGE, python.LANGUAGE, java.LANGUAGE, pseudocode.LANGUAGE)


def language_of(name: str) -> Language | None:
    suffix = PurePosixPath(name).suffix.lower()
    return next((language for language in LANGUAGES if suffix in language.suffixes), None)
