"""The games in a student's transcript, found from its typed numbers and its layout.

Nothing marks typed input in a transcript. It is taken to be a number that stands alone, or after a
prompt's punctuation. English words only refine this, so that any wording can be read.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from grader.handin.own_reports import without_verdicts

_LONGEST_LINE = 300
_SCRIPT_FRAME = re.compile(r"Script (?:started|done)\b|.{0,80}\[(?:TERM|COMMAND\w*)=")
_SHELL_LINE = re.compile(
    r"(?:[^ ]{0,60}@[^$%#]{0,100}|[^ ]{0,60})(?<!\d)[$%](?: |$)|.{0,100}@.{0,100}[$%#](?: |$)"
)
_LAUNCH = re.compile(r"(?:^|[$%#>❯] ?)(?:\.[/\\]\w|(?:python[\d.]*|py|java) +[\w./\\]|\w{1,40}\.exe$)")
_PLAY_HEADING = re.compile(r"\W{0,40}(?:test|play|game|run|trial)(?: case| run)? ?#?\d+\b", re.IGNORECASE)
_SAYS_YES = re.compile(r"[?:)\]>] *(?:y|yes|s|si|sí|sim|j|ja|o|oui)$", re.IGNORECASE)
_TYPED = re.compile(r"(?:^|(?<=[^\w\s.,#/+-])|(?<=[.,-] )|(?<=[^\w\s] ))([-+]?\d{1,12})$")
_PRINTED_BY_THE_GAME = re.compile(
    r"\b(?:secret|target|answer|random|debug|was|took|left|remaining|score|attempts|guesses|tries|turns"
    r"|entered|guessed|seed|code|status|number is)\b",
    re.IGNORECASE,
)
_REQUEST = re.compile(r"\b(?:enter|type|input|pick|choose|try|guess|what)\b", re.IGNORECASE)
_WON = re.compile(r"congrat|well done|^correct\b|\byou(?:'ve| have)? (?:win|won|got it|guessed it)\b", re.I)
_LOST = re.compile(
    r"\byou(?:'ve| have)? los[et]\b|\b(?:out of|no more|used (?:up )?all)\b(?! range| bound)", re.I
)


@dataclass
class RecordedGame:
    guesses: list[int] = field(default_factory=list)
    says_won: bool = False
    says_lost: bool = False
    is_interrupted: bool = False


def session_lines(text: str, source_lines: Collection[str] = ()) -> list[str]:
    """The lines of a transcript, without the frame that `script` adds or a listing of the source."""
    lines = (" ".join(line.split())[-_LONGEST_LINE:] for line in without_verdicts(text).split("\n"))
    return [line for line in lines if line and line not in source_lines and not _SCRIPT_FRAME.match(line)]


def is_typescript(text: str) -> bool:
    return _SCRIPT_FRAME.match(text.lstrip()) is not None


def printed_lines(lines: list[str]) -> list[str]:
    """What programs printed, without the commands that started them."""
    return [line for line in lines if line not in ("exit", "logout") and not _SHELL_LINE.match(line)]


def starts_a_program(line: str) -> bool:
    return _LAUNCH.search(line) is not None


def games_in(lines: list[str]) -> list[RecordedGame]:
    typed = _typed_numbers(lines)
    if not typed:
        return []
    places = list(typed)
    replies = [lines[start + 1 : end] for start, end in pairwise([*places, len(lines)])]
    opening = _opening_shapes(lines[: places[0]], replies)
    games = [RecordedGame()]
    for guess, reply in zip(typed.values(), replies, strict=True):
        game = games[-1]
        game.guesses.append(guess)
        own_reply = list(_before_next_game(reply, opening))
        game.says_won = any(map(_WON.search, own_reply))
        game.says_lost = any(map(_LOST.search, own_reply))
        game.is_interrupted = any("^C" in line for line in own_reply)
        if len(own_reply) < len(reply) or game.says_won or game.says_lost or game.is_interrupted:
            games.append(RecordedGame())
    return [game for game in games if game.guesses]


def _typed_numbers(lines: list[str]) -> dict[int, int]:
    """Each number that seems to have been typed, by the index of its line."""
    by_prompt: dict[str, dict[int, int]] = defaultdict(dict)
    for index, line in enumerate(lines):
        if line[-1].isdigit() and (found := _TYPED.search(line)):
            prompt = line[: found.start()]
            is_time_of_day = prompt[-1:] == ":" and prompt[-3:-1].isdigit() and prompt[-4:-3] == ":"
            is_printed = _PRINTED_BY_THE_GAME.search(prompt) and not _REQUEST.search(prompt)
            if not is_time_of_day and not is_printed and not _SHELL_LINE.match(line):
                by_prompt[_shape(prompt)][index] = int(found[1])
    # The prompt with the most varied numbers is the real one, even if the student typed 1, 2, 3.
    main = max(by_prompt.values(), key=lambda numbers: len(set(numbers.values())), default=None)
    kept = [numbers for numbers in by_prompt.values() if numbers is main or not _is_counter(numbers)]
    return dict(sorted(pair for numbers in kept for pair in numbers.items()))


def _is_counter(numbers: dict[int, int]) -> bool:
    steps = [abs(second - first) for first, second in pairwise(numbers.values())]
    return len(steps) >= 3 and steps.count(1) * 2 > len(steps)


def _opening_shapes(opening: list[str], replies: list[list[str]]) -> set[str]:
    """The lines that come before a game's first guess, but not before most other guesses."""
    in_replies = Counter(shape for reply in replies for shape in set(map(_shape, reply)))
    shapes = {_shape(line) for line in opening if any(map(str.isalpha, line))}
    return {shape for shape in shapes if in_replies[shape] * 2 <= len(replies)}


def _before_next_game(reply: list[str], opening: set[str]) -> Iterator[str]:
    for line in reply:
        if _shape(line) in opening or starts_a_program(line) or _PLAY_HEADING.match(line):
            return
        if _SAYS_YES.search(line):
            return
        yield line


def _shape(line: str) -> str:
    return re.sub(r"\d+", "#", line).strip()
