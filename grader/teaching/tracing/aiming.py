"""Forcing the target cheaply: steer the draw, see which number the program stored, and correct the aim."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import takewhile

from grader.errors import GraderError
from grader.languages.chance import HIGHEST_DRAW, LOWEST_DRAW, Chance, Draw
from grader.languages.source_text import code_only
from grader.rules import Rules
from grader.teaching.tracing.model import Trace

_LIKELY_NAME = re.compile(r"secret|target|answer|magic|hidden|rand|num", re.IGNORECASE)
_DRAWS = re.compile(
    r"(?:rand|time|clock|entropy|getpid|now|secrets)[\w.]*(?<!sleep)\s*\(|from (?:random|secrets)",
    re.IGNORECASE,
)
_EQUALITY, _ORDER = r"==|!=|<>|≠", r"[<>]=?|[≤≥]"
_WHOLE_NUMBER = re.compile(r"'?(-?\d{1,30})(?:\.0)?'?")
_CORRECTIONS = 3


@dataclass(frozen=True)
class Store:
    """A variable, at one line that sets it."""

    file: str
    line: int
    name: str


def aim(trace_under: Callable[[Chance], Trace], target: int, rules: Rules, seed: int) -> Chance | None:
    """None if the variables do not show how. The first try is the one that `grader play` makes."""
    plain = Chance(seed)

    def under(draw: Draw) -> Trace:
        return trace_under(replace(plain, draw=draw))

    first = Draw.aimed_at(target - rules.low, rules.size)
    if not under(first).has_drawn:
        if not _DRAWS.search(_code(under(first))):
            return _with_constant(under(first), target, plain)
        plain = replace(plain, is_clock_frozen=True)  # the number may come from the clock
    others = (LOWEST_DRAW, HIGHEST_DRAW, Draw.aimed_at(1, 3))
    secret = next(filter(None, (_secret(under(first), under(other)) for other in others)), None)
    if secret is None:
        if _constants(under(first), may_draw=True):
            return _with_constant(under(first), target, plain)
        # If the run ends before the draw, the target plays no part in it.
        is_too_short = not under(first).has_drawn and all(under(one) == under(first) for one in others)
        return replace(plain, draw=first) if is_too_short else None
    seen = {}
    for draw in _aims(lambda draw: _stored(under(draw)).get(secret), first, target, rules.size):
        seen[draw] = _stored(under(draw)).get(secret)
        if seen[draw] == target:
            return replace(plain, draw=draw)
    numbers = [number for number in seen.values() if number is not None]
    is_surely_it = _compared_with(under(first), secret.name, f"{_EQUALITY}|{_ORDER}")
    if is_surely_it and under(first).has_drawn and not min(numbers) <= target <= max(numbers):
        raise GraderError(
            f"The program cannot be made to draw {target}: however its draw was steered, {secret.name} never "
            "came out as that. Try a --target within the game's range, or none."
        )
    return None


def _aims(number_under: Callable[[Draw], int | None], first: Draw, target: int, size: int) -> Iterator[Draw]:
    yield first
    lowest = number_under(LOWEST_DRAW)
    if lowest is None:
        return
    yield Draw.aimed_at(target - lowest, size)  # a remainder, from another start
    yield from (LOWEST_DRAW, HIGHEST_DRAW)
    size = max(abs((number_under(HIGHEST_DRAW) or 0) - lowest) + 1, 2)
    index: float = abs(target - lowest)
    for _ in range(_CORRECTIONS):  # a scaled draw, or one in steps
        yield (draw := Draw.aimed_at(index, size))
        number = number_under(draw)
        if number is None or number == lowest:
            break
        index *= (target - lowest) / (number - lowest)
    second = number_under(Draw.aimed_at(1, size))
    if second is not None and second != lowest:
        yield Draw.aimed_at((target - lowest) // (second - lowest), size)


def _stored(trace: Trace) -> dict[Store, int]:
    """The first whole number that each line put in each variable."""
    stored: dict[Store, int] = {}
    for step in trace.steps:
        for name, text in step.changed.items():
            for field, value in re.findall(r"(\w+) ?= ?(-?\d{1,30})\b", text) or [(name, text)]:
                if found := _WHOLE_NUMBER.fullmatch(value):
                    stored.setdefault(Store(step.file, step.line, field), int(found[1]))
    return stored


def _secret(one: Trace, other: Trace) -> Store | None:
    """Of the variables that follow the draw, the one that is most like a number to be guessed."""
    theirs = _stored(other)
    moved = [
        store for store, number in _stored(_shared(one, other)).items() if theirs.get(store, number) != number
    ]
    guesses = _guess_names(one)

    def likeness(store: Store) -> tuple[bool, bool, bool, int]:
        name, others = store.name, _compared_with(one, store.name, f"{_EQUALITY}|{_ORDER}")
        has_variable = any(not word.lstrip("-").isdigit() for word in others)
        # Of equals the first is taken, as later ones are worked out from it.
        return bool(others & guesses), has_variable, bool(_LIKELY_NAME.search(name)), -moved.index(store)

    return _once_adjusted(max(moved, key=likeness), moved, one) if moved else None


def _once_adjusted(drawn: Store, moved: list[Store], trace: Trace) -> Store:
    """The last line to set it before more is typed, as `secret += 1` does."""
    places = [Store(step.file, step.line, drawn.name) for step in trace.steps]
    start = places.index(drawn) + 1
    untyped = takewhile(lambda at: trace.steps[at].input is None, range(start, len(places)))
    return [drawn, *(places[at] for at in untyped if places[at] in moved)][-1]


def _shared(one: Trace, other: Trace) -> Trace:
    """As far as both runs go the same way. After that, anything may differ."""
    pairs = enumerate(zip(one.steps, other.steps, strict=False))
    parting = next((index for index, (mine, theirs) in pairs if mine.line != theirs.line), None)
    return replace(one, steps=one.steps[:parting])


def _with_constant(trace: Trace, target: int, chance: Chance) -> Chance | None:
    constants = _constants(trace)
    if constants and target not in constants:
        raise GraderError(
            f"The program cannot be made to draw {target}: its secret is always {constants[0]}. "
            f"Give --target {constants[0]}, or none."
        )
    return chance if constants else None


def _constants(trace: Trace, may_draw: bool = False) -> list[int]:
    """The fixed numbers that could be the secret: those that a guess is compared with, else by name."""
    guesses = _guess_names(trace)
    values: dict[str, set[int]] = {}
    for store, number in _stored(trace).items():
        values.setdefault(store.name, set()).add(number)
    fixed = {
        name: min(numbers) for name, numbers in values.items() if len(numbers) == 1 and name not in guesses
    }
    macros = re.findall(r"#\s*define\s+(\w+)\s+(-?\d{1,30})\s*$", _code(trace), re.MULTILINE)
    fixed |= {name: int(number) for name, number in macros}
    equal = sorted(word for guess in guesses for word in _compared_with(trace, guess, _EQUALITY))
    named = [name for name in fixed if _LIKELY_NAME.search(name) and _compared_with(trace, name, _EQUALITY)]
    ordered = sorted(word for guess in guesses for word in _compared_with(trace, guess, _ORDER))
    by_name = [fixed[word] for word in equal if word in fixed] or [fixed[name] for name in named]
    if by_name or may_draw:  # a bare number may as well be a menu's choice
        return by_name
    bare = [int(word) for word in equal if re.fullmatch(r"-?\d{1,30}", word)]
    return bare or [fixed[word] for word in ordered if word in fixed]


def _guess_names(trace: Trace) -> set[str]:
    """The variables that take a number just after it is typed."""
    names, typed, age = set(), "", 0
    for step in trace.steps:
        age += 1
        if step.input is not None:
            typed, age = step.input.strip(), 0
        for name, text in step.changed.items():
            is_copy = age == 0 or not re.search(r"[-+]|\bADD\b", step.source, re.IGNORECASE)
            if is_copy and (found := _WHOLE_NUMBER.fullmatch(text)) and found[1] == typed:
                names.add(name)
    return names


def _compared_with(trace: Trace, name: str, operators: str) -> set[str]:
    """The names and numbers on the other side of a comparison."""
    code = _code(trace)
    if trace.main.lower().endswith(".pseudo"):  # there, = compares
        code = re.sub(
            r"(?im)\b(?:IF|UNTIL|WHILE)\b.*", lambda test: re.sub(r"(?<![<>!=])=(?!=)", "==", test[0]), code
        )
        code = code.replace("<-", "←")
    name, word = re.escape(name), r"(?:\w+(?:\.|->))*(-?\w+)"
    after = re.findall(rf"\b{name}\)?\s*(?:{operators})\s*(?:int\()?{word}", code)
    before = re.findall(rf"(-?\b\w+)\)?\s*(?:{operators})\s*(?:int\(|\w+\.|\w+->)*{name}\b", code)
    return {*after, *before}


def _code(trace: Trace) -> str:
    code = "\n".join(code_only(name, text) for name, text in trace.sources.items())
    return re.sub(r"(?m)^\s*#\s*include.*", "", code)
