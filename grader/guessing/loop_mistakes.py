"""A beginner's mistakes with a guessing loop. Each is offered once play has shown its effect."""

import re

from grader.guessing.causes import COUNTER_STEP, DRAW, if_only, lines_in
from grader.guessing.evidence import NO_CAUSE, Cause
from grader.guessing.study import Study
from grader.results import SourceLine

_LOOP = r"(?i)^[ \t}]*(?:repeat|until|while|do|for)\b.*"
_LOOP_TEST = r"(?i)^.*\b(?:until|while)\b.*[=≠<>≤≥]"
_READ = r"(?i)\b(?:input|read|scanf|cin|nextInt)\b"
_BECOMES = r"\s*(?:←|<-|:?=(?!=)|\b(?i:to)\b)\s*"
_COMPARISON = re.compile(r"(?i)\b(?:el)?if\b[ (]*(\w+)\s*([<>])(?![=>-])\s*([a-z_]\w*)")


def read_into_the_secret(study: Study) -> Cause:
    assignments = (
        re.search(rf"(\w+){_BECOMES}(.+)", line.text) for line in lines_in(study, rf"\w{_BECOMES}\S")
    )
    for found in filter(None, assignments):
        constant = re.match(r"\d+\b", found[2])
        if re.search(DRAW, found[2]) or (constant and study.rules.is_inner(int(constant[0]))):
            name = found[1]
            reading = (
                rf"(?i)\b(?:input|read|ask|get)[ ,]+{name}\b|\bscanf\b.*&{name}\b|\bcin\s*>>\s*{name}\b"
                rf"|\b{name}{_BECOMES}.*(?:input\b|nextInt\(\))"
            )
            if lines := lines_in(study, reading):
                hint = f"the input may be going into '{name}', the secret number, and not into the guess."
                return Cause(hint, lines[:1])
    return NO_CAUSE


def early_end(study: Study, does_a_win_go_on: bool) -> Cause:
    """For a game that ends on a wrong guess."""
    test = if_only(lines_in(study, _LOOP_TEST))
    if len(study.sides_that_end) == 1:
        side, sign = ("low", "<") if study.sides_that_end[0] < 0 else ("high", ">")
        hint = (
            f"the loop may stop on a guess that is too {side} (UNTIL guess {sign} secret), not an equal one."
        )
        return Cause(hint, test)
    if study.sides_that_end and does_a_win_go_on:
        hint = "the loop may stop when the guess is not equal (UNTIL guess ≠ secret), the wrong way round."
        return Cause(hint, test)
    times = "only once (REPEAT 1 TIME)" if study.limit == 1 else "a fixed number of times"
    hint = f"the loop may run {times}, not until the guess equals the secret."
    return Cause(hint, if_only(lines_in(study, _LOOP)))


def never_entered(study: Study) -> Cause:
    lines = if_only(lines_in(study, r"(?i)\bwhile\b[ (]*[a-z_]\w*\s*==?\s*[a-z_]\w*"))
    hint = "the loop may run only while the guess equals the secret, the wrong way round."
    return Cause(hint, lines) if lines else NO_CAUSE


def count_too_high(study: Study) -> Cause:
    reads, loops = lines_in(study, _READ), lines_in(study, _LOOP)
    has_a_guess_before = reads and loops and reads[0].line < loops[0].line < reads[-1].line
    if (starts := _settings_of_the_count(study, "1")) and not has_a_guess_before:
        hint = "the count may start at 1. No guess has been made by then, so it should start at 0."
        return Cause(hint, starts[:1])
    return NO_CAUSE


def count_stands_still(study: Study) -> Cause:
    steps, loops = lines_in(study, COUNTER_STEP), lines_in(study, _LOOP)
    if not (steps and loops):
        return NO_CAUSE
    if resets := [line for line in _settings_of_the_count(study, "[01]") if line.line > loops[0].line]:
        hint = "the count may be reset inside the loop, each time round. Set it once, before the loop."
        return Cause(hint, (resets[0],))
    hint = "the count may be raised after the loop, just once. It belongs inside, once for each guess."
    return Cause(hint, if_only(steps))


def wrong_hint(study: Study, is_reversed: bool) -> Cause:
    tests: dict[tuple[str, str], list[SourceLine]] = {}  # by the smaller, then the larger
    for line in lines_in(study, _COMPARISON.pattern):
        for left, sign, right in _COMPARISON.findall(line.text.lower()):
            tests.setdefault((left, right) if sign == "<" else (right, left), []).append(line)
    for (smaller, larger), lines in tests.items():
        if len(lines) > 1 and (larger, smaller) not in tests:
            hint = (
                "the same comparison may be made twice, so that one hint stands under the wrong comparison."
            )
            return Cause(hint, tuple(dict.fromkeys(lines)))
    if not is_reversed:
        return NO_CAUSE
    lines = list(dict.fromkeys(line for alike in tests.values() for line in alike))
    hint = "a hint may stand under the wrong comparison. A guess that is less than the secret is too low."
    return Cause(hint, tuple(lines) if len(lines) <= 2 else ())


def unguarded_hint(study: Study) -> Cause:
    if lines := lines_in(study, r"\bif\s*\([^()]*[<>][^()]*\)\s*;"):
        return Cause("a ; straight after an if ends it, so the next line may run for every guess.", lines[:1])
    return Cause("one hint may be printed whatever the guess, as when an else is missing.")


def _settings_of_the_count(study: Study, value: str) -> tuple[SourceLine, ...]:
    words = {word for line in lines_in(study, COUNTER_STEP) for word in re.findall(r"[^\W\d]\w*", line.text)}
    if not words:
        return ()
    return lines_in(study, rf"(?i)\b(?:{'|'.join(sorted(words))}){_BECOMES}{value}\b(?!\s*\+)")
