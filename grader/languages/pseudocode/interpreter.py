"""Runs a syntax tree."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

from . import tree
from .errors import RunError
from .tree import Block, Expression, Statement, Value
from .values import BadValueError, apply, as_truth, from_typing, joined, whole_number


class Host:
    """The world outside a program. An exception from any method ends the run, and passes through."""

    def read_line(self) -> str | None:
        """Without its line end; None once the input has ended."""
        raise NotImplementedError

    def write_line(self, text: str) -> None:
        raise NotImplementedError

    def begin(self, line: int, is_loop: bool) -> None:
        """Comes before each statement and condition. `is_loop` marks one that decides a loop."""

    def turn(self, line: int) -> None:
        """Comes before each pass through a loop's body."""

    def step(self, line: int, variables: Mapping[str, Value], condition: bool | None) -> None:
        """Follows each statement and condition, so no loop goes round without it. `variables` is live."""


def run(program: Block, host: Host) -> None:
    """Raises RunError."""
    with suppress(_StopError, _BreakError):
        _Interpreter(host).block(program)


class _StopError(Exception):
    pass


class _BreakError(Exception):
    pass


class _Interpreter:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._variables: dict[str, Value] = {}

    def block(self, statements: Block) -> None:
        for statement in statements:
            self._statement(statement)

    def _statement(self, statement: Statement) -> None:
        match statement:
            case tree.Assign(line, name, value):
                self._host.begin(line, False)
                self._variables[name] = self._value(line, value)
                self._step(line)
            case tree.Output(line, parts):
                self._host.begin(line, False)
                self._host.write_line(joined(self._to_show(line, part) for part in parts))
                self._step(line)
            case tree.If(branches):
                for line, condition, body in branches:
                    if condition is None or self._test(line, condition):
                        self.block(body)
                        break
            case tree.Stop(line) | tree.Break(line):
                self._host.begin(line, False)
                self._step(line)
                raise _StopError if isinstance(statement, tree.Stop) else _BreakError
            case _:
                with suppress(_BreakError):
                    self._loop(statement)

    def _loop(self, loop: tree.RepeatUntil | tree.While | tree.Counted) -> None:
        if isinstance(loop, tree.RepeatUntil):
            self._turn(loop)
            while not self._test(loop.line, loop.condition, is_loop=True):
                self._turn(loop)
        elif isinstance(loop, tree.While):
            while self._test(loop.line, loop.condition, is_loop=True):
                self._turn(loop)
        else:
            self._host.begin(loop.line, True)
            for number in self._numbers(loop):
                if loop.name:
                    self._variables[loop.name] = number
                self._step(loop.line, True)
                self._turn(loop)
                self._host.begin(loop.line, True)
            self._step(loop.line, False)

    def _turn(self, loop: tree.RepeatUntil | tree.While | tree.Counted) -> None:
        self._host.turn(loop.line)
        self.block(loop.body)

    def _numbers(self, loop: tree.Counted) -> range:
        with _blaming(loop.line):
            first, last, stride = (
                whole_number(self._evaluate(part), "counting the turns of its loop")
                for part in (loop.first, loop.last, loop.stride)
            )
        if not stride:
            raise RunError(loop.line, "counts in steps of 0, so it would never finish.")
        return range(first, last + (1 if stride > 0 else -1), stride)

    def _step(self, line: int, condition: bool | None = None) -> None:
        self._host.step(line, self._variables, condition)

    def _test(self, line: int, condition: Expression, is_loop: bool = False) -> bool:
        self._host.begin(line, is_loop)
        with _blaming(line):
            is_true = as_truth(self._evaluate(condition))
        self._step(line, is_true)
        return is_true

    def _to_show(self, line: int, part: Expression) -> Value:
        if isinstance(part, tree.Variable) and part.name not in self._variables:
            advice = "Give it one first, or put quote marks round words that are to be shown."
            raise RunError(line, f"uses {part.name} before it has a value. {advice}")
        return self._value(line, part)

    def _value(self, line: int, expression: Expression) -> Value:
        with _blaming(line):
            return self._evaluate(expression)

    def _evaluate(self, expression: Expression) -> Value:
        if isinstance(expression, tree.Constant):
            return expression.value
        if isinstance(expression, tree.Variable):
            if expression.name not in self._variables:
                raise BadValueError(
                    f"uses {expression.name} before it has a value. Give it one first, with SET or INPUT."
                )
            return self._variables[expression.name]
        sign, operands = expression
        if sign in ("AND", "OR"):
            first = as_truth(self._evaluate(operands[0]))
            return first if first == (sign == "OR") else as_truth(self._evaluate(operands[1]))
        values = [self._evaluate(operand) for operand in operands]
        return self._input(values) if sign == "INPUT" else apply(sign, values)

    def _input(self, prompt: list[Value]) -> Value:
        if prompt:
            self._host.write_line(joined(prompt))
        typed = self._host.read_line()
        if typed is None:
            raise BadValueError("asks for input, but there is no more to read.")
        return from_typing(typed)


@contextmanager
def _blaming(line: int) -> Iterator[None]:
    try:
        yield
    except BadValueError as error:
        raise RunError(line, str(error)) from None
