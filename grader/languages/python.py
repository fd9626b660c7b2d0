"""Python."""

import ast
import posixpath
import re
import shlex
import shutil
import sys
import traceback
import warnings
from collections.abc import Iterator
from pathlib import Path

from grader.languages.base import (
    NO_BREAK_SPACE,
    Cause,
    Executable,
    Global,
    Language,
    Site,
    reachable,
    read_source,
)
from grader.languages.interpreters import Interpreter, interpreters
from grader.languages.source_text import Sources, code_only, line_numbered
from grader.submission import Submission

_BOOT = Path(__file__).with_name("python_boot.py")
_SERVER = Path(__file__).with_name("python_server.py")
_PYTHON_2 = Cause(
    r"^[ \t]*print[ \t]+[\"'\w]|\braw_input\s*\(",
    "Your program is written in Python 2, and the lab runs Python 3.",
    "In Python 3, print needs parentheses, and raw_input is called input.",
)
_WINDOWS_MODULES = {"msvcrt", "winsound", "winreg"}
_ENVIRONMENT = {
    "PYTHONUTF8": "1",
    "PYTHONWARNINGS": "ignore",
    "OPENBLAS_NUM_THREADS": "1",
}


def main_files(sources: Sources) -> list[str]:
    """The scripts that no other imports. Tests are neither programs nor importers."""
    scripts = {
        name: text
        for name, text in sources.items()
        if not re.search(r"(?:^|/)(?:tests?(?:_\w+)?|\w+_tests?|conftest|setup|__init__)\.py$", name)
    }
    imported = {
        part for name, text in scripts.items() for path in _imports(name, text) for part in path.split("/")
    }
    return [name for name in scripts if Path(name).stem not in imported] or list(scripts)


def needed_files(submission: Submission, main: str) -> list[str]:
    def needs(name: str) -> list[str]:
        paths = [
            posixpath.join(posixpath.dirname(importer), module + ending)
            for module in _imports(name, read_source(submission, name))
            for importer in (main, name)
            for ending in (".py", "/__init__.py")
        ]
        return [path for path in paths if submission.read(path) is not None]

    return reachable(main, needs)


def build(site: Site) -> Executable:
    shown = shlex.join(["python3", *site.flags, site.main])
    trees = {name: _parse(site, name, shown) for name in site.sources}
    own = {part for name in site.sources if name != site.main for part in name.removesuffix(".py").split("/")}
    required = {module for tree in trees.values() for module in _required_modules(tree)} - own
    python = _interpreter_for(site, required, shown)
    for name, text in site.sources.items():
        # The file is UTF-8 now, whatever it says of itself.
        undeclared = re.sub(r"\A((?:.*\n)??[ \t]*#.*)coding(?=[:=])", r"\1", text)
        (site.folder / name).write_text(undeclared, "utf-8")

    start = [str(python.path), "-S", "-B", *site.flags]
    boot = str(shutil.copy(_BOOT, site.folder / ".boot.py"))
    arguments = [str(site.folder / site.main), *map(str, python.site_packages)]
    preloaded = "numpy.random" if "numpy" in required else "random"
    # With no generator, chance may come from hashes and addresses, which copies of one process share.
    can_share_a_start = bool(required & {"random", "secrets", "numpy"})
    return Executable(
        [*start, boot, *arguments],
        shown,
        [variable for name, tree in trees.items() for variable in _globals(name, site.sources[name], tree)],
        toolchain=(*python.installation, *python.site_packages),
        environment=_ENVIRONMENT,
        entropy_variable="PYTHONHASHSEED",
        fork_server=(*start, str(_SERVER), boot, preloaded, *arguments) if can_share_a_start else (),
    )


def _interpreter_for(site: Site, required: set[str], shown: str) -> Interpreter:
    if windows_only := sorted(required & _WINDOWS_MODULES):
        message = f"Your program imports {windows_only[0]}, which exists only on Windows."
        cause = Cause(rf"\b{windows_only[0]}\b", message, "The lab runs on Linux, so do without that module.")
        raise site.failure(message, "", shown, [cause])
    extras = sorted(required - set(sys.stdlib_module_names))
    for python in interpreters(site.compiler):
        if all(map(python.has, extras)):
            return python
    message = f"Your program imports {', '.join(extras)}: that was not handed in, and is not installed here."
    raise site.failure(message, "", shown, verdict="review")


def _imports(name: str, text: str) -> Iterator[str]:
    """Each path that an import may mean. Found by pattern, as the file may not parse."""
    for package, names in re.findall(
        r"(?:from[ \t]+([\w.]+)[ \t]+)?\bimport\b([\w., \t(]+)", code_only(name, text)
    ):
        for imported in re.findall(r"[\w.]+", names):
            parts = [part for part in f"{package}.{imported}".split(".") if part]
            yield from ("/".join(parts[: count + 1]) for count in range(len(parts)))


def _parse(site: Site, name: str, shown: str) -> ast.Module:
    """Parsing and compiling run none of the student's code."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(site.sources[name], name)
            compile(tree, name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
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


def _required_modules(scope: ast.AST) -> Iterator[str]:
    """An import under `try` or `if` may be optional, so it is left out."""
    for node in ast.iter_child_nodes(scope):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module.partition(".")[0]
        elif isinstance(node, ast.stmt) and not isinstance(node, (ast.Try, ast.If)):
            yield from _required_modules(node)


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
    suffixes=(".py",),
    tools=(sys.executable,),
    main_files=main_files,
    needed_files=needed_files,
    build=build,
    uncaught_exception=r"^Traceback \(most recent call last\):\n(?: .*\n)*([\w.]+)",
    search_runs=500,
)
