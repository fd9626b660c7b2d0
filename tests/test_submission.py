"""Files, folders and zips; several programs, or none; sources however they were saved."""

import contextlib
import io
import stat
import tempfile
import zipfile
from pathlib import Path

import pytest
from games import ONE_WIN, REFERENCE, changed, failures, finding, need_tool_for, not_passed, write_files
from hypothesis import given, settings
from hypothesis import strategies as st

import grader
from grader import GraderError
from grader.assignment import load_assignment
from grader.files.encoding import decode
from grader.languages import building
from grader.submission import load_submission

GAME = changed("c")
PAPERWORK = {"honesty", "test-plan", "transcript", "no-extra-files"}
PROGRAM_CHECKS = ["builds", "hints", "win", "no-globals"]


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def load_zip(folder, data):
    return load_submission(write_files(folder, {"work.zip": data}) / "work.zip")


CLUTTERED = {
    "lab 4/lab 4/guess.c": GAME,
    "lab 4/lab 4/guess.c~": "old",
    "lab 4/lab 4/#guess.c#": "old",
    "lab 4/lab 4/.guess.c.swp": "old",
    "lab 4/.git/hooks/x.c": "int main() {}",
    "lab 4/.DS_Store": "",
    "lab 4/build/CMakeFiles/3.27/CMakeCCompilerId.c": "int main() {}",
    "lab 4/env/pyvenv.cfg": "",
    "lab 4/env/Scripts/activate_this.py": "import os",
    "lab 4/lab 4/pyvenv.cfg": "",
    "lab 4/lab 4/bin/python": "",
    "__MACOSX/lab 4/._guess.c": "junk",
}


def test_wrapping_and_clutter_make_no_difference(tmp_path):
    folder = write_files(tmp_path / "folder", CLUTTERED)
    nested = zipped({"upload/inner.zip": zipped(CLUTTERED)})
    for submission in (
        load_submission(folder),
        load_zip(tmp_path, zipped(CLUTTERED)),
        load_zip(tmp_path, nested),
    ):
        assert submission.files == {"guess.c": GAME.encode()}


def test_the_ignore_list(tmp_path):
    write_files(tmp_path, {"guess.c": GAME, "examples/demo.c": GAME, "notes.md": ""})
    assert list(load_submission(tmp_path, ["examples/", "*.md"]).files) == ["guess.c"]


def test_a_lone_file_is_judged_without_paperwork_or_neighbours(tmp_path):
    write_files(tmp_path, {"guess.c": GAME, "classmate.c": "int broken(", "Makefile": ""})
    result = grader.check(tmp_path / "guess.c")
    assert {check.id for check in result.checks if not check.is_asked_for} == PAPERWORK
    assert (result.score, [source.file for source in result.sources]) == (16, ["guess.c"])


def test_a_hand_in_with_no_source_is_a_result(tmp_path):
    result = grader.check(write_files(tmp_path, {"guess.c.txt": GAME}))
    assert (result.score, result.max_score) == (0, 18)
    assert "no source file" in finding(result, "builds").message
    assert "If guess.c.txt is your program" in finding(result, "builds").details[1]
    assert finding(result, "hints").blocked_by == "builds"


def test_several_programs_go_to_review_only_where_they_differ(tmp_path):
    write_files(tmp_path, {"guess.c": GAME, "guess_old.c": changed("c", {"Too high": "Too low"})})
    result = grader.check(tmp_path, only=PROGRAM_CHECKS)
    assert not_passed(result) == {"hints": "review"}
    assert "guess.c, guess_old.c" in finding(result, "hints").message


def test_the_assignment_can_name_the_source(tmp_path):
    files = {"guess.c": GAME, "guess_old.c": "int main( {", "lab.yaml": "extends: guess-100\nsource: guess.c"}
    assert (
        not_passed(grader.check(write_files(tmp_path, files), tmp_path / "lab.yaml", only=PROGRAM_CHECKS))
        == {}
    )


SPLIT_PROGRAMS = {
    "guess.c": {
        "guess.c": changed(
            "c", {"#define LOWEST": '#include "say.h"\n#define LOWEST', 'printf("Too low.\\n")': "say()"}
        ),
        "say.h": "void say(void);",
        "say.c": '#include <stdio.h>\nint calls;\nvoid say(void) { calls++; puts("Too low."); }',
    },
    "guess.py": {
        "guess.py": changed(
            "py", {"import random": "import random\nfrom lib.words import say", 'print("Too low.")': "say()"}
        ),
        "lib/words.py": "def say():\n    global calls\n    calls = 1\n    print('Too low.')",
    },
    "guess.cpp": {
        "guess.cpp": changed("cpp", {"int main": '#include "say.hpp"\nint main', '"Too low.\\n"': "say()"}),
        "say.hpp": "const char *say();",
        "say.cpp": 'int calls;\nconst char *say() { calls++; return "Too low.\\n"; }',
    },
    "Guess-1.java": {
        "Guess-1.java": "package lab.four;\n" + changed("java", {'"Too low."': "Words.say()"}),
        "Words.java": 'package lab.four;\nclass Words {\nstatic int calls;\nstatic String say() { return "Too low."; } }',
    },
}


@pytest.mark.parametrize("main", SPLIT_PROGRAMS)
@pytest.mark.parametrize("is_hand_in", [False, True])
def test_a_program_in_several_files(tmp_path, main, is_hand_in):
    need_tool_for(main)
    write_files(tmp_path, SPLIT_PROGRAMS[main])
    result = grader.check(tmp_path if is_hand_in else tmp_path / main, ONE_WIN)
    assert failures(result) == {"no-globals": "fail"}
    (line,) = finding(result, "no-globals").lines
    assert (line.file, "calls" in line.text) == (list(SPLIT_PROGRAMS[main])[-1], True)


def test_a_hand_in_is_linked_without_headers_and_finds_its_data(tmp_path):
    game = changed("c", {'printf("Too low.\\n")': "say()"})
    say = '#include <stdio.h>\nvoid say(void) { char s[20]; puts(fgets(s, 20, fopen("low.txt", "r"))); }'
    write_files(tmp_path, {"guess.c": game, "say.c": say, "low.txt": "Too low."})
    assert not_passed(grader.check(tmp_path, only=PROGRAM_CHECKS)) == {}


def test_a_module_that_is_not_installed_is_for_review(tmp_path):
    write_files(tmp_path, {"guess.py": changed("py", {"import random": "import random, no_such_colours"})})
    result = grader.check(tmp_path / "guess.py")
    assert set(not_passed(result).values()) == {"review"}
    assert "no_such_colours" in finding(result, "builds").message


@pytest.mark.parametrize("language", REFERENCE)
def test_however_a_source_was_saved_it_plays_the_same(tmp_path, language):
    need_tool_for(REFERENCE[language])
    text = changed(language, {"Too low.": "Too low, café."})
    text = f"# -*- coding: latin-1 -*-\n{text}" if language == "py" else text
    lab = (
        "scenarios: [{name: low, draws: {low: 1, high: 100, values: 50}, steps: [send: 9, expect: too low]}]"
    )
    write_files(tmp_path, {"lab.yaml": lab})
    seen = set()
    for encoding, line_end in (("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")):
        name = f"répertoire {encoding}/-jeu d'été (1).{language}"
        write_files(tmp_path, {name: text.replace("\n", line_end).encode(encoding)})
        result = grader.check(tmp_path / name, tmp_path / "lab.yaml")
        assert not_passed(result) == {}
        seen.add(result.plays)
    assert len(seen) == 1
    assert "Too low, café." in result.plays[0].transcript


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("Devinez le numéro, ça va être à vous", "cp1252"),
        ("Za mało! Za dużo! Podaj liczbę, masz 10 prób", "cp1250"),
        ("Daha büyük bir sayı dene. Doğru bildin!", "cp1254"),
        ("Я загадал число от 1 до 100. Введите число. Слишком много! Вы угадали", "cp1251"),
        ("请输入你猜的数字：猜大了，猜小了，恭喜你猜对了，游戏结束", "gbk"),
        ("数を入力してください。もっと大きいです。正解です", "cp932"),
        ("숫자를 입력하세요. 더 큰 수입니다. 정답입니다", "cp949"),
    ],
)
def test_older_encodings(words, encoding):
    text = changed("c", {"Too low.": words})
    assert decode(text.encode(encoding)) == text


def test_nothing_outside_is_followed(tmp_path):
    write_files(tmp_path, {"secret.c": "hidden", "work/guess.c": GAME})
    (tmp_path / "work/link.c").symlink_to(tmp_path / "secret.c")
    (tmp_path / "work/up").symlink_to(tmp_path)
    link = zipfile.ZipInfo("link.c")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    in_zip = load_zip(tmp_path, zipped({"guess.c": GAME, "../out.c": "x", link: "../secret.c"}))
    in_folder = load_submission(tmp_path / "work")
    assert list(in_zip.files) == list(in_folder.files) == ["guess.c"]
    assert "link.c was not read" in in_folder.notes[0]


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: b"not a zip", "not a readable zip"),
        (lambda: zipped({"guess.c": GAME})[:-30], "not a readable zip"),
        (lambda: zipped({"big.txt": bytes(20_000_000)}), "expands more than 200 times"),
        (lambda: zipped({"big.txt": bytes(31_000_000)}), "over 30 MB"),
        (lambda: zipped({f"{n}.txt": "" for n in range(2001)}), "more than 2,000 files"),
        (lambda: zipped({"a.zip": zipped({"b.zip": zipped({"c.zip": zipped({})})})}), "nested more than 3"),
        (lambda: zipped({"x" * 300: ""}), "too long"),
        (lambda: zipped({"guess.c": GAME}, zipfile.ZIP_BZIP2), "compression method"),
    ],
)
def test_a_zip_past_a_limit_is_refused(tmp_path, make, said):
    with pytest.raises(GraderError, match=said):
        load_zip(tmp_path, make())


@pytest.mark.parametrize("data", [b"", zipped({"a.c": "x", "b.c": "sound"}, 0).replace(b"sound", b"wrong")])
def test_a_damaged_inner_zip_is_a_note_unless_it_may_hold_the_program(tmp_path, data):
    with pytest.raises(GraderError, match=r"old\.zip is not a readable zip"):
        grader.check(write_files(tmp_path, {"old.zip": data}))
    submission = load_submission(write_files(tmp_path, {"guess.c": GAME}))
    assert list(submission.files) == ["guess.c"]
    assert submission.notes == ("old.zip was not read: it is empty or damaged.",)


def test_a_lone_file_must_be_the_source_that_is_asked_for(tmp_path):
    submission = load_submission(write_files(tmp_path, {"guess.c": GAME}) / "guess.c")
    assert building.main_files(submission, load_assignment("guess-100"), "lab/guess.c") == ["guess.c"]
    with pytest.raises(GraderError, match=r"--source other\.c"):
        building.main_files(submission, load_assignment("guess-100"), "other.c")


def test_names_that_are_nearly_a_sources(tmp_path):
    write_files(tmp_path, dict.fromkeys(["g.c.txt", "g.py (1)", "g.c.o", "g.csv", "a.c/b.txt", "g.c"], ""))
    assert building.near_misses(load_submission(tmp_path)) == ["g.c.txt", "g.py (1)"]


def test_a_python_file_past_its_limit_is_refused(tmp_path):
    with pytest.raises(GraderError, match="over 100 kB"):
        grader.check(write_files(tmp_path, {"guess.py": f"x = [{'0,' * 50_000}]"}))


SOUND_ZIP = zipped(
    {"a/guess.c": "int main() {}", "a/é.txt": "x", "a/in.zip": zipped({"b.c": "y"})}, zipfile.ZIP_STORED
)


@settings(max_examples=400)
@given(
    st.binary(max_size=100)
    | st.dictionaries(st.integers(0, len(SOUND_ZIP) - 1), st.integers(0, 255), max_size=6)
)
def test_any_bytes_give_a_submission_or_a_clear_error(damage):
    data = damage if isinstance(damage, bytes) else bytes(damage.get(at, b) for at, b in enumerate(SOUND_ZIP))
    with tempfile.TemporaryDirectory() as folder, contextlib.suppress(GraderError):
        assert all(".." not in name.split("/") for name in load_zip(Path(folder), data).files)
