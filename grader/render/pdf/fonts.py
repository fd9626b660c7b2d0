"""The embedded fonts: what they can draw, and how wide it is."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby
from pathlib import Path
from unicodedata import bidirectional

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from grader.files.escapes import character_code, printable
from grader.render.pdf.styles import SANS, Run, Style

# ReportLab can draw a character beyond this one, but it is copied out of the PDF as garbage.
_LAST_COPYABLE = 0xFFFF
_FOLDER = Path(__file__).with_name("fonts")


@cache
def load_font(name: str) -> dict[str, float]:
    """Register the font. Gives the width, at size 1, of each character that it can draw."""
    font = TTFont(name, str(_FOLDER / f"{name}.ttf"))
    registerFont(font)
    widths = font.face.charWidths
    return {chr(code): width / 1000 for code, width in widths.items() if ord(" ") <= code < _LAST_COPYABLE}


def load_all() -> None:
    for path in _FOLDER.glob("*.ttf"):
        load_font(path.stem)


def can_draw(text: str) -> bool:
    """Right-to-left text would come out backwards."""
    return all(letter in load_font(SANS) and bidirectional(letter) not in ("R", "AL") for letter in text)


def width_of(text: str, style: Style) -> float:
    """For text that has been through `drawable`."""
    return sum(map(load_font(style.font).__getitem__, text)) * style.size


def drawable(run: Run) -> Iterator[Run]:
    """One line of text. What its font lacks is drawn in the widest font, or else shown by its code."""
    text = printable(run.text).expandtabs().replace("\n", " ")
    if text.isascii():
        yield Run(text, run.style)
        return
    for font, pairs in groupby((_glyph(c, run.style.font) for c in text), key=lambda pair: pair[0]):
        yield Run("".join(shown for _, shown in pairs), run.style._replace(font=font))


def _glyph(character: str, font: str) -> tuple[str, str]:
    if character in load_font(font):
        return font, character
    return (SANS, character) if character in load_font(SANS) else (font, character_code(character))
