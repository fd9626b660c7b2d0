import gc
import os
import shutil
import signal
import tempfile

import pytest
from hypothesis import HealthCheck, settings

from grader.files.cache import allows_programs
from grader.terminal.probing import working_sandbox

# The same examples on every run, and no verdict that depends on the machine's speed.
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# Or each of hundreds of commands would compile the whole grader anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# A shell's background job ignores Ctrl-C, and so would every command that a test interrupts.
signal.signal(signal.SIGINT, signal.default_int_handler)

MEMORY_FOLDER = "/dev/shm"
ROOM_NEEDED = 2 * 1024**3


def pytest_configure():
    """Each play has a folder of its own, which is quicker to make in memory."""
    if "TMPDIR" in os.environ or not os.access(MEMORY_FOLDER, os.W_OK):
        return
    if allows_programs(MEMORY_FOLDER) and shutil.disk_usage(MEMORY_FOLDER).free > ROOM_NEEDED:
        os.environ["TMPDIR"] = tempfile.tempdir = MEMORY_FOLDER


@pytest.hookimpl(optionalhook=True, wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since a worker often waits for its program to wake."""
    count = yield
    return count if "PYTEST_XDIST_AUTO_NUM_WORKERS" in os.environ else count + 1


def pytest_collection_finish():
    """What has been collected lives to the end, and is not worth scanning again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(params=["landlock+seccomp", "bubblewrap", "limits"])
def level(request, monkeypatch):
    """Each level of confinement in turn, forced on every grading in the test."""
    if not working_sandbox(request.param, os.environ["PATH"]):
        pytest.skip(f"{request.param} does not work on this machine")
    monkeypatch.setenv("GRADER_CONFINEMENT", request.param)
    return request.param
