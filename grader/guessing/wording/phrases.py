"""The phrases of one human language, and finding the language of some output.

docs/wording.md describes the files in vocabulary/.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from grader.files.yaml_nodes import TextLoader
from grader.guessing.wording.text import is_numeral, words_of

FOLDER = Path(__file__).with_name("vocabulary")
_START, _END, _ANY_NUMBER, _STEM = "^", "$", "%d", "*"
# The share of the output's words that a vocabulary must know.
_SURELY_ENGLISH, _KNOWN_LANGUAGE = 0.7, 0.4
_LANGUAGES_TO_WEIGH = 3
_ROUGH_WORD = r"[\u3040-\ud7af]|\w+"  # slow to compile, and English never needs it

_Span = tuple[int, int, frozenset[str]]  # a phrase's start, end and kinds


class Match(NamedTuple):
    start: int
    end: int
    kinds: frozenset[str]


@dataclass
class _Branch:
    kinds: set[str] = field(default_factory=set)
    next: dict[str, _Branch] = field(default_factory=dict)


class Vocabulary:
    def __init__(self, name: str, phrases: Mapping[str, Sequence[str]], is_than_after: bool = False) -> None:
        self.name = name
        self.phrases = phrases  # by kind; a number's words are of the kind that is its digits
        self.is_than_after = is_than_after
        self.number_kinds = frozenset(filter(str.isdigit, phrases))
        self._root = _Branch()
        self._known: set[str] = set()
        for kind, entries in phrases.items():
            for phrase in entries:
                self._add(kind, phrase)

    def extended(self, phrases: Mapping[str, Sequence[str]]) -> Vocabulary:
        if not phrases:
            return self
        merged = {
            kind: [*self.phrases.get(kind, ()), *phrases.get(kind, ())] for kind in {*self.phrases, *phrases}
        }
        return Vocabulary(self.name, merged, self.is_than_after)

    def knows(self, word: str) -> bool:
        return not self._known.isdisjoint(_keys(word))

    def coverage(self, words: Collection[str]) -> float:
        """The share of the words, numbers and symbols apart, that are in this vocabulary."""
        real = [word for word in words if word.isalpha()]
        return sum(map(self.knows, real)) / len(real) if real else 0

    def matches(self, words: Sequence[str], kinds: Collection[str]) -> list[Match]:
        """The phrases of these kinds, from the left. The longest wins, and hides those inside it."""
        found, free = [], 0
        for start, end, all_kinds in _phrases_in(self, tuple(map(_masked, words))):
            if start >= free and (wanted := all_kinds.intersection(kinds)):
                found.append(Match(max(start - 1, 0), min(end - 1, len(words)), wanted))
                free = end
        return found

    def all_phrases(self, words: Sequence[str]) -> list[_Span]:
        """From the left, and the longest first. Places count the mark of the start as a word."""
        padded = [_START, *words, _END]
        kinds: dict[tuple[int, int], set[str]] = {}
        for start in range(len(padded)):
            for end, branch in self._walk(self._root, padded, start):
                # A phrase tied to the start competes with those that begin at the first word.
                kinds.setdefault((0 if start == 1 else start, end), set()).update(branch.kinds)
        places = sorted(kinds, key=lambda place: (place[0], -place[1]))
        return [(*place, frozenset(kinds[place])) for place in places if kinds[place]]

    def _walk(self, branch: _Branch, words: Sequence[str], at: int) -> Iterator[tuple[int, _Branch]]:
        for key in _keys(words[at]) if at < len(words) else ():
            if child := branch.next.get(key):
                yield at + 1, child
                yield from self._walk(child, words, at + 1)

    def _add(self, kind: str, phrase: str) -> None:
        branch = self._root
        for part in phrase.split():
            keys = [part] if part in (_START, _END, _ANY_NUMBER) else list(words_of(part))
            if keys and part.endswith(_STEM):
                keys[-1] += _STEM
            for key in keys:
                self._known.add(key)
                branch = branch.next.setdefault(key, _Branch())
        branch.kinds.add(kind)


# A game says the same few things again and again, with other numbers.
_phrases_in = lru_cache(maxsize=128)(Vocabulary.all_phrases)


@lru_cache(maxsize=2000)
def _masked(word: str) -> str:
    return "0" if is_numeral(word) else word


@lru_cache(maxsize=2000)
def _keys(word: str) -> tuple[str, ...]:
    if is_numeral(word):
        return (_ANY_NUMBER,)
    return (word, *(word[:length] + _STEM for length in range(1, min(len(word), 20) + 1)))


@cache
def load(name: str) -> Vocabulary:
    entries = _entries(name)
    for kind, symbols in _entries("symbols").items():
        entries[kind] = [*entries.get(kind, ()), *symbols]
    is_than_after = entries.pop("than-comes-after", "") == "true"
    numbers = entries.pop("numbers", {})
    return Vocabulary(name, {**entries, **numbers}, is_than_after)


def _entries(name: str) -> dict[str, Any]:
    return dict(yaml.load((FOLDER / f"{name}.yaml").read_bytes(), TextLoader))


def languages() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.yaml") if path.stem != "symbols")


@cache
def _rough_words(name: str) -> set[str]:
    return set(re.findall(_ROUGH_WORD, (FOLDER / f"{name}.yaml").read_text(encoding="utf-8").lower()))


def detect(output: str) -> Vocabulary | None:
    words = {word for word in words_of(output) if word.isalpha()}
    if not words or load("english").coverage(words) >= _SURELY_ENGLISH:  # spares loading the others
        return load("english")
    # Loading a vocabulary is slow, so a glance at each file picks the few that are worth it.
    spelt = set(re.findall(_ROUGH_WORD, output.lower()))
    likeliest = sorted(languages(), key=lambda name: -len(spelt & _rough_words(name)))[:_LANGUAGES_TO_WEIGH]
    best = max(map(load, likeliest), key=lambda vocabulary: vocabulary.coverage(words))
    return best if best.coverage(words) >= _KNOWN_LANGUAGE else None
