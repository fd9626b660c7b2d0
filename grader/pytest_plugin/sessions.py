"""What the grader_session fixture gives."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager

import pytest

from grader.assignment import Assignment
from grader.assignment.dialogues import LONGEST_LINE, Draws
from grader.dialogue.drawing import chance_with
from grader.guessing.forcing import chance_for
from grader.languages.program import Program, Run, Setup
from grader.languages.transcript import Transcript
from grader.render.github import inert


class Session:
    """One run of the program. A crash, a hang or a flood fails the test at once."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._checked()

    @property
    def output(self) -> str:
        """What it printed since the last line was sent."""
        return self._run.exchanges[-1].output

    @property
    def transcript(self) -> str:
        return Transcript.of(self._run.exchanges).text

    @property
    def is_waiting(self) -> bool:
        return self._run.is_waiting

    @property
    def exit_status(self) -> int | None:
        """None while it waits for input."""
        return None if self.is_waiting else self._run.ending.number

    def send(self, line: object) -> str:
        """Type a line. Gives all that the program prints until it next waits, or ends."""
        text = str(line)
        if "\n" in text or len(text.encode()) > LONGEST_LINE:
            raise ValueError(f"Send one line at a time, of at most {LONGEST_LINE} bytes.")
        if not self.is_waiting:
            self._fail(f"The program had ended before we could type {text!r}.")
        self._run.type(text)
        return self._checked()

    def _checked(self) -> str:
        if self._run.ending.is_misbehaviour:
            self._fail(f"The program {self._run.ending.in_words()}.")
        return self.output

    def _fail(self, message: str) -> None:
        pytest.fail(inert(f"{message}\n\n{self.transcript}"), pytrace=False)


@contextmanager
def starting_sessions(program: Program, assignment: Assignment) -> Iterator[Callable[..., Session]]:
    def start(
        *,
        seed: int = 0,
        arguments: Sequence[object] = (),
        files: Mapping[str, str] | None = None,
        target: int | None = None,
        draws: tuple[int, int, Sequence[int]] | None = None,
    ) -> Session:
        if draws:
            low, high, values = draws
            chance = chance_with(Draws(low, high, tuple(values)), seed)
        else:
            chance = chance_for(program, assignment, target, seed)
        setup = Setup(
            tuple(map(str, arguments)), {name: text.encode() for name, text in (files or {}).items()}
        )
        return Session(runs.enter_context(program.run(chance, setup=setup)))

    with ExitStack() as runs:
        yield start
