"""The PDF: every version's pages for pupils, and then every version's key."""

from collections.abc import Sequence

from grader.render.pdf.pages import Strip, draw_parts, text_width
from grader.render.pdf.styles import GREY, SANS, SANS_BOLD, Style
from grader.teaching.worksheet.model import LETTERS, Definition, Item, Version
from grader.teaching.worksheet.sheet import TITLE, sheet
from grader.teaching.worksheet.typesetting import STRONG, beside, label, masthead, sentence, unbroken

_ANSWER, _NUMBER, _REASON = Style(SANS, 9), Style(SANS_BOLD, 9), Style(SANS, 8.5, GREY)
_LEADING = 11.4
_HANG = 16
_ANSWER_SHARE = 0.5


def worksheet_pdf(versions: Sequence[Version], seed: int, paper: str) -> bytes:
    width = text_width(paper)
    sheets = [(f"{TITLE} · Version {one.number} · seed {seed}", sheet(one, width)) for one in versions]
    keys = [(f"Answer key · Version {one.number} · seed {seed}", _key(one, width)) for one in versions]
    return draw_parts([*sheets, *keys], f"Worksheet: {TITLE}", paper)


def _key(version: Version, width: float) -> list[Strip]:
    strips = [masthead("Answer key", version.number, width)]
    for letter, section in zip(LETTERS, version.sections, strict=False):
        heading = Strip(16, [(0, label(f"{letter}  {section.title}", STRONG)[0])], has_rule_below=True)
        first, *rest = [_answer(number, item, width) for number, item in enumerate(section.items, 1)]
        strips += unbroken([heading, Strip(3), *first], 5)
        strips += [strip for answer in rest for strip in unbroken(answer, 2.5)]
    return strips


def _answer(number: int, item: Item, width: float) -> list[Strip]:
    answer = f"{item.question}: {item.answer}" if isinstance(item, Definition) else item.answer
    middle = _ANSWER_SHARE * width
    return beside(
        (0, label(str(number), _NUMBER)),
        (_HANG, sentence(answer, middle - _HANG - 10, _ANSWER)),
        (middle, sentence(item.reason, width - middle, _REASON)),
        leading=_LEADING,
    )
