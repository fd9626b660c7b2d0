"""What C and C++ share: finding a program's files, and compiling them with the shim."""

import posixpath
import re
import shlex
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from grader.errors import GraderError
from grader.files.cache import built_once
from grader.languages.base import (
    NO_BREAK_SPACE,
    Cause,
    Executable,
    Site,
    find_tool,
    installation_of,
    reachable,
    read_source,
)
from grader.languages.c_globals import find_globals
from grader.languages.source_text import Sources, code_only
from grader.submission import Submission

SHIM = Path(__file__).with_name("shim.c")
UNCAUGHT_EXCEPTION = (
    r"^(?:terminate called after throwing an instance of '|.*uncaught exception of type )([\w:]*\w)"
)
_UNIT_SUFFIXES = (".c", ".cpp", ".cc", ".cxx")
_CAUSES = (
    Cause(
        r"#\s*include\s*[<\"](?i:conio|windows|dos|process|io|direct|stdafx|tchar|graphics)\.h",
        "Your program includes a header that exists only on Windows.",
        "The lab is built on Linux, so use standard functions in place of the ones from this header.",
    ),
    Cause(
        r"\b(?:scanf_s|printf_s|gets_s|strcpy_s|_?getche?|clrscr|Sleep|_?kbhit)\s*\(",
        "Your program calls a function that exists only on Windows.",
        "The lab is built on Linux, so use a standard function in its place.",
    ),
    NO_BREAK_SPACE,
)


def main_files(sources: Sources) -> list[str]:
    return [name for name, text in sources.items() if _has_main(name, text)]


def needed_files(submission: Submission, main: str) -> list[str]:
    """What it includes, and the source of each header. A hand-in's other sources are linked in if need be."""

    def needs(name: str) -> list[str]:
        folder = posixpath.dirname(name)
        wanted = [posixpath.normpath(posixpath.join(folder, path)) for path in _includes(submission, name)]
        wanted += _namesakes(submission, [path for path in wanted if submission.read(path) is None])
        if not name.lower().endswith(_UNIT_SUFFIXES):
            units = [posixpath.splitext(name)[0] + suffix for suffix in _UNIT_SUFFIXES]
            wanted += [unit for unit in units + _namesakes(submission, units) if is_library(unit)]
        return [path for path in wanted if submission.read(path) is not None]

    def is_library(name: str) -> bool:
        return not _has_main(name, read_source(submission, name))

    names = reachable(main, needs)
    for other in submission.files:
        is_unit = posixpath.splitext(other)[1] == posixpath.splitext(main)[1]
        if other not in names and is_unit and is_library(other) and _supplies(submission, other, names):
            names += [name for name in reachable(other, needs) if name not in names]
    return names


def compile_and_link(
    site: Site, compiler: str, language: str, flags: Sequence[str], helpers: Sequence[Path]
) -> Executable:
    """`language` is the compiler's name for it; `helpers` are objects to link in beside the shim."""
    texts = site.sources.values()
    units = [
        name
        for name in site.sources
        if name.lower().endswith(_UNIT_SUFFIXES)
        and not any(
            f'{posixpath.basename(name)}"' in line
            for text in texts
            for line in re.findall(r"#\s*include.*", text)
        )
    ] or [site.main]
    folders = sorted({posixpath.dirname(name) for name in site.sources if name not in units} - {""})
    flags = [*flags, *(f"-iquote./{folder}" for folder in folders), *site.flags]
    shown = shlex.join([Path(compiler).name, *flags[:2], *site.flags, *units, "-lm"])
    toolchain = installation_of(compiler)

    def run(command: Sequence[str]) -> str:
        succeeded, output = site.run(command, toolchain)
        if not succeeded:
            raise site.failure("Your program does not compile.", output, shown, _CAUSES)
        return output

    objects = [f".unit{index}.o" for index in range(len(units))]
    for unit, object_file in zip(units, objects, strict=True):
        # "./" keeps a name such as -o.c or @x.c from being read as an option.
        run(
            [
                compiler,
                *flags,
                "-c",
                "-x",
                language,
                unit if unit[0].isalnum() else f"./{unit}",
                "-o",
                object_file,
            ]
        )
    shim = helper_object(compiler, SHIM, ["-x", "c", "-std=gnu11"])
    copies = [Path(shutil.copy(helper, site.folder / f".{helper.name}")).name for helper in (shim, *helpers)]
    run([compiler, *objects, *copies, *site.flags, "-o", ".program", "-lm", "-ldl", "-pthread"])
    symbols = run([find_tool(None, ["nm"], "C"), "-P", "-C", *objects])
    return Executable([str(site.folder / ".program")], shown, find_globals(symbols, site.sources), toolchain)


def helper_object(compiler: str, source: Path, flags: Sequence[str]) -> Path:
    def build(output: Path) -> None:
        command = [
            compiler,
            "-c",
            "-O1",
            "-fPIC",
            "-fno-strict-aliasing",
            *flags,
            str(source),
            "-o",
            str(output),
        ]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
        if done.returncode:
            raise GraderError(
                f"{compiler} cannot build the grader's own {source.name}. "
                f"Check that its standard headers are installed.\n{done.stderr[:2000]}"
            )

    return built_once(f"{source.stem}.o", compiler, [source], build)


def _has_main(name: str, text: str) -> bool:
    return bool(re.search(r"\bmain\s*\(", code_only(name, text)))


def _includes(submission: Submission, name: str) -> list[str]:
    code = code_only(name, read_source(submission, name), keep_strings=True)
    return re.findall(r'^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"', code, re.MULTILINE)


def _namesakes(submission: Submission, paths: Sequence[str]) -> list[str]:
    """Handed-in files of the same names in other folders, as with include/ and src/."""
    wanted = {posixpath.basename(path) for path in paths}
    return [name for name in submission.files if posixpath.basename(name) in wanted]


def _supplies(submission: Submission, library: str, names: Sequence[str]) -> bool:
    """Whether it defines a function that the program calls and does not define."""

    def defined_in(code: str) -> set[str]:
        return set(re.findall(r"\b(\w+)\s*\([^(){};]*\)\s*(?:const\s*)?\{", code))

    code = "\n".join(code_only(name, read_source(submission, name)) for name in names)
    missing = set(re.findall(r"\b(\w+)\s*\(", code)) - defined_in(code) - {"if", "for", "while", "switch"}
    return bool(missing & defined_in(code_only(library, read_source(submission, library))))
