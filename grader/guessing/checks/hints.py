"""hints: a guess below the target is called low, and one above it is called high."""

import re
from collections.abc import Callable, Iterator

from grader.guessing.checks.validation import refused_ends
from grader.guessing.evidence import Casebook, Fault
from grader.guessing.game import Game, Turn
from grader.guessing.loop_mistakes import unguarded_hint, wrong_hint
from grader.guessing.study import Study
from grader.guessing.wording import HIGH, LOW, Hint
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
    mirrors: dict[tuple[int | None, int], Game | None] = {}

    def mirror_of(game: Game, turn: Turn) -> Game | None:
        key = (game.target, turn.guess - (game.target or 0))
        if key not in mirrors and (len(mirrors) < _MOST_MIRROR_TESTS or abs(key[1]) == 1):
            mirrors[key] = _mirror_showing_no_hint(study, game, turn)
        return mirrors.get(key)

    def faults_in(game: Game) -> Iterator[Fault]:
        for turn in game.turns if game.target is not None else ():
            if turn.guess not in study.rules or turn.guess in refused:
                continue
            if turn.guess == game.target:
                # With no news at all, the guess simply does not win, and that is for "win" to say.
                if (given := habits.given_hint(turn)) and habits.news(turn.reply) and study.can_be_won:
                    message = "The right guess also gets a hint, as if it were wrong."
                    yield Fault(game, turn, message, mark=given[0].text, remark=f"{turn.guess} is the number")
            elif turn.guess not in game.guesses[: turn.number - 1] and not (
                turn.is_over and study.limit != 1 and not study.sides_that_end
            ):
                yield from _faults_in_miss(study, game, turn, mirror_of)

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
    study: Study, game: Game, turn: Turn, mirror_of: Callable[[Game, Turn], Game | None]
) -> Iterator[Fault]:
    truth, fact = _truth(game, turn), _fact(game, turn)
    hints, hint = study.habits.hints(turn), study.habits.hint(turn)
    if hint and hint.says == truth:
        return
    if hint and hint.is_firm:
        yield _false_hint(study, game, turn, hint)
    elif study.rules.turns and turn.number >= study.rules.turns > 1:
        return  # no hint is due after the last turn
    elif not hints and not turn.is_over and _is_like_a_win(study, turn):
        message = f"Your game calls {turn.guess} right when it is too {_WORD[truth]}."
        yield Fault(game, turn, message, details=(f"{fact}. {_RULE}",), cause=wrong_hint(study, False))
    elif mirror := mirror_of(game, turn):
        # A hint that every guess gets is true on one side, so it is the other side that shows the fault.
        is_true = {one.says for one in _all_hints(study, turn)} == {truth}
        shown = (mirror, mirror.turns[0]) if is_true else (game, turn)
        yield _fault_in_common_reply(study, *shown)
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


def _truth(game: Game, turn: Turn) -> int:
    return LOW if turn.guess < (game.target or 0) else HIGH


def _fact(game: Game, turn: Turn) -> str:
    return f"{turn.guess} is {'below' if _truth(game, turn) == LOW else 'above'} {game.target}"


def _false_hint(study: Study, game: Game, turn: Turn, hint: Hint) -> Fault:
    message = f"Your game calls a guess {_WORD[hint.says]} when it is too {_WORD[_truth(game, turn)]}."
    fact, cause = _fact(game, turn), wrong_hint(study, True)
    return Fault(game, turn, message, mark=hint.text, remark=fact, details=(_RULE,), cause=cause)


def _all_hints(study: Study, turn: Turn) -> list[Hint]:
    """With those that every miss gets, but not a prompt such as "A number less than 101:"."""
    reader, before_any_guess = study.habits.reader, study.habits.shapes(study.opening.text)
    clauses = [clause for clause in reader.clauses(turn.reply) if clause.shape not in before_any_guess]
    return reader.hints(clauses, turn.guess)


def _fault_in_common_reply(study: Study, game: Game, turn: Turn) -> Fault:
    """For a reply that does not tell the sides apart: it has no hint, a false one, or both hints."""
    truth, fact, hints = _truth(game, turn), _fact(game, turn), _all_hints(study, turn)
    false = next((hint for hint in hints if hint.says != truth), None)
    if false is None:
        message = f"The reply to {turn.guess} does not tell the player that the guess is too {_WORD[truth]}."
        return Fault(game, turn, message, details=(f"{fact}. {_RULE}",), cause=wrong_hint(study, False))
    if not any(hint.says == truth for hint in hints):
        return _false_hint(study, game, turn, false)
    message, cause = "Your game calls a guess both too low and too high.", unguarded_hint(study)
    return Fault(game, turn, message, mark=false.text, remark=fact, details=(_RULE,), cause=cause)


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


def _mirror_showing_no_hint(study: Study, game: Game, turn: Turn) -> Game | None:
    """A game of the guess as far off on the other side, if that gets the same reply, or alone gets a hint."""
    mirror = 2 * (game.target or 0) - turn.guess
    pair = [study.play_again(game, [guess]) for guess in (turn.guess, mirror) if study.rules.is_inner(guess)]
    firsts = [again.turns[0] for again in pair if again and again.is_sound and again.turns]
    if len(firsts) < 2:
        return None
    this, other = (re.sub(rf"(?<!\d){first.guess}(?!\d)", "#", first.reply) for first in firsts)
    habits = study.habits
    has_no_hint = this == other or (not habits.own_words(firsts[0].reply) and habits.hints(firsts[1]))
    return pair[1] if has_no_hint else None
