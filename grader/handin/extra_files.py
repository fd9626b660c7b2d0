"""no-extra-files: no Makefile, and nothing that a compiler made."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath

from grader.handin.file_kinds import is_compiled
from grader.in_words import listed
from grader.results import Finding

# Uploading or copying a file twice adds "-1", " (1)" or " copy" to its name.
_MAKEFILE = re.compile(
    r"(?:gnu|bsd)?make[ _-]?file(?:[ _()\d-]|copy)*(?:\.(?:txt|win|in|am|old|linux|mac))?"
    r"|.+\.(?:mk|mak|make)",
    re.IGNORECASE,
)
_DEBUG_FOLDER = re.compile(r".*?\.dsym(?=/)", re.IGNORECASE)


def check_no_extra_files(files: Mapping[str, bytes]) -> Finding:
    extras = dict.fromkeys(extra for name in sorted(files) if (extra := as_extra(name, files[name])))
    if not extras:
        return Finding("pass", "There is no Makefile and no compiled file.")
    return Finding(
        "fail", f"The lab asks for no Makefile and no compiled file, so leave out {listed(extras)}."
    )


def as_extra(name: str, data: bytes) -> str | None:
    """The file or folder to leave out, if this file should not have been handed in."""
    if folder := _DEBUG_FOLDER.match(name):
        return folder[0]
    return name if _MAKEFILE.fullmatch(PurePosixPath(name).name) or is_compiled(name, data) else None
