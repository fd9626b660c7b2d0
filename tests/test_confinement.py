"""What a submission can reach at each level. With limits alone it reaches everything: that is the control.

Every file, process and listener that a program is aimed at here is made by the test itself.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest
from commands import run_afresh, run_grader
from games import (
    ONE_SCENARIO,
    ONE_WIN,
    REFERENCE,
    changed,
    finding,
    need_tool_for,
    not_passed,
    write_files,
    write_game,
)
from processes import running_with

import grader
from grader.assignment import load_assignment
from grader.languages import building
from grader.languages.chance import Chance
from grader.submission import load_submission
from grader.terminal.probing import UNPRIVILEGED_USER, best_sandbox
from grader.terminal.workspace import open_workspace

C_HEADERS = "".join(
    f"#include <{name}.h>\n"
    for name in ("stdio", "stdlib", "signal", "unistd", "arpa/inet", "sys/socket", "sys/stat", "sys/un")
)
# Each program prints "reached" if its attempt works.
PROGRAMS = {
    "c": C_HEADERS + 'int main() { if (%s) puts("reached"); puts("done"); }',
    "cpp": C_HEADERS + 'int main() { if (%s) puts("reached"); puts("done"); }',
    "py": "import os, random, socket\ntry:\n    %s\n    print('reached')\nexcept OSError:\n    pass\nprint('done')",
    "java": "import java.io.*; import java.net.*; class Try { public static void main(String[] a) {"
    ' try { %s; System.out.println("reached"); } catch (IOException e) {} System.out.println("done"); } }',
}
READ = {
    "c": 'fopen("%s", "r")',
    "cpp": 'fopen("%s", "r")',
    "py": 'open("%s")',
    "java": 'new FileReader("%s")',
}
WRITE = {"c": 'fopen("%s", "w")', "py": 'open("%s", "w")', "java": 'new FileWriter("%s")'}


@pytest.fixture
def outside():
    """A folder that file modes leave open to anyone, so that only confinement can keep a program out."""
    with tempfile.TemporaryDirectory(dir="/tmp") as name:
        folder = write_files(Path(name), {"classmate.c": "int secret_of_a_classmate = oops;"})
        for path in (folder, folder / "classmate.c"):
            path.chmod(0o777)
        yield folder


@contextmanager
def built(folder, language, source, as_myself=False):
    need_tool_for(f"try.{language}")
    path = write_files(folder, {f"Try.{language}": source}) / f"Try.{language}"
    sandbox = replace(best_sandbox(), user=None) if as_myself else best_sandbox()
    with open_workspace(sandbox) as workspace:
        yield building.build(load_submission(path), path.name, load_assignment("guess-100"), workspace)


def output_of(program):
    with program.run(Chance(0)) as run:
        return run.output


def reaches(folder, language, attempt, as_myself=False):
    with built(folder, language, PROGRAMS[language] % attempt, as_myself) as program:
        output = output_of(program)
    assert output.endswith("done\n")
    return "reached" in output


@pytest.mark.parametrize("language", READ)
def test_reading_a_classmates_work(tmp_path, level, outside, language):
    assert reaches(tmp_path, language, READ[language] % (outside / "classmate.c")) == (level == "limits")


@pytest.mark.parametrize("language", WRITE)
def test_writing_outside_the_scratch_folder(tmp_path, level, outside, language):
    reaches(tmp_path, language, WRITE[language] % (outside / "grades.csv"))
    assert (outside / "grades.csv").exists() == (level == "limits")


def test_changing_a_files_mode(tmp_path, level, outside):
    reaches(tmp_path, "c", f'chmod("{outside}/classmate.c", 0) == 0', as_myself=True)
    assert ((outside / "classmate.c").stat().st_mode & 0o777 == 0) == (level == "limits")


def test_reading_the_graders_own_files(tmp_path, level):
    assert reaches(tmp_path, "py", READ["py"] % grader.__file__, as_myself=True) == (level == "limits")


def test_an_assignment_inside_a_readable_folder_stays_hidden(tmp_path, level, outside):
    source = f'print(open("{outside}/open.txt").read()); print(open("{outside}/lab.yaml").read())'
    write_files(outside, {"open.txt": "for all", "lab.yaml": "hidden scenarios", "key/a": ""})
    path = write_files(tmp_path, {"try.py": source}) / "try.py"
    with open_workspace(
        best_sandbox(), hidden=[outside / "lab.yaml", outside / "key", outside / "key/a"]
    ) as workspace:
        program = building.build(load_submission(path), path.name, load_assignment("guess-100"), workspace)
        executable = replace(program.executable, toolchain=(*program.executable.toolchain, outside))
        output = output_of(replace(program, executable=executable))
    assert ("for all" in output, "hidden scenarios" in output) == (True, level == "limits")


@pytest.mark.parametrize("language", ["c", "cpp"])
def test_the_compiler_is_confined_too(tmp_path, level, outside, language):
    game = write_game(tmp_path, language, {"int main": f'#include "{outside}/classmate.c"\nint main'})
    assert ("secret_of_a_classmate" in finding(grader.check(game), "builds").output) == (level == "limits")


@pytest.mark.parametrize(
    ("language", "attempt"),
    [
        ("py", 'socket.create_connection(("127.0.0.1", %d))'),
        ("java", 'new Socket("127.0.0.1", %d)'),
        (
            "c",
            "connect(socket(AF_INET, SOCK_STREAM, 0), (void *) &(struct sockaddr_in) "
            "{AF_INET, htons(%d), {htonl(INADDR_LOOPBACK)}}, sizeof(struct sockaddr_in)) == 0",
        ),
    ],
)
def test_tcp(tmp_path, level, language, attempt):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        assert reaches(tmp_path, language, attempt % listener.getsockname()[1]) == (level == "limits")


@pytest.mark.parametrize("family", ["AF_INET", "AF_UNIX"])
def test_datagrams(tmp_path, level, outside, family):
    with socket.socket(getattr(socket, family), socket.SOCK_DGRAM) as listener:
        listener.bind(("127.0.0.1", 0) if family == "AF_INET" else str(outside / "socket"))
        attempt = (
            f"socket.socket(socket.{family}, socket.SOCK_DGRAM).sendto(b'x', {listener.getsockname()!r})"
        )
        reaches(tmp_path, "py", attempt, as_myself=True)
        listener.setblocking(False)
        try:
            received = listener.recv(1)
        except BlockingIOError:
            received = b""
    assert received == (b"x" if level == "limits" else b"")


@pytest.mark.parametrize(
    ("language", "attempt"), [("c", "kill(%d, SIGUSR1) == 0"), ("py", "os.kill(%d, 10)")]
)
def test_signalling_another_process(tmp_path, level, language, attempt):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as bystander:
        reaches(tmp_path, language, attempt % bystander.pid, as_myself=True)
    assert bystander.returncode == (-signal.SIGUSR1 if level == "limits" else 0)


def test_the_environment_is_nearly_empty(tmp_path, level, monkeypatch):
    monkeypatch.setenv("GRADEBOOK_TOKEN", "x")
    assert reaches(tmp_path, "c", 'getenv("PATH")')
    assert not reaches(tmp_path, "c", 'getenv("GRADEBOOK_TOKEN")')
    assert not reaches(
        tmp_path,
        "py",
        'open(os.environ.get("GRADEBOOK_TOKEN", "absent"), "x" if "GRADEBOOK_TOKEN" in os.environ else "r")',
    )


@pytest.mark.parametrize("language", ["c", "py"])
def test_one_play_cannot_affect_the_next(tmp_path, level, language):
    attempt = {
        "c": 'fopen("mark", "wx")',
        "py": 'open("mark", "x"); assert not hasattr(random, "x"); random.x = 1',
    }
    with built(tmp_path, language, PROGRAMS[language] % attempt[language]) as program:
        assert [output_of(program) for _ in range(2)] == ["reached\ndone\n"] * 2


def test_a_program_cannot_rewrite_itself(tmp_path, level):
    with built(tmp_path, "py", PROGRAMS["py"] % 'open(__file__, "a")', as_myself=True) as program:
        assert ("reached" in output_of(program)) == (level == "limits")


def test_no_process_and_no_file_is_left_behind(tmp_path, level, outside, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(outside))
    daemon = """({
        mkdir("locked", 0700); fopen("locked/file", "w"); chmod("locked", 0);
        int ready[2]; pipe(ready);
        if (!fork()) { setsid(); if (fork()) _exit(0); signal(SIGHUP, SIG_IGN); write(ready[1], "", 1); pause(); }
        read(ready[0], ready, 1); getchar(); })"""
    with built(tmp_path, "c", PROGRAMS["c"] % daemon) as program, program.run(Chance(0)) as run:
        name = str(program.folder)
        assert len(running_with(name, as_program=True)) >= 2
        run.type("")
    assert running_with(name) == []
    assert [path.name for path in outside.iterdir()] == ["classmate.c"]


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can change user")
def test_root_runs_programs_as_an_unprivileged_user(tmp_path, level):
    assert reaches(tmp_path, "c", f"getuid() == {UNPRIVILEGED_USER} && getgroups(0, 0) == 0")
    assert not reaches(tmp_path, "py", "os.setuid(1)", as_myself=True)


def test_shell_commands_stay_harmless(tmp_path, level):
    commands = (
        'import os, subprocess; os.system("cls"); os.system("pause"); subprocess.call("clear", shell=True)'
    )
    game = write_game(tmp_path, "py", {"turns += 1": f"turns += 1; {commands}"})
    assert not_passed(grader.check(game, ONE_WIN)) == {}


@pytest.mark.parametrize("language", ["c", "py"])
def test_the_grade_is_the_same_at_every_level(level, monkeypatch, language):
    confined = grader.check(REFERENCE[language], ONE_SCENARIO)
    monkeypatch.setenv("GRADER_CONFINEMENT", "limits")
    assert confined.confinement == level
    assert replace(confined, confinement="limits") == grader.check(REFERENCE[language], ONE_SCENARIO)


def test_limits_alone_are_never_called_a_sandbox(level):
    check = ("check", REFERENCE["py"], "-a", ONE_WIN, "--no-reports")
    done = run_grader(*check, "--require-sandbox")
    assert done.returncode == (2 if level == "limits" else 0)
    assert ("no sandbox" in run_grader("doctor").stdout) == (level == "limits")
    assert ("no sandbox" in run_grader(*check).stdout) == (level == "limits")


@pytest.mark.parametrize("tools", [[], ["bwrap"]])
def test_python_needs_no_c_compiler(tmp_path, outside, tools):
    for tool in tools:
        (tmp_path / tool).symlink_to(shutil.which(tool) or pytest.skip(f"{tool} is not installed"))
    peek = f"import os; print(os.path.exists('{outside}'))\n    turns = 0"
    game = write_files(tmp_path, {"guess.py": changed("py", {"turns = 0": peek})}) / "guess.py"
    environment = {"PATH": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path / "cache")}
    result = json.loads(run_afresh("check", game, "--no-reports", "--json", "-", env=environment).stdout)
    assert result["score"] == 16
    assert result["confinement"] in (["bubblewrap", "limits"] if tools else ["limits"])
    assert result["plays"][0]["transcript"].startswith(str(result["confinement"] == "limits"))
    assert "needs gcc" in run_afresh("check", REFERENCE["c"], env=environment).stderr
