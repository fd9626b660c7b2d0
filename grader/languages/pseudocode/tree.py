"""The syntax tree. A variable's name is always spelt as it first was."""

from __future__ import annotations

from typing import NamedTuple

Value = bool | int | float | str


class Constant(NamedTuple):
    value: Value


class Variable(NamedTuple):
    name: str


class Operation(NamedTuple):
    """An operator, or a built-in function such as RANDOM."""

    sign: str
    operands: tuple[Expression, ...]


Expression = Constant | Variable | Operation


class Assign(NamedTuple):
    """INPUT x is one too: its value is the operation INPUT."""

    line: int
    name: str
    value: Expression


class Output(NamedTuple):
    line: int
    parts: tuple[Expression, ...]


class Stop(NamedTuple):
    line: int


class Break(NamedTuple):
    line: int


class Branch(NamedTuple):
    line: int
    condition: Expression | None  # None for ELSE
    body: Block


class If(NamedTuple):
    branches: tuple[Branch, ...]


class RepeatUntil(NamedTuple):
    line: int  # of the condition, whether that is above the body or below it
    condition: Expression
    body: Block


class While(NamedTuple):
    line: int
    condition: Expression
    body: Block


class Counted(NamedTuple):
    """FOR name ← first TO last, or with no name REPEAT last TIMES."""

    line: int
    name: str | None
    first: Expression
    last: Expression
    stride: Expression
    body: Block


Statement = Assign | Output | Stop | Break | If | RepeatUntil | While | Counted
Block = tuple[Statement, ...]
