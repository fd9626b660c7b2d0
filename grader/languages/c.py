"""C."""

import subprocess
from pathlib import Path

from grader.files.cache import built_once
from grader.languages import c_family, c_files
from grader.languages.base import Executable, Language, Site, find_tool
from grader.terminal.launcher import C_COMPILERS

# Some systems guard the stack by default; that would make a grade depend on the machine.
_FLAGS = ("-std=gnu17", "-O0", "-fno-stack-protector")
# Newer compilers refuse what older ones warn of. Each of these is used where it is understood.
_LENIENT_FLAGS = (
    *("-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int", "-Wno-error=int-conversion"),
    *("-Wno-error=incompatible-pointer-types", "-Wno-error=incompatible-function-pointer-types"),
    *(
        "-Wno-error=return-type",
        "-Wno-error=return-mismatch",
        "-Wno-error=declaration-missing-parameter-type",
    ),
    "-Wno-error=format-security",
)


def build(site: Site) -> Executable:
    compiler = find_tool(site.compiler, C_COMPILERS, "C")
    return c_family.compile_and_link(site, compiler, "c", [*_FLAGS, *_lenient_flags(compiler)], [])


def _lenient_flags(compiler: str) -> list[str]:
    def understands(flag: str) -> bool:
        command = [compiler, "-Werror", flag, "-fsyntax-only", "-x", "c", "-"]
        return subprocess.run(command, input=b"int x;\n", capture_output=True, check=False).returncode == 0

    def probe(output: Path) -> None:
        output.write_text(" ".join(filter(understands, _LENIENT_FLAGS)))

    return built_once("flags", compiler, [], probe).read_text().split()


LANGUAGE = Language(
    name="c",
    title="C",
    tools=C_COMPILERS,
    main_files=c_files.main_files,
    needed_files=c_files.needed_files,
    build=build,
    uncaught_exception=c_family.UNCAUGHT_EXCEPTION,
    empty_program=c_family.EMPTY_PROGRAM,
)
