"""A Python program cannot tell a copy of the fork server from an interpreter of its own."""

from dataclasses import replace

import pytest
from games import write_files

from grader.assignment import load_assignment
from grader.grading.one_program import open_program
from grader.languages.chance import Chance
from grader.languages.program import Setup

PROGRAMS = {
    "its streams": (
        "import sys\n"
        "for one in (sys.stdin, sys.stdout, sys.stderr):\n"
        "    print(one.name, one.errors, one.isatty(), one.seekable(), one.writable() and one.line_buffering)",
        "<stdout> surrogateescape True False True\n<stderr> backslashreplace True False True\n",
    ),
    "a stream wrapped anew": (
        "import io, sys\n"
        "sys.stdout, sys.stderr = (io.TextIOWrapper(one.buffer, 'utf-8') for one in (sys.stdout, sys.stderr))\n"
        "print('café')",
        "café\n",
    ),
    "a line with no flush": ("import os\nprint('first')\nos.write(1, b'second')", "first\nsecond"),
    "last words": ("import atexit\natexit.register(print, 'last')\nprint('first', end=' ')", "first last\n"),
    "a thread that outlasts the program": (
        "import threading\n"
        "threading.Thread(target=lambda: (threading.main_thread().join(), print('thread'))).start()\n"
        "print('main')",
        "main\nthread\n",
    ),
    "a closed stream": ("import sys\nprint('done')\nsys.stdout.close()", "done\n"),
    "a stream set aside": ("import io, sys\nprint('done', end='')\nsys.stdout = io.StringIO()", "done"),
    "a stream taken apart": (
        "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\nprint('done')",
        "done\n",
    ),
    "a stream of its own": ("out = open(1, 'w', closefd=False)\nout.write('done')", "done"),
    "a message for a status": ("raise SystemExit('goodbye')", "goodbye\n"),
    "only its own arguments": ("import sys\nprint(sys.argv[1:])", "[]\n"),
}


@pytest.mark.parametrize("case", PROGRAMS)
def test_a_copy_behaves_as_a_fresh_start(tmp_path, case):
    source, last_output = PROGRAMS[case]
    with open_program(write_files(tmp_path, {"a.py": source}) / "a.py", load_assignment(None)) as forked:
        fresh = replace(forked, executable=replace(forked.executable, fork_server=()))
        with forked.run(Chance(1), setup=Setup(("of an earlier run",))):
            assert forked.executable.fork_server
        with forked.run(Chance(0)) as copy, fresh.run(Chance(0)) as own:
            assert (copy.output, copy.ending) == (own.output, own.ending)
            assert copy.output.endswith(last_output)
