"""Pseudocode, as schools teach it.

The other modules here are compiled into a zip and run in a submission's process, so they import only the
standard library and each other.
"""

import shlex
import shutil
import sys
import tempfile
from pathlib import Path

from grader.files.cache import built_once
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
    runtime = site.folder / ".runtime"
    runtime.mkdir()
    package = Path(shutil.copy(_compiled_package(), runtime / "pseudocode.zip"))
    path = repr(str(site.folder / site.main))
    # A fork server preloads this module, and so parses the program once for all of its plays.
    (runtime / "parsed.py").write_text(f"from pseudocode.console import load\nload({path})\n", "utf-8")
    (runtime / "start.py").write_text(f"from pseudocode.console import main\nmain({path})\n", "utf-8")
    python = next(interpreters(None))
    return booted(site, python, runtime / "start.py", shown, ["parsed"], module_folders=[runtime, package])


def _compiled_package() -> Path:
    """A zip from which the other modules here can be imported, as `pseudocode`."""
    modules = sorted(Path(__file__).parent.glob("[a-z]*.py"))

    def pack(output: Path) -> None:
        import py_compile
        import zipfile

        with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(output, "w") as archive:
            archive.writestr("pseudocode/__init__.py", "")
            for module in modules:
                name, compiled = f"pseudocode/{module.name}", f"{folder}/{module.name}c"
                unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
                py_compile.compile(str(module), compiled, name, doraise=True, invalidation_mode=unchecked)
                archive.writestr(name, module.read_bytes())
                archive.write(compiled, f"{name}c")

    return built_once("pseudocode.zip", sys.executable, modules, pack)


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
