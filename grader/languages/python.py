"""Python."""

import ast
import re
import shlex
import shutil
import sys
import traceback
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from grader.languages.base import MOST_GLOBALS, NO_BREAK_SPACE, Cause, Executable, Global, Language, Site
from grader.languages.interpreters import Interpreter, interpreters
from grader.languages.python_files import UNPARSABLE, Import, main_files, needed_files, outline, parse
from grader.languages.source_text import line_numbered, lines_matching

_BOOT = Path(__file__).with_name("python_boot.py")
_SERVER = Path(__file__).with_name("python_server.py")
_PYTHON_2 = Cause(
    r"^[ \t]*print[ \t]+[\"'\w]|\braw_input\s*\(",
    "Your program is written in Python 2, and the lab runs Python 3.",
    "In Python 3, print needs parentheses, and raw_input is called input.",
)
_HASH_OR_ADDRESS = r"(?<![\w.])(?:hash|id|object)\s*\(|__hash__"
_GENERATOR = r"\b(?:rand[a-z]*|choices?|sample|shuffle|uniform|integers|getrandbits)\s*\("
_SET = r"\b(?:frozen)?set\b|\{"
_WINDOWS_MODULES = {"msvcrt", "winsound", "winreg"}
# Slow to import, and safe to import unconfined: they print nothing, and start nothing.
_WORTH_PRELOADING = {
    *("collections", "dataclasses", "datetime", "decimal", "enum", "functools", "json", "pathlib"),
    *("platform", "re", "secrets", "statistics", "string", "textwrap", "typing"),
}
_ENVIRONMENT = {
    "PYTHONUTF8": "1",
    "PYTHONWARNINGS": "ignore",
    "OPENBLAS_NUM_THREADS": "1",
}


def build(site: Site) -> Executable:
    shown = shlex.join(["python3", *site.flags, site.main])
    variables: list[Global] = []
    for name, text in site.sources.items():  # one tree at a time, as they are large
        variables += islice(_globals(name, text, _parse(site, name, shown)), MOST_GLOBALS)
    imports = _required_imports(site)
    _refuse_windows_modules(site, imports, shown)
    required = set(map(_package, imports))
    python = _interpreter_for(site, required, shown)
    for name, text in site.sources.items():
        # The file is UTF-8 now, whatever it says of itself.
        undeclared = re.sub(r"\A((?:.*\n)??[ \t]*#.*)coding(?=[:=])", r"\1", text)
        (site.folder / name).write_text(undeclared, "utf-8")

    if site.flags:
        succeeded, output = site.run([*_start(python, site.flags), "-c", "pass"], python.installation)
        if not succeeded:
            raise site.failure("Python does not start.", output, shown)
    preloaded = _modules_to_preload(site, required)
    script = site.folder / site.main
    executable = booted(site, python, script, shown, preloaded, python.site_packages, site.flags)
    fork_server = executable.fork_server if _can_share_a_start(site) else ()
    return replace(executable, globals=variables, fork_server=fork_server)


def _can_share_a_start(site: Site) -> bool:
    """Not if its chance may come from hashes or addresses, which copies of one process have in common."""

    def uses(pattern: str) -> bool:
        return any(lines_matching(site.sources, pattern))

    return not uses(_HASH_OR_ADDRESS) and (uses(_GENERATOR) or not uses(_SET))


def _modules_to_preload(site: Site, required: set[str]) -> list[str]:
    # A student's numbers.py stands in for the library's, also in the modules that import that.
    may_stand_in = not _own_modules(site.sources).isdisjoint(sys.stdlib_module_names)
    standard = [] if may_stand_in else sorted(required & _WORTH_PRELOADING)
    return [*standard, "numpy.random"] if "numpy" in required else standard


def _own_modules(files: Iterable[str]) -> set[str]:
    return {part for name in files for part in name.removesuffix(".py").split("/")}


def booted(
    site: Site,
    python: Interpreter,
    script: Path,
    shown: str,
    preloaded: Sequence[str],
    module_folders: Sequence[Path],
    flags: Sequence[str] = (),
) -> Executable:
    """A script run under python_boot.py: from a fork server, which has imported `preloaded`."""
    start = _start(python, flags)
    boot = str(shutil.copy(_BOOT, site.folder / ".boot.py"))
    arguments = [str(script), *map(str, module_folders)]
    return Executable(
        [*start, boot, *arguments],
        shown,
        globals=(),
        toolchain=(*python.installation, *module_folders),
        environment=_ENVIRONMENT,
        entropy_variable="PYTHONHASHSEED",
        arguments_variable="GRADER_ARGUMENTS",
        fork_server=(*start, str(_SERVER), boot, " ".join(preloaded), *arguments),
    )


def _start(python: Interpreter, flags: Sequence[str]) -> list[str]:
    return [str(python.path), "-S", "-B", *flags]


def _required_imports(site: Site) -> list[Import]:
    """The imports from outside the hand-in, without those that are optional or can never run."""
    outlines = {name: outline(text) for name, text in site.sources.items()}
    used = {None}.union(*(one.used_names for one in outlines.values()))
    own = _own_modules(site.sources.keys() - {site.main})
    own |= {Path(site.main).stem} - sys.stdlib_module_names
    return [
        one
        for name in site.sources
        for one in outlines[name].imports
        if not one.level
        and _package(one) not in own
        and not one.place.is_optional
        and one.place.function in used
        and (name == site.main or not one.place.is_for_main)
    ]


def _package(imported: Import) -> str:
    return imported.module.partition(".")[0]


def _refuse_windows_modules(site: Site, imports: list[Import], shown: str) -> None:
    windows_only = [one for one in imports if _package(one) in _WINDOWS_MODULES]
    if first := min(windows_only, key=lambda one: one.place.function is not None, default=None):
        message = f"Your program imports {_package(first)}, which exists only on Windows."
        cause = Cause(rf"\b{_package(first)}\b", message, "The lab runs on Linux, so do without that module.")
        # A function may be called only on Windows.
        raise site.failure(message, "", shown, [cause], "review" if first.place.function else "fail")


def _interpreter_for(site: Site, required: set[str], shown: str) -> Interpreter:
    extras = sorted(required - set(sys.stdlib_module_names))
    for python in interpreters(site.compiler):
        if all(map(python.has, extras)):
            return python
    message = f"Your program imports {', '.join(extras)}: that was not handed in, and is not installed here."
    raise site.failure(message, "", shown, verdict="review")


def _parse(site: Site, name: str, shown: str) -> ast.Module:
    try:
        tree = parse(site.sources[name], name)
    except UNPARSABLE as error:
        if isinstance(error, SyntaxError):  # or Python would quote a file of that name in the current folder
            error.text = "".join(site.sources[name].split("\n")[(error.lineno or 1) - 1 :][:1])
        output = "".join(traceback.format_exception_only(type(error), error))
        raise site.failure(
            "Python cannot read your program.", output, shown, [NO_BREAK_SPACE, _PYTHON_2]
        ) from None
    uses = [node.ctx for node in ast.walk(tree) if isinstance(node, ast.Name) and node.id == "raw_input"]
    is_provided = re.search(r"NameError|version_info|def raw_input", site.sources[name])
    if uses and all(isinstance(use, ast.Load) for use in uses) and not is_provided:
        raise site.failure(_PYTHON_2.message, "", shown, [_PYTHON_2])
    return tree


def _globals(file: str, text: str, tree: ast.Module) -> Iterator[Global]:
    for function in ast.walk(tree):
        if isinstance(function, (ast.FunctionDef, ast.AsyncFunctionDef)):
            nodes = list(_own_nodes(function))
            assigned = {n.id for n in nodes if isinstance(n, ast.Name) and not isinstance(n.ctx, ast.Load)}
            for node in nodes:
                if isinstance(node, ast.Global):
                    line = line_numbered(file, text, node.lineno)
                    yield from (Global(name, line) for name in node.names if name in assigned)


def _own_nodes(function: ast.AST) -> Iterator[ast.AST]:
    """The nodes of a function, without those of the scopes inside it."""
    nodes = list(ast.iter_child_nodes(function))
    for node in nodes:
        if not isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.comprehension)):
            yield node
            nodes += ast.iter_child_nodes(node)


LANGUAGE = Language(
    name="python",
    title="Python",
    tools=(sys.executable,),
    main_files=main_files,
    needed_files=needed_files,
    build=build,
    uncaught_exception=r"^Traceback \(most recent call last\):\n(?: .*\n)*([\w.]+)",
    empty_program="",
    search_runs=500,
)
