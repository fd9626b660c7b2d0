"""Adds a call of an empty function before each C statement and after each test, for gdb to stop in.

A line table could not tell the parts of `if (x) y;` apart, nor give a condition's value.
"""

from __future__ import annotations

import re
from collections import defaultdict

from grader.languages.source_text import code_only
from grader.teaching.tracing.c_targets import SCANNERS, scanned_by, set_by

_PRELUDE = """#ifndef GRADER_MARKS
#define GRADER_MARKS
extern char **grader_stdout __asm__("stdout");
__attribute__((used)) static char ***grader_output = &grader_stdout;
__attribute__((weak)) int grader_scan_count;
static int grader_scanned(int count) { return grader_scan_count = count; }
static void grader_mark(int site) {}
#endif
#line 1
"""
_DIRECTIVE = re.compile(r"^[ \t]*#(?:.*\\\n)*.*", re.MULTILINE)
_NEVER_COMPILED = re.compile(r"^[ \t]*#[ \t]*if[ \t]+0\b.*?^(?=[ \t]*#[ \t]*e)", re.MULTILINE | re.DOTALL)
_TOKEN = re.compile(r"\w+|\S")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}

Site = dict[str, object]  # the fields of an event, with "sets" and "scans" for the recorder


def marked(file: str, text: str, sites: list[Site]) -> str:
    """Every line keeps its number. `sites` gains an entry for each mark."""
    try:
        return _PRELUDE + _Marker(file, text, sites).run()
    except (IndexError, ValueError, RecursionError):  # its brackets pair up only after preprocessing
        return text


class _Marker:
    def __init__(self, file: str, text: str, sites: list[Site]) -> None:
        self._file, self._text, self._sites = file, text, sites
        self._code = code_only(file, text)
        for pattern in (_NEVER_COMPILED, _DIRECTIVE):
            self._code = pattern.sub(lambda found: re.sub(r".", " ", found[0]), self._code)
        self._uncommented = code_only(file, text, keep_strings=True)
        self._tokens = list(_TOKEN.finditer(self._code))
        self._words = [token[0] for token in self._tokens]
        self._added: dict[int, str] = defaultdict(str)

    def run(self) -> str:
        at = start = 0
        while at < len(self._words):
            word = self._words[at]
            if word == "{" and self._words[at - 1] == ")" and "=" not in self._words[start:at]:
                self._after(at, f"{self._mark('call', start, at - 1)};")
                at = start = self._block(at)
            else:
                at = self._closer(at) + 1
                start = at if word == ";" else start
        cuts = sorted(self._added)
        pieces = (self._text[a:b] + self._added[b] for a, b in zip([0, *cuts], cuts, strict=False))
        return "".join(pieces) + self._text[max(cuts, default=0) :]

    # Each of these takes the index of its first token, and gives the index that follows its last.

    def _block(self, at: int) -> int:
        at += 1
        while self._words[at] != "}":
            at = self._statement(at)
        self._before(at, f"{self._mark('look')};")  # while the block's own variables still exist
        return at + 1

    def _body(self, at: int, opening: str = "") -> int:
        self._before(at, "{" + opening)
        end = self._statement(at)
        self._after(end - 1, "}")
        return end

    def _statement(self, at: int) -> int:
        word = self._words[at]
        if word == "{":
            return self._block(at)
        if word == ";":
            return at + 1
        if word == "case" or self._words[at + 1] == ":":
            return self._statement_or_end(self._words.index(":", at) + 1)
        if word in ("if", "while"):
            return self._tested(at, at)
        if word == "for":
            return self._for(at)
        if word == "do":
            end = self._body(at + 1, f"{self._mark('pass', at, at)};")
            return self._test(end, end, is_loop=False) + 1
        return self._simple(at)

    def _statement_or_end(self, at: int) -> int:
        return at if self._words[at] == "}" else self._statement(at)

    def _tested(self, first: int, at: int) -> int:
        is_loop = self._words[at] == "while"
        end = self._body(self._test(first, at, is_loop))
        if is_loop or self._words[end] != "else":
            return end
        return self._tested(end, end + 1) if self._words[end + 1] == "if" else self._body(end + 1)

    def _test(self, first: int, at: int, is_loop: bool) -> int:
        close = self._closer(at + 1)
        self._after(at + 1, f"{self._step(first, close, at + 2, close, is_loop)}, (")
        self._count_scans(at + 2, close)
        self._before(close, self._outcome())
        return close + 1

    def _for(self, at: int) -> int:
        close = self._closer(at + 1)
        first = self._words.index(";", at)
        second = self._words.index(";", first + 1)
        self._before(at, f"{self._step(at, close, at + 2, second, is_loop=True)};")
        is_empty = not self._uncommented[self._tokens[first].end() : self._tokens[second].start()].strip()
        self._after(first, "(1" if is_empty else "(")
        again = self._step(at, close, first + 1, close, is_loop=True)
        self._after(second, again + ("," if second + 1 < close else ""))
        self._count_scans(at + 2, close)
        self._added[self._tokens[second].start()] += self._outcome()
        return self._body(close + 1)

    def _simple(self, at: int) -> int:
        """Up to its semicolon; or the head of a switch, or of a macro that a block follows."""
        end = at
        while self._words[end] not in (";", "}"):
            end = self._closer(end) + 1
            is_head = self._words[at + 1] == "(" and end == self._closer(at + 1) + 1
            if is_head and self._words[at] != "return" and re.match(r"[\w{]", self._words[end]):
                self._before(at, f"{self._step(at, end - 1, at, end)};")
                return self._statement(end) if self._words[end] == "{" else self._body(end)
        last = end if self._words[end] == ";" else end - 1
        self._before(at, f"{self._step(at, last, at, end)};")
        self._count_scans(at, end)
        return last + 1

    def _count_scans(self, start: int, end: int) -> None:
        for at in range(start, end):
            if self._words[at] in SCANNERS and self._words[at + 1] == "(":
                self._before(at, "grader_scanned(")
                self._after(self._closer(at + 1), ")")

    def _step(self, first: int, last: int, start: int, end: int, is_loop: bool = False) -> str:
        """It is shown as the tokens from `first` to `last`, and runs those from `start` to `end`."""
        code = self._code[self._tokens[start].start() : self._tokens[end].start()]
        return self._mark("step", first, last, is_loop=is_loop, sets=set_by(code), scans=scanned_by(code))

    def _outcome(self) -> str:
        return f") ? ({self._mark('test', holds=True)}, 1) : ({self._mark('test', holds=False)}, 0)"

    def _mark(self, kind: str, first: int | None = None, last: int = 0, **fields: object) -> str:
        if first is not None:
            start = self._tokens[first].start()
            lines = self._uncommented[start : self._tokens[last].end()].split("\n")
            source = " ".join(line.strip() for line in lines)[:300]
            fields |= {"file": self._file, "line": self._text.count("\n", 0, start) + 1, "source": source}
        self._sites.append({"kind": kind, **fields})
        return f"grader_mark({len(self._sites) - 1})"

    def _closer(self, at: int) -> int:
        """The bracket that closes this one; any other token closes itself."""
        if closer := _CLOSERS.get(self._words[at]):
            at += 1
            while self._words[at] != closer:
                at = self._closer(at) + 1
        return at

    def _before(self, at: int, text: str) -> None:
        self._added[self._tokens[at].start()] += f" {text} "

    def _after(self, at: int, text: str) -> None:
        self._added[self._tokens[at].end()] += f" {text} "
