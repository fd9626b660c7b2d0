"""Terminal output as plain text that is safe to show anywhere."""

import re

_MOVES_TO_A_LINE = re.compile(r"\x1b\[[0-9;]*[HfEF]|\x1bc|\f")
_ESCAPE = re.compile(
    r"\x1b\[[0-?]*[ -/]*[@-~]"  # colours and cursor moves
    r"|\x1b[\]P_^X][^\x07\x1b\n]*(?:\x07|\x1b\\)?"  # window titles and other strings
    r"|\x1b[ -/]*[0-~]"
    r"|[\x00\x07]"
)
# Controls, marks that reorder text, and halves of surrogate pairs (undecodable file names).
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def as_shown(output: str) -> str:
    """What a person would have read on the terminal. Text that was later cleared away is kept."""
    text = _ESCAPE.sub("", _MOVES_TO_A_LINE.sub("\r", output))
    lines = ["\n".join(part for part in line.split("\r") if part) for line in text.split("\n")]
    return printable("\n".join(map(_apply_backspaces, lines)))


def printable(text: str) -> str:
    """The text, with each character that a terminal would obey replaced by its code."""
    return _UNSAFE.sub(lambda found: character_code(found[0]), text)


def one_line(text: str) -> str:
    return printable(text).replace("\n", " ")


def character_code(character: str) -> str:
    return f"<U+{ord(character):04X}>"


def _apply_backspaces(line: str) -> str:
    if "\b" not in line:
        return line
    kept: list[str] = []
    for character in line:
        if character != "\b":
            kept.append(character)
        elif kept:
            kept.pop()
    return "".join(kept)
