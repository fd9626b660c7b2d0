"""The scripts and CI files of an export, from templates/. No text of the assignment's goes into one."""

from pathlib import Path

from grader.assignment import Assignment
from grader.hosting.packing import SIGNATURE
from grader.hosting.wheel import Wheel
from grader.languages import SUFFIXES

_TEMPLATES = Path(__file__).with_name("templates")
_USUAL_TOOLS = {"c": "gcc", "cpp": "g++", "java": "javac"}
_PACKAGES = {
    "gcc": "gcc",
    "g++": "g++",
    "javac": "default-jdk-headless",
    "clang": "clang",
    "clang++": "clang",
}


def script(name: str, **values: str) -> bytes:
    """Each @KEY@ in the template gives way to its value."""
    text = (_TEMPLATES / name).read_text("utf-8")
    for key, value in {"signature": SIGNATURE, **values}.items():
        text = text.replace(f"@{key.upper()}@", value)
    return text.encode()


def installer(assignment: Assignment, wheel: Wheel) -> bytes:
    needs = []
    for language in assignment.languages:
        tool = assignment.compilers.get(language) or _USUAL_TOOLS.get(language)
        if tool in _PACKAGES:
            needs.append(f"need {tool} {_PACKAGES[tool]} {' '.join(SUFFIXES[language])}")
    if assignment.late and hasattr(assignment.late.due.tzinfo, "key"):
        needs.append("[ -e /usr/share/zoneinfo/UTC ] || missing+=(tzdata)")
    return script("install.sh", wheel=wheel.name, needs="\n".join(needs))


def unknown_compilers(assignment: Assignment) -> list[str]:
    """Those that the installer leaves to the instructor."""
    return [tool for tool in assignment.compilers.values() if tool not in (*_PACKAGES, "cc", "python3")]
