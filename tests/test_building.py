"""Finding a program's files, and whose fault it is when they do not build."""

import pytest
from games import (
    DRAW,
    ONE_WIN,
    changed,
    failures,
    finding,
    grade_game,
    need,
    need_tool_for,
    not_passed,
    write_files,
)

import grader
from grader import GraderError
from grader.assignment import load_assignment
from grader.languages import base, building
from grader.submission import load_submission
from grader.terminal.limits import Limits

CHECKS = ["builds", "hints", "no-globals"]
PLAY = changed("c", {"int main(": "int play("})
WRONG_PLAY = PLAY.replace("Too high", "Too low")
HEADER = "int play(void);\n"
MAIN = "int main(void) { return play(); }\n"
PYTHON = changed("py")
UNGUARDED = PYTHON.partition("if __name__")[0]
JAVA = changed("java")


def including(path):
    return f"#include {path}\n{MAIN}"


def reading(expression):
    return changed("py", {"import random": f"import random, pathlib\nassert {expression} == 'Hello'"})


SPLIT = {"main.c": including('"game.h"'), "game.h": HEADER, "game.c": PLAY}
HAND_INS = {
    "an old copy": {**SPLIT, "backup/game.c": WRONG_PLAY, "game copy.c": WRONG_PLAY},
    "two versions": {f"{folder}/{name}": text for folder in ("v1", "v2") for name, text in SPLIT.items()},
    "a commented include": {**SPLIT, "main.c": '// #include "game.c"\n' + SPLIT["main.c"]},
    "a disabled include": {**SPLIT, "main.c": '#if 0\n#include "game.c"\n#endif\n' + SPLIT["main.c"]},
    "an included unit": {**SPLIT, "main.c": including('"game.c"')},
    "brackets": {**SPLIT, "main.c": including("<game.h>"), "a copy.c": WRONG_PLAY},
    "a macro": {**SPLIT, "main.c": '#define GAME "game.h"\n' + including("GAME")},
    "flattened folders": {**SPLIT, "main.c": including('"..\\include\\game.h"')},
    "include and src": {"main.c": SPLIT["main.c"], "include/game.h": HEADER, "src/game.c": PLAY, "b.c": WRONG_PLAY},
    "no header": {"main.c": MAIN, "game.c": PLAY, "old/game.c": WRONG_PLAY, "broken.c": "(", "b.c": "int n;"},
    "exact copies": {"main.c": MAIN, "game.c": PLAY, "game copy.c": PLAY},
    "only data": {
        "main.c": changed("c", {'printf("Too low.\\n")': "puts(LOW)", "int main": "extern const char LOW[]; int main"}),
        "words.c": 'const char LOW[] = "Too low.";',
    },
    "another suffix": {
        "main.cpp": '#include "Game.h"\nint main() { return Game().run(); }',
        "Game.h": "struct Game { int run(); };",
        "GameImpl.cc": '#include "Game.h"\n' + changed("c", {"int main(": "int Game::run("}),
    },
    "names in parentheses": {"run.py": "from lab import (\n  game,\n)\ngame.main()", "lab/game.py": UNGUARDED},
    "relative imports": {
        "run.py": "import lab.a.start",
        "lab/a/start.py": "from ..game import main\nmain()",
        "lab/game.py": UNGUARDED,
    },
    "data beside the source": {
        "g.py": reading("(pathlib.Path(__file__).parent / 'a.txt').read_text()"),
        "a.txt": "Hello",
    },
    "data in a folder": {"g.py": reading("open('data/a.txt').read()"), "data/a.txt": "Hello"},
    "data from the top": {"src/g.py": reading("open('data/a.txt').read()"), "data/a.txt": "Hello"},
}  # fmt: skip
LONE_FILES = {
    "another case": {"main.c": SPLIT["main.c"], "Game.h": HEADER, "Game.c": PLAY},
    "a header above": {"src/main.c": including('"../include/game.h"'), "include/game.h": HEADER, "src/game.c": PLAY},
    "a source above": {"src/main.c": including('"../lib/game.h"'), "lib/game.h": HEADER, "lib/game.c": PLAY},
    "a system header's namesake": {"g.c": changed("c"), "time.h": "(", "time.c": "int n;"},
    "braces before the class": {
        "Guess-1.java": JAVA.replace("public class", 'class A {}\n@SuppressWarnings({"resource"})\npublic class')
    },
    "a package below": {
        "Guess.java": "import util.U;\n" + JAVA.replace(DRAW["java"], "U.pick()"),
        "util/U.java": "package util; public class U { public static int pick() { return V.pick(); } }",
        "util/V.java": f"package util; import java.util.*; class V {{ static int pick() {{ return {DRAW['java']}; }} }}",
    },
    "an imported class's namesake": {
        "Guess.java": "import java.util.Random;\n" + JAVA,
        "Random.java": "public class Random { static int x; }",
    },
}  # fmt: skip


@pytest.mark.parametrize("case", [*HAND_INS, *LONE_FILES])
def test_a_correct_program_is_put_together(tmp_path, case):
    files = HAND_INS.get(case) or LONE_FILES[case]
    main = next(iter(files))
    need_tool_for(main)
    write_files(tmp_path, files)
    assert not_passed(grader.check(tmp_path if case in HAND_INS else tmp_path / main, ONE_WIN)) == {}


def test_rival_units_are_for_review(tmp_path):
    write_files(tmp_path, {"main.c": MAIN, "game.c": PLAY, "game copy.c": WRONG_PLAY})
    found = finding(grader.check(tmp_path, only=CHECKS), "builds")
    assert (found.verdict, "game copy.c, game.c" in found.message) == ("review", True)


def test_a_unit_found_by_its_symbols_is_judged_too(tmp_path):
    write_files(tmp_path, {"main.c": MAIN, "game.c": f"int n;\n{PLAY}"})
    assert finding(grader.check(tmp_path, only=CHECKS), "no-globals").lines[0].file == "game.c"
    write_files(tmp_path, {"game.c": f"{PLAY} oops"})
    found = finding(grader.check(tmp_path, only=CHECKS), "builds")
    assert (found.verdict, "oops" in found.output) == ("fail", True)


@pytest.mark.parametrize("path", ["../notes.txt", "../game.c", "../../game.h"])
def test_only_headers_are_read_above_a_lone_file_and_only_one_folder_up(tmp_path, path):
    files = {"a/b/main.c": including(f'"{path}"'), "a/notes.txt": "", "a/game.c": "", "game.h": ""}
    submission = load_submission(write_files(tmp_path, files) / "a/b/main.c")
    assert building.files_of(submission, "main.c") == ["main.c"]


@pytest.mark.parametrize(
    ("files", "mains"),
    [
        ({"main.py": "from game import main", "game.py": UNGUARDED}, ["main.py"]),
        ({"guess.py": PYTHON, "TestGuess.py": "import unittest, guess"}, ["guess.py"]),
        ({"guess.py": PYTHON, "checks.py": "from guess import main"}, ["checks.py", "guess.py"]),
        ({"test.py": f"import words\n{PYTHON}", "words.py": ""}, ["test.py"]),
        ({"v1/a.py": "import game", "v1/game.py": "", "v2/game.py": ""}, ["v1/a.py", "v2/game.py"]),
    ],
)
def test_the_main_python_file(tmp_path, files, mains):
    submission = load_submission(write_files(tmp_path, files))
    assert building.main_files(submission, load_assignment("guess-100")) == mains


@pytest.mark.parametrize(
    ("code", "verdict"),
    [
        ("if __name__ == '__main__':\n    import no_such_colours", "review"),
        ("def beep():\n    import winsound, no_such_colours", "pass"),
        ("def beep():\n    import winsound\nif random.__name__ == 'nt':\n    beep()", "review"),
        ("import winsound", "fail"),
    ],
)
def test_an_import_counts_only_if_it_may_run(tmp_path, code, verdict):
    result = grade_game(tmp_path, "py", {"import random": f"import random\n{code}"}, only=["builds"])
    assert finding(result, "builds").verdict == verdict


@pytest.mark.parametrize(
    "draw",
    [
        "java.util.random.RandomGeneratorFactory.getDefault().create().nextInt(1, 101)",
        "((java.util.random.RandomGenerator) new java.util.SplittableRandom().split()).nextInt(1, 101)",
        f"new java.math.BigInteger(0, new Random()).intValue() + {DRAW['java']}",
    ],
)
def test_java_generators_pass_to_and_from_the_jdk(tmp_path, draw):
    assert not_passed(grade_game(tmp_path, "java", {DRAW["java"]: draw}, assignment=ONE_WIN)) == {}


def test_a_program_with_very_many_symbols(tmp_path):
    changes = {
        "int main": '#include <regex>\nbool f() { return regex_match("1", std::regex("1")); }\nint main'
    }
    assert not_passed(grade_game(tmp_path, "cpp", changes, only=["builds", "no-globals"])) == {}


def test_a_flood_of_warnings_is_never_a_failure(tmp_path, monkeypatch):
    changes = {"int main": f"#warning {'x' * 300}\n" * 600 + "int main"}
    assert not_passed(grade_game(tmp_path, "c", changes, only=["builds"])) == {}
    monkeypatch.setattr(base, "_TOOL_LIMITS", Limits())
    assert not_passed(grade_game(tmp_path, "c", changes, only=["builds"])) == {"builds": "review"}


def test_trouble_with_nm_is_the_graders(tmp_path, monkeypatch):
    monkeypatch.setattr(base, "_TOOL_LIMITS", Limits(output_bytes=20))
    with pytest.raises(GraderError, match="nm cannot list"):
        grade_game(tmp_path, "c")


def with_flags(folder, language, flags):
    name = {"py": "python"}.get(language, language)
    return write_files(folder, {"lab.yaml": f"extends: guess-100\nflags: {{{name}: '{flags}'}}"}) / "lab.yaml"


@pytest.mark.parametrize(
    ("language", "flags"),
    [("c", "--bogus"), ("c", "-lbogus"), ("c", "-fsanitize=address"), ("py", "--bogus"), ("java", "--bogus")],
)
def test_a_bad_flag_is_the_assignments_fault(tmp_path, language, flags):
    with pytest.raises(GraderError, match=flags):
        grade_game(tmp_path, language, assignment=with_flags(tmp_path, language, flags))


def test_sound_flags_leave_the_fault_with_the_student(tmp_path):
    need("gcc")
    options = {"assignment": with_flags(tmp_path, "c", "-Wall -Werror -fsanitize=undefined"), "only": CHECKS}
    assert not_passed(grade_game(tmp_path, "c", **options)) == {}
    unused = {"int main": "static void unused(void) {}\nint main"}
    assert failures(grade_game(tmp_path, "c", unused, **options)) == {"builds": "fail"}


def test_globals_are_found_under_link_time_optimisation(tmp_path):
    need("gcc")
    options = {"assignment": with_flags(tmp_path, "c", "-flto"), "only": ["builds", "no-globals"]}
    changes = {"int main": "int tally;\nint main"}
    assert failures(grade_game(tmp_path, "c", changes, **options)) == {"no-globals": "fail"}
