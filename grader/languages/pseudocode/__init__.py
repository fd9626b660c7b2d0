"""Pseudocode, as schools teach it.

The other modules here are copied beside a submission and run in its process, so they import only the
standard library and each other.
"""

import py_compile
import shlex
import shutil
import sys
from pathlib import Path

from grader.languages.base import BuildError, Executable, Language, Site
from grader.languages.interpreters import interpreters
from grader.languages.pseudocode.errors import ParseError
from grader.languages.pseudocode.parser import parse
from grader.languages.python import booted
from grader.languages.source_text import line_numbered
from grader.results import Finding


def build(site: Site) -> Executable:
    text, shown = site.sources[site.main], shlex.join(["grader", "play", site.main])
    try:
        parse(text)
    except ParseError as error:
        line = line_numbered(site.main, text, error.line)
        raise BuildError(Finding("fail", str(error), lines=(line,)), shown) from None
    runtime = install_runtime(site.folder)
    start = runtime / "start.py"
    start.write_text(
        f"from pseudocode.console import main\nmain({str(site.folder / site.main)!r})\n", "utf-8"
    )
    return booted(
        site, next(interpreters(None)), start, shown, "pseudocode.console", module_folders=[runtime]
    )


def install_runtime(folder: Path) -> Path:
    """Copy the interpreter there, compiled. Gives the folder from which `pseudocode` can be imported."""
    package = folder / ".runtime" / "pseudocode"
    package.mkdir(parents=True, exist_ok=True)
    for module in Path(__file__).parent.glob("[a-z]*.py"):
        py_compile.compile(str(shutil.copy(module, package)), doraise=True)
    (package / "__init__.py").touch()
    return package.parent


LANGUAGE = Language(
    name="pseudocode",
    title="Pseudocode",
    tools=(sys.executable,),
    main_files=list,
    needed_files=lambda submission, main: [main],
    build=build,
    uncaught_exception=r"^Pseudocode (error): Line \d+ ",
    empty_program="",
    search_runs=500,
)
