"""Building the launcher."""

import shutil

from games import need

from grader.files import cache
from grader.terminal.launcher import built_launcher


def test_it_builds_where_nothing_can_be_linked_statically(tmp_path, monkeypatch):
    need("gcc")
    compiler = tmp_path / "gcc"
    compiler.write_text(
        f'#!/bin/sh\ncase "$*" in *" -static "*) exit 1;; esac\nexec {shutil.which("gcc")} "$@"\n'
    )
    compiler.chmod(0o755)
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path)
    assert built_launcher(str(tmp_path))
