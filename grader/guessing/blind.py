"""Playing a program whose target can be neither steered nor repeated: each game finds its own."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.guessing.game import Game, Turn
from grader.guessing.habits import Habits
from grader.guessing.player import Player, Strategy
from grader.guessing.wording import HIGH, LOW
from grader.languages.chance import Chance

_SAMPLES = 3
_ATTEMPTS = 10


def play_blind(player: Player, seed: int) -> list[Game]:
    """Games that were won, and so show their target, and a lost one with no target."""
    rules, chance = player.venue.rules, Chance(seed)
    habits = player.habits = _learn_habits(player, chance)

    def search_after(first: Sequence[int]) -> Strategy:
        def strategy(turns: Sequence[Turn]) -> Iterator[int]:
            yield from first
            while True:
                low = max([rules.low, *(turn.guess + 1 for turn in turns if habits.side(turn) == LOW)])
                high = min([rules.high, *(turn.guess - 1 for turn in turns if habits.side(turn) == HIGH)])
                if low > high or len(turns) > len(first) + rules.size.bit_length():
                    return
                yield (low + high) // 2

        return strategy

    def won(first: Sequence[int], on_turn: int | None = None) -> list[Game]:
        for _ in range(_ATTEMPTS):
            game = player.play_by(chance, search_after(first))
            if game.is_over and len(game.turns) > len(first) and on_turn in (None, len(game.turns)):
                last = game.turns[-1]
                is_early = last.number < (rules.turns or rules.size)
                if _is_announced(habits, game) or (is_early and not habits.side(last)):
                    return [replace(game, target=last.guess)]
        return []

    starts = [[rules.low, rules.high], [rules.low - 1], [rules.high + 1], [rules.low - 6]]
    games = [game for first in (*[()] * _SAMPLES, *starts) for game in won(first)]
    if rules.turns:
        climb = list(range(rules.low + 1, rules.high))
        games += won(climb[: max(0, rules.turns - rules.size.bit_length())], on_turn=rules.turns)
        lost = _lost(player, chance, climb[: 2 * rules.turns + 1], games)
        # A program with too few turns also ends early when it is lost.
        games = [game for game in games if len(game.turns) != len(lost.turns) or _is_announced(habits, game)]
        games.append(lost)
    return games


def _learn_habits(player: Player, chance: Chance) -> Habits:
    """Next to an end of the range, nearly every guess lies on the same side of the target."""
    rules, known = player.venue.rules, player.habits
    assert known
    edges = {rules.low + 1: LOW, rules.high - 1: HIGH}
    games: list[Game] = []
    telling: list[Game] = []  # a target at an end gets the same hint twice, or is hit
    while len(telling) < _SAMPLES and len(games) < _ATTEMPTS:
        games.append(game := player.play_by(chance, lambda _: iter(edges)))
        if len({frozenset(known.shapes(turn.reply)) for turn in game.misses}) == len(edges):
            telling.append(game)
    misses = [(turn, edges[turn.guess]) for game in telling or games for turn in game.misses]
    return Habits(known.reader, games[0].opening, misses)


def _lost(player: Player, chance: Chance, guesses: Sequence[int], wins: Sequence[Game]) -> Game:
    """Any end may be a win by luck, so this is the longest of several games, and one that reads as no win."""
    habits = player.habits
    assert habits
    wordings = [habits.shapes(game.turns[-1].reply) for game in wins]

    def is_lost(game: Game) -> bool:
        if not game.turns:
            return False
        return habits.shapes(game.turns[-1].reply) not in wordings and not _is_announced(habits, game)

    attempts: list[Game] = []
    while True:
        attempts.append(player.play_by(chance, lambda _: iter(guesses)))
        best = max(attempts, key=lambda game: (len(game.turns), is_lost(game)))
        if len(attempts) == 2 * _ATTEMPTS or (len(attempts) > _SAMPLES and is_lost(best)):
            return best


def _is_announced(habits: Habits, game: Game) -> bool:
    return habits.reader.announces_win(habits.news(game.turns[-1].reply))
