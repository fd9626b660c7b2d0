"""From a submission to the programs in it, and from a main file to a Program that can be run."""

import posixpath
from fnmatch import fnmatchcase

from grader.assignment import Assignment
from grader.errors import GraderError, suggest
from grader.languages import LANGUAGES, language_of
from grader.languages.base import BuildError, Language, Site, read_source
from grader.languages.program import Program
from grader.results import Finding
from grader.submission import Submission
from grader.terminal.workspace import Workspace

MAX_PROGRAMS = 8
_DATA_SUFFIXES = (".txt", ".dat", ".csv", ".json")
_MOST_DATA_BYTES = 100_000


def known_suffixes() -> str:
    return ", ".join(suffix for language in LANGUAGES for suffix in language.suffixes)


def main_files(submission: Submission, assignment: Assignment, source: str | None = None) -> list[str]:
    """The main file of each program that should be graded. `source` is the user's choice among them."""
    if not submission.is_hand_in:
        if language_of(submission.name) is None:
            raise GraderError(
                f"The language of {submission.name} is not known. "
                f"Give a source file ({known_suffixes()}), a folder or a zip."
            )
        return [submission.name]
    sources = [name for name in submission.files if language_of(name)]
    if named := _named(sources, source or assignment.source):
        return named
    if source and sources:
        raise GraderError(
            f"--source {source}: {submission.name} has no such source. {suggest(source, sources)}"
        )
    allowed = [language for language in LANGUAGES if language.name in assignment.languages]
    mains = _mains_in(submission, allowed) or _mains_in(submission, list(LANGUAGES)) or sources
    return sorted(mains)


def files_of(submission: Submission, main: str) -> list[str]:
    return _language(main).needed_files(submission, main)


def build(submission: Submission, main: str, assignment: Assignment, workspace: Workspace) -> Program:
    language = _language(main)
    if language.name not in assignment.languages:
        wanted = " or ".join(other.title for other in LANGUAGES if other.name in assignment.languages)
        raise BuildError(
            Finding("fail", f"{main} is in {language.title}, and this assignment asks for {wanted}.")
        )
    sources = {name: read_source(submission, name) for name in files_of(submission, main)}
    folder = workspace.new_folder()
    for name, text in sources.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    compiler, flags = assignment.compilers.get(language.name), assignment.flags.get(language.name, ())
    executable = language.build(Site(sources, folder, workspace, compiler, flags))
    workspace.seal(folder)
    return Program(language, sources, executable, folder, workspace, _data_files(submission, main, sources))


def _language(main: str) -> Language:
    language = language_of(main)
    assert language, "main_files gives only sources"
    return language


def _named(sources: list[str], pattern: str | None) -> list[str]:
    """A pattern may leave out the folders above the file, or name some that wrap the whole hand-in."""
    if not pattern:
        return []
    exact = [name for name in sources if f"/{pattern}".endswith(f"/{name}")]
    return [max(exact, key=len)] if exact else [n for n in sources if fnmatchcase(f"/{n}", f"*/{pattern}")]


def _mains_in(submission: Submission, languages: list[Language]) -> list[str]:
    mains = []
    for language in languages:
        names = [name for name in submission.files if language_of(name) is language]
        mains += language.main_files({name: read_source(submission, name) for name in names})
    return mains


def _data_files(submission: Submission, main: str, sources: dict[str, str]) -> dict[str, bytes]:
    """Small files beside the main one that the source names, such as a table of high scores."""
    return {
        posixpath.basename(name): data
        for name, data in submission.files.items()
        if posixpath.dirname(name) == posixpath.dirname(main)
        and name.endswith(_DATA_SUFFIXES)
        and len(data) <= _MOST_DATA_BYTES
        and any(posixpath.basename(name) in text for text in sources.values())
    }
