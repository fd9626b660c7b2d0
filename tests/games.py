"""Sample programs for the tests: the reference games with changes, and what their grades come to."""

import shutil
from pathlib import Path

import pytest

import grader

ROOT = Path(__file__).resolve().parent.parent
REFERENCE = {
    "c": ROOT / "reference_solution/guess.c",
    "py": ROOT / "reference_solution/guess.py",
    "cpp": ROOT / "tests/programs/guess.cpp",
    "java": ROOT / "tests/programs/Guess.java",
}
DRAW = {
    "c": "LOWEST + rand() % (HIGHEST - LOWEST + 1)",
    "py": "random.randint(LOWEST, HIGHEST)",
    "cpp": "std::uniform_int_distribution<int>(1, 100)(engine)",
    "java": "new Random().nextInt(100) + 1",
}
ONE_SCENARIO = ROOT / "tests/one-scenario.yaml"
ONE_WIN = ROOT / "tests/one-win.yaml"
_TOOLS = {".cpp": "g++", ".java": "javac"}


def need(tool):
    if not shutil.which(tool):
        pytest.skip(f"{tool} is not installed")


def need_tool_for(path):
    if tool := _TOOLS.get(Path(path).suffix):
        need(tool)


def changed(language, changes=None):
    text = REFERENCE[language].read_text()
    for old, new in (changes or {}).items():
        assert old in text, f"the {language} game has no {old!r}"
        text = text.replace(old, new)
    return text


def write_game(folder, language, changes=None):
    need_tool_for(REFERENCE[language])
    path = folder / REFERENCE[language].name
    path.write_text(changed(language, changes), encoding="utf-8")
    return path


def grade_game(folder, language, changes=None, **options):
    return grader.check(write_game(folder, language, changes), **options)


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def not_passed(result):
    """The verdict of each check that was asked for and did not pass."""
    return {
        check.id: check.verdict for check in result.checks if check.is_asked_for and check.verdict != "pass"
    }


def failures(result):
    """The same, without the checks that another blocks."""
    return {check: verdict for check, verdict in not_passed(result).items() if verdict != "skip"}


def finding(result, check_id):
    return next(check.finding for check in result.checks if check.id == check_id)
