"""Recognising the formula that turns a draw into the target, and so all the targets that it can give."""

from collections.abc import Iterator, Sequence

from grader.guessing.locating import Sighting
from grader.languages.chance import HELD_DRAWS

_FEWEST_TARGETS = 3
_ROUNDING = 1.5  # how far from a straight line rounding can put a target

Point = tuple[int, int]  # a drawn value, and the target that came of it


def reach(sightings: Sequence[Sighting], size: int) -> tuple[int, int] | None:
    """The lowest and highest target of any usual formula that fits every sighting; None if none fits."""
    by_source: dict[int, list[Point]] = {}
    for sighting in sightings:
        draws = sighting.game.draws
        # More draws than are held means a rejection loop, whose last value was not ours.
        if (
            sighting.chance.draw
            and sighting.is_won
            and sighting.target is not None
            and len(draws) < HELD_DRAWS
        ):
            for value, source in set(draws):
                by_source.setdefault(source, []).append((value, sighting.target))
    fits = [
        fit
        for source, points in by_source.items()
        if len({target for _, target in points}) >= _FEWEST_TARGETS
        for fit in (*_remainders(points, min(source, 10 * size, 100_000)), *_scalings(points, source, size))
    ]
    return (min(low for low, _ in fits), max(high for _, high in fits)) if fits else None


def _remainders(points: list[Point], largest_modulus: int) -> Iterator[tuple[int, int]]:
    """target = offset ± value % modulus"""
    (first_value, first_target), *others = points
    for modulus in range(2, largest_modulus + 1):
        for sign in (1, -1):
            offset = first_target - sign * (first_value % modulus)
            if all(target == offset + sign * (value % modulus) for value, target in others):
                far_end = offset + sign * (modulus - 1)
                yield min(offset, far_end), max(offset, far_end)


def _scalings(points: list[Point], source: int, size: int) -> Iterator[tuple[int, int]]:
    """The target grows, or shrinks, in step with the value, and both ends of the source were tried."""
    (bottom, at_bottom), (top, at_top) = min(points), max(points)
    if bottom > source / size / 2 or top < source - 1:
        return
    slope = (at_top - at_bottom) / (top - bottom)
    if all(abs(at_bottom + slope * (value - bottom) - target) <= _ROUNDING for value, target in points):
        yield min(at_bottom, at_top), max(at_bottom, at_top)
