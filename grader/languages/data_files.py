"""Handed-in files that a program reads as it runs, such as a banner or a table of high scores."""

import posixpath
from collections.abc import Mapping
from pathlib import PurePosixPath

from grader.languages.base import distance
from grader.languages.source_text import Sources
from grader.submission import Submission

_SUFFIXES = (".txt", ".dat", ".csv", ".json")
_MOST_BYTES = 100_000
_MOST_FILES = 50


def named_by(sources: Sources, submission: Submission) -> dict[str, bytes]:
    """The small files that the source names, by their paths in the hand-in."""
    main, text = next(iter(sources)), "\n".join(sources.values())
    names = [
        name
        for name, data in submission.files.items()
        if name.lower().endswith(_SUFFIXES)
        and len(data) <= _MOST_BYTES
        and posixpath.basename(name) in text
        and name not in sources
    ]
    names.sort(key=lambda name: distance(name, main))
    return without_clashes({name: submission.files[name] for name in names[:_MOST_FILES]})


def for_working_folder(files: Mapping[str, bytes], main: str) -> dict[str, bytes]:
    """A student may have run the program from its own folder, or from the top of the hand-in."""
    folder = posixpath.join(posixpath.dirname(main), "")
    below = {name.removeprefix(folder): data for name, data in files.items() if name.startswith(folder)}
    return without_clashes({**files, **below})


def without_clashes(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """One name cannot be both a file and a folder."""
    folders = {str(folder) for name in files for folder in PurePosixPath(name).parents}
    return {name: data for name, data in files.items() if name not in folders}
