"""Whether one step holds."""

import re
import unicodedata
from dataclasses import dataclass, replace
from itertools import permutations

from grader.assignment.dialogues import AsksAgain, Exits, Expect, Number, Pattern, Send, Text
from grader.dialogue import phrases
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
    "perhaps punctuation": "this dash may be no minus sign",
}
_FREEDOM = "Capitals and spacing do not matter."
_MOST_PLACES_TRIED = 20
_VOID_MAIN = re.compile(r"^void\s+main\b", re.MULTILINE)  # as in C; Java's stands inside a class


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
    if isinstance(step, Exits):
        return _exit_breach(conversation, at, step.status)
    if not isinstance(step, Expect):
        return None
    if isinstance(step.what, Number):
        return _number_breach(Reply(conversation, at), step.what, step.is_wanted)
    if isinstance(step.what, Pattern):
        return _pattern_breach(moment.output, step.what, step.is_wanted)
    if step.is_wanted:
        return _missing_text(_answering_text(conversation, at), step.what)
    opening = conversation.outputs[0] if moment.exchanges.start else ""
    return _present_text(_answering_text(conversation, at), step.what, opening)


def _exit_breach(conversation: Conversation, at: int, status: int | None) -> Breach | None:
    dialogue, ending = conversation.dialogue, conversation.moments[at].ending
    if ending.kind == "waiting":
        with_enter = conversation.replayed(replace(dialogue, steps=(*dialogue.steps[:at], Send(("",)))), at)
        is_pause = with_enter.ending.kind == "exit" and status in (None, with_enter.ending.number)
        doubt = ("Enter ends it, so it may only be holding its window open.",) if is_pause else ()
        return Breach("your program waits for more input, but it should end.", not is_pause, details=doubt)
    if status in (None, ending.number):
        return None
    has_no_status = any(_VOID_MAIN.search(source) for source in conversation.program.sources.values())
    cause = ("A 'void main' leaves the status to chance. Write 'int main'.",) if has_no_status else ()
    return Breach(f"your program {ending.in_words()}, but the status should be {status}.", details=cause)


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
    for one in () if others else reply.numerals:
        if one.follows_colon_dash and any(is_close(-value, wanted) for value in one.values):
            others.append((one, "perhaps punctuation"))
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


def _missing_text(output: str, text: Text) -> Breach | None:
    if phrases.from_a_words_start(text, output):
        return None
    if found := phrases.anywhere(text, output):
        message = f"your program prints '{found[0]}' only inside a longer word."
        return Breach(message, is_certain=False, mark=found.span(), remark="perhaps another word")
    return Breach(f"your program should print {described(text)}, and it does not.", details=(_FREEDOM,))


def _present_text(output: str, text: Text, opening: str) -> Breach | None:
    """Whether "no" is in "not", or "error" in "errors", is for a person to say."""
    if found := phrases.as_whole_words(text, phrases.without_lines_of(opening, output)):
        return _unwanted(f"'{' '.join(found[0].split())}'", found.span())
    if found := phrases.as_whole_words(text, output):
        message = f"your program prints '{found[0]}', but in a line that it printed at the start too."
        return Breach(message, is_certain=False, mark=found.span(), remark=_REMARKS["perhaps prompt"])
    if found := phrases.from_a_words_start(text, output):
        message = f"your program prints a word that begins with '{found[0]}', which it should not print."
        return Breach(message, is_certain=False, mark=found.span(), remark="perhaps another word")
    return None


def _answering_text(conversation: Conversation, at: int) -> str:
    """A step's output, less each "even or odd" where the one is expected and the other is not."""
    moment = conversation.moments[at]
    texts = [
        (step.what, step.is_wanted)
        for step, its in zip(conversation.dialogue.steps, conversation.moments, strict=False)
        if isinstance(step, Expect) and isinstance(step.what, Text) and its.exchanges == moment.exchanges
    ]
    output = unicodedata.normalize("NFC", moment.output)
    for (one, is_one_wanted), (other, is_other_wanted) in permutations(texts, 2):
        if is_one_wanted != is_other_wanted:
            output = phrases.without_alternatives(one, other, output)
    return output


def _unwanted(what: str, mark: Span) -> Breach:
    return Breach(
        f"your program prints {what}, and it should not.", mark=mark, remark="this should not be here"
    )
