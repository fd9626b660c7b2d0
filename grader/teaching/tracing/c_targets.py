"""What a C statement gives a value to. Memory alone cannot tell: the value may equal what was there."""

import re

SCANNERS = {"scanf": 1, "fscanf": 2, "sscanf": 2}  # how many arguments come before those that are set
# Only names and constants, so that finding its address runs nothing.
_PLACE = r"\*?[A-Za-z_]\w*(?:\[\w+\]|\.\w+|->\w+)*"
_ASSIGNED = re.compile(rf"(?<![\w.>\]])({_PLACE})\s*=(?!=)")
_FILLED = re.compile(r"\b(?:f?gets|strn?cpy|sn?printf|memset|memcpy)\s*\(\s*&?(\w+)")
_DECLARATION = re.compile(r"\s*(?!return\b)[A-Za-z_]\w*[\s*]+[A-Za-z_]")
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}")


def set_by(code: str) -> list[str]:
    filled = _FILLED.findall(code)
    if not _DECLARATION.match(code):
        return [*_ASSIGNED.findall(code), *filled]
    while _BRACKETED.search(code):
        code = _BRACKETED.sub(" ", code)
    return [*re.findall(r"(\w+)\s*=(?!=)", code), *filled]


def scanned_by(code: str) -> list[str]:
    """The places that a scanf fills, in order; an empty one stands for a place that is not plain."""
    found = re.search(rf"\b({'|'.join(SCANNERS)})\s*\(([^()]*)\)", code)
    if not found:
        return []
    places = ["".join(one.split()) for one in found[2].split(",")[SCANNERS[found[1]] :]]
    places = [place[1:] if place.startswith("&") else f"*{place}" for place in places]
    return [place if re.fullmatch(_PLACE, place) else "" for place in places]
