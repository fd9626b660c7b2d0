"""A run as it looked on the terminal, with what was typed in its place."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from grader.languages.program import Exchange
from grader.results import Span

KEPT_BYTES = 8000  # at each end
_GAP = "\n[... output left out ...]\n"


class Transcript(NamedTuple):
    text: str
    typed: tuple[Span, ...]
    ends: tuple[int, ...]  # where each exchange ends
    inputs: tuple[str, ...]  # all of them, even where the text is clipped

    @classmethod
    def of(cls, exchanges: Sequence[Exchange]) -> Transcript:
        text, typed, ends = "", [], []
        for exchange in exchanges:
            if exchange.typed is not None:
                typed.append((len(text), len(text) + len(exchange.typed)))
                text += exchange.typed + "\n"
            text += exchange.output
            ends.append(len(text))
        inputs = tuple(text[start:end] for start, end in typed)
        return cls(text, tuple(typed), tuple(ends), inputs)._clipped()

    def _clipped(self) -> Transcript:
        data = self.text.encode()
        if len(data) <= 2 * KEPT_BYTES:
            return self
        head = data[: KEPT_BYTES - len(_GAP)].decode(errors="ignore")
        tail = data[-KEPT_BYTES:].decode(errors="ignore")
        tail_start = len(self.text) - len(tail)

        def moved(position: int) -> int:
            return (
                position if position <= len(head) else max(position - tail_start, 0) + len(head) + len(_GAP)
            )

        typed = [
            (moved(start), moved(end)) for start, end in self.typed if end <= len(head) or start >= tail_start
        ]
        return Transcript(head + _GAP + tail, tuple(typed), tuple(map(moved, self.ends)), self.inputs)
