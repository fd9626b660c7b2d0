"""From what happened in a run to the rows of its table."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from grader.errors import GraderError
from grader.teaching.tracing.events import Event, Happening, Typed
from grader.teaching.tracing.model import Step


class _TableFullError(Exception):
    pass


@dataclass
class _Frame:
    step: Step | None = None
    is_loop: bool = False
    variables: dict[str, str] = field(default_factory=dict)


class Table:
    def __init__(self, happenings: Iterable[Happening], max_steps: int) -> None:
        self.steps: list[Step] = []
        self.loops: dict[tuple[str, int], int] = {}
        self.is_cut = False
        self._max_steps = max_steps
        self._frames: dict[int, _Frame] = {}
        self._stack: list[int] = []
        self._globals: dict[str, str] = {}
        self._unplaced: list[Typed | str] = []  # the next event tells which function these belong to
        try:
            for happening in happenings:
                if isinstance(happening, Event):
                    self._take(happening)
                else:
                    self._unplaced.append(happening)
            self._place_text()
        except _TableFullError:
            self.is_cut = True

    def _take(self, event: Event) -> None:
        if event.kind == "fault":
            raise GraderError(f"The program cannot be traced here: {event.text}")
        if event.kind != "call" and event.frame in self._stack:
            del self._stack[self._stack.index(event.frame) + 1 :]
        self._place_text()
        if event.kind == "cut":
            raise _TableFullError
        if event.kind == "call" or event.frame not in self._frames:
            self._frames[event.frame] = _Frame()
        frame = self._frames[event.frame]
        if self._stack[-1:] != [event.frame]:
            self._note_changes(self._globals, event.globals if self.steps else {})
            self._stack = [*(other for other in self._stack if other != event.frame), event.frame]
        if event.kind == "call":
            frame.step = self._add(Step(event.file, event.line, event.source, event.function, "call"))
        self._note_changes(self._globals, event.globals)
        self._note_changes(frame.variables, event.locals)
        self._advance(frame, event)

    def _advance(self, frame: _Frame, event: Event) -> None:
        if event.kind == "step":
            frame.step = self._add(Step(event.file, event.line, event.source, event.function))
            frame.is_loop = event.is_loop
            if event.is_loop:
                self.loops.setdefault((event.file, event.line), 0)
        elif event.kind == "loop":
            self.loops.setdefault((event.file, event.line), 0)
        elif event.kind == "pass":
            self.loops[event.file, event.line] = self.loops.get((event.file, event.line), 0) + 1
        elif event.kind == "test" and (step := self._current()):
            step.condition = event.holds
            if frame.is_loop and event.holds:
                self.loops[step.file, step.line] += 1
        elif event.kind == "return":
            if event.text and (step := self._current()):
                step.returned = event.text
            self._stack.pop()

    def _note_changes(self, known: dict[str, str], now: dict[str, str]) -> None:
        changed = {name.partition("@")[0]: value for name, value in now.items() if known.get(name) != value}
        if changed and (step := self._current()):
            step.changed |= changed
        if now:
            known.clear()
            known |= now

    def _place_text(self) -> None:
        if not self._unplaced or not (step := self._current()):
            return
        for text in self._unplaced:
            if isinstance(text, str):
                step.output += text
            else:
                step.input = text.text if step.input is None else f"{step.input}\n{text.text}"
        self._unplaced.clear()

    def _current(self) -> Step | None:
        """The running step. If it has called a function, the rest of it takes a row of its own."""
        frame = self._frames[self._stack[-1]] if self._stack else None
        if frame is None or frame.step is None:
            return self.steps[-1] if self.steps else None
        if (step := frame.step) is not self.steps[-1]:
            frame.step = self._add(Step(step.file, step.line, step.source, step.function, "resume"))
        return frame.step

    def _add(self, step: Step) -> Step:
        if len(self.steps) == self._max_steps:
            raise _TableFullError
        self.steps.append(step)
        return step
