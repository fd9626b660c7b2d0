"""Whether one step holds."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import pairwise

from grader.assignment.dialogues import AsksAgain, Exits, Expect, Number, Pattern, Text
from grader.dialogue.answers import Reply
from grader.dialogue.describing import described
from grader.dialogue.numerals import Numeral, is_close
from grader.dialogue.playing import Conversation
from grader.in_words import listed
from grader.results import Span

REGEX_SECONDS = 2
_REMARKS = {
    "prompt": "this is part of a prompt",
    "echo": "this only repeats what was typed",
    "perhaps prompt": "this may be part of a prompt",
    "perhaps label": "this may only number a line",
    "perhaps echo": "this may only repeat what was typed",
}
_FREEDOM = "Capitals and spacing do not matter."
_MOST_PLACES_TRIED = 20


@dataclass(frozen=True)
class Breach:
    message: str  # it completes "After we typed 5, ..."
    is_certain: bool = True
    mark: Span | None = None  # in the step's output
    remark: str = ""
    details: tuple[str, ...] = ()


def breach_of(conversation: Conversation, at: int) -> Breach | None:
    step, moment = conversation.dialogue.steps[at], conversation.moments[at]
    ending = moment.ending
    if ending.is_misbehaviour:
        return Breach(f"your program {ending.in_words()}.", is_certain=ending.kind != "timeout")
    if moment.untyped is not None:
        return Breach(f"your program ended, though there was more to type: {moment.untyped or 'Enter'}.")
    if isinstance(step, AsksAgain) and ending.kind != "waiting":
        return Breach("your program ended, but it should ask for more input.")
    if isinstance(step, Exits) and ending.kind == "waiting":
        return Breach("your program waits for more input, but it should end.")
    if isinstance(step, Exits) and step.status not in (None, ending.number):
        return Breach(f"your program {ending.in_words()}, but the status should be {step.status}.")
    if not isinstance(step, Expect):
        return None
    if isinstance(step.what, Number):
        return _number_breach(Reply(conversation, at), step.what, step.is_wanted)
    if isinstance(step.what, Pattern):
        return _pattern_breach(moment.output, step.what, step.is_wanted)
    return _text_breach(moment.output, step.what, step.is_wanted)


def _number_breach(reply: Reply, wanted: Number, is_wanted: bool) -> Breach | None:
    alike = [one for one in reply.numerals if any(is_close(value, wanted) for value in one.values)]
    others: list[tuple[Numeral, str]] = []
    for numeral in alike[::-1][:_MOST_PLACES_TRIED]:
        role = reply.role_of(numeral, wanted.may_be_echo)
        if role == "answer":
            return None if is_wanted else _unwanted(described(wanted), (numeral.start, numeral.end))
        others.append((numeral, role))
    if not is_wanted:
        return None
    message = f"your program should give {described(wanted)}, and it does not."
    if not others:
        shown = listed(dict.fromkeys(numeral.text for numeral in reply.numerals))
        return Breach(message, details=(f"The numbers that it printed: {shown or 'none'}.",))
    numeral, place = max(others, key=lambda other: other[1].startswith("perhaps"))
    if is_doubt := place.startswith("perhaps"):
        message = f"your program prints {numeral.text}, but we cannot tell whether that is its answer."
    return Breach(message, is_certain=not is_doubt, mark=(numeral.start, numeral.end), remark=_REMARKS[place])


def _pattern_breach(output: str, pattern: Pattern, is_wanted: bool) -> Breach | None:
    import regex  # unlike re, it can be given a time limit

    try:
        found = regex.search(pattern.regex, output, regex.MULTILINE, timeout=REGEX_SECONDS)
    except TimeoutError:
        return Breach("the assignment's own pattern took too long to match the output.", is_certain=False)
    if found and not is_wanted:
        return _unwanted(f"'{found[0][:80]}'", found.span())
    if is_wanted and not found:
        details = (f"It must hold {described(pattern)}.",)
        return Breach("the output does not have the form that the lab asks for.", details=details)
    return None


def _text_breach(output: str, text: Text, is_wanted: bool) -> Breach | None:
    output = unicodedata.normalize("NFC", output)
    wording = "|".join(map(_in_any_spacing, text.choices))
    if is_wanted:
        missing = Breach(
            f"your program should print {described(text)}, and it does not.", details=(_FREEDOM,)
        )
        return None if re.search(wording, output, re.IGNORECASE) else missing
    # "valid" is not in "invalid". Whether "no" is in "not", or "error" in "errors", is for a person to say.
    start, end = r"(?:(?<![a-z])|(?![a-z]))", r"(?:(?![a-z])|(?<![a-z]))"
    if found := re.search(f"{start}(?:{wording}){end}", output, re.IGNORECASE):
        return _unwanted(f"'{' '.join(found[0].split())}'", found.span())
    if found := re.search(f"{start}(?:{wording})", output, re.IGNORECASE):
        message = f"your program prints a word that begins with '{found[0]}', which it should not print."
        return Breach(message, is_certain=False, mark=found.span(), remark="perhaps another word")
    return None


def _in_any_spacing(text: str) -> str:
    """A regex in which only digits mind their spaces, as 1 2 is not 12."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    letters = [(at, letter) for at, letter in enumerate(text) if letter != " "]
    pattern = "(?<![0-9])" if text[0].isdigit() else ""
    pattern += _either_quote(text[0])
    for (before_at, before), (at, letter) in pairwise(letters):
        if not (before.isdigit() and letter.isdigit()):
            pattern += r"\s*"
        elif at > before_at + 1:
            pattern += r"\s+"
        pattern += _either_quote(letter)
    if len(text) == 1 and text.isascii() and text.isalpha():  # a grade or a unit, and not any word's letter
        return f"(?<![a-z]){pattern}(?![a-z])"
    return f"{pattern}(?![0-9])" if text[-1].isdigit() else pattern


def _either_quote(letter: str) -> str:
    return "['’]" if letter in "'’" else re.escape(letter)


def _unwanted(what: str, mark: Span) -> Breach:
    return Breach(
        f"your program prints {what}, and it should not.", mark=mark, remark="this should not be here"
    )
