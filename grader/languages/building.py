"""From a submission to the programs in it, and from a main file to a Program that can be run."""

import posixpath
import re
import shlex
from contextlib import suppress
from fnmatch import fnmatchcase
from itertools import chain, islice

from grader.assignment import Assignment
from grader.errors import GraderError, SubmissionError, suggest
from grader.files.encoding import decode
from grader.languages import SUFFIXES, data_files, language_named, language_of
from grader.languages.base import BuildError, Language, Site, read_source
from grader.languages.program import Program
from grader.languages.source_text import Sources
from grader.results import Finding
from grader.submission import Submission
from grader.terminal.workspace import Workspace

MAX_PROGRAMS = 8
_COMPILED_SUFFIXES = (".o", ".obj", ".d", ".exe", ".out", ".class", ".pyc")
_FIRST_LINE_OF_CODE = r"(?m)^(?:# *include *<\w|import (?:java\.|random\b)|from random import )"
_HEAD_BYTES = 4000
_MOST_NEAR_MISSES = 3


def known_suffixes() -> str:
    return ", ".join(chain(*SUFFIXES.values()))


def near_misses(submission: Submission) -> list[str]:
    """A few files that are no source, though their names (guess.c.txt, guess.py (1)) or texts suggest it."""
    suffixes = "|".join(map(re.escape, chain(*SUFFIXES.values())))

    def is_near(name: str) -> bool:
        if language_of(name) or name.lower().endswith(_COMPILED_SUFFIXES):
            return False
        is_named_so = re.search(rf"(?:{suffixes})(?![a-z])", posixpath.basename(name).lower())
        return bool(
            is_named_so or re.search(_FIRST_LINE_OF_CODE, decode(submission.files[name][:_HEAD_BYTES]))
        )

    return list(islice(filter(is_near, submission.files), _MOST_NEAR_MISSES))


def main_files(submission: Submission, assignment: Assignment, source: str | None = None) -> list[str]:
    """The main file of each program that should be graded. `source` is the user's choice among them."""
    if not submission.is_hand_in:
        if language_of(submission.name) is None:
            raise GraderError(
                f"The language of {submission.name} is not known. "
                f"Give a source file ({known_suffixes()}), a folder or a zip."
            )
        if source and not _named([submission.name], source):
            raise GraderError(
                f"--source {source}: only {submission.name} was given. Give its folder, or drop --source."
            )
        return [submission.name]
    sources = [name for name in submission.files if language_of(name)]
    if not sources and submission.damaged_zips:  # the program may well be in there
        raise SubmissionError(submission.damaged_zips[0])
    named = _named(sources, source or assignment.source)
    if not named and submission.uploads and assignment.source:  # lab-3.c may have been taken for a repeat
        named = _named(sources, re.sub(r"-[0-9]+(?=\.\w+$)", "", assignment.source))
    if named:
        return submission.latest_of(named)
    if source and sources:
        raise GraderError(
            f"--source {source}: {submission.name} has no such source. {suggest(source, sources)}"
        )
    used = list({language.name: language for language in map(_language, sources)}.values())
    allowed = [language for language in used if language.name in assignment.languages]
    mains = _mains_in(submission, allowed) or _mains_in(submission, used) or sources
    return submission.latest_of(sorted(mains))


def files_of(submission: Submission, main: str) -> list[str]:
    return _language(main).needed_files(submission, main)


def build(submission: Submission, main: str, assignment: Assignment, workspace: Workspace) -> Program:
    language = _language(main)
    if language.name not in assignment.languages:
        wanted = " or ".join(language_named(name).title for name in assignment.languages)
        raise BuildError(
            Finding("fail", f"{main} is in {language.title}, and this assignment asks for {wanted}.")
        )
    sources = {name: read_source(submission, name) for name in files_of(submission, main)}
    site = _site(language, sources, submission, assignment, workspace)
    try:
        executable = language.build(site)
    except BuildError:
        _try_empty_program(language, assignment, workspace)
        raise
    sources |= executable.more_sources
    data = data_files.named_by(sources, submission)
    for name, content in data.items():
        with suppress(OSError):  # a zip can give a file the name of a folder
            (site.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (site.folder / name).write_bytes(content)
    workspace.seal(site.folder)
    return Program(
        language, sources, executable, site.folder, workspace, data_files.for_working_folder(data, main)
    )


def _site(
    language: Language, sources: Sources, submission: Submission, assignment: Assignment, workspace: Workspace
) -> Site:
    compiler, flags = assignment.compilers.get(language.name), assignment.flags.get(language.name, ())
    site = Site(sources, workspace.new_folder(), workspace, compiler, flags, submission)
    for name, text in sources.items():
        site.write(name, text)
    return site


def _try_empty_program(language: Language, assignment: Assignment, workspace: Workspace) -> None:
    """If not even an empty program builds, the fault is the assignment's or the machine's."""
    name, text = f"Empty{SUFFIXES[language.name][0]}", language.empty_program
    site = _site(language, {name: text}, Submission(name, {name: text.encode()}), assignment, workspace)
    try:
        language.build(site)
    except BuildError as error:
        settings = shlex.join(filter(None, [site.compiler, *site.flags]))
        cause = (
            f"with the assignment's settings ({settings}). Mend 'compiler' or 'flags' in {assignment.path}"
            if settings
            else "on this machine. Run 'grader doctor', and check that the temporary folder has room"
        )
        raise GraderError(
            f"No {language.title} program builds {cause}.\n{error.finding.output}".strip()
        ) from None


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
