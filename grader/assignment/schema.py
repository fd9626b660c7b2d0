"""The JSON Schema of assignment files, for completion in editors. Tests hold it to the loader."""

from typing import Any

from grader.assignment.layers import FORMAT, bundled
from grader.assignment.model import CHECK_TITLES, LANGUAGE_NAMES, PAPER_SIZES, PHRASE_KINDS

Schema = dict[str, Any]

# The loader takes every scalar as it is typed, so an editor's number or boolean is text too.
_TEXT: Schema = {"type": ["string", "number", "boolean", "null"]}
_INTEGER: Schema = {"type": "integer"}
_NUMBER: Schema = {"type": "number"}
_FLAG: Schema = {"enum": [True, False, "yes", "no"]}
_NONE: Schema = {"enum": ["none", None]}


def _any_of(*schemas: Schema) -> Schema:
    return {"anyOf": list(schemas)}


def _list_of(item: Schema) -> Schema:
    """A single value stands for a list of one."""
    return _any_of({"type": "array", "items": item}, item)


def _by_name(value: Schema) -> Schema:
    return {"type": "object", "additionalProperties": value}


def _entries(entries: dict[str, tuple[str, Schema]], *required: str) -> Schema:
    properties = {key: {"description": meaning, **schema} for key, (meaning, schema) in entries.items()}
    return {
        "type": "object",
        "properties": properties,
        "required": list(required),
        "additionalProperties": False,
    }


_TEXTS = _list_of(_TEXT)
_NAME = {"name": ("A scenario of this name in the extended file is replaced.", _TEXT)}
_PURPOSE = {"purpose": ("What it tests, for the reports.", _TEXT)}

EXPECTED = _entries(
    {
        "number": (
            "A number that the program gives, outside its prompts and echoes.",
            _any_of(_NUMBER, _TEXT),
        ),
        "within": ("How far off the number may be.", _any_of(_NUMBER, _TEXT)),
        "echo": ("The answer is meant to be a number that was typed.", _FLAG),
        "regex": ("A Python regular expression, in single quotes.", _TEXT),
        "any": ("Texts, of which one will do.", _TEXTS),
    }
)
STEP = _entries(
    {
        "send": ("A line to type, or a list of lines.", _TEXTS),
        "expect": ("Must be in the output since the last send.", _any_of(_TEXT, EXPECTED)),
        "expect-not": ("Must not be in the output since the last send.", _any_of(_TEXT, EXPECTED)),
        "asks-again": ("The program waits for input.", {"enum": [True, None]}),
        "end-input": ("Press Ctrl-D.", {"enum": [True, None]}),
        "exits": ("The program has ended, with this status.", _any_of(_INTEGER, {"enum": [True, None]})),
    }
)
DRAWS = _entries(
    {
        "low": ("The least that a draw can give.", _INTEGER),
        "high": ("The most that a draw can give.", _INTEGER),
        "values": ("What the draws are to give, in order.", _list_of(_INTEGER)),
    },
    *("low", "high", "values"),
)
DIALOGUE = _entries(
    {
        **_NAME,
        **_PURPOSE,
        "points": ("What it is worth; 1 if not given.", _NUMBER),
        "hidden": ("Students see no more than its name and verdict.", _FLAG),
        "arguments": ("For the program's command line.", _TEXTS),
        "files": (
            "Files for the program to read, each with its text.",
            _by_name(_any_of(_TEXT, _entries({"from": ("A path from this file's folder.", _TEXT)}, "from"))),
        ),
        "seed": ("Fixes the clock and the entropy that the program sees.", _INTEGER),
        "draws": ("Forces the program's random numbers.", DRAWS),
        "steps": (
            "What to type, and what must come back.",
            {"type": "array", "items": _any_of({"enum": ["asks-again", "end-input", "exits"]}, STEP)},
        ),
    },
    *("name", "steps"),
)
GAME_SCENARIO = _entries(
    {
        **_NAME,
        **_PURPOSE,
        "target": ("The secret number: digits, or low, high or middle, with an optional offset.", _TEXT),
        "guesses": (
            "Numbers, or low, high, middle or target, with an optional offset.",
            _list_of(_any_of(_TEXT, _entries({"misses": ("That many wrong guesses.", _TEXT)}, "misses"))),
        ),
    },
    *("name", "target", "guesses"),
)
RULES = _entries(
    {
        "low": ("The least that the secret number can be.", _INTEGER),
        "high": ("The most that it can be.", _INTEGER),
        "turns": ("How many guesses the player has.", _any_of(_INTEGER, _NONE, {"const": "unlimited"})),
        "hints": ("Whether a miss is called too low or too high.", _FLAG),
        "asks-to-go-on": ("The game asks Y or N, first and after each miss.", _FLAG),
        "refuses-outside": ("A guess outside the range must be asked again.", _FLAG),
        "constant-secret": ("The secret number may be the same in every run.", _FLAG),
    }
)
MANUAL_CHECK = _entries(
    {
        "points": ("What it is worth.", _NUMBER),
        "manual": ("A person marks it, in grader review.", _FLAG),
        "title": ("What it asks, for the reports.", _TEXT),
    },
    *("points", "manual"),
)
LATE = _entries(
    {
        "due": ("As in 2026-12-01 23:59 -05:00.", _TEXT),
        "timezone": ("As in America/New_York.", _TEXT),
        "grace": ("As in 15 minutes.", _TEXT),
        "per-day": ("A share of the maximum, such as 10%, or points.", _TEXT),
        "extensions": ("By student: a length of time, or a due time of their own.", _by_name(_TEXT)),
    },
    *("due", "per-day"),
)
SAMPLE = _entries(
    {
        "name": ("What its mistake is.", _TEXT),
        "file": ("A path from this file's folder; the first solution if not given.", _TEXT),
        "change": ("Each text to replace in it.", _by_name(_TEXT)),
        "fails": ("The checks that it must fail. It must fail no other.", _TEXTS),
    }
)


def assignment_schema() -> Schema:
    points = _any_of(_NUMBER, _NONE)
    rubric = _entries({check: (title, points) for check, title in CHECK_TITLES.items()})
    by_language = _any_of(_TEXTS, _entries(dict.fromkeys(LANGUAGE_NAMES, ("For this language.", _TEXTS))))
    entries = {
        "format": ("The version of this format.", {"const": FORMAT}),
        "extends": ("A bundled name, or a path.", _any_of({"enum": list(bundled())}, {"type": "string"})),
        "title": ("Shown on the reports.", _TEXT),
        "rules": ("Of a guessing game.", RULES),
        "rubric": ("Points by check.", {**rubric, "additionalProperties": _any_of(points, MANUAL_CHECK)}),
        "scenarios": ("The plays.", {"type": "array", "items": _any_of(DIALOGUE, GAME_SCENARIO)}),
        "demands": ("What a test plan must cover, each with its scenarios.", _by_name(_TEXTS)),
        "languages": ("Those that a submission may be in.", _list_of({"enum": list(LANGUAGE_NAMES)})),
        "compiler": ("The tool to build with.", by_language),
        "flags": ("They follow the usual ones.", by_language),
        "source": ("The program to grade, where a hand-in has several.", _TEXT),
        "ignore": ("Paths that are no part of a submission.", _TEXTS),
        "own-testing": ("Refuse a plan or transcript made by this grader.", _FLAG),
        "paper": ("Of the PDFs.", {"enum": list(PAPER_SIZES)}),
        "answers": ("The lines to type before a game's first guess.", _TEXTS),
        "phrases": ("More words for reading a game.", _entries(dict.fromkeys(PHRASE_KINDS, ("", _TEXTS)))),
        "late": ("The policy on late work.", _any_of(LATE, _NONE)),
        "solution": ("Reference solutions, for grader validate.", _TEXTS),
        "samples": ("Programs with known mistakes, for grader validate.", {"type": "array", "items": SAMPLE}),
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A grader assignment",
        **_entries(entries),
    }
