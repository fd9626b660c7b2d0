"""What C and C++ share: compiling a program's files, and linking them with the shim."""

import re
import shlex
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from grader.errors import GraderError
from grader.files.cache import built_once
from grader.languages.base import (
    NO_BREAK_SPACE,
    BuildError,
    Cause,
    Executable,
    Site,
    find_tool,
    installation_of,
    place_of,
    read_source,
)
from grader.languages.c_files import Files, is_header
from grader.languages.c_globals import find_globals
from grader.languages.c_symbols import Spare, Symbols, units_to_add
from grader.results import Verdict

SHIM = Path(__file__).with_name("shim.c")
UNCAUGHT_EXCEPTION = (
    r"^(?:terminate called after throwing an instance of '|.*uncaught exception of type )([\w:]*\w)"
)
EMPTY_PROGRAM = "int main(void) { return 0; }\n"
_MOST_SPARE_UNITS = 40
# These reserve terabytes of address space, or trace the program: confinement allows neither.
_SANITIZER = re.compile(r"-fsanitize=.*(?:address|thread|memory|leak).*")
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


def compile_and_link(
    site: Site, compiler: str, language: str, flags: Sequence[str], helpers: Sequence[Path]
) -> Executable:
    """`language` is the compiler's name for it; `helpers` are objects to link in beside the shim."""
    if flag := next(filter(_SANITIZER.fullmatch, site.flags), None):
        raise GraderError(
            f"A program built with {flag} cannot run within the grader's limits. "
            "Take it out of the assignment's flags; -fsanitize=undefined works."
        )
    shim = helper_object(compiler, SHIM, ["-x", "c", "-std=gnu11"])
    copies = [Path(shutil.copy(helper, site.folder / f".{helper.name}")).name for helper in (shim, *helpers)]
    return _Build(site, compiler, language, flags, copies).run()


class _Build:
    def __init__(
        self, site: Site, compiler: str, language: str, flags: Sequence[str], helpers: Sequence[str]
    ) -> None:
        self._site = site
        self._compiler = compiler
        self._language = language
        self._flags = flags
        self._helpers = helpers
        self._toolchain = installation_of(compiler)
        self._files = Files(site.submission, site.main)
        self._units = self._files.units_among(list(site.sources))
        self._objects: dict[str, str] = {}
        self._headers = dict.fromkeys(self._files.headers())

    def run(self) -> Executable:
        for name in self._headers:  # all of them, as a macro or a flag may name one
            self._site.write(name, read_source(self._site.submission, name))
        self._write(list(self._site.sources))
        for unit in self._units:
            succeeded, output = self._compile(unit)
            if not succeeded:
                raise self._failure(output)
        succeeded, output = self._link()
        if not succeeded:
            self._link_with_spares(output)
        names = [name for unit in self._units for name in self._files.included_by(unit)]
        more = {n: read_source(self._site.submission, n) for n in names if n not in self._site.sources}
        variables = find_globals(self._nm("-C", self._units), {**self._site.sources, **more})
        program = str(self._site.folder / ".program")
        return Executable([program], self._shown(), variables, self._toolchain, more_sources=more)

    def _link_with_spares(self, output: str) -> None:
        ranks = self._files.spare_units(list(self._site.sources))
        names = sorted((name for name in ranks if name not in self._units), key=ranks.__getitem__)
        spares, errors = {}, []
        for name in names[:_MOST_SPARE_UNITS]:
            self._write(self._files.included_by(name))
            succeeded, messages = self._compile(name)
            if succeeded:
                text = read_source(self._site.submission, name)
                spares[name] = Spare(Symbols.parse(self._nm("-g", [name])), ranks[name], text)
            else:
                errors.append(messages)  # this may be why something is missing
        if added := units_to_add(Symbols.parse(self._nm("-g", self._units)), spares):
            self._units += added
            succeeded, output = self._link()
            if succeeded:
                return
        raise self._failure("".join([output, *errors]), "review" if names[_MOST_SPARE_UNITS:] else "fail")

    def _write(self, names: Sequence[str]) -> None:
        for name in names:
            self._site.write(name, self._files.text_to_compile(name))
        self._headers |= dict.fromkeys(filter(is_header, names))

    def _compile(self, unit: str) -> tuple[bool, str]:
        self._objects[unit] = f".unit{len(self._objects)}.o"
        headers = [PurePosixPath(place_of(name)) for name in self._headers]
        # Searched last, so that a student's time.h never hides the system's.
        folders = dict.fromkeys(f"-idirafter./{folder}" for header in headers for folder in header.parents)
        # "./" keeps a name such as -o.c or @x.c from being read as an option.
        path = unit if unit[0].isalnum() else f"./{place_of(unit)}"
        options = [*self._flags, *folders, *self._site.flags, "-c", "-x", self._language]
        return self._site.run([self._compiler, *options, path, "-o", self._objects[unit]], self._toolchain)

    def _link(self) -> tuple[bool, str]:
        objects = [*(self._objects[unit] for unit in self._units), *self._helpers]
        options = [*self._site.flags, "-o", ".program", "-lm", "-ldl", "-pthread"]
        return self._site.run([self._compiler, *objects, *options], self._toolchain)

    def _nm(self, option: str, units: Sequence[str]) -> str:
        command = [find_tool(None, ["nm"], "C"), "-P", option, *(self._objects[unit] for unit in units)]
        try:
            # Unless it is told the format, GNU nm first loads every plugin, which can mean all of LLVM.
            succeeded, output = self._site.run([*command, "--target=elf64-little"], self._toolchain)
            if not succeeded or "__gnu_lto" in output:  # another nm, another format, or -flto
                succeeded, output = self._site.run(command, self._toolchain)
        except BuildError:
            succeeded, output = False, "It passed a limit on time, memory or output."
        if not succeeded:
            raise GraderError(f"nm cannot list the program's symbols. Run 'grader doctor'.\n{output[:2000]}")
        return output

    def _shown(self) -> str:
        return shlex.join(
            [Path(self._compiler).name, *self._flags[:2], *self._site.flags, *self._units, "-lm"]
        )

    def _failure(self, output: str, verdict: Verdict = "fail") -> BuildError:
        return self._site.failure("Your program does not compile.", output, self._shown(), _CAUSES, verdict)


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
