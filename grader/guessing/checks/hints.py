"""hints: a guess below the target is called low, and one above it is called high."""

import re
from collections.abc import Callable, Iterator

from grader.guessing.checks.validation import refused_ends
from grader.guessing.evidence import Casebook, Fault
from grader.guessing.game import Game, Turn
from grader.guessing.loop_mistakes import wrong_hint
from grader.guessing.study import Study
from grader.guessing.wording import HIGH, LOW
from grader.results import Finding

_WORD = {LOW: "low", HIGH: "high"}
_RULE = (
    "The lab asks that a guess below the number is called too low, and one above it too high, in any words."
)
_MOST_MIRROR_TESTS = 4


def check(book: Casebook) -> Finding:
    study = book.study
    if not study.rules.has_hints:
        return book.judge(lambda game: _hints_given(study, game), study.sound_games, "A miss gets no hint.")
    habits = study.habits
    refused = refused_ends(study)
    mirrored: dict[tuple[int | None, int], bool] = {}

    def tells_nothing(game: Game, turn: Turn) -> bool:
        key = (game.target, turn.guess - (game.target or 0))
        if key not in mirrored and (len(mirrored) < _MOST_MIRROR_TESTS or abs(key[1]) == 1):
            mirrored[key] = _tells_nothing(study, game, turn)
        return mirrored.get(key, False)

    def faults_in(game: Game) -> Iterator[Fault]:
        for turn in game.turns if game.target is not None else ():
            if turn.guess not in study.rules or turn.guess in refused:
                continue
            if turn.guess == game.target:
                # With no news at all, the guess simply does not win, and that is for "win" to say.
                if (given := habits.usual_hints(turn)) and habits.news(turn.reply) and study.can_be_won:
                    message = "The right guess also gets a hint, as if it were wrong."
                    yield Fault(game, turn, message, mark=given[0].text, remark=f"{turn.guess} is the number")
            elif turn.guess not in game.guesses[: turn.number - 1] and not (
                turn.is_over and study.limit != 1 and not study.sides_that_end
            ):
                yield from _faults_in_miss(study, game, turn, tells_nothing)

    return book.judge(faults_in, study.sound_games, "Low guesses are called low, and high guesses high.")


def _hints_given(study: Study, game: Game) -> Iterator[Fault]:
    misses = [turn for turn in game.misses if study.rules.is_inner(turn.guess) and study.habits.side(turn)]
    for turn in misses:
        if hint := study.habits.hint(turn):
            message = "Your game gives a hint, and this game has none."
            yield Fault(
                game, turn, message, is_certain=not hint.is_weak, mark=hint.text, remark="leave this out"
            )
        else:
            yield Fault(
                game,
                turn,
                "Low and high guesses get different replies, which may be hints.",
                is_certain=False,
            )


def _faults_in_miss(
    study: Study, game: Game, turn: Turn, tells_nothing: Callable[[Game, Turn], bool]
) -> Iterator[Fault]:
    truth = LOW if turn.guess < (game.target or 0) else HIGH
    hints, hint = study.habits.hints(turn), study.habits.hint(turn)
    fact = f"{turn.guess} is {'below' if truth == LOW else 'above'} {game.target}"
    if hint and hint.says == truth:
        return
    if hint and hint.is_firm:
        message = f"Your game calls a guess {_WORD[hint.says]} when it is too {_WORD[truth]}."
        yield Fault(
            game, turn, message, mark=hint.text, remark=fact, details=(_RULE,), cause=wrong_hint(study, True)
        )
    elif study.rules.turns and turn.number >= study.rules.turns > 1:
        return  # no hint is due after the last turn
    elif not hints and not turn.is_over and _is_like_a_win(study, turn):
        message = f"Your game calls {turn.guess} right when it is too {_WORD[truth]}."
        yield Fault(game, turn, message, details=(f"{fact}. {_RULE}",), cause=wrong_hint(study, False))
    elif tells_nothing(game, turn):
        message = f"The reply to {turn.guess} does not tell the player that the guess is too {_WORD[truth]}."
        reader = study.habits.reader
        is_one_hint_for_both = bool(reader.hints(reader.clauses(turn.reply), turn.guess))
        cause = wrong_hint(study, is_one_hint_for_both)
        yield Fault(game, turn, message, details=(f"{fact}. {_RULE}",), cause=cause)
    elif hint:
        message = "We cannot tell whether a hint is about the guess or about the number."
        yield Fault(game, turn, message, is_certain=False, mark=hint.text, remark=fact, details=(_RULE,))
    elif hints:
        yield Fault(
            game,
            turn,
            "A hint seems to say both too low and too high.",
            is_certain=False,
            mark=hints[0].text,
            remark=fact,
            details=(_RULE,),
        )
    else:
        message = "Low and high guesses get different replies, but we could not read which is which."
        yield Fault(game, turn, message, is_certain=False, details=(f"{fact}. {_RULE}",))


def _is_like_a_win(study: Study, turn: Turn) -> bool:
    """Whether an ordinary miss gets the words of a win."""
    habits = study.habits
    wins = [won for game in study.sound_games if (won := game.right_guess) and won.is_over]
    has_the_words = any(habits.shapes(won.reply) <= habits.shapes(turn.reply) for won in wins)
    return (
        has_the_words
        and not habits.news(turn.reply)
        and habits.reader.announces_win(habits.own_words(turn.reply))
    )


def _tells_nothing(study: Study, game: Game, turn: Turn) -> bool:
    """Whether the guess as far off on the other side gets the same reply, or alone gets a hint."""
    mirror = 2 * (game.target or 0) - turn.guess
    pair = [study.play_again(game, [guess]) for guess in (turn.guess, mirror) if study.rules.is_inner(guess)]
    firsts = [again.turns[0] for again in pair if again and again.is_sound and again.turns]
    if len(firsts) < 2:
        return False
    this, other = (re.sub(rf"(?<!\d){first.guess}(?!\d)", "#", first.reply) for first in firsts)
    habits = study.habits
    return this == other or (not habits.own_words(firsts[0].reply) and bool(habits.hints(firsts[1])))
