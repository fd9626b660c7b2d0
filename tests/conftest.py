import gc
import os
import signal

import pytest
from hypothesis import HealthCheck, settings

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
