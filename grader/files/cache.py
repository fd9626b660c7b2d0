"""Helpers that are built once and kept in the user's cache."""

import atexit
import hashlib
import inspect
import os
import shutil
import tempfile
import zlib
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path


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
    """The file that `build` writes, made again when damaged, or when the tool, a source or `build` changes.

    Two runs that start at once each build their own copy and rename it into place.
    """
    real_tool = Path(tool).resolve()
    digest = hashlib.sha256(f"{real_tool} {real_tool.stat().st_mtime_ns}".encode(errors="replace"))
    for source in (*sources, Path(inspect.getfile(build))):
        digest.update(source.read_bytes())
    key = digest.hexdigest()[:16]

    def place_for(file: Path) -> Path:
        # The name holds a checksum: a helper that a power cut emptied would fail correct programs.
        return cache_folder() / f"{key}.{zlib.crc32(file.read_bytes()):08x}-{name}"

    for path in cache_folder().glob(f"{key}.*-{name}"):
        if path == place_for(path):
            return path
    with tempfile.TemporaryDirectory(dir=cache_folder()) as folder:
        draft = Path(folder, name)
        build(draft)
        return draft.replace(place_for(draft))
