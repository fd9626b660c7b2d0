"""The commands, their output and their exit statuses, as a user meets them."""

import json
import os
import shlex
import subprocess
import sys
import zipfile

import pexpect
import pytest
from commands import run_afresh, run_grader
from games import REFERENCE, ROOT, changed, write_files, write_game
from pypdf import PdfReader

from grader.cli import main

ONE_SHORT = {'%s.\\n", turns,': '%s.\\n", turns - 1,'}
REPORTS = {"test-plan.pdf", "transcript.pdf", "transcript.txt", "feedback.pdf"}
STATEMENT = "/* Academic Honesty Statement: this is my own work. I consulted only the course reading. */\n"


def on_a_terminal(*arguments, **environment):
    env = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **environment}
    return pexpect.spawn(
        sys.executable, ["-m", "grader", *map(str, arguments)], env=env, encoding="utf-8", timeout=120
    )


def test_a_correct_game_exits_0_and_gets_its_reports(tmp_path):
    done = run_afresh("check", REFERENCE["c"], cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Score: 16 of 16 points" in done.stdout
    assert {path.name for path in (tmp_path / "reports/guess.c").glob("[!.]*")} == REPORTS


def test_a_whole_hand_in_earns_18_twice_and_is_left_unchanged(tmp_path):
    assert run_afresh("plan", "-o", tmp_path / "test plan.pdf").returncode == 0
    assert "Every guess wrong" in "".join(
        page.extract_text() for page in PdfReader(tmp_path / "test plan.pdf").pages
    )
    played = run_afresh("play", REFERENCE["c"], "--target", 7, "--input", 3, "--input", 7).stdout
    write_files(tmp_path, {"guess.c": STATEMENT + changed("c"), "transcript.txt": played})
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    runs = [run_afresh("check", ".", "--json", "result.json", cwd=tmp_path) for _ in range(2)]
    assert runs[0].stdout == runs[1].stdout
    assert (runs[0].returncode, json.loads((tmp_path / "result.json").read_text())["score"]) == (0, 18)
    assert {path: path.read_bytes() for path in before} == before


def test_a_failure_is_explained_and_its_command_replays_it(tmp_path):
    write_game(tmp_path, "c", ONE_SHORT)
    done = run_afresh("check", "guess.c", "--no-reports", cwd=tmp_path, env={"COLUMNS": "100"})
    assert done.returncode == 1
    assert (
        "FAIL  count (0 of 1 point): Your game reports one guess fewer than the player made.\n"
    ) in done.stdout
    assert (
        "      Guess 1: [50]\n"
        "      Correct! You found it in 0 guess.\n"
        "                               ^ this should be 1: we made one guess\n"
    ) in done.stdout
    command = shlex.split(done.stdout.partition("To see it yourself:\n")[2].partition("\n")[0])
    assert command == ["grader", "play", "guess.c", "--target", "50", "--input", "50"]
    assert (
        "Guess 1: [50]\nCorrect! You found it in 0 guess.\n" in run_afresh(*command[1:], cwd=tmp_path).stdout
    )
    assert list(tmp_path.iterdir()) == [tmp_path / "guess.c"]


@pytest.mark.parametrize(
    "changes",
    [
        {"LOWEST + rand()": "rand()", "guess >= LOWEST": "guess >= 0"},
        {"turns++;": "turns++; target = rand() % 100 + 1;"},
        {'printf("Please stay': 'if (guess < 0) exit(0); printf("Please stay'},
    ],
)
def test_each_replay_command_shows_what_the_report_did(tmp_path, changes):
    write_game(tmp_path, "c", changes)
    report = run_grader(
        "check", "guess.c", "--no-reports", "--seed", 3, "--json", "r.json", cwd=tmp_path
    ).stdout
    result = json.loads((tmp_path / "r.json").read_text())
    excerpt = next(check["excerpt"] for check in result["checks"] if check["verdict"] == "fail")
    shown = next(play for play in result["plays"] if play["name"] == excerpt["play"])["transcript"][
        : excerpt["end"]
    ]
    command = shlex.split(report.partition("To see it yourself:\n")[2].partition("\n")[0])
    assert json.loads(run_grader(*command[1:], "--json", "-", cwd=tmp_path).stdout)["transcript"] == shown


def test_the_replay_command_names_one_of_several_programs(tmp_path):
    write_files(tmp_path, {"two/a.c": changed("c", ONE_SHORT), "two/b.c": changed("c", ONE_SHORT)})
    report = run_grader("check", "two", "--no-reports", "--only", "count", cwd=tmp_path).stdout
    command = shlex.split(report.partition("To see it yourself:\n")[2].partition("\n")[0])
    assert "in 0 guess" in run_grader(*command[1:], cwd=tmp_path).stdout


def test_json_has_the_promised_shape(tmp_path):
    done = run_grader("check", write_game(tmp_path, "c", ONE_SHORT), "--json", "-", cwd=tmp_path)
    result = json.loads(done.stdout)
    expected = {"format": 1, "assignment": "guess-100", "submission": "guess.c", "seed": 0, "score": 15}
    assert result.items() >= {**expected, "pending": 0, "max_score": 16}.items()
    assert result["confinement"] in ("landlock+seccomp", "bubblewrap", "limits")
    assert len(result["checks"]) == 18
    count = next(check for check in result["checks"] if check["id"] == "count")
    assert count.items() >= {"verdict": "fail", "points": 0, "max_points": 1}.items()
    assert count["plays"][0] == "Win at once"
    play = {"name": "Win at once", "target": 50, "inputs": ["50"], "ending": "exit 0"}
    assert result["plays"][0].items() >= play.items()
    assert "Guess 1: 50\nCorrect!" in result["plays"][0]["transcript"]


def test_only(tmp_path):
    def scored(game, only):
        done = run_grader("check", game, "--only", only, "--no-reports", "--json", "-")
        return done.returncode, json.loads(done.stdout)["score"], json.loads(done.stdout)["max_score"]

    game = write_game(tmp_path, "c", ONE_SHORT)
    assert scored(game, "hints,win") == (0, 5, 5)
    assert scored(game, "count") == (1, 0, 1)
    assert scored(write_game(tmp_path, "c", {"int turns = 0;": "oops"}), "hints") == (1, 0, 3)


def test_a_review_is_said_and_is_no_failure(tmp_path):
    done = run_grader(
        "check", write_game(tmp_path, "c", {"Too low": "Moo", "Too high": "Baa"}), "--no-reports"
    )
    assert done.returncode == 0
    assert "13 of 16 points, with 3 points awaiting review" in done.stdout


def test_colour_only_on_a_terminal():
    arguments = ("check", REFERENCE["c"], "--no-reports")
    assert "\x1b[32m" in on_a_terminal(*arguments).read()
    assert "\x1b" not in on_a_terminal(*arguments, NO_COLOR="1").read()
    assert "\x1b" not in run_grader(*arguments).stdout


def test_a_person_can_play():
    game = on_a_terminal("play", REFERENCE["py"], "--target", 77)
    for guess, reply in (("76", "Too low"), ("77", "Correct! You found it in 2")):
        game.expect(r"Guess \d: ")
        game.sendline(guess)
        game.expect(reply)
    game.expect(pexpect.EOF)
    assert game.wait() == 0


def test_a_students_text_stays_text_in_any_locale(tmp_path):
    noisy = {"Too low.": "\\033]0;title\\007\\033[2J\\xff\\xc2\\x9b\\x01 é猜 Too high."}
    name = "\x1b[31m\n.c"
    write_files(tmp_path, {name: changed("c", noisy)})
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    for environment in ({}, ascii_only):
        done = run_afresh("check", name, cwd=tmp_path, env=environment)
        assert (done.returncode, done.stderr) == (1, "")
        assert "<U+0001>" in done.stdout
        assert not set(done.stdout) & set("\x1b\x07\x9b\x01")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["check", "absent.c"], "There is no file or folder at absent.c"),
        (["check", "game.rb"], "language of game.rb is not known"),
        (["check", "broken.zip"], "broken.zip is not a readable zip"),
        (["check", "guess.c", "--reports", "game.rb/reports"], "Cannot write"),
        (
            ["check", "guess.c", "-a", "typo.yaml"],
            "typo.yaml, line 2: unknown key 'rulez'. Did you mean 'rules'?",
        ),
        (["check", "guess.c", "-a", "no-cc.yaml"], "needs no-such-cc, which is not installed"),
        (["check", "guess.c", "--set", "hihg=5"], "Did you mean 'high'?"),
        (["check", "guess.c", "--only", "hint"], "Did you mean 'hints'?"),
        (["check", "two.zip", "--source", "c.c"], "has no such source"),
        (["check", "guess.c", "--json", "guess.c"], "left alone"),
        (["check", "guess.c", "--only", "honesty"], "Only for a whole hand-in"),
        (["play", "two.zip"], "Choose one with --source"),
        (["play", "guess.c", "--target", "500"], "draws only 1 to 100"),
        (["plan", "-o", "game.rb/plan.pdf"], "Cannot write"),
    ],
)
def test_bad_input_gets_one_clear_message(tmp_path, arguments, said):
    files = {
        "guess.c": changed("c"),
        "game.rb": "",
        "broken.zip": "PK",
        "typo.yaml": "extends: guess-100\nrulez: 1",
    }
    write_files(tmp_path, files | {"no-cc.yaml": "extends: guess-100\ncompiler: no-such-cc"})
    with zipfile.ZipFile(tmp_path / "two.zip", "w") as archive:
        for name in ("a.c", "b.c"):
            archive.writestr(name, changed("c"))
    done = run_afresh(*arguments, cwd=tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert said in done.stderr


def test_a_fault_of_the_grader_is_reported_as_that(monkeypatch, capsys):
    monkeypatch.setattr("grader.guessing.referee.judge", lambda *_: 1 / 0)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.delenv("GRADER_DEBUG", raising=False)
    assert main(["check", str(REFERENCE["py"]), "--no-reports"]) == 2
    printed = capsys.readouterr()
    assert (printed.out, "The grader itself failed" in printed.err) == ("", True)


def test_the_other_tests_commands_start_loaded():
    """multiprocessing says nothing when it cannot import this."""
    subprocess.run([sys.executable, "-c", "import tests.preloaded"], cwd=ROOT, check=True)


def test_doctor():
    facts = json.loads(run_afresh("doctor", "--json", "-").stdout)
    assert facts["levels"][facts["confinement"]]
    assert facts["languages"]["c"] in run_afresh("doctor").stdout


def test_a_private_temporary_folder_changes_no_grade(tmp_path):
    (tmp_path / "private").mkdir(mode=0o700)
    done = run_afresh("check", REFERENCE["c"], "--no-reports", env={"TMPDIR": str(tmp_path / "private")})
    assert done.returncode == 0, done.stdout


def test_a_compiler_that_builds_nothing_fails_no_student(tmp_path):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/g++").write_text(
        '#!/bin/bash\ncase "$*" in *-fPIC*) exec gcc -x c -c /dev/null -o "${@: -1}";; esac\nexit 1'
    )
    (tmp_path / "bin/g++").chmod(0o755)
    path = f"{tmp_path / 'bin'}:{os.environ['PATH']}"
    done = run_afresh("check", REFERENCE["cpp"], "--no-reports", env={"PATH": path})
    assert done.returncode == 2
    assert "No C++ program builds on this machine" in done.stderr
