"""Finding the best confinement and input detection that work here, by trying them."""

import os
import shutil
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import TypeVar, get_args

from grader.errors import GraderError, suggest
from grader.terminal import procfs
from grader.terminal.launcher import built_launcher
from grader.terminal.process import LaunchError
from grader.terminal.sandbox import Detection, Job, Level, Sandbox
from grader.terminal.session import MARKER_VARIABLE
from grader.terminal.workspace import open_workspace

UNPRIVILEGED_USER = 61999  # no account has this id, so it owns no file and no process
ISOLATION_VARIABLE = "GRADER_REQUIRE_ISOLATION"

Choice = TypeVar("Choice", bound=str)


def best_sandbox(is_required: bool = False) -> Sandbox:
    """GRADER_CONFINEMENT and GRADER_DETECTION force a choice."""
    level = _forced("GRADER_CONFINEMENT", get_args(Level))
    detection = _forced("GRADER_DETECTION", get_args(Detection))
    sandbox = working_sandbox(level, os.environ.get("PATH", ""))
    if sandbox is None and level:
        raise GraderError(f"GRADER_CONFINEMENT asks for {level}, which does not work here. Unset it.")
    if sandbox is None:
        raise GraderError("No program can be started on a terminal here. Check /dev/pts and the temp folder.")
    if is_required and not sandbox.is_sandbox:
        raise GraderError(
            "No sandbox works here, and --require-sandbox was given. 'grader doctor' says what is missing."
        )
    if detection == "proc" and sandbox.detection != "proc":
        raise GraderError("GRADER_DETECTION asks for proc, which does not work here. Unset it.")
    must_isolate = bool(os.environ.get(ISOLATION_VARIABLE))
    return replace(sandbox, detection=detection or sandbox.detection, must_isolate=must_isolate)


@cache
def working_sandbox(level: Level | None, search_path: str) -> Sandbox | None:
    """The first that works, of this level or of any."""
    for candidates in _candidates(search_path):
        if level not in (None, candidates[0].level):
            continue
        working = []
        for sandbox in filter(None, map(_tried, candidates)):
            # Root may be unable to watch another user's processes. Exact grades come first,
            # except where that user is all that keeps a program from the grader's files.
            if sandbox.detection == "proc" or (sandbox.user and not sandbox.is_sandbox):
                return sandbox
            working.append(sandbox)
        if working:
            return working[0]
    return None


def _forced(variable: str, choices: tuple[Choice, ...]) -> Choice | None:
    value = os.environ.get(variable)
    if value and value not in choices:
        raise GraderError(f"{variable}={value} is not known. {suggest(value, choices)}")
    return next((choice for choice in choices if choice == value), None)


def _candidates(search_path: str) -> Iterator[list[Sandbox]]:
    """For each level, best first: the sandbox with an unprivileged user, then without."""
    launcher = built_launcher(search_path)
    bubblewrap = shutil.which("bwrap", path=search_path)
    users = (UNPRIVILEGED_USER, None) if os.geteuid() == 0 else (None,)
    if launcher:
        yield [Sandbox("landlock+seccomp", launcher=launcher, user=user) for user in users]
    if bubblewrap:
        yield [
            Sandbox("bubblewrap", launcher=launcher, bubblewrap=bubblewrap, user=user)
            for user in (users if launcher else (None,))
        ]
    if launcher:
        yield [Sandbox("limits", launcher=launcher, user=user) for user in users]
    yield [Sandbox("limits", user=user) for user in users]


def _tried(sandbox: Sandbox) -> Sandbox | None:
    """The sandbox with the best detection that it allows, or None if it cannot run a program."""
    script = f': > file && printf "ready%s" "${MARKER_VARIABLE}" && read line'
    try:
        with open_workspace(sandbox) as workspace:
            job = Job(["/bin/sh", "-c", script], workspace.new_folder(), readable=(workspace.root,))
            with workspace.start(job) as session:
                reply = session.read()
                if reply.ending or reply.output != "ready":
                    return None
                return replace(sandbox, detection="proc" if procfs.can_watch(session.pid) else "marker")
    except (LaunchError, OSError):
        return None
