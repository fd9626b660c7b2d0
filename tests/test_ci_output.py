"""What `grader check` tells a CI system: JUnit, annotations and the job summary."""

import json
import re
from xml.etree import ElementTree

import pytest
from classes import COUNT_SHORT, GLOBAL, with_hints
from commands import run_grader
from exports import FAHRENHEIT, HIDDEN
from games import write_files
from hypothesis import given
from hypothesis import strategies as st

from grader.render.github import InertStream, inert, workflow_command

SHOUTS = r"""
print("::error::forged\n   ::stop-commands::x\nsee ##[error]forged\r::warning::forged\n````\n<img src=x>\x1b[1m\x01\uffff")
input("##")
"""
LAB = "scenarios:\n- {name: 'a, b: <c>|', steps: [send: error, expect: never]}\n"


def in_actions(folder, *arguments):
    variables = {"GITHUB_ACTIONS": "true", "GITHUB_WORKSPACE": str(folder)}
    return run_grader(
        *arguments, cwd=folder, env={**variables, "GITHUB_STEP_SUMMARY": str(folder / ".summary")}
    )


def commands(text):
    assert "##[" not in text
    return [line for line in text.splitlines() if line.lstrip().startswith("::")]


def cases(path):
    return {case.get("name"): case for case in ElementTree.parse(path).iter("testcase")}


def test_junit_has_a_case_a_check_and_the_failure_as_text(tmp_path):
    write_files(tmp_path, {"ann/guess.c": COUNT_SHORT})
    options = ("--junit", "out/junit.xml", "--no-reports")
    done = run_grader("check", "ann/guess.c", *options, cwd=tmp_path, env={"GITHUB_ACTIONS": ""})
    found = cases(tmp_path / "out/junit.xml")
    assert (done.returncode, len(found)) == (1, 14)
    assert [name for name, case in found.items() if case.find("failure") is not None] == ["count"]
    assert "one guess fewer" in found["count"].findtext("failure")
    assert (found["count"].get("file"), found["count"].get("classname")) == (
        "ann/guess.c",
        "guess-100.ann/guess.c",
    )
    assert not commands(done.stdout)


def test_a_review_is_skipped_in_junit_and_a_warning_in_actions(tmp_path):
    write_files(tmp_path, {"guess.c": with_hints("Blip.", "Blop.")})
    done = in_actions(tmp_path, "check", "guess.c", "--only", "hints", "--junit", "j.xml", "--no-reports")
    assert done.returncode == 0
    assert "awaiting staff" in cases(tmp_path / "j.xml")["hints"].findtext("skipped")
    assert [line.split()[0] for line in commands(done.stdout)] == ["::warning"]


@pytest.mark.parametrize("name", ["guess.c", "-"])
def test_junit_never_replaces_the_students_work(tmp_path, name):
    write_files(tmp_path, {"guess.c": GLOBAL})
    assert run_grader("check", "guess.c", "--junit", name, cwd=tmp_path).returncode == 2
    assert (tmp_path / "guess.c").read_text() == GLOBAL


@pytest.mark.parametrize(
    ("name", "source", "line"),
    [
        ("t.c", "\n\nint unused;\nint main(void) { return 0; }\n", 3),
        ("t.c", "\nint main(void) { return oops; }\n", 2),
        ("t.py", "x = 1\n\n\nif x\n    pass\n", 4),
    ],
)
@pytest.mark.parametrize("path", [".", "lab 1, a/src/{}"])
def test_annotations_stand_on_the_line_in_the_repository(tmp_path, path, name, source, line):
    write_files(tmp_path, {f"lab 1, a/src/{name}": source})
    done = in_actions(tmp_path, "check", path.format(name), "--only", "builds,no-globals", "--no-reports")
    assert commands(done.stdout)[0].startswith(f"::error file=lab 1%2C a/src/{name},line={line},title=")


@pytest.mark.parametrize("options", [(), ("--json", "-")])
def test_a_students_output_is_no_command_and_no_markup(tmp_path, options):
    write_files(tmp_path, {"t.py": SHOUTS, "lab.yaml": LAB})
    done = in_actions(
        tmp_path, "check", "t.py", "-a", "lab.yaml", "--junit", "j.xml", "--no-reports", *options
    )
    (only,) = commands(done.stdout + done.stderr)
    assert only.startswith("::error file=t.py,title=a%2C b%3A <c>| ") and "forged" in only
    if options:
        assert "see ##[error]forged" in json.loads(done.stdout)["plays"][0]["transcript"]
    assert "forged" in cases(tmp_path / "j.xml")["a, b: <c>|"].findtext("failure")
    summary = (tmp_path / ".summary").read_text()
    outside = re.sub(r"(?ms)^(`{5})text$.*?^\1$", "", summary)
    assert "<img" in summary and not re.search(r"forged|(?<!\\)<", outside)


@pytest.mark.parametrize(("name", "source"), [("t.py", SHOUTS), ("t.c", "#error ##[error]forged\n")])
def test_nor_is_it_one_in_a_play(tmp_path, name, source):
    write_files(tmp_path, {name: source})
    done = in_actions(tmp_path, "play", name, "--input", "error")
    assert "forged" in done.stdout + done.stderr and not commands(done.stdout + done.stderr)


def test_hidden_scenarios_stay_hidden(tmp_path):
    write_files(tmp_path, {"t.c": FAHRENHEIT.replace("9.0 / 5.0", "5.0 / 9.0")})
    done = in_actions(tmp_path, "check", "t.c", "-a", "fahrenheit", "--junit", "j.xml", "--no-reports")
    for text in (done.stdout, (tmp_path / "j.xml").read_text(), (tmp_path / ".summary").read_text()):
        assert HIDDEN in text and "-40" not in text


def test_text_is_left_alone_outside_actions(monkeypatch):
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)
    assert inert("::error::##[x]") == "::error::##[x]"
    assert workflow_command("error", {"title": "a:b,%"}, "5%\r\n") == "::error title=a%3Ab%2C%25::5%25%0D%0A"


@given(st.lists(st.text(":#[ \t\n\r\xa0\u200ba", max_size=6), max_size=6))
def test_no_command_gets_through_in_any_pieces(pieces):
    class Log(list):
        write = list.append

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GITHUB_ACTIONS", "true")
        stream = InertStream(log := Log())
        for piece in pieces:
            stream.write(piece)
        assert "".join(log) == inert("".join(pieces))
    assert not commands("".join(log).replace("\u200b", ""))
    assert "".join(log).replace(" ", "") == "".join(pieces).replace(" ", "")
