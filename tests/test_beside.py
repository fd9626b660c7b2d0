"""Work done in a copy of the process gives what it would give here, whatever becomes of the copy."""

import os
import signal

import pytest

from grader.beside import in_a_fork

pytestmark = pytest.mark.filterwarnings("ignore:.*multi-threaded")  # pytest-xdist's own thread


def test_the_work_is_made_and_done_in_a_copy_which_is_then_gone():
    with in_a_fork(lambda: lambda text, times: (os.getpid(), text * times)) as repeat:
        copy, repeated = repeat("ab" * 500_000, times=2)
    assert repeated == "ab" * 1_000_000
    assert copy != os.getpid()
    with pytest.raises(ProcessLookupError):
        os.kill(copy, 0)


def test_the_work_of_a_copy_that_was_killed_is_done_here():
    here = os.getpid()

    def make():
        if os.getpid() != here:
            os.kill(os.getpid(), signal.SIGKILL)
        return str.upper

    with in_a_fork(make) as shout:
        assert shout("low" * 500_000) == "LOW" * 500_000


def test_an_error_in_the_work_is_raised_here(capfd):
    with in_a_fork(lambda: int) as parse, pytest.raises(ValueError, match="seven"):
        parse("seven")
    assert capfd.readouterr() == ("", "")
