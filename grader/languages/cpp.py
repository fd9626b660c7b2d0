"""C++."""

from pathlib import Path

from grader.languages import c_family, c_files
from grader.languages.base import Executable, Language, Site, find_tool

_COMPILERS = ("g++", "c++", "clang++")
_FLAGS = ("-std=gnu++17", "-O0", "-fno-stack-protector")
_ENGINES = Path(__file__).with_name("engines.cpp")


def build(site: Site) -> Executable:
    compiler = find_tool(site.compiler, _COMPILERS, "C++")
    engines = c_family.helper_object(compiler, _ENGINES, ["-std=gnu++17"])
    return c_family.compile_and_link(site, compiler, "c++", _FLAGS, [engines])


LANGUAGE = Language(
    name="cpp",
    title="C++",
    tools=_COMPILERS,
    main_files=c_files.main_files,
    needed_files=c_files.needed_files,
    build=build,
    uncaught_exception=c_family.UNCAUGHT_EXCEPTION,
    empty_program=c_family.EMPTY_PROGRAM,
)
