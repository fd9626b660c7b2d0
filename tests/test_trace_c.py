"""Desk checks of C, through gdb. Every file, process and listener aimed at here is made by the test."""

import shutil
import socket
import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from games import write_files
from traces import outline, traced, values_of

from grader.errors import GraderError
from grader.teaching.tracing.phrasing import summary
from grader.terminal.probing import best_sandbox

EVERY_FORM = """#include <stdio.h>
int main(void) {
    int n, a[2];
    for (int i = 0; i < 2; i++) a[i] = 0;
    do {
        printf("? ");
        scanf("%d", &n);
    } while (n < 0 ||
             n > 9);
    if (n++ == 1) puts("one"); else if (n == 1) puts("zero"); else puts("more");
    switch (n) { case 1: n = 5; break; default: ; }
    for (;;) break;
}
"""
ATTEMPTS = """#include <arpa/inet.h>
#include <signal.h>
#include <stdio.h>
#include <sys/ptrace.h>
int main(void) {
    struct sockaddr_in to = {AF_INET, htons(%(port)d), {htonl(INADDR_LOOPBACK)}};
    int reads = fopen("%(folder)s/classmate.c", "r") != 0;
    int writes = fopen("%(folder)s/grades.csv", "w") != 0;
    int connects = connect(socket(AF_INET, SOCK_STREAM, 0), (void *) &to, sizeof to) == 0;
    int signals = kill(%(pid)d, SIGCONT) == 0;
    int traces = ptrace(PTRACE_SEIZE, %(pid)d, 0, 0) == 0;
}
"""


def test_every_form_of_test_and_loop(tmp_path):
    trace = traced(tmp_path, "t.c", EVERY_FORM, "12", "0")
    assert outline(trace) == [
        *[
            (2,),
            (3,),
            (4, {"i": "0"}, True),
            (4, {"a": "{0, ?}"}),
            (4, {"i": "1"}, True),
            (4, {"a": "{0, 0}"}),
            (4, {"i": "2"}, False),
        ],
        *[(6, "? "), (7, {"n": "12"}, "12"), (8, True), (6, "? "), (7, {"n": "0"}, "0"), (8, False)],
        *[
            (10, {"n": "1"}, False),
            (10, True),
            (10, "zero\n"),
            (11,),
            (11, {"n": "5"}),
            (11,),
            (12, True),
            (12,),
        ],
    ]
    assert [step.source for step in trace.steps[12:15]] == [
        "while (n < 0 || n > 9)",
        "if (n++ == 1)",
        "else if (n == 1)",
    ]
    assert trace.loops == {("t.c", 4): 2, ("t.c", 5): 2, ("t.c", 12): 1}


def test_values_appear_once_they_are_given_and_addresses_never(tmp_path):
    source = """#include <stdio.h>
struct pair { int x, y; };
int calls;
double half(int *p) { calls++; *p = 0; return 0.5; }
int main(void) {
    int zero, unread;
    struct pair p;
    char name[9], letter = 'y';
    p.y = 3;
    double d = half(&zero);
    scanf("%8s %d", name, &unread);
    return 0;
}
"""
    trace = traced(tmp_path, "t.c", source, "Ada x")
    assert [change for step in trace.steps for change in step.changed.items()] == [
        *[
            ("calls", "0"),
            ("letter", "'y'"),
            ("p", "{x = ?, y = 3}"),
            ("calls", "1"),
            ("zero", "0"),
            ("d", "0.5"),
            ("name", '"Ada"'),
        ]
    ]
    assert [step.returned for step in trace.steps if step.returned] == ["0.5"]


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("int *p = 0;\n*p = 1;", "(a segmentation fault) at line 4."),
        ("abort();", "a failed assert or damaged memory at line 3."),
        ("for (int i = 0; i < 999; i++);\nexit(4);", "After the cut it ended with exit status 4."),
        ("getchar();", "The inputs ran out while it waited for another at line 3."),
    ],
)
def test_the_summary_says_how_it_ended(tmp_path, body, said):
    source = f"#include <stdlib.h>\nint main(void) {{\n{body}\n}}\n"
    assert summary(traced(tmp_path, "t.c", source, max_steps=9)).endswith(said)


def test_a_game_with_other_rules_is_given_its_target(tmp_path):
    source = (
        '#include <stdlib.h>\nint main() { int r = rand(), n = r % 10, g; scanf("%d", &g); return g == n; }'
    )
    assert values_of(traced(tmp_path, "t.c", source, "4", target=4), "n") == ["4"]


def test_a_program_under_gdb_is_confined_like_any_other(tmp_path, level, monkeypatch):
    """With limits alone it reaches everything: that is the control."""
    monkeypatch.setattr(
        "grader.grading.one_program.best_sandbox", lambda _: replace(best_sandbox(), user=None)
    )
    with (
        tempfile.TemporaryDirectory(dir="/tmp") as folder,
        socket.create_server(("127.0.0.1", 0)) as listener,
        subprocess.Popen(["cat"], stdin=subprocess.PIPE) as bystander,
    ):
        write_files(Path(folder), {"classmate.c": ""})
        trace = traced(
            tmp_path,
            "t.c",
            ATTEMPTS % {"folder": folder, "port": listener.getsockname()[1], "pid": bystander.pid},
        )
    reached = [values_of(trace, name) for name in ("reads", "writes", "connects", "signals")]
    assert reached == [["1" if level == "limits" else "0"]] * 4
    assert level == "limits" or values_of(trace, "traces") == ["0"]


def test_ptrace_stays_denied_to_the_program_itself(tmp_path):
    if best_sandbox().level != "landlock+seccomp":
        pytest.skip("only seccomp denies ptrace")
    source = "#include <sys/ptrace.h>\nint main() { int child = fork(), traces; if (!child) _exit(ptrace(PTRACE_TRACEME, 0, 0, 0) == 0); wait(&traces); return traces > 0; }"
    assert str(traced(tmp_path, "t.c", source).ending) == "exit 0"


def test_gdb_runs_no_script_of_the_programs(tmp_path):
    source = r"""asm(".pushsection .debug_gdb_scripts, \"MS\",@progbits,1\n.byte 4\n.ascii \"own\\nimport os; os.write(3, b'ran')\\n\"\n.byte 0\n.popsection");
int main(void) { return 0; }"""
    assert traced(tmp_path, "t.c", source).transcript == ""


@pytest.mark.parametrize(
    ("gdb", "said"), [(None, "needs gdb, which is not installed"), ("/bin/false", "gdb could not attach")]
)
def test_without_a_working_gdb(tmp_path, monkeypatch, gdb, said):
    which = shutil.which
    monkeypatch.setattr("traces.need", lambda _: None)
    monkeypatch.setattr(
        shutil, "which", lambda name, **options: gdb if name == "gdb" else which(name, **options)
    )
    with pytest.raises(GraderError, match=said):
        traced(tmp_path, "t.c", "int main(void) { return 0; }")
