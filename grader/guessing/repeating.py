"""Whether the same chance gives the same target again. A target out of our hands may seem to, by luck."""

import math

from grader.guessing.game import Game, Turn
from grader.guessing.locating import Sighting
from grader.guessing.player import Player

_RISK = 1e-6  # of taking a wandering target for a steady one
_RISK_AFTER_A_DRAW = 0.01  # few programs draw from a steered generator, and take their target elsewhere
_LUCK_OF_MISSES = 1 / 3  # about how often they go alike against two targets
_MOST_MISSES = 20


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
    """Words may differ, as with a variable that has no starting value. The hints and the end may not."""
    habits = player.habits
    assert habits

    def meaning(turn: Turn) -> tuple[bool, bool, int | None]:
        is_win = turn.is_over and habits.reader.announces_win(habits.reader.clauses(turn.reply))
        return turn.is_over, is_win, habits.side(turn)

    replays = math.ceil(math.log(_RISK_AFTER_A_DRAW if game.draws else _RISK, luck))
    for _ in range(replays if game.is_sound else 0):
        again = player.replay(game)
        is_alike = list(map(meaning, again.turns)) == list(map(meaning, game.turns))
        if not is_alike and again.is_sound and _program_departs(game, again):
            return False
    return True


def _program_departs(game: Game, again: Game) -> bool:
    """Whether the first difference is the program's. We may have learned to answer it otherwise."""
    for first, second in zip(game.exchanges, again.exchanges, strict=False):
        if (first.typed, first.output) != (second.typed, second.output):
            return first.typed == second.typed
    return False
