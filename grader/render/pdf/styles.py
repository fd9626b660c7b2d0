"""How text looks. Colour only repeats what the words or the weight already say."""

from typing import NamedTuple

Colour = tuple[float, float, float]

SANS, SANS_BOLD = "DejaVuSans", "DejaVuSans-Bold"
MONO, MONO_BOLD = "DejaVuSansMono", "DejaVuSansMono-Bold"

INK: Colour = (0.1, 0.11, 0.13)
GREY: Colour = (0.36, 0.38, 0.42)
BLUE: Colour = (0.09, 0.27, 0.52)
GREEN: Colour = (0.07, 0.42, 0.2)
RED: Colour = (0.7, 0.1, 0.1)
AMBER: Colour = (0.56, 0.35, 0.0)
RULE: Colour = (0.8, 0.82, 0.85)
PALE_GREY: Colour = (0.955, 0.96, 0.965)
PALE_BLUE: Colour = (0.9, 0.93, 0.97)


class Style(NamedTuple):
    font: str
    size: float
    colour: Colour = INK


class Run(NamedTuple):
    """Plain text in one style. There is no markup, so no text can be obeyed."""

    text: str
    style: Style


TITLE = Style(SANS_BOLD, 22, BLUE)
SECTION = Style(SANS_BOLD, 13, BLUE)
SUBSECTION = Style(SANS_BOLD, 10.5)
BODY = Style(SANS, 9.5)
STRONG = Style(SANS_BOLD, 9.5)
QUIET = Style(SANS, 9.5, GREY)
CELL = Style(SANS, 8.5)
CELL_HEAD = Style(SANS_BOLD, 8.5)
LABEL = Style(SANS, 8.5, GREY)
FOOTER = Style(SANS, 8, GREY)
CODE = Style(MONO, 8.5)
TYPED = Style(MONO_BOLD, 8.5, BLUE)
MARKED = Style(MONO_BOLD, 8.5, RED)
LEFT_OUT = Style(SANS, 8.5, GREY)

_VERDICT_COLOURS = {"pass": GREEN, "fail": RED, "review": AMBER, "skip": GREY}


def verdict_label(verdict: str, style: Style) -> Run:
    return Run(verdict.upper(), style._replace(colour=_VERDICT_COLOURS[verdict]))
