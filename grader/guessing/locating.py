"""Learning by play which target a given chance leads to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import inf

from grader.guessing.game import Game, Turn
from grader.guessing.habits import Habits
from grader.guessing.player import Player
from grader.guessing.wording import LOW, Shape
from grader.languages.chance import Chance
from grader.rules import Rules

_MOST_GAMES = 120
_LONGEST_SWEEP = 1000
_MOST_GUESSES_OUTSIDE = 24
_BOUNDARY_DOUBT = 2  # a hint that is wrong next to the target puts the boundary this far off


@dataclass(frozen=True)
class Sighting:
    chance: Chance
    game: Game  # the last that was played
    target: int | None  # None where the replies do not pin it down
    is_won: bool  # whether a guess confirmed it; if not, it is where the hints point
    beyond: int = 0  # -1 or 1 where the target is shown to be under or over the range


class Locator:
    def __init__(self, player: Player, may_end_on_a_miss: bool) -> None:
        self._player = player
        self._may_end_on_a_miss = may_end_on_a_miss
        self._wins: set[frozenset[Shape]] = set()
        # Until the limit is known, only a first guess that ends the game cannot be a loss.
        self.guesses_per_game = 1

    def locate(self, chance: Chance, expected: int | None, guesses_per_game: int | None = None) -> Sighting:
        search = _Search(self._player.venue.rules, expected)
        most = guesses_per_game or self.guesses_per_game

        def strategy(turns: Sequence[Turn]) -> Iterator[int]:
            typed: list[int] = []
            while len(typed) < most and (guess := search.next_guess(typed)) is not None:
                typed.append(guess)
                yield guess
                self._observe(search, turns, is_sound=True)

        rules, games = self._player.venue.rules, []
        for _ in range(max(_MOST_GAMES, 0 if rules.has_hints else rules.size)):
            games.append(game := self._player.play_by(chance, strategy))
            self._observe(search, game.turns, game.is_sound)
            if not game.turns or search.next_guess([]) is None:
                break
        sighting = search.sighting(chance, game, self._habits.has_hints)
        if sighting.beyond and sighting.target is None and not game.draws and rules.is_unlimited:
            return self._by_sweeping(chance) or sighting
        is_unexplained = sighting.target is None and not sighting.beyond and not rules.has_hints
        return self._by_elimination(sighting, games) if is_unexplained else sighting

    def _by_sweeping(self, chance: Chance) -> Sighting | None:
        """Hints that all point one way lead out of the range, past a constant secret within it."""
        rules = self._player.venue.rules
        game = self._player.play(chance, range(rules.low, rules.high + 1)[:_LONGEST_SWEEP])
        won = next((turn for turn in game.turns if self._is_win(turn, game.is_sound)), None)
        return Sighting(chance, game, won.guess, is_won=True) if won else None

    def _by_elimination(self, sighting: Sighting, games: list[Game]) -> Sighting:
        """With no hints and no win: the one guess that stands out, an end that is refused, or neither."""
        rules, habits = self._player.venue.rules, self._habits
        turns = {
            turn.guess: turn for game in games if game.is_sound for turn in game.turns if turn.guess in rules
        }
        may_have_moved = not sighting.chance.draw and any(turn.draws for turn in turns.values())
        if len(turns) < rules.size or may_have_moved:
            return sighting
        replies = {guess: frozenset(habits.shapes(turn.reply)) for guess, turn in turns.items()}
        ((usual, _),) = Counter(replies.values()).most_common(1)
        odd = [guess for guess, reply in replies.items() if reply != usual]
        if inner := list(filter(rules.is_inner, odd)):
            return replace(sighting, target=inner[0], is_won=True) if len(inner) == 1 else sighting
        value, size = next(iter(sighting.game.draws), (1, 1))
        side, end = (-1, rules.low) if 2 * value < size else (1, rules.high)
        if end in odd:
            is_won = any(habits.shapes(turns[end].reply) >= win for win in self._wins if win)
            return replace(sighting, target=end, is_won=is_won)
        return sighting if odd else replace(sighting, beyond=side)

    @property
    def _habits(self) -> Habits:
        assert self._player.habits, "the opening's habits are set before any search"
        return self._player.habits

    def _observe(self, search: _Search, turns: Sequence[Turn], is_sound: bool) -> None:
        for turn in turns:
            if turn.guess not in search.tried:
                is_win = self._is_win(turn, is_sound or turn.guess == search.expected)
                search.observe(turn.guess, is_win, self._habits.side(turn))

    def _is_win(self, turn: Turn, is_sound: bool) -> bool:
        habits, rules = self._habits, self._player.venue.rules
        news = habits.news(turn.reply)
        shapes = frozenset(clause.shape for clause in news)
        if habits.reader.announces_win(news) and (turn.is_over or not habits.side(turn)):
            is_win = True
        elif self._may_end_on_a_miss:
            is_win = bool(news) and not habits.side(turn) and turn.guess in rules
        elif rules.is_inner(turn.guess):
            is_win = turn.is_over and is_sound and not turn.is_stuck and not turn.was_cut_off
        else:  # a refusal may end the game too
            is_win = turn.is_over and any(
                win == shapes or 2 * len(shapes & win) > len(shapes) for win in self._wins
            )
        if is_win and rules.is_inner(turn.guess):
            self._wins.add(shapes)
        return is_win


class _Search:
    def __init__(self, rules: Rules, expected: int | None) -> None:
        self.expected = expected
        self.tried: set[int] = set()
        self._rules = rules
        self._floor: float = -inf  # the largest guess called low
        self._ceiling: float = inf  # the smallest guess called high
        self._unhinted: list[int] = []
        self._won: int | None = None

    def observe(self, guess: int, is_win: bool, side: int | None) -> None:
        self.tried.add(guess)
        if is_win:
            self._won = guess
        elif side is None:
            self._unhinted.append(guess)
        elif self._floor < guess < self._ceiling:
            if side == LOW:
                self._floor = guess
            else:
                self._ceiling = guess

    def next_guess(self, unanswered: Sequence[int]) -> int | None:
        if self._won is not None:
            return None
        return next(
            (guess for guess in self._guesses() if guess not in self.tried and guess not in unanswered), None
        )

    def sighting(self, chance: Chance, game: Game, has_hints: bool) -> Sighting:
        rules = self._rules
        if self._won is not None:
            if self._won in rules:
                return Sighting(chance, game, self._won, True)
            return Sighting(chance, game, self._won, True, -1 if self._won < rules.low else 1)
        if self._ceiling <= rules.low or self._floor >= rules.high:
            return Sighting(chance, game, None, False, -1 if self._ceiling <= rules.low else 1)
        candidates = [
            guess for guess in self._unhinted if self._floor < guess < self._ceiling and guess in rules
        ]
        if self._ceiling - self._floor == 1:
            candidates = [int(self._floor), int(self._ceiling)]
        if not candidates or not has_hints:
            return Sighting(chance, game, None, False)
        wanted = sum(candidates) / len(candidates) if self.expected is None else self.expected
        target = min(candidates, key=lambda guess: abs(guess - wanted))
        # A refused end may hide a target that lies beyond it, so only the expected one is believed.
        is_believed = rules.is_inner(target) or target == self.expected
        return Sighting(chance, game, target if is_believed else None, False)

    def _guesses(self) -> Iterator[int]:
        """Every guess worth making, best first."""
        rules = self._rules
        low, high = int(max(self._floor + 1, rules.low)), int(min(self._ceiling - 1, rules.high))
        if self.expected is not None:  # most wrong formulas are wrong by one
            near = (self.expected, self.expected - 1, self.expected + 1)
            yield from (guess for guess in near if low <= guess <= high)
        unhinted = [guess for guess in self._unhinted if low <= guess <= high]
        centre = unhinted[0] if unhinted else (low + high) // 2
        for distance in range(high - low + 1):
            yield from (guess for guess in (centre - distance, centre + distance) if low <= guess <= high)
        yield from self._outside()
        if not unhinted:
            edge = int(min(max(self._floor, rules.low), rules.high))
            doubtful = range(edge - _BOUNDARY_DOUBT, edge + _BOUNDARY_DOUBT + 2)
            yield from (guess for guess in doubtful if guess in rules)

    def _outside(self) -> Iterator[int]:
        """Follow the hints out of the range, for as long as the program goes on giving them."""
        rules, floor, ceiling = self._rules, self._floor, self._ceiling
        outside = [guess for guess in self.tried if guess not in rules]
        if not rules.has_hints:
            return
        if len(outside) >= _MOST_GUESSES_OUTSIDE or any(guess in self._unhinted for guess in outside):
            return
        if floor >= rules.high and ceiling == inf:
            yield int(2 * floor - rules.high + 1)
        elif ceiling <= rules.low and floor == -inf:
            yield int(2 * ceiling - rules.low - 1)
        elif floor >= rules.high or ceiling <= rules.low:
            yield int((floor + ceiling) // 2)
