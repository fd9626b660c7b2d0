"""The wheel holds all that grading needs, and builds its helpers safely."""

import json
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from commands import run_afresh
from games import ONE_SCENARIO, REFERENCE, ROOT

import grader


def test_the_public_names():
    assert grader.__all__ == ["GraderError", "Result", "check"]
    assert all(getattr(grader, name) for name in grader.__all__)


def test_the_wheel_grades_outside_the_checkout_with_runs_racing_for_an_empty_cache(tmp_path):
    pytest.importorskip("hatchling")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    site = tmp_path / "site"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    environment = {"PYTHONPATH": str(site), "XDG_CACHE_HOME": str(tmp_path / "cache")}

    def check(game):
        return run_afresh("check", site / "grader/reference_solution" / game.name, cwd=site, env=environment)

    with ThreadPoolExecutor(4) as pool:
        runs = list(pool.map(check, [REFERENCE["c"], REFERENCE["py"]] * 2))
    assert [(done.returncode, done.stderr) for done in runs] == [(0, "")] * 4
    assert any((site / "grader").rglob("*.pyc")) or sys.dont_write_bytecode, (
        "the wheel's own copy must be the one used"
    )
    if sys.platform == "linux":
        built = sorted(
            path.name.partition("-")[2] for path in (tmp_path / "cache").rglob("*") if path.is_file()
        )
        assert built == ["flags", "launcher", "launcher.so", "shim.o"]


@pytest.mark.parametrize(
    ("game", "lab"),
    [("guess.c", ONE_SCENARIO), ("guess.pseudo", "guess-until-right")],
    ids=["c", "pseudocode"],
)
def test_a_damaged_cache_is_built_again(tmp_path, game, lab):
    def check():
        arguments = (ROOT / "reference_solution" / game, "-a", lab, "--no-reports", "--json", "-")
        return json.loads(run_afresh("check", *arguments, env={"XDG_CACHE_HOME": str(tmp_path)}).stdout)

    sound = check()
    helpers = list(tmp_path.glob("*/*"))
    for helper in helpers:
        helper.write_bytes(b"")
    assert helpers and check() == sound
    assert sound["score"] == sound["max_score"]
