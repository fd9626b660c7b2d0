"""Finding the chance under which a program draws a wanted target. The formula is never assumed."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from grader.guessing import formulas
from grader.guessing.locating import Locator, Sighting
from grader.languages.chance import HIGHEST_DRAW, LOWEST_DRAW, Chance, Draw
from grader.rules import Rules

_CORRECTIONS = 3
_RUNS_FOR_EACH_TARGET = 12  # by then, a generator has shown all the targets that it has


class Steering:
    def __init__(self, locator: Locator, rules: Rules, seed: int, search_runs: int) -> None:
        self.sightings: dict[Chance, Sighting] = {}
        self._locator = locator
        self._rules = rules
        self._plain = Chance(seed)
        self._search_runs = search_runs
        self._anchor: tuple[float, int] = (0, rules.low)  # an index, and the target that it gives
        self._slope = 1.0

    def chance_at(self, index: float) -> Chance:
        return replace(self._plain, draw=Draw.aimed_at(index, self._rules.size))

    def natural(self, run: int) -> Sighting:
        """A run with the program's own generator, under a clock and a process id of its own."""
        return self._sight(replace(self._plain, seed=self._plain.seed + run), None)

    def natural_at_first_guess(self, run: int) -> Sighting:
        """The same, found from first guesses alone, in case the target moves later on."""
        return self._locator.locate(Chance(self._plain.seed + run), None, guesses_per_game=1)

    def calibrate(self) -> Sighting:
        """Any target that the program can be made to draw, inside the range if possible."""
        rules = self._rules
        for index in (rules.first_index, rules.size // 20, rules.size * 0.7, 1):
            sighting = self._sight(self.chance_at(index), rules.low + round(index))
            if sighting.target is not None and rules.is_inner(sighting.target):
                if not sighting.game.draws:
                    # The target may come from the clock. Held still, it cannot move in mid-game.
                    self._plain = replace(self._plain, is_clock_frozen=True)
                    frozen = self._sight(self.chance_at(index), sighting.target)
                    del self.sightings[sighting.chance]
                    sighting = frozen if frozen.target is not None else sighting
                self._anchor = (index, sighting.target or 0)
                return sighting
            if sighting.target is None and not sighting.beyond:
                return sighting
        return min(self.sightings.values(), key=lambda seen: seen.target is None or seen.target not in rules)

    def aim(self, target: int) -> Sighting | None:
        """Steer; failing that, and unless the formula shows that there is no point, search seeds."""
        if found := self._known(target) or self._steer(target):
            return found
        self.probe_extremes()
        reach = self.reach()
        is_range_wrong = any(sighting.beyond for sighting in self.sightings.values())
        if not is_range_wrong and (reach is None or reach[0] <= target <= reach[1]):
            for _ in self.search():
                if self._known(target):
                    break
        return self._known(target)

    def nearest(self, target: int) -> Sighting:
        """The wanted target, or else the closest to it that can be played."""
        found = self.aim(target)
        playable = (s for s in self.sightings.values() if s.target is not None and s.target in self._rules)
        return found or min(playable, key=lambda seen: abs((seen.target or 0) - target))

    def probe_extremes(self) -> None:
        """The draws that take a usual formula to its ends, and one step past them."""
        rules = self._rules
        for draw, expected in ((LOWEST_DRAW, rules.low), (HIGHEST_DRAW, rules.high)):
            self._sight(replace(self._plain, draw=draw), expected)
        for index in (-1, rules.size, self._index_of(rules.low - 1), self._index_of(rules.high + 1)):
            self._sight(self.chance_at(round(index)), None)

    def reach(self) -> tuple[int, int] | None:
        return formulas.reach(list(self.sightings.values()), self._rules.size)

    def search(self) -> Iterator[Sighting]:
        """Natural runs, one after another, for as long as they are worth their time."""
        targets = set()
        for run in range(self._search_runs):
            yield (sighting := self.natural(run))
            targets.add(sighting.target)
            if run + 1 >= _RUNS_FOR_EACH_TARGET * len(targets):
                return

    def _known(self, target: int) -> Sighting | None:
        matching = [sighting for sighting in self.sightings.values() if sighting.target == target]
        return max(matching, key=lambda sighting: sighting.is_won, default=None)

    def _steer(self, target: int) -> Sighting | None:
        """Try where the line through earlier results points, and correct the line by what comes out."""
        anchor_index, anchor_target = self._anchor
        index, slope = self._index_of(target), self._slope
        for _ in range(_CORRECTIONS):
            sighting = self._sight(self.chance_at(index), target)
            if sighting.target == target:
                self._slope = slope
                return sighting
            if sighting.target is None or sighting.target == anchor_target or index == anchor_index:
                return None
            slope = (sighting.target - anchor_target) / (index - anchor_index)
            index += (target - sighting.target) / slope
        return None

    def _index_of(self, target: int) -> float:
        return self._anchor[0] + (target - self._anchor[1]) / self._slope

    def _constant(self) -> int | None:
        """The one target so far, of a program that draws nothing. It is the likeliest next one too."""
        seen = self.sightings.values()
        targets = {sighting.target for sighting in seen}
        is_constant = len(seen) > 2 and len(targets) == 1 and not any(one.game.draws for one in seen)
        return targets.pop() if is_constant else None

    def _sight(self, chance: Chance, expected: int | None) -> Sighting:
        if chance not in self.sightings:
            self.sightings[chance] = self._locator.locate(chance, self._constant() or expected)
        return self.sightings[chance]
