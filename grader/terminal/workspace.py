"""A private temporary folder in which one submission is built and run."""

import os
import shutil
import stat
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from grader.files.cache import allows_programs, cache_folder
from grader.terminal.fork_server import ForkServer
from grader.terminal.sandbox import Job, Sandbox
from grader.terminal.session import MARKER, MARKER_VARIABLE, Session

_PACKAGE = Path(__file__).resolve().parent.parent


class Workspace:
    def __init__(self, root: Path, sandbox: Sandbox, hidden: Sequence[Path]) -> None:
        self.root = root
        self.sandbox = sandbox
        # One is done whenever a tool or a fork server has been started, so that the wait is not idle.
        self.chores: list[Callable[[], object]] = []
        self._fork_servers: dict[tuple[str, ...], ForkServer | None] = {}
        # The package holds the bundled assignments and their model answers.
        paths = {_PACKAGE, *(path.resolve() for path in hidden)}
        self._hidden = tuple(sorted(path for path in paths if paths.isdisjoint(path.parents)))

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.root))

    def start(self, job: Job, reads_input: bool = True) -> Session:
        server = self.fork_server_for(job)
        marker = {MARKER_VARIABLE: MARKER} if self.sandbox.detection == "marker" else {}
        job = replace(job, hidden=self._hidden, environment={**job.environment, **marker})
        if user := self.sandbox.user_for(job):
            _give_to(user, job.scratch)
        return Session(job, self.sandbox, reads_input, server)

    def fork_server_for(self, job: Job) -> ForkServer | None:
        if job.fork_server and job.fork_server not in self._fork_servers:
            self._fork_servers[job.fork_server] = ForkServer.start(
                job, self.sandbox, self.root, self.do_a_chore
            )
        return self._fork_servers.get(job.fork_server)

    def do_a_chore(self) -> None:
        if self.chores:
            self.chores.pop(0)()

    def seal(self, folder: Path) -> None:
        """Take back a folder that a tool has built in, and let whoever plays the program read it."""
        for path in (folder, *folder.rglob("*")):
            if self.sandbox.user:
                os.lchown(path, os.getuid(), os.getgid())
            if not path.is_symlink():
                path.chmod(0o755)

    def close(self) -> None:
        for server in filter(None, self._fork_servers.values()):
            server.close()
        remove_folder(self.root)


@contextmanager
def open_workspace(sandbox: Sandbox, hidden: Sequence[Path] = ()) -> Iterator[Workspace]:
    parent = None if allows_programs(tempfile.gettempdir()) else cache_folder()
    root = Path(tempfile.mkdtemp(prefix="grader-", dir=parent)).resolve()
    with closing(Workspace(root, sandbox, hidden)) as workspace:
        if sandbox.user:
            root.chmod(0o711)  # the folders inside have names that cannot be guessed
        yield workspace


def remove_folder(folder: Path) -> None:
    """Remove it, even if a program has locked parts of it."""
    with suppress(RecursionError):
        shutil.rmtree(folder, ignore_errors=True)
    if folder.exists():
        folder.chmod(stat.S_IRWXU)
        for command in (["chmod", "-R", "u+rwx"], ["rm", "-rf"]):  # these cope with any depth
            subprocess.run([*command, str(folder)], capture_output=True, check=False)


def _give_to(user: int, folder: Path) -> None:
    os.lchown(folder, user, user)
    for entry in list(os.scandir(folder)):
        if entry.is_dir(follow_symlinks=False):
            _give_to(user, Path(entry))
        else:
            os.lchown(entry, user, user)
