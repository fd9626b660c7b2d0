"""A Python program prints and ends in a copy of the fork server as in an interpreter of its own."""

from dataclasses import replace

import pytest
from games import write_files

from grader.assignment import load_assignment
from grader.grading.one_program import open_program
from grader.languages import python
from grader.languages.chance import Chance
from grader.languages.program import Setup
from grader.terminal.fork_server import ForkServer
from grader.terminal.probing import best_sandbox

PROGRAMS = {
    "its streams": (
        "import sys\n"
        "for one in (sys.stdin, sys.stdout, sys.stderr):\n"
        "    print(one.name, one.errors, one.isatty(), one.seekable(), one.line_buffering)",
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
    "a stream that cannot flush": (
        "import io\nclass Odd(io.TextIOBase):\n    def __repr__(self): return 'odd'\n"
        "    def flush(self): raise NotImplementedError\nodd = Odd()",
        "",
    ),
    "a destructor": ("class Pet:\n    def __del__(self): print('bye')\npet = Pet()", "bye\n"),
    "an unfinished generator": (
        "def turns():\n    try: yield\n    finally: print('bye')\nnext(game := turns())",
        "bye\n",
    ),
    "a dead weak reference": (
        "import weakref\nclass Node: pass\nparent = weakref.proxy(Node())\nprint('no')\nexit(1)",
        "no\n",
    ),
    "an empty message for a status": ("exit('')", "\n"),
    "a huge status": ("print('done')\nexit(2**40)", "done\n"),
    "a message for a status": ("raise SystemExit('goodbye')", "goodbye\n"),
    "only its own arguments": ("import sys\nprint(sys.argv[1:])", "[]\n"),
    "chance, by way of modules that are loaded ahead": (
        "import os, random, secrets, statistics\nfrom datetime import datetime\n"
        "print(secrets.randbits(30), secrets.token_hex(), random.random(), os.getpid(), datetime.now())\n"
        "print(statistics.NormalDist().samples(1))",
        "]\n",
    ),
    "a signal to itself": (
        "import os\nprint('done', flush=True)\nos.kill(os.getpid(), 15)\ninput()",
        "done\n",
    ),
    "all that is loaded ahead": (
        f"import {', '.join(sorted(python._WORTH_PRELOADING))}\nprint('done')",
        "done\n",
    ),
    "a module of its own, with a standard name": (
        {
            "a.py": "import decimal, numbers\nprint(numbers.LOW)",
            "numbers.py": "LOW = 1\nclass Number: register = id\nRational = 0",
        },
        "1\n",
    ),
}


@pytest.mark.parametrize("case", PROGRAMS)
def test_a_copy_behaves_as_a_fresh_start(tmp_path, monkeypatch, case):
    if not best_sandbox().launcher or best_sandbox().level == "bubblewrap":
        pytest.skip("no fork server works on this machine")
    spawned, spawn = [], ForkServer.spawn
    monkeypatch.setattr(ForkServer, "spawn", lambda *how: spawned.append(how) or spawn(*how))
    source, last_output = PROGRAMS[case]
    files = source if isinstance(source, dict) else {"a.py": source}
    with open_program(write_files(tmp_path, files) / "a.py", load_assignment(None)) as forked:
        fresh = replace(forked, executable=replace(forked.executable, fork_server=()))
        with forked.run(Chance(1), setup=Setup(("of an earlier run",))):
            assert len(spawned) == 1
        with forked.run(Chance(0)) as copy, fresh.run(Chance(0)) as own:
            assert (copy.output, copy.ending) == (own.output, own.ending)
            assert copy.output.endswith(last_output)
