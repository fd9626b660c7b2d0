"""A wheel of this very grader, made from its own files with no network and no build tool."""

import base64
import csv
import hashlib
import io
import re
from collections.abc import Mapping
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

import grader
from grader.assignment import Assignment, layers
from grader.errors import GraderError
from grader.files.digests import short_digest
from grader.hosting import flattening
from grader.hosting.packing import zipped

_PROJECT = "console_lab_grader"
ANY_WHEEL = f"{_PROJECT}-*.whl"
_LITTER = re.compile(r"__pycache__|\.\w+_cache|\.DS_Store|.*(?:\.pyc|\.swp|\.orig|~)")
_WHEEL = b"Wheel-Version: 1.0\nGenerator: grader export\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


@dataclass(frozen=True)
class Wheel:
    name: str
    data: bytes


def student_wheel(assignment: Assignment, also_ignored: tuple[str, ...] = ()) -> Wheel:
    """Its only assignment, and its default, is what students may see of this one."""
    return _wheel(
        {
            f"grader/scenarios/{assignment.name}.yaml": flattening.for_students(assignment, also_ignored),
            f"grader/scenarios/{layers.DEFAULT_FILE}": f"{assignment.name}\n".encode(),
        }
    )


def bare_wheel() -> Wheel:
    """It holds no assignment at all."""
    return _wheel({})


def _wheel(added: Mapping[str, bytes]) -> Wheel:
    files, about = {**_code(), **added}, _about()
    # Under a version that it already has, pip would keep last week's assignment.
    digest = short_digest(_record({**files, **about}).encode())
    version = f"{grader.__version__}+course.{digest}"
    about["METADATA"] = re.sub(rb"(?m)^Version: .*", f"Version: {version}".encode(), about["METADATA"])
    folder = f"{_PROJECT}-{version}.dist-info"
    files |= {f"{folder}/{name}": data for name, data in about.items()}
    files[f"{folder}/RECORD"] = f"{_record(files)}{folder}/RECORD,,\n".encode()
    return Wheel(f"{_PROJECT}-{version}-py3-none-any.whl", zipped(files))


def _code() -> dict[str, bytes]:
    package = Path(grader.__file__).parent
    names = sorted(path.relative_to(package) for path in package.rglob("*") if path.is_file())
    return {
        f"grader/{name.as_posix()}": (package / name).read_bytes()
        for name in names
        if name.parts[0] not in layers.COURSE_MATERIAL and not any(map(_LITTER.fullmatch, name.parts))
    }


def _about() -> dict[str, bytes]:
    try:
        installed = metadata.distribution(_PROJECT)
    except metadata.PackageNotFoundError:
        raise GraderError("The grader can export itself only once installed. Run 'pip install .'.") from None
    licences = [f"licenses/{name}" for name in installed.metadata.get_all("License-File") or ()]
    texts = {name: installed.read_text(name) for name in ("METADATA", "entry_points.txt", *licences)}
    # The description is the README, which is about assignments that this wheel does not hold.
    texts["METADATA"] = (texts["METADATA"] or "").partition("\n\n")[0].rstrip("\n") + "\n"
    return {"WHEEL": _WHEEL, **{name: text.encode() for name, text in texts.items() if text}}


def _record(files: Mapping[str, bytes]) -> str:
    table = io.StringIO()
    writer = csv.writer(table, lineterminator="\n")
    for name, data in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
        writer.writerow((name, f"sha256={digest}", len(data)))
    return table.getvalue()
