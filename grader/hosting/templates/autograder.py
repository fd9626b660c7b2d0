#!/usr/bin/env python3
# @SIGNATURE@
"""Classroom 50 runs this in a student's checkout. It installs the grader beside it, and runs that."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path


def main() -> int:
    bundle = Path(os.environ.get("CLASSROOM50_BUNDLE_DIR") or Path(__file__).parent).resolve()
    with tempfile.TemporaryDirectory() as scratch:
        venv = Path(scratch, "venv")
        install = ["bash", str(bundle / "install.sh"), str(venv), "."]
        if status := subprocess.call(install, env={**os.environ, "PYTHON": sys.executable}):
            return status
        # Started in the checkout, Python would import a student's own grader.py or json.py.
        grade = [str(venv / "bin/python"), "-m", "grader.hosting.classroom50", str(Path.cwd())]
        return subprocess.call(grade, cwd=scratch)


if __name__ == "__main__":
    sys.exit(main())
