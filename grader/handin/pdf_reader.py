"""The text of PDFs, within limits. The parsing itself is left to pdf_worker.py."""

import contextlib
import json
import subprocess
import sys
from pathlib import Path

from grader.errors import GraderError
from grader.handin import pdf_worker
from grader.handin.content import Content

MAX_PAGES = 100
_MOST_WORKERS = 2  # so that many hostile PDFs take no longer than two


class PdfReader:
    """Starts its worker on first use. Close it when done."""

    def __init__(self) -> None:
        self._worker: subprocess.Popen[bytes] | None = None
        self._workers_started = 0

    def read(self, data: bytes, most_pages: int = MAX_PAGES) -> Content:
        if self._worker is None and self._workers_started == _MOST_WORKERS:
            return Content(problem="was not read, because other PDFs took too long")
        worker = self._worker or self._start()
        assert worker.stdin and worker.stdout
        with contextlib.suppress(BrokenPipeError):
            worker.stdin.write(b"%d %d\n" % (most_pages, len(data)))
            worker.stdin.write(data)
            worker.stdin.flush()
        answer = worker.stdout.readline()
        if not answer.endswith(b"\n"):
            self.close()
            return Content(problem=pdf_worker.TOO_COMPLEX)
        return Content(**json.loads(answer))

    def close(self) -> None:
        if self._worker:
            # Leaving the block closes the pipes and waits for the process.
            with contextlib.suppress(BrokenPipeError), self._worker:
                self._worker.kill()
            self._worker = None

    def _start(self) -> subprocess.Popen[bytes]:
        # Python starts isolated, because the current folder may be a student's.
        command = [sys.executable, "-I", "-S", pdf_worker.__file__, *_library_folders()]
        self._worker = worker = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        self._workers_started += 1
        assert worker.stdout
        if worker.stdout.readline() != b"ready\n":
            raise GraderError("The grader cannot read PDFs, because pypdf did not load. Install it again.")
        return worker


def _library_folders() -> list[str]:
    return [folder for folder in sys.path if Path(folder).resolve() != Path.cwd()]
