"""Making a program draw the values that a scenario lists.

A program may also draw to seed a generator, to warm it up or to pick a remark. Which of its draws are the
scenario's is not known, so each way of lining them up is worth a try.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from math import comb

from grader.assignment.dialogues import Draws
from grader.languages.chance import Chance, Draw

_MOST_LINE_UPS = 30
RAW_SOURCE = 2**15  # one of this size or more is brought into range by the program itself

Aim = Callable[[int, int], Draw]  # the draw for an index among so many values


def from_the_top(index: int, size: int) -> Draw:
    return Draw.aimed_at(size - 1 - index, size)


def a_lap_further(widening: int) -> Aim:
    """The same value again, if the program's range is that much wider than the scenario's."""

    def aim(index: int, size: int) -> Draw:
        draw = Draw.aimed_at(index, size)
        return draw._replace(residue=(draw.residue + size + widening) % draw.period)

    return aim


def a_hair_off(hair: float) -> Aim:
    """Another raw number, which the usual formulas turn into the same value."""
    return lambda index, size: Draw.aimed_at(index + hair, size)


def chance_with(
    draws: Draws | None, seed: int, places: Sequence[int] | None = None, aim: Aim = Draw.aimed_at
) -> Chance:
    """`places` says which of the program's draws get the values; by default, its first."""
    if draws is None:
        return Chance(seed)
    size = draws.high - draws.low + 1
    aimed = dict(zip(places or range(len(draws.values)), draws.values, strict=False))
    listed = (aim(aimed[at] - draws.low, size) if at in aimed else None for at in range(max(aimed) + 1))
    return Chance(seed, listed=tuple(listed))


def other_line_ups(draws: Draws, sizes: Sequence[int]) -> Iterator[Sequence[int]]:
    """`sizes` are those of the sources that the program was seen to draw from, in order."""
    count, fitting = len(draws.values), _fitting(draws, sizes)
    if len(fitting) <= count:
        # It may have stopped short of its later draws, for want of the right earlier ones.
        line_ups = [[*fitting, *range(len(sizes), len(sizes) + count)][:count]] if fitting else []
    elif is_exhaustive(draws, sizes):
        line_ups = list(map(list, combinations(fitting, count)))
    else:
        line_ups = [fitting[skipped : skipped + count] for skipped in (0, 1, 2, 3, len(fitting) - count)]
    return (places for places in line_ups if places != list(range(count)))


def is_exhaustive(draws: Draws, sizes: Sequence[int]) -> bool:
    return comb(len(_fitting(draws, sizes)), len(draws.values)) <= _MOST_LINE_UPS


def _fitting(draws: Draws, sizes: Sequence[int]) -> list[int]:
    """Where a source of just the right size is drawn from, no other can be meant."""
    exact = [at for at, size in enumerate(sizes) if size == draws.high - draws.low + 1]
    return exact or [at for at, size in enumerate(sizes) if size >= RAW_SOURCE]


def takes_other_sources(draws: Draws, sizes: Sequence[int]) -> bool:
    """As one draw from 36 stands for two dice. A range that is a little off is a mistake, and no such way."""
    return not _fitting(draws, sizes) and max(sizes) >= 2 * (draws.high - draws.low + 1)
