"""Telling which platform a download is from, and whose each file is."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from grader.classroom.downloads import blackboard, canvas, gradescope, moodle, plain
from grader.classroom.downloads.listing import Entry, HandIn, entries_of, open_listing
from grader.classroom.model import PLATFORM_TITLES, Platform, Stray
from grader.errors import GraderError

__all__ = ["Download", "HandIn", "open_download"]

# Each gives the hand-ins, and the entries that it does not know.
_READERS: dict[Platform, Callable[[list[Entry]], tuple[list[HandIn], list[Entry]]]] = {
    "gradescope": gradescope.read,
    "moodle": moodle.read,
    "blackboard": blackboard.read,
    "canvas": canvas.read,
}
_MOST_WRAPPERS = 4
_ONE_STUDENT = "These files were taken for one student's on Canvas. If they are not, give --platform plain."


@dataclass(frozen=True)
class Download:
    platform: Platform
    hand_ins: list[HandIn]
    strays: list[Stray]
    notes: tuple[str, ...] = ()


@contextmanager
def open_download(path: Path, platform: Platform | None, leave_out: Collection[Path]) -> Iterator[Download]:
    with open_listing(path, leave_out) as (listing, strays):
        levels = list(_levels(entries_of(listing)))
        found = next(filter(None, (_as_platform(level, platform) for level in levels)), None)
        if not found and platform in (None, "plain"):
            found = _as_plain(levels, path.is_file())
        if not found or not found.hand_ins:
            kind = PLATFORM_TITLES[platform] if platform else "a class"
            raise GraderError(
                f"{path} holds no submissions of {kind}. Give the zip that your platform made, "
                "or a folder with a source file, a folder or a zip for each student."
            )
        yield replace(found, strays=strays + found.strays)


@dataclass(frozen=True)
class _Level:
    entries: list[Entry]  # what one folder holds
    around: list[Entry]  # the loose files outside it


def _levels(entries: list[Entry]) -> Iterator[_Level]:
    """The top of the download, and then the inside of each folder that seems only to wrap it."""
    around: list[Entry] = []
    for _ in range(_MOST_WRAPPERS):
        yield _Level(entries, around)
        candidates = list(filter(plain.is_submission, entries))
        folders = [entry for entry in candidates if not entry.file]
        if len(folders) == 1 and gradescope.is_export(folders[0]):
            candidates = folders
        if len(candidates) != 1 or candidates[0].file:
            return
        around = around + [entry for entry in entries if entry is not candidates[0]]
        entries = entries_of(candidates[0].inside)


def _as_platform(level: _Level, wanted: Platform | None) -> Download | None:
    entries, around = level.entries, level.around
    for platform, read in _READERS.items():
        if wanted in (None, platform):
            hand_ins, unknown = read(entries)
            # In a plain folder, a name or two may look like a platform's.
            if hand_ins and (wanted or 2 * sum(map(plain.is_submission, unknown)) <= len(entries)):
                why = f"Its name is not like those in {PLATFORM_TITLES[platform]}."
                may_be_a_class = platform == "canvas" and not wanted and len(hand_ins) == 1 < len(entries)
                notes = (_ONE_STUDENT,) if may_be_a_class else ()
                return Download(platform, hand_ins, _strays([*around, *unknown], why), notes)
    return None


def _as_plain(levels: list[_Level], is_zip: bool) -> Download:
    """A lone folder is a wrapper if it holds several people's work, and otherwise a class of one."""
    inner = list(filter(plain.may_be_a_students, levels[-1].entries))
    may_be_one_program = not is_zip and len(inner) == 2 and all(map(plain.is_source, inner))
    is_wrapped = len(levels) > 1 and len(inner) > 1 and not may_be_one_program
    level = levels[-1 if is_wrapped else 0]
    hand_ins, unknown = plain.read(level.entries)
    strays = _strays([*level.around, *unknown], "It is not a source file, a folder or a zip.")
    if len(hand_ins) != 1 or hand_ins[0].is_lone_file:
        return Download("plain", hand_ins, strays)
    note = f"{hand_ins[0].student.id} was taken for one student's work. If it holds the class, give its path."
    return Download("plain", hand_ins, strays, (note,))


def _strays(entries: list[Entry], why: str) -> list[Stray]:
    return [Stray(entry.name if entry.file else f"{entry.name}/", why) for entry in entries]
