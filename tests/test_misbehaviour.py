"""A program that runs away gets a verdict in plain words, on the one check that it belongs to."""

from dataclasses import replace

import pytest
from games import ONE_WIN, failures, finding, grade_game, not_passed

from grader.languages import base, c, java, python
from grader.terminal.limits import MEGABYTE, Ending, Limits
from grader.terminal.session import Reply, Session

HEADERS = {"#include <time.h>": "#include <time.h>\n#include <string.h>\n#include <unistd.h>"}
AT_START, ON_A_WIN, ON_A_MISS = "int turns = 0;", "found = true;", 'printf("Too low.\\n");'


@pytest.fixture(autouse=True)
def short_limits(monkeypatch):
    """The same limits, sooner, so that the tests need not sit through them.

    Memory shrinks with the CPU time, or a hog would pass for a spin: a virtual machine can take a second to
    touch 200 MB for the first time. Java's heap is fixed, so Java keeps both.
    """
    sooner = {"cpu_seconds": 1, "memory_bytes": 64 * MEGABYTE}
    for module, changes in ((c, sooner), (python, sooner), (java, {})):
        limits = replace(module.LANGUAGE.limits, idle_seconds=0.6, **changes)
        monkeypatch.setattr(module, "LANGUAGE", replace(module.LANGUAGE, limits=limits))


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("for (;;);", "kept computing"),
        ("pause();", "froze"),
        ('for (;;) puts("again");', "printed without end"),
        ("for (;;) memset(malloc(1 << 20), 1, 1 << 20);", "used up all the memory"),
        ("for (int n = 0; n < 200; n++) if (!fork()) break; pause();", "kept starting new processes"),
        ('for (FILE *f = fopen("log", "w");;) fputs("more and more", f);', "wrote far too much"),
        ("*(volatile int *) 0 = 1;", "segmentation fault"),
        ("abort();", "was aborted"),
    ],
)
def test_at_each_level(tmp_path, level, code, said):
    result = grade_game(tmp_path, "c", {AT_START: f'{AT_START} puts("starting"); {code}', **HEADERS})
    assert failures(result) == {"no-crash": "fail"}
    assert said in finding(result, "no-crash").message
    assert result.plays[0].transcript.startswith("starting\n")
    assert result.score == 1


@pytest.mark.parametrize(
    ("language", "changes", "said"),
    [
        ("py", {"found = True": "while True: pass"}, "kept computing"),
        ("py", {"found = True": "found = bytearray(10**9)"}, "used up all the memory"),
        ("py", {"found = True": "main.missing"}, "uncaught AttributeError"),
        ("py", {"found = True": "open('log', 'w').write('x' * 10**7)"}, "wrote far too much"),
        ("cpp", {"return 0;": 'throw std::out_of_range("x");'}, "uncaught std::out_of_range"),
        ("c", {ON_A_MISS: 'for (;;) puts("Too low.");'}, "printed without end"),
        ("c", {'printf("Please stay': 'for (;;); printf("Please stay'}, "kept computing"),
    ],
)
def test_in_mid_game(tmp_path, language, changes, said):
    result = grade_game(tmp_path, language, changes)
    assert failures(result) == {"no-crash": "fail"}
    assert said in finding(result, "no-crash").message
    assert not {"intro", "prompts"} & not_passed(result).keys()


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("throw new IllegalStateException();", "uncaught IllegalStateException"),
        ("for (List<int[]> all = new ArrayList<>();;) all.add(new int[9999]);", "used up all the memory"),
        ("Thread.currentThread().join();", "froze"),
    ],
)
def test_in_java(tmp_path, code, said):
    result = grade_game(
        tmp_path, "java", {"int guess =": f"if (turn > 1) {code} int guess ="}, assignment=ONE_WIN
    )
    assert failures(result) == {"one win": "fail"}
    assert said in finding(result, "one win").message


def test_a_known_hang_is_not_sat_through_again_and_again(tmp_path, monkeypatch):
    endings, read = [], Session.read
    monkeypatch.setattr(Session, "read", lambda *how: endings.append(reply := read(*how)) or reply)
    result = grade_game(tmp_path, "c", {ON_A_WIN: "for (;;);"})
    assert [reply.ending for reply in endings].count(Ending("spin")) == 3
    assert not {"hints", "turn-limit", "reveal", "invalid"} & not_passed(result).keys()


def test_a_flood_keeps_its_start_and_its_end(tmp_path):
    result = grade_game(
        tmp_path, "c", {AT_START: f'{AT_START} for (long n = 0;; n++) printf("line %ld\\n", n);'}
    )
    transcript = result.plays[0].transcript
    assert len(transcript.encode()) <= 16_000
    assert transcript.startswith("line 0\n")
    assert int(transcript.split("\n")[-2].split()[1]) > 20_000


def test_an_exit_status_is_no_crash(tmp_path, level):
    assert not_passed(grade_game(tmp_path, "c", {"return EXIT_SUCCESS": "return 139"})) == {}


def test_a_program_that_never_reads(tmp_path):
    result = grade_game(tmp_path, "c", {"!found && turns < MAX_TURNS": "false"})
    assert failures(result) == {"prompts": "fail"}
    assert "without ever reading" in finding(result, "prompts").message


MACRO_BOMB = "".join(f"#define A{n + 1} A{n} A{n}\n" for n in range(60)) + "#define A0\nA60\n"


@pytest.mark.parametrize("code", [MACRO_BOMB, '#include "/dev/tty"\n', '#include "/dev/zero"\n'])
def test_a_compile_that_never_ends(tmp_path, monkeypatch, code):
    monkeypatch.setattr(base, "_TOOL_LIMITS", Limits(cpu_seconds=1, idle_seconds=0.6))
    assert failures(grade_game(tmp_path, "c", {"int main": f"{code}int main"})) == {"builds": "fail"}


@pytest.mark.parametrize(("expiries", "verdicts"), [(1, {}), (2, {"no-crash": "fail"})])
def test_the_wall_clock_is_retried_before_anyone_is_blamed(tmp_path, monkeypatch, expiries, verdicts):
    read, left = Session.read, [expiries]

    def read_on_a_stalling_machine(*how):
        reply = read(*how)
        if "Please stay" in reply.output and left[0]:
            left[0] -= 1
            return Reply("", Ending("timeout"))
        return reply

    monkeypatch.setattr(Session, "read", read_on_a_stalling_machine)
    assert failures(grade_game(tmp_path, "py")) == verdicts
