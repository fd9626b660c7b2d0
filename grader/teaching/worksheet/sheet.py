"""The pages that pupils write on."""

from grader.render.pdf.pages import Circle, Strip, Stroke
from grader.render.pdf.styles import PALE_GREY
from grader.render.pdf.wrapping import line_width
from grader.teaching.worksheet.model import (
    BLANK,
    LETTERS,
    Blank,
    Choice,
    Definition,
    Faulty,
    Item,
    Pair,
    Section,
    Version,
)
from grader.teaching.worksheet.typesetting import (
    CODE,
    HEADING,
    LETTER,
    TEXT,
    beside,
    centred,
    label,
    masthead,
    sentence,
    unbroken,
)

TITLE = "Guess the number"

_HANG = 22  # room for an item's number
_BUBBLE, _DOT = 6.3, 2.4
_AFTER_BUBBLE = 20
_HANDWRITING = 24  # between lines to write on
_CODE_COLUMN, _MEANING_COLUMN = 200, 305  # the dots; pupils draw between them
_PROMPT_WIDTH = 140


def sheet(version: Version, width: float) -> list[Strip]:
    rules = [Strip(5), *beside((8, sentence(version.rules, width - 16))), Strip(5)]
    for strip in rules:
        strip.shade = PALE_GREY
    strips = [masthead(TITLE, version.number, width), Strip(12), _particulars(width), Strip(12), *rules]
    for letter, section in zip(LETTERS, version.sections, strict=False):
        strips += _section(letter, section, width)
    return strips


def _particulars(width: float) -> Strip:
    lines, strokes = [], []
    for name, start, end in (("Name", 0, 0.5), ("Date", 0.53, 0.76), ("Class", 0.79, 1)):
        line = label(f"{name}:", TEXT)[0]
        lines.append((start * width, line))
        strokes.append(Stroke(start * width + line_width(line) + 4, end * width))
    return Strip(16, lines, shapes=strokes)


def _section(letter: str, section: Section, width: float) -> list[Strip]:
    title = Strip(20, [(0, label(letter, HEADING)[0]), (_HANG, label(section.title, HEADING)[0])])
    title.has_rule_below = True
    heading = [title, Strip(3), *beside((0, sentence(section.instruction, width)))]
    first, *rest = [_item(number, item, section, width) for number, item in enumerate(section.items, 1)]
    if isinstance(section.items[0], Pair | Blank):  # these are laid out as one table
        first, rest = [*first, *(strip for item in rest for strip in (Strip(8), *item))], []
    return [
        *unbroken([*heading, Strip(8), *first], 14),
        *(one for item in rest for one in unbroken(item, 11)),
    ]


def _item(number: int, item: Item, section: Section, width: float) -> list[Strip]:
    match item:
        case Choice():
            strips = _choice(item, width)
        case Pair():
            pairs = [one for one in section.items if isinstance(one, Pair)]
            strips = _pair(item, next(one for one in pairs if one.place == number - 1), width)
        case Definition():
            strips = _definition(item, width)
        case Blank():
            strips = _blank(item)
        case Faulty():
            strips = _faulty(item, width)
    next(strip for strip in strips if strip.lines).lines.insert(0, (0, label(str(number))[0]))
    return strips


def _with_bubble(strip: Strip, letter: str) -> Strip:
    strip.shapes = [Circle(_HANG + _BUBBLE, _BUBBLE)]
    strip.lines.insert(0, centred(letter, _HANG + _BUBBLE, LETTER))
    return strip


def _choice(choice: Choice, width: float) -> list[Strip]:
    start = _HANG + _AFTER_BUBBLE
    strips = beside((_HANG, sentence(choice.prompt, width - _HANG)))
    strips += beside((start, [label(line, CODE)[0] for line in choice.code]), leading=13)
    strips.append(Strip(2))
    for letter, option in zip(LETTERS, choice.options, strict=False):
        first, *rest = beside((start, sentence(option, width - start)), leading=16)
        strips += [_with_bubble(first, letter), *rest]
    return strips


def _pair(left: Pair, right: Pair, width: float) -> list[Strip]:
    start = _MEANING_COLUMN + 26
    strips = beside(
        (_HANG, label(left.code, CODE)),
        (_MEANING_COLUMN + 10, label(LETTERS[right.place])),
        (start, sentence(right.meaning, width - start)),
        leading=14,
    )
    strips[0].shapes = [Circle(x, _DOT, is_filled=True) for x in (_CODE_COLUMN, _MEANING_COLUMN)]
    return [*strips, Strip(34 - 14 * len(strips))]


def _definition(definition: Definition, width: float) -> list[Strip]:
    lines = [Strip(height, shapes=[Stroke(_HANG, width)]) for height in (_HANDWRITING - 4, _HANDWRITING)]
    return [*beside((_HANG, label(definition.question))), *lines]


def _blank(blank: Blank) -> list[Strip]:
    code = [label(line.replace(BLANK, "_" * 9), CODE)[0] for line in blank.code]
    strips = beside(
        (_HANG, sentence(blank.prompt, _PROMPT_WIDTH)), (_HANG + _PROMPT_WIDTH + 10, code), leading=16
    )
    return [*strips, Strip(5, has_rule_below=True)]


def _faulty(faulty: Faulty, width: float) -> list[Strip]:
    lines = beside((_HANG + _AFTER_BUBBLE, [label(line, CODE)[0] for line in faulty.code]))
    words = label("To mend it:", TEXT)[0]
    answer = Strip(14, [(_HANG, words)], shapes=[Stroke(_HANG + line_width(words) + 4, width)])
    return [*map(_with_bubble, lines, LETTERS), Strip(9), answer, Strip(4)]
