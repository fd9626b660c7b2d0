"""The report that a student reads on the terminal."""

import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from grader.files.escapes import one_line, printable
from grader.render import phrasing
from grader.results import Check, Result

_COLOURS = {"pass": "32", "fail": "1;31", "review": "1;33", "skip": "2", "typed": "1;36", "heading": "1"}
_LONGEST_SCREEN_LINE = 300
_ID_WIDTH = 14
_INDENT, _QUOTED = "  ", "      "


class TerminalReport(NamedTuple):
    result: Result
    play_command: str
    width: int = 80
    has_colour: bool = False

    def __str__(self) -> str:
        result = self.result
        paragraphs = [
            self._paint("heading", f"{result.title}: {result.submission}"),
            "\n".join(self._summary()),
        ]
        for check in phrasing.to_explain(result.checks):
            paragraphs += self.explanation(check)
        paragraphs += [self._wrapped(f"Note: {note}", "") for note in result.notes]
        paragraphs += [self._wrapped(f"Advice (no points): {advice}", "") for advice in result.advice]
        if result.confinement == "limits":
            paragraphs.append(f"Note: the program ran with {phrasing.confinement_of(result)}.")
        paragraphs.append(self._paint("heading", f"Score: {phrasing.score_of(result)}"))
        return "\n\n".join(paragraphs)

    def _summary(self) -> Iterator[str]:
        width = max(_ID_WIDTH, *(len(check.id) for check in self.result.checks))
        for check in self.result.checks:
            if check.is_asked_for:
                blocker = check.finding.blocked_by
                said = f"blocked by {blocker}" if blocker else phrasing.title_beside_id(check)
                points = (
                    f"{check.points:g}/{check.max_points:g}" if check.max_points else f"{check.points or ''}"
                )
                verdict = self._paint(check.verdict, f"{check.verdict.upper():<6}")
                yield f"{_INDENT}{verdict}  {one_line(f'{check.id:<{width}} {points:>5}  {said}')}".rstrip()

    def explanation(self, check: Check) -> Iterator[str]:
        finding = check.finding
        label = check.verdict.upper()
        headline = self._wrapped(
            f"{label}  {check.id} ({phrasing.points_of(check)}): {check.message}", "", _QUOTED
        )
        yield self._paint(check.verdict, label) + headline.removeprefix(label)
        shown = phrasing.excerpt_of(self.result, check)
        if shown and (lines := phrasing.screen_lines(*shown)):
            yield self._wrapped(phrasing.excerpt_lead(*shown))
            yield "\n".join(text for line in lines for text in self._screen_line(line))
        if finding.output:
            yield textwrap.indent(printable(finding.output), _QUOTED)
        if finding.details:
            yield "\n".join(map(self._wrapped, finding.details))
        if finding.hint:
            yield self._wrapped(f"Hint: {finding.hint}")
        if finding.lines:
            yield "\n".join(_QUOTED + one_line(f"{at.file}:{at.line}:  {at.text}") for at in finding.lines)
        if shown and self.play_command:
            command = one_line(phrasing.replay_command(self.play_command, *shown))
            yield f"{_INDENT}To see it yourself:\n{_QUOTED}{command}"

    def _screen_line(self, line: phrasing.ScreenLine) -> Iterator[str]:
        pieces = (
            self._paint("typed", piece.text) if piece.is_typed else _shortened(printable(piece.text))
            for piece in line.pieces
        )
        yield (_QUOTED + "".join(pieces)).rstrip()
        if line.remark and line.mark_start < _LONGEST_SCREEN_LINE:
            margin = " " * phrasing.columns_of(line.text[: line.mark_start])
            carets = "^" * phrasing.columns_of(
                line.text[line.mark_start : min(line.mark_end, _LONGEST_SCREEN_LINE)]
            )
            yield _QUOTED + margin + self._paint("fail", f"{carets} {line.remark}")

    def _wrapped(self, text: str, indent: str = _INDENT, later_indent: str | None = None) -> str:
        later_indent = indent if later_indent is None else later_indent
        return textwrap.fill(
            one_line(text),
            self.width,
            initial_indent=indent,
            subsequent_indent=later_indent,
            break_on_hyphens=False,
        )

    def _paint(self, role: str, text: str) -> str:
        text = one_line(text)
        return f"\x1b[{_COLOURS[role]}m{text}\x1b[0m" if self.has_colour else text


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_SCREEN_LINE else f"{text[:_LONGEST_SCREEN_LINE]} ..."
