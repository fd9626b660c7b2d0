"""Reads that ask for something other than a guess: a name, a yes or no, a menu, a bound."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from grader.guessing.wording.reader import Reader
from grader.guessing.wording.text import last_lines, lines_of
from grader.rules import Rules

PLAYER_NAME = "Tester"
_MOST_MENU_LINES = 14
_KEY = r"(\d{1,2}|[^\W\d_])"
# 1) Easy, [p] Play, (E)asy
_ITEM = re.compile(rf"(?<![\w'’/.\-])[\[(<]?{_KEY}\s*(?:[.):\]=>\-–—→、）]+)(?!\d)")
# type 'hard', Yes (1)
_QUOTED = re.compile(r"['\"‘“«]([^\W_]{1,10})['\"’”»]|[\[(<]([^\W\d_]{1,10}|\d)[\])>]")
_LONE_KEY = re.compile(r"(?<![\w'’\-])(\d|(?![Iia])[A-Za-z])(?![\w'’\-])")  # press 1 to play
_SLASHED = re.compile(r"(?<![\w/])[^\W_]{1,12}(?:\s*[/\\|]\s*[^\W_]{1,12})+")  # y/n, easy/hard
_BRACKETED_PAIR = re.compile(r"[\[(（]\s*([^\W\d_]{1,5}|1)\s*[/,|]\s*([^\W\d_]{1,5}|0)\s*[\])）]")


class Option(NamedTuple):
    key: str
    label: str


@dataclass(frozen=True)
class Question:
    go_on: tuple[str, ...]  # answers that may keep a game going, likeliest first
    leave: str | None  # the answer that starts no other game, if one is known
    is_listed: bool  # whether the program itself offered these answers


class Answers(NamedTuple):
    """What might be typed before the game, likeliest first."""

    to_try: tuple[str, ...]
    is_question: bool  # whether the text reads as something other than a request for a guess
    may_set_rules: bool  # whether the answer could change the range or the turns


class Questions:
    def __init__(self, reader: Reader, rules: Rules, literals: Collection[str]) -> None:
        self._reader = reader
        self._rules = rules
        self._literals = literals  # short strings in the source: they show how it wants "yes" spelt
        self._in_game: dict[str, Question | None] = {}

    def in_game(self, text: str) -> Question | None:
        """The question that the text seems to end on, other than a request for a guess."""
        if text not in self._in_game:
            self._in_game[text] = self._question_ending(text)
        return self._in_game[text]

    def _question_ending(self, text: str) -> Question | None:
        says = self._reader.says
        last = self._last_words(text)
        last_clause = self._reader.clauses(last)[-1:]
        pair = self._yes_and_no(last)
        if not pair and not says(last, "request-for-guess", "request", "turns"):
            pair = self._yes_and_no(last_lines(text, 2))
        if pair:
            return self._yes_or_no(last, *pair, is_listed=True)
        options = self._options(text)
        stays = [self._spelt(option.key) for option in options if self._appeal(option) > 0]
        leaves = [self._spelt(option.key) for option in options if self._is_exit(option)]
        if stays and leaves and not says(last_clause, "request-for-guess"):
            return Question(tuple(stays), leaves[-1], is_listed=True)
        if says(last, "enter-key"):
            return Question(("",), "", is_listed=False)
        if says(last_clause, "offer"):
            return self._yes_or_no(last, self._usual("yes"), self._usual("no"), is_listed=False)
        return None

    def before_game(self, text: str, earlier: Sequence[str]) -> Answers:
        says, rules = self._reader.says, self._rules
        last = self._last_words(text)
        turns = str(rules.turns or rules.size)
        numbers = sorted([str(rules.low), str(rules.high), turns], key=lambda number: number in earlier)
        options = sorted(self._options(text), key=self._appeal, reverse=True)
        keys = [self._spelt(option.key) for option in options if not self._is_exit(option)]
        pair = self._yes_and_no(last)
        asked = {
            PLAYER_NAME: says(last, "name"),
            "": says(last, "enter-key"),
            f"{rules.low} {rules.high}": says(last, "lower-bound") and says(last, "upper-bound"),
            str(rules.low): says(last, "lower-bound"),
            str(rules.high): says(last, "upper-bound"),
            turns: says(last, "turns") and says(last, "how-many"),
        }
        likely = [*map(self._spelt, pair or ()), *(answer for answer, is_asked in asked.items() if is_asked)]
        is_menu = len(options) > 1 and not pair
        is_question = bool(likely) or is_menu or says(last, "offer", "how-many")
        if says(last, "offer"):
            likely.append(self._usual("yes"))
        anything = ["", PLAYER_NAME, self._usual("yes"), *numbers, "1"]
        may_set_rules = not pair and not asked[PLAYER_NAME] and not asked[""]
        ordered = [*keys, *likely] if is_menu and may_set_rules and not likely else [*likely, *keys]
        return Answers(tuple(dict.fromkeys([*ordered, *anything])), is_question, may_set_rules)

    def offers_help(self, text: str) -> bool:
        return any(self._reader.says(option.label, "help") for option in self._options(text))

    def _yes_or_no(self, asked: str, yes: str, no: str, is_listed: bool) -> Question:
        says, yes, no = self._reader.says, self._spelt(yes), self._spelt(no)
        if says(asked, "quit") and not says(asked, "play"):
            return Question((no, yes), yes, is_listed)
        # A clue may cost a turn.
        return Question((no, yes) if says(asked, "help") else (yes, no), no, is_listed)

    def _last_words(self, text: str) -> str:
        """The last line, and the one before it if the last is only a mark such as ">"."""
        lines = lines_of(text)
        worded = [index for index, line in enumerate(lines) if re.search(r"[^\W\d_]", line)]
        return "\n".join(lines[worded[-1] :]) if worded else ""

    def _yes_and_no(self, text: str) -> tuple[str, str] | None:
        words = re.findall(r"[^\W\d_]+", text)
        yes = [word for word in words if word.lower() in self._reader.words("yes")]
        no = [word for word in words if word.lower() in self._reader.words("no")]
        offered = {option.label: option.key for option in self._options(text)}
        for first in reversed(yes):
            for second in reversed(no):
                between = rf"\b{first}\b\W*(?:\w+\W+){{0,5}}?{second}\b|\b{second}\W+(?:\w+\W+)?{first}\b"
                if re.search(between, text) and (
                    _SLASHED.search(text) or offered or self._reader.says(text, "or")
                ):
                    return _key_for(first, offered), _key_for(second, offered)
        pair = _BRACKETED_PAIR.search(text)
        if (
            pair
            and pair[1].lower() != pair[2].lower()
            and not self._reader.hints(self._reader.clauses(pair[0]), 0)
        ):
            return pair[1], pair[2]
        return None

    def _options(self, text: str) -> list[Option]:
        lines = lines_of(text)[-_MOST_MENU_LINES:]
        items = [
            Option(item[1], line[item.end() : following.start() if following else None])
            for line in lines
            for found in [list(_ITEM.finditer(line))]
            for item, following in zip(found, [*found[1:], None], strict=False)
        ]
        if len([item for item in items if re.search(r"\w", item.label)]) > 1:
            return _distinct(
                Option(i.key, i.key + i.label if re.match(r"[a-z]", i.label) else i.label) for i in items
            )
        separators = "|".join([r"[,;\n?]", *(rf"\b{word}\b" for word in self._reader.words("or"))])
        parts = re.split(separators, "\n".join(lines), flags=re.IGNORECASE)
        last = self._last_words(text)
        slashed = [re.split(r"\s*[/\\|]\s*", found) for found in _SLASHED.findall(last)]
        levels = self._reader.words("level")
        for found in (
            [Option("".join(key), part) for part in parts for key in _QUOTED.findall(part)],
            [Option(key, key) for keys in slashed for key in keys if not keys[0].isdigit() or len(keys) > 2],
            [Option(key[0], part) for part in parts if len(key := _LONE_KEY.findall(part)) == 1],
            [
                Option(key, part)
                for part in parts
                for key in re.findall(r"\w+", part)
                if key.lower() in levels
            ],
        ):
            if len(options := _distinct(found)) > 1:
                return options
        return _distinct([*items, *(Option("".join(key), last) for key in _QUOTED.findall(last))])

    def _appeal(self, option: Option) -> int:
        """How likely the option is to lead to a game under the assignment's rules."""
        says = self._reader.says
        numbers = {number.value for number in self._reader.numbers(option.label)}
        if self._is_exit(option):
            return -2
        if says(option.label, "help"):
            return -1
        return says(option.label, "play", "yes") + 2 * len(numbers & {self._rules.turns, self._rules.high})

    def _is_exit(self, option: Option) -> bool:
        is_no = option.label.strip(" ,.:)]/").lower().rpartition(" ")[2] in self._reader.words("no")
        return is_no or self._reader.says(option.label, "quit")

    def _usual(self, kind: str) -> str:
        words = self._reader.words(kind)
        return next(
            (literal for word in words for literal in self._literals if literal.lower() == word), words[0]
        )

    def _spelt(self, key: str) -> str:
        """A prompt that says "Y/N" may accept only "y"."""
        return next((form for form in (key, key.lower(), key.upper()) if form in self._literals), key)


def _key_for(word: str, offered: dict[str, str]) -> str:
    """In "1 = yes, 0 = no", yes is said with 1."""
    return next((key for label, key in offered.items() if re.search(rf"\b{word}\b", label)), word)


def _distinct(options: Iterable[Option]) -> list[Option]:
    return list({option.key: option for option in options}.values())
