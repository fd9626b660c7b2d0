"""Whether a passage of English holds an Academic Honesty Statement, and whether it is filled in."""

import re
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import takewhile


class Statement(IntEnum):
    """From the least to the most that a passage can show."""

    NONE = 0
    TEMPLATE = 1
    UNCLEAR = 2
    FILLED_IN = 3


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


HEADING = _pattern(
    r"\b(?:academic (?:honesty|integrity)|hono(?:u)?r (?:code|pledge)"
    r"|(?:honesty|integrity|collaboration|originality|plagiarism)(?= statement| declaration| pledge| certif)"
    r"|(?:statement|declaration) of (?:academic )?(?:honesty|integrity|originality|authorship)"
    r"|^(?:honesty|integrity|ahs|pledge)(?= ?:|$))"
    r"(?: (?:statement|declaration|pledge|certification))?"
)
_DECLARATION = _pattern(
    r"\b(?:(?:my|our) (?:own|original) (?:original )?work"
    r"|(?:work|code|program) is (?:\w+ )?(?:(?:my|our) own|mine)"
    r"|on my hono(?:u)?r|neither given nor|unauthori[sz]ed (?:aid|help|assistance)"
    r"|(?:i|we) (?:\w+ )?consulted"
    r"|worked (?:alone|independently|by myself|on my own)"
    r"|(?:did|wrote|completed|worked on) (?:all of )?this (?:\w+ ){0,2}"
    r"(?:alone|myself|on my own|independently)"
    r"|(?:not|n't|never) (?:consult|collaborate|(?:work|talk)(?:ed)? (?:with|to) any)\w*"
    r"|(?:(?:received|had|got|used|consulted) no|(?:not|n't) (?:use|get|receive)d? any|without any)"
    r" (?:outside |other |external )?(?:help|assistance|sources|resources)"
    r"|no (?:outside |other |external )?(?:help|sources|resources|one)"
    r" (?:was |were )?(?:used|consulted|received))\b"
)
# A label that makes a statement with no heading above it.
_SOURCES_LABEL = _pattern(
    r"(?:(?:written|online|outside|external|other|people|help|and|or)[ /&]{1,3}){0,4}"
    r"(?:(?:sources|references|citations|collaborators?|collaboration|acknowledge?ments?)(?: and \w+)?"
    r"(?: (?:i |we )?(?:used|consulted|cited))?"
    r"|(?:help|assistance|people|persons|resources?|source)"
    r" (?:i |we )?(?:used|consulted|received|obtained|from)"
    r"|consulted|worked with)"
)
_SOURCES_WORD = _pattern(
    r"\b(?:(?:re)?sources?|references?|citations?|collaborat\w+|help(?:ed)?|assistance|people|persons?"
    r"|consult\w*|who|websites?)\b"
)
_SIGNATURE_LABEL = _pattern(r"(?:\w+ )?(?:names?|signatures?|signed|authors?|student)(?: ?\(s\))?")
_OTHER_LABEL = _pattern(r"date|course|section|class|file|description|purpose|program|assignment|lab|usage")
_HINT_OF_ONE = _pattern(
    r"\b(?:honesty|plagiari\w+|(?:adapted|copied|borrowed|taken|help) from|thanks to|helped me|worked with"
    r"|consulted|chatgpt|copilot|stack ?overflow|textbook|tutors?|mentors?|i (?:certify|affirm"
    r"|pledge|declare))\b"
)
_ANSWER = _pattern(
    r"\b(?:i|we|my|me|our|none|nobody|no one|nothing|n/a|alone|(?:text)?book|readings?|notes|lectures?|slides"
    r"|tutors?|mentors?|prof\w*|instructor|https?|www|man pages?|help(?:ed)?"
    r"|sources|consulted)\b"
)
_IMPERATIVE = (
    r"(?:please )?(?:list|include|write|replace|insert|fill|add|put|state|enter|type|describe|indicate|sign"
    r"|paste|cite|complete|remember|don't forget|name (?:all|any|every\w*|the))\b"
)
_BRACKETS = re.compile(r"\[[^\[\]]{0,400}\]|<[^<>]{1,400}>|\{[^{}]{1,400}\}|\([^()]{1,400}\)")
_ASKS_FOR_SOMETHING = _pattern(rf"^.{_IMPERATIVE}|\b(?:your?|here|if any|if none|e\.g)\b")
_NAMES_A_GAP = _pattern(r"^.[ .…]*.$|^.(?:\w+ ){0,2}(?:names?|sources?|people|date|signature|statement)\b")
_BLANK = re.compile(
    r"_{3,}|(?<![\w.])(?:\.{3,}|…+|\?{2,})|\.{5,}|\b(?:TODO|TBD|FIXME|[Xx]{3,}|YOUR[ _]NAME)\b"
)
_INSTRUCTION = _pattern(
    rf"^\W*(?:{_IMPERATIVE}|todo\b|to do\b)|\b(?:your?|goes here|names? here|must include)\b"
)
_FIRST_PERSON = _pattern(r"\b(?:i|we|thank)\b")
_NOT_AN_ANSWER = _pattern(
    r"(?:my|our|my/our) signatures?\b|by signing\b|(?:i|we),? .{0,60}(?:certify|affirm|confirm)"
)
_ANOTHER_SUBJECT = _pattern(
    r"(?:\d\. )?(?:test(?:s|ing)?|plan|strategy|description|usage|how to (?:play|run|build|compile)"
    r"|(?:this|the) (?:program|game|file) (?:plays|picks|is a|asks|generates|implements|lets|chooses))\b"
)
_POINTS_ELSEWHERE = _pattern(
    r"\W*(?:see|is in|in|attached)\b.{0,40}(?:\.(?:pdf|txt|md|docx?)|readme|attached)"
)
_ONLY_FILE_NAMES = re.compile(r"(?:[\w/-]{1,60}\.(?:c|h|cpp|py|java|pseudo)\b[ ,]*)+")
_GAP = "\0"  # stands where a placeholder was; no text that was read holds this character

_LONGEST_LINE = 2000
_STATEMENT_LINES = 30
_MOST_STATEMENTS = 20


@dataclass
class _Field:
    asks_for_sources: bool  # or else for a name
    lines: list[str] = field(default_factory=list)


def statement_in(passage: str) -> Statement:
    lines = [" ".join(line[:_LONGEST_LINE].split()).strip("/*#|=!-\"' ") for line in passage.split("\n")]
    found: list[Statement] = []
    index = 0
    while index < len(lines) and len(found) < _MOST_STATEMENTS:
        if lines[index] and _starts_a_statement(lines[index : index + 2]):
            rest = takewhile(_is_same_subject, lines[index + 1 : index + _STATEMENT_LINES])
            statement = [lines[index], *rest]
            found.append(_judge(statement))
            index += len(statement)
        else:
            index += 1
    if found:
        return max(found)
    return Statement.UNCLEAR if _HINT_OF_ONE.search(passage) else Statement.NONE


def _starts_a_statement(lines: list[str]) -> bool:
    label, colon, _ = lines[0].partition(":")
    is_label = _SOURCES_LABEL.fullmatch(label.strip("* ")) and (colon or label.istitle() or label.isupper())
    declaration = _DECLARATION.search(" ".join(lines))  # it may run on to the next line
    return bool(is_label or HEADING.search(lines[0]) or (declaration and declaration.start() < len(lines[0])))


def _is_same_subject(line: str) -> bool:
    return not _ANOTHER_SUBJECT.match(line) or _SOURCES_WORD.search(line) is not None


def _judge(lines: list[str]) -> Statement:
    heading = HEADING.search(lines[0])
    if heading:
        before, after = lines[0][: heading.start()], lines[0][heading.end() :]
        if _INSTRUCTION.search(before) and not _FIRST_PERSON.search(before):
            lines = [_GAP, *lines[1:]]  # "TODO: add the honesty statement"
        elif not _FIRST_PERSON.search(before):
            lines = [after.lstrip(":.*-–— "), *lines[1:]]
    marked = _BLANK.sub(_GAP, _BRACKETS.sub(_gap_if_placeholder, "\n".join(lines)))
    prose, fields = _split_into_fields(marked.split("\n"))
    sources = [_answer(each.lines) for each in fields if each.asks_for_sources]
    names = [_answer(each.lines) for each in fields if not each.asks_for_sources]
    sentences = _sentences(prose)
    written = [sentence for sentence in sentences if _is_written(sentence) and _GAP not in sentence]
    is_declared = any(_DECLARATION.search(sentence) or _ANSWER.search(sentence) for sentence in written)
    if Statement.FILLED_IN in sources:
        return Statement.UNCLEAR if Statement.TEMPLATE in sources else Statement.FILLED_IN
    if Statement.UNCLEAR in sources:
        return Statement.UNCLEAR if heading else Statement.NONE
    if sources:
        is_touched = is_declared and (Statement.FILLED_IN in names or not _is_form(sources, names, prose))
        return Statement.UNCLEAR if is_touched else Statement.TEMPLATE
    if any(
        _GAP in sentence and (_DECLARATION.search(sentence) or _ANSWER.search(sentence))
        for sentence in sentences
    ):
        return Statement.UNCLEAR if is_declared and Statement.FILLED_IN in names else Statement.TEMPLATE
    if is_declared and names and Statement.FILLED_IN not in names:
        return Statement.TEMPLATE if Statement.TEMPLATE in names else Statement.UNCLEAR
    if written and _POINTS_ELSEWHERE.match(written[0]):
        return Statement.UNCLEAR
    if is_declared:
        return Statement.FILLED_IN
    is_left_open = any(_GAP in sentence or _INSTRUCTION.search(sentence) for sentence in sentences[:1])
    return Statement.UNCLEAR if written and not is_left_open else Statement.TEMPLATE


def _is_form(sources: list[Statement], names: list[Statement], prose: list[str]) -> bool:
    """Whether more shows a template than one empty label, which a student may have written."""
    return len(sources) + len(names) > 1 or Statement.TEMPLATE in sources or _GAP in "".join(prose)


def _gap_if_placeholder(brackets: re.Match[str]) -> str:
    text = " ".join(brackets[0].split())
    if re.match(r".(?:i|we|no|none)\b", text, re.IGNORECASE):
        return brackets[0]
    is_placeholder = _ASKS_FOR_SOMETHING.search(text) or (text[0] != "(" and _NAMES_A_GAP.search(text))
    return _GAP if is_placeholder else brackets[0]


def _split_into_fields(lines: list[str]) -> tuple[list[str], list[_Field]]:
    """The lines that belong to no label, and each label with the lines that answer it."""
    prose: list[str] = []
    fields: list[_Field] = []
    current = prose
    for line in lines:
        labelled = re.match(r"(?:\d\. )?([^:?]{1,100})[:?](?!//)(.*)", line)
        label, rest = labelled.groups() if labelled else (line.partition(_GAP)[0], _GAP * (_GAP in line))
        label = label.replace(_GAP, "").strip("* ")
        if _SIGNATURE_LABEL.fullmatch(label):
            fields.append(_Field(False, [rest]))
            current = prose
        elif labelled and _OTHER_LABEL.fullmatch(label):
            current = prose
        elif _SOURCES_LABEL.fullmatch(label) or (labelled and _SOURCES_WORD.search(label)):
            fields.append(_Field(True, [rest]))
            current = fields[-1].lines
            if _DECLARATION.search(label):
                prose.append(f"{label}.")
        else:
            is_new_paragraph = current[-1:] == [""] and len(current) > 1 and not _ANSWER.search(line)
            if _NOT_AN_ANSWER.match(line) or (line and is_new_paragraph):
                current = prose
            current.append(line)
    return prose, fields


def _answer(lines: list[str]) -> Statement:
    """What stands after a label: NONE if nothing does."""
    if _ONLY_FILE_NAMES.fullmatch(lines[0].strip()):
        return Statement.UNCLEAR
    sentences = _sentences(lines)
    if any(map(_is_written, sentences)):
        return Statement.FILLED_IN
    return (
        Statement.TEMPLATE
        if any(_GAP in each or _INSTRUCTION.search(each) for each in sentences)
        else Statement.NONE
    )


def _sentences(lines: list[str]) -> list[str]:
    # A placeholder with a line to itself is no part of the sentence beside it.
    text = "\n".join(f"\n{line}\n" if line.strip() == _GAP else line for line in lines)
    parts = re.split(r"(?<=[.!?])\s|\n\n", text)
    return [" ".join(part.split()) for part in parts if part.strip()]


def _is_written(sentence: str) -> bool:
    """Whether these are the student's words, and not the template's instructions."""
    is_instruction = _INSTRUCTION.search(sentence) and not _FIRST_PERSON.search(sentence)
    return any(map(str.isalpha, sentence)) and not is_instruction
