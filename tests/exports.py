"""Exports for the tests, and ways to install them that need no network."""

import json
import os
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

from commands import run_grader
from games import ROOT

FAHRENHEIT = (ROOT / "reference_solution/fahrenheit.c").read_text()
HIDDEN = "where the scales meet"


def export(target, output, *options, run=run_grader, **more):
    done = run("export", target, "-o", output, *options, "--json", "-", **more)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def refusal(target, output, *options):
    done = run_grader("export", target, "-o", output, *options)
    assert done.returncode == 2 and "itself failed" not in done.stderr, done.stderr
    return done.stderr


def unpacked(archive, folder):
    with zipfile.ZipFile(archive) as opened:
        for entry in opened.infolist():
            Path(opened.extract(entry, folder)).chmod(entry.external_attr >> 16)
    return folder


def link_dependencies(folder):
    """All that is installed here, except the grader and pip."""
    folder.mkdir(parents=True, exist_ok=True)
    for path in Path(sysconfig.get_path("purelib")).iterdir():
        if not (
            "grader" in path.name or path.suffix == ".pth" or path.name.startswith(("pip", "setuptools"))
        ):
            (folder / path.name).symlink_to(path)
    return folder


def offline(dependencies):
    """An environment in which pip installs the wheel that it is given, and nothing else."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("PIP_", "PYTHON"))}
    pip = {"PIP_NO_INDEX": "1", "PIP_NO_DEPS": "1", "PIP_NO_CACHE_DIR": "1", "PIP_CONFIG_FILE": os.devnull}
    return {**kept, **pip, "PYTHON": sys.executable, "PYTHONPATH": str(dependencies)}


def without_installers(folder):
    """A PATH on which a script that tries to install a package only leaves word of it, and fails."""
    folder.mkdir(exist_ok=True)
    for name in ("apt-get", "sudo"):
        (folder / name).write_text(
            f'#!/bin/sh\necho "$@" >> "{folder}/asked"\ncase "$*" in *install*) exit 9; esac\n'
        )
        (folder / name).chmod(0o755)
    return f"{folder}{os.pathsep}{os.environ['PATH']}"


def assemble_venv(venv, wheel):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    (site,) = venv.glob("lib/python*/site-packages")
    unpacked(wheel, link_dependencies(site))
    return venv
