"""The exports that students can read. Each carries the student wheel, and nothing more of the assignment."""

import glob
import os
import shlex
from collections.abc import Iterator
from pathlib import Path

from grader.assignment import Assignment
from grader.hosting.classroom50 import REPORTS
from grader.hosting.packing import Export
from grader.hosting.scripts import installer, script
from grader.hosting.wheel import ANY_WHEEL, Wheel, student_wheel
from grader.in_words import counted

_OWN_FOLDER = ".grader"  # a dot-folder is no part of a submission
_CI_FILES = {"github": ".github/workflows/grade.yml", "gitlab": ".gitlab-ci.yml"}
_IF_TAKEN = {
    "github": "Move it, or name another workflow with -o .github/workflows/NAME.yml.",
    "gitlab": f"Use -o {_OWN_FOLDER}/gitlab.yml, and add 'include: {_OWN_FOLDER}/gitlab.yml' to yours.",
}


def export_student(assignment: Assignment, output: Path) -> Export:
    wheel = student_wheel(assignment)
    asked = output if output.suffix.lower() == ".whl" else output / wheel.name
    proper = asked.with_name(wheel.name)
    notes = [f"Hand out {wheel.name}. Students install it with: pip install {shlex.quote(wheel.name)}"]
    if asked != proper:
        notes.append(f"pip goes by a wheel's file name, so {asked.name} has a copy under its proper one.")
    return Export(
        {asked: wheel.data, proper: wheel.data},
        (*notes, *_on_what_is_left_out(assignment)),
        tuple(proper.parent.glob(ANY_WHEEL)),
    )


def export_ci(platform: str, assignment: Assignment, output: Path) -> Export:
    is_file = output.suffix.lower() in (".yml", ".yaml")
    ci_file = output if is_file else output / _CI_FILES[platform]
    root = _repository_of(ci_file) if is_file else output
    name = Path(os.path.relpath(ci_file, root))
    is_dotted = any(part.startswith(".") for part in name.parts)
    wheel = student_wheel(assignment, () if is_dotted else (glob.escape(name.as_posix()),))
    own = root / _OWN_FOLDER
    files = {
        ci_file: script(f"{platform}.yml"),
        own / ".gitignore": script("gitignore"),
        **_installable(assignment, wheel, own),
    }
    notes = ["Commit these to the repository that students start from.", *_on_what_is_left_out(assignment)]
    if platform == "github" and name.parent != Path(_CI_FILES[platform]).parent:
        notes.append(f"GitHub runs only the workflows in .github/workflows, so move {name} there.")
    notes += _on_secrets_in(root, assignment)
    return Export(files, tuple(notes), tuple(own.glob(ANY_WHEEL)), _IF_TAKEN[platform])


def export_classroom50(assignment: Assignment, output: Path) -> Export:
    main = output if output.suffix == ".py" else output / "autograder.py"
    files = {
        main: script("autograder.py"),
        **_installable(assignment, student_wheel(assignment), main.parent),
    }
    notes = (
        "Commit these as CLASSROOM/autograders/ASSIGNMENT/ in the classroom's repository.",
        f"For the PDFs, add {REPORTS}/feedback.pdf and those beside it to the assignment's release_assets.",
        *_on_what_is_left_out(assignment),
        *_on_secrets_in(main.parent, assignment),
    )
    return Export(files, notes, tuple(main.parent.glob(ANY_WHEEL)))


def _installable(assignment: Assignment, wheel: Wheel, folder: Path) -> dict[Path, bytes]:
    return {folder / "install.sh": installer(assignment, wheel), folder / wheel.name: wheel.data}


def _repository_of(ci_file: Path) -> Path:
    """Above .github or .grader; else the nearest folder under Git; else the file's own."""
    folders = Path(os.path.abspath(ci_file)).parents  # noqa: PTH100 - links keep their names
    above = (folder.parent for folder in list(folders)[:2] if folder.name in (".github", _OWN_FOLDER))
    under_git = (folder for folder in folders if (folder / ".git").exists())
    root = next(above, None) or next(under_git, folders[0])
    return root if ci_file.is_absolute() else Path(os.path.relpath(root))


def _on_what_is_left_out(assignment: Assignment) -> Iterator[str]:
    if hidden := [dialogue.name for dialogue in assignment.dialogues if dialogue.is_hidden]:
        worth = counted(sum(assignment.rubric[name] for name in hidden), "point")
        yield f"Students can read this, so it lacks {counted(len(hidden), 'hidden scenario')} ({worth})."
    if assignment.late:
        yield "The late policy is left out."


def _on_secrets_in(folder: Path, assignment: Assignment) -> Iterator[str]:
    has_secrets = (
        assignment.solutions or assignment.late or any(one.is_hidden for one in assignment.dialogues)
    )
    if has_secrets and assignment.path.resolve().is_relative_to(folder.resolve()):
        yield f"{assignment.path} lies in the same folder. Keep it, and any solution, from students."
