"""Whether the same chance gives the same target again. A target out of our hands may seem to, by luck."""

import math

from grader.guessing.game import Game, Turn
from grader.guessing.locating import Sighting
from grader.guessing.player import Player

_RISK = 1e-6  # of taking a wandering target for a steady one
_RISK_AFTER_A_DRAW = 1e-4  # a program that uses a steered generator nearly always takes its target from it
_LUCK_OF_MISSES = 1 / 3  # about how often a game of misses goes alike against two different targets
_MOST_MISSES = 20
_ON_THE_TARGET = 0


def is_repeatable(player: Player, anchor: Sighting) -> bool:
    """A win is the best witness. Without one, misses all over the range stand in."""
    rules = player.venue.rules
    if anchor.is_won and anchor.target in anchor.game.guesses:
        return ends_alike(player, anchor.game)
    centre = anchor.target if anchor.target is not None and anchor.target in rules else rules.middle
    misses = rules.misses(centre, min(rules.turns or rules.size, _MOST_MISSES))
    return _goes_alike(player, player.play(anchor.chance, misses), _LUCK_OF_MISSES)


def ends_alike(player: Player, game: Game) -> bool:
    """For a game that may have ended on the right guess."""
    return _goes_alike(player, game, 1 / max(2, player.venue.rules.size))


def _goes_alike(player: Player, game: Game, luck: float) -> bool:
    """Words and turns may differ, as with a variable that has no starting value. Hints and wins may not."""
    replays = math.ceil(math.log(_RISK_AFTER_A_DRAW if game.draws else _RISK, luck))
    for _ in range(replays if game.is_sound else 0):
        again = player.replay(game)
        pairs = zip(game.turns, again.turns, strict=False)
        is_alike = all(_side(player, first) == _side(player, second) for first, second in pairs)
        if not is_alike and again.is_sound and _program_departs(game, again):
            return False
    return True


def _side(player: Player, turn: Turn) -> int | None:
    """Where the reply puts the guess: under the target, over it, or on it."""
    habits = player.habits
    assert habits
    side = habits.side(turn)
    may_be_lost = side or turn.number == player.venue.rules.turns
    is_announced = habits.reader.announces_win(habits.reader.clauses(turn.reply))
    return _ON_THE_TARGET if turn.is_over and (is_announced or not may_be_lost) else side


def _program_departs(game: Game, again: Game) -> bool:
    """Whether the first difference is the program's. We may have learned to answer it otherwise."""
    for first, second in zip(game.exchanges, again.exchanges, strict=False):
        if (first.typed, first.output) != (second.typed, second.output):
            return first.typed == second.typed
    return False
