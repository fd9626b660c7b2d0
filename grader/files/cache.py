"""Helpers that are built once and kept in the user's cache."""

import atexit
import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from grader.files.writing import replacing


def allows_programs(folder: str | Path) -> bool:
    return not os.statvfs(folder).f_flag & getattr(os, "ST_NOEXEC", 0)


@cache
def cache_folder() -> Path:
    """The user's cache, or a temporary folder where that cannot hold programs."""
    import platformdirs

    try:
        folder = platformdirs.user_cache_path("console-lab-grader")
        folder.mkdir(parents=True, exist_ok=True)
        if os.access(folder, os.W_OK) and allows_programs(folder):
            return folder
    except (OSError, RuntimeError):
        pass
    folder = Path(tempfile.mkdtemp(prefix="grader-cache-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def built_once(name: str, tool: str, sources: Sequence[Path], build: Callable[[Path], object]) -> Path:
    """The file that `build` writes, made again only when the tool or a source changes.

    Two runs that start at once each build their own copy and rename it into place.
    """
    real_tool = Path(tool).resolve()
    digest = hashlib.sha256(f"{real_tool} {real_tool.stat().st_mtime_ns}".encode(errors="replace"))
    for source in sources:
        digest.update(source.read_bytes())
    path = cache_folder() / f"{digest.hexdigest()[:16]}-{name}"
    if not path.exists():
        with replacing(path) as draft:
            build(draft)
    return path
