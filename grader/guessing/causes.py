"""Known mistakes. Each is offered only as a possibility, once play has shown a fault that fits it."""

import re

from grader.guessing.evidence import NO_CAUSE, Cause
from grader.guessing.study import Study
from grader.languages.source_text import lines_matching
from grader.results import SourceLine

DRAW = (
    r"\b(?:rand|(?i:random)|lrand48|drand48|randint|randrange|randbelow|nextInt|integers|choice|uniform)\s*\((?!\s*void)"
    r"|\buniform_int_distribution\b"
)
_SEED = (
    r"\b(?:srand|srandom|srand48|seed|setSeed)\s*\(|\bnew\s+Random\s*\(\s*\w"
    r"|\b(?:mt19937\w*|default_random_engine)\b"
)
COUNTER_STEP = (
    r"(?i)^(?![ \t]*for\b).*"
    r"(?:\w\+\+|\+\+\w|\+=\s*1\b|\b(\w+)\s*(?:=|←|<-|\bto\b)\s*\1\s*\+\s*1\b|\badd 1 to\b|\bincre[am])"
)


def lines_in(study: Study, pattern: str, keep_strings: bool = False) -> tuple[SourceLine, ...]:
    return tuple(dict.fromkeys(lines_matching(study.venue.program.sources, pattern, keep_strings)))


def if_only(lines: tuple[SourceLine, ...]) -> tuple[SourceLine, ...]:
    """Pointing at one of several candidates would be a guess."""
    return lines if len(lines) == 1 else ()


def _if_seen(hint: str, lines: tuple[SourceLine, ...]) -> Cause:
    """For a mistake that is worth offering only where the source shows it."""
    return Cause(hint, lines[:1]) if lines else NO_CAUSE


def _draw_line(study: Study) -> tuple[SourceLine, ...]:
    draws = [
        line for line in lines_in(study, DRAW) if line not in lines_in(study, r"\.nextInt\s*\(\s*\)\s*[;)]")
    ]
    with_the_range = [
        line for line in draws if str(study.rules.high) in line.text or str(study.rules.high - 1) in line.text
    ]
    return if_only(tuple(with_the_range or draws))


def wrong_range(study: Study) -> Cause:
    rules, reach = study.rules, study.steering.reach()
    if reach == (rules.low - 1, rules.high - 1):
        hint = f"a remainder such as % {rules.size} starts at 0, so an offset such as + 1 may be missing."
    elif reach == (rules.low, rules.high - 1):
        hint = "the draw may cover one number too few. Many random functions leave out their upper bound."
    else:
        hint = "the formula may be off. Work out by hand its smallest and its largest result."
    return Cause(hint, _draw_line(study))


def same_target(study: Study) -> Cause:
    if not study.anchor.game.draws:
        return Cause("the number may be written into the program, as no random generator was used.")
    if seeds := lines_in(study, _SEED):
        hint = "the generator may get the same seed in every run, or be seeded only after the draw."
        return Cause(hint, seeds[:1])
    hint = "the generator may never be seeded (srand), so it starts from the same place each time."
    return Cause(hint, _draw_line(study))


def moving_target(study: Study) -> Cause:
    if len(study.survey.seeds) > 2:
        hint = "srand and the draw may be inside the loop, so each turn gets a new number."
        return Cause(hint, lines_in(study, _SEED)[:1])
    return Cause("the number may be drawn inside the loop, so each turn gets a new one.", _draw_line(study))


def uncounted_win(study: Study) -> Cause:
    hint = (
        "the winning guess may not be getting counted. Look at where your counter starts, "
        "and whether it goes up before or after you test for a win."
    )
    return Cause(hint, if_only(lines_in(study, COUNTER_STEP)))


def last_win_lost(study: Study) -> Cause:
    hint = (
        "the loss may be decided by the turn counter alone. "
        "A win on the last turn leaves that counter just where a loss does."
    )
    turns = str(study.rules.turns)
    named = [
        re.findall(rf"(\w+)[\s=]+{turns}\b", line.text) for line in lines_in(study, rf"\w[ \t=]+{turns}\b")
    ]
    limit = "|".join([turns, *(name for names in named for name in names)])
    return Cause(hint, if_only(lines_in(study, rf"\bif\b[ (]*\w+\s*[=<>!]=?\s*(?:{limit})\b")))


def late_replies(study: Study) -> Cause:
    lines = lines_in(study, r"scanf\s*\(\s*\"[^\"]*%\w+(?:\\n|\s)+\"", keep_strings=True)
    hint = "a \\n or a space at the end of a scanf format may be making it wait for the next number."
    return _if_seen(hint, lines)


def crash_on_input(study: Study) -> Cause:
    lines = lines_in(study, r"scanf\s*\(\s*\"\s*%l?[diu]\s*\"\s*,\s*\w+\s*\)", keep_strings=True)
    hint = "scanf needs the address of its variable, so an & may be missing."
    return _if_seen(hint, lines)


def always_wins(study: Study) -> Cause:
    lines = lines_in(study, r"\bif\s*\(\s*\w+\s*=\s*\w+\s*\)")
    return _if_seen("a single = assigns; comparing takes ==.", lines)


def never_valid(study: Study) -> Cause:
    lines = lines_in(study, r"(?i)(?:!=|≠|<>).*(?:\bor\b|\|\|).*(?:!=|≠|<>)")
    return _if_seen("every answer differs from Y or from N, so this 'or' may need to be an 'and'.", lines)
