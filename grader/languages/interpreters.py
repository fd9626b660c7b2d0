"""The Python interpreters that can run a submission."""

import json
import shutil
import site
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from grader.errors import GraderError
from grader.languages.base import find_tool

_DESCRIBE_YOURSELF = """import json, site, sys, sysconfig
packages = site.getsitepackages() + [site.getusersitepackages()]
print(json.dumps([sys.executable, sysconfig.get_path("stdlib"), packages]))"""


@dataclass(frozen=True)
class Interpreter:
    path: Path
    installation: tuple[Path, ...]
    site_packages: tuple[Path, ...]

    def has(self, module: str) -> bool:
        patterns = (module, f"{module}.*")
        return any(any(folder.glob(pattern)) for folder in self.site_packages for pattern in patterns)


def interpreters(chosen: str | None) -> Iterator[Interpreter]:
    """The assignment's choice; or the grader's own, and then others that may have a module it lacks."""
    if chosen:
        described = _ask(find_tool(chosen, [], "Python"))
        if described is None:
            raise GraderError(f"The assignment's compiler, {chosen}, is not a working Python 3.")
        yield described
        return
    yield _interpreter(
        sys.executable, sysconfig.get_path("stdlib"), [*site.getsitepackages(), site.USER_SITE or ""]
    )
    others = dict.fromkeys([shutil.which("python3"), str(Path(sys.executable).resolve())])
    yield from filter(None, (_ask(path) for path in others if path))


def _ask(path: str) -> Interpreter | None:
    try:
        done = subprocess.run(
            [path, "-I", "-c", _DESCRIBE_YOURSELF], capture_output=True, check=True, timeout=60
        )
        return _interpreter(*json.loads(done.stdout))
    except (OSError, ValueError, subprocess.SubprocessError):
        return None


def _interpreter(executable: str, stdlib: str, packages: list[str]) -> Interpreter:
    path = Path(executable).resolve()
    # The folder above the standard library holds libpython, and the libraries that its modules link to.
    installation = (path, Path(stdlib).resolve().parent, *path.parent.parent.glob("pyvenv.cfg"))
    return Interpreter(
        path, installation, tuple(Path(p).resolve() for p in packages if p and Path(p).is_dir())
    )
