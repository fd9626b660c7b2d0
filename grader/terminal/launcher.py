"""Building launcher.c into the user's cache."""

import shutil
import subprocess
from pathlib import Path

from grader.files.cache import built_once

C_COMPILERS = ("gcc", "cc", "clang")
_SOURCES = [
    Path(__file__).with_name(name) for name in ("launcher.c", "launcher_linux.h", "launcher_debugger.h")
]


def built_launcher(search_path: str | None = None, as_library: bool = False) -> Path | None:
    """None where there is no working C compiler."""
    compiler = next(filter(None, (shutil.which(name, path=search_path) for name in C_COMPILERS)), None)
    if compiler is None:
        return None

    def build(output: Path) -> None:
        def compile_with(*flags: str) -> subprocess.CompletedProcess[bytes]:
            command = [compiler, "-O1", *flags, "-o", str(output), str(_SOURCES[0])]
            return subprocess.run(command, check=False, capture_output=True, stdin=subprocess.DEVNULL)

        if as_library:
            compile_with("-shared", "-fPIC").check_returncode()
        elif compile_with("-static").returncode:  # it starts sooner, but not every system can link it so
            compile_with().check_returncode()

    try:
        return built_once("launcher.so" if as_library else "launcher", compiler, _SOURCES, build)
    except (OSError, subprocess.CalledProcessError):
        return None
