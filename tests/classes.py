"""Invented classes: sample games, downloads to hold them, and what `grader grade` makes of those."""

import csv
import io
import json
import zipfile

from commands import run_grader
from games import changed
from pypdf import PdfReader

GOOD = changed("c")
COUNT_SHORT = changed("c", {'%s.\\n", turns,': '%s.\\n", turns - 1,'})
GLOBAL = changed("c", {"int main(": "int unused;\nint main("})
STATEMENT = "/* Academic Honesty Statement: this is my own work. Sources consulted: none. */\n"


def with_hints(low, high, comment=""):
    return changed("c", {"Too low.": low, "Too high.": high}) + f"/* {comment} */\n"


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def write_zip(path, files):
    path.write_bytes(zipped(files))
    return path


def grade_class(download, *options, output=None):
    """Runs it beside the download, into "graded". Gives what it printed, in one line."""
    done = run_grader("grade", download, "-o", output or "graded", *options, cwd=download.parent)
    assert done.returncode == 0, done.stderr
    return " ".join(done.stdout.split())


def regraded(download, *options):
    """The ids of those who were played again."""
    return json.loads(grade_class(download, *options, "--json", "-"))["regraded"]


def review(folder, *answers):
    done = run_grader("review", folder, input="".join(f"{answer}\n" for answer in answers))
    assert done.returncode == 0, done.stderr
    return " ".join(done.stdout.split())


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def grades(folder, *columns):
    """The gradebook's cells, by id."""
    columns = columns or ("name", "score", "max_score", "status")
    rows = table(folder / "gradebook.csv")
    assert len({row["id"] for row in rows}) == len(rows)
    return {row["id"]: tuple(row[column] for column in columns) for row in rows}


def result_of(folder, student):
    return json.loads((folder / "students" / student / "result.json").read_text())


def feedback_of(folder, student):
    pages = PdfReader(folder / "students" / student / "feedback.pdf").pages
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def snapshot(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
