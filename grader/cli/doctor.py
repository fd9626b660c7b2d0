"""grader doctor"""

import os
import platform
import shutil
import subprocess
from argparse import Namespace
from typing import get_args

from grader import __version__
from grader.cli.common import give_json, say
from grader.files.cache import cache_folder
from grader.languages import SUFFIXES, language_named
from grader.languages.base import Language
from grader.results import FORMAT
from grader.terminal.probing import best_sandbox, working_sandbox
from grader.terminal.sandbox import Level, Sandbox

_DETECTION = {
    "proc": "exact: /proc shows when a program waits",
    "marker": "the program signals when it waits, as /proc cannot be used",
    "quiet": "a quiet period: slow, and a busy machine can change a grade",
}
_NEEDS = {
    "landlock+seccomp": "needs Linux 5.13 or later with Landlock enabled, and a C compiler",
    "bubblewrap": "needs bwrap, and permission to make namespaces",
}


def run(arguments: Namespace) -> int:
    sandbox = best_sandbox()
    languages = list(map(language_named, SUFFIXES))
    tools = {language.name: _tool_of(language) for language in languages}
    levels = {
        level: working_sandbox(level, os.environ.get("PATH", "")) is not None for level in get_args(Level)
    }
    machine = f"{platform.system()} {platform.machine()}"
    rows = [("grader", f"{__version__}, on Python {platform.python_version()}, {machine}")]
    for language in languages:
        rows.append((language.title, tools[language.name] or f"not found: install {language.tools[0]}"))
    rows += [
        ("gdb", shutil.which("gdb") or "not found: only 'grader trace' on C needs it"),
        ("confinement", sandbox.level if sandbox.is_sandbox else "resource limits only: this is no sandbox"),
        *(("", f"{level} {'works here' if levels[level] else needs}") for level, needs in _NEEDS.items()),
        ("runs as", _user_of(sandbox)),
        ("input", _DETECTION[sandbox.detection]),
        ("cache", str(cache_folder())),
    ]
    say(arguments, "\n".join(f"{label:<13}{text}" for label, text in rows))
    facts = {"version": __version__, "languages": tools, "confinement": sandbox.level, "levels": levels}
    give_json(arguments, {"format": FORMAT, **facts, "user": sandbox.user, "detection": sandbox.detection})
    return 0


def _tool_of(language: Language) -> str | None:
    for path in filter(None, map(shutil.which, language.tools)):
        done = subprocess.run(
            [path, "--version"], capture_output=True, text=True, errors="replace", check=False
        )
        if done.returncode == 0:
            first_line = done.stdout.partition("\n")[0]
            return f"{path}: {first_line}"
    return None


def _user_of(sandbox: Sandbox) -> str:
    if sandbox.user:
        return f"user {sandbox.user}, or root without capabilities where only root can reach the interpreter"
    return "root, as changing user does not work here" if os.geteuid() == 0 else "you"
