"""endpoints and invalid: both ends of the range are accepted, and a guess outside it ends nothing."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from grader.guessing.evidence import Casebook, Fault
from grader.guessing.game import Game, Turn
from grader.guessing.study import Study
from grader.guessing.wording import Shape, lines_of
from grader.results import Finding, blocked

_NOT_TRIED = Finding("review", "No scenario tries this. Add one to the assignment, or leave the check out.")


def check_endpoints(book: Casebook) -> Finding:
    study = book.study
    ends = {study.rules.low, study.rules.high}
    passed = f"{study.rules.low} and {study.rules.high} are accepted as guesses."
    return _judge(book, lambda game: _refusals(study, game), lambda turn: turn.guess in ends, passed)


def check_invalid(book: Casebook) -> Finding:
    study = book.study

    def faults_in(game: Game) -> Iterator[Fault]:
        yield from _refusals_that_go_on(study, game)
        for turn in game.turns:
            if turn.guess in study.rules:
                continue
            if turn.is_over and not study.is_last_turn(turn):
                is_announced = _is_announced_exit(study, turn)
                if not is_announced:
                    message = f"The guess {turn.guess}, which is outside the range, ends your game."
                    rule = "The game may refuse such a guess or treat it as a miss, but it must go on."
                    yield Fault(game, turn, message, is_certain=is_announced is not None, details=(rule,))
            elif study.rules.refuses_outside:
                yield from _unrefused(study, game, turn)

    if study.limit == 1 and study.rules.turns != 1 and not study.rules.refuses_outside:
        return blocked("turn-limit" if study.rules.turns else "win")
    passed = "The game goes on after a guess outside the range."
    return _judge(book, faults_in, lambda turn: turn.guess not in study.rules, passed)


def _refusals_that_go_on(study: Study, game: Game) -> Iterator[Fault]:
    """As when the guess that is asked for again is never stored."""
    rules, shapes = study.rules, study.habits.shapes
    misses = [shapes(miss.reply) for miss in study.survey.turns]
    for outside, turn in pairwise(game.turns):
        is_due_a_win = outside.guess not in rules and turn.guess == game.target and rules.is_inner(turn.guess)
        is_refused = shapes(turn.reply) == shapes(outside.reply) and shapes(turn.reply) not in misses
        if is_due_a_win and is_refused and game.ending.kind == "waiting" and study.can_be_won:
            yield Fault(game, turn, f"Once {outside.guess} is refused, the right guess is refused too.")


def _unrefused(study: Study, game: Game, turn: Turn) -> Iterator[Fault]:
    shapes = study.habits.shapes
    opening = shapes(study.opening.text)
    # A miss that only gets the first prompt again looks just like a refusal.
    misses = [
        shapes(miss.reply)
        for miss in study.survey.turns
        if len(miss.exchanges) > 1 or not shapes(miss.reply) <= opening
    ]
    what = f"The guess {turn.guess}, which is outside the range,"
    if shapes(turn.reply) in misses and not study.habits.news(turn.reply):
        yield Fault(game, turn, f"{what} is taken as a miss. It should be asked again.")
    elif len(turn.exchanges) > 1 and study.rules.asks_to_go_on:
        yield Fault(
            game, turn, f"{what} leads to another question, and is not simply asked again.", is_certain=False
        )


def refused_ends(study: Study) -> set[int]:
    return {fault.turn.guess for game in study.sound_games for fault in _refusals(study, game) if fault.turn}


def _judge(
    book: Casebook,
    faults_in: Callable[[Game], Iterator[Fault]],
    is_tried: Callable[[Turn], bool],
    passed: str,
) -> Finding:
    games = [game for game in book.study.games if any(map(is_tried, game.turns))]
    if not games and not book.study.venue.runaways:
        return _NOT_TRIED
    return book.judge(faults_in, [game for game in games if game.is_sound], passed)


def _refusals(study: Study, game: Game) -> Iterator[Fault]:
    rules = study.rules
    for turn in game.turns:
        is_end = turn.guess in (rules.low, rules.high)
        if is_end and not study.is_last_turn(turn) and _is_refused(study, game, turn):
            message = f"Your game does not accept {turn.guess} as a guess."
            rule = f"The range is {rules.low} to {rules.high}, with both ends included."
            mark = next((clause.text for clause in study.habits.news(turn.reply)), "")
            remark = f"{turn.guess} is in the range"
            is_certain = not study.is_blind  # there, the guess next to it cannot be tried on the same target
            yield Fault(game, turn, message, is_certain=is_certain, mark=mark, remark=remark, details=(rule,))


def _is_refused(study: Study, game: Game, turn: Turn) -> bool:
    habits = study.habits
    news = habits.news(turn.reply)
    invalid_wording = _invalid_wording(study)
    is_treated_as_invalid = any(clause.shape in invalid_wording for clause in news)
    is_ignored = not news and not turn.is_over
    if turn.guess == game.target:
        is_won = study.is_blind or study.steering.sightings[game.chance].is_won
        return study.can_be_won and not is_won and (is_treated_as_invalid or is_ignored)
    can_win = any(seen.is_won and seen.target == turn.guess for seen in study.steering.sightings.values())
    if habits.usual_hints(turn) or (can_win and habits.side(turn)):
        return False
    is_told_apart = habits.has_hints or len(turn.exchanges) < len(study.survey.turns[0].exchanges)
    is_suspect = (
        is_treated_as_invalid or turn.is_over or (is_ignored and is_told_apart and not habits.side(turn))
    )
    return is_suspect and _is_unlike_neighbour(study, game, turn)


def _is_unlike_neighbour(study: Study, game: Game, turn: Turn) -> bool:
    """A far-off guess may get wording of its own. If so, the guess next to it gets that too."""
    neighbour = turn.guess + (1 if turn.guess == study.rules.low else -1)
    again = study.play_again(game, [*game.guesses[: turn.number - 1], neighbour])
    if not again or len(again.turns) < turn.number:
        return True
    return study.habits.shapes(again.turns[-1].reply) != study.habits.shapes(turn.reply)


def _invalid_wording(study: Study) -> set[Shape]:
    replies = [
        turn.reply for game in study.sound_games for turn in game.turns if turn.guess not in study.rules
    ]
    return {clause.shape for reply in replies for clause in study.habits.news(reply)}


def _is_announced_exit(study: Study, turn: Turn) -> bool | None:
    """Whether the program offers this guess as a way out; None if it may."""
    reader, rules = study.habits.reader, study.rules
    text = f"{study.opening.text}\n{turn.request}"
    named = [number.value for number in reader.numbers(text) if not number.is_spelt or number.value == 0]
    offers = [pair for pair in map(" ".join, pairwise(["", *lines_of(text)])) if reader.says(pair, "quit")]
    offered = [number.value for offer in offers for number in reader.numbers(offer)]
    # "Enter 0 to flee": whatever it is called, the player was told to type it.
    invitations = [
        clause
        for clause in reader.clauses(text)
        if len(clause.numbers) == 1 and reader.says([clause], "request")
    ]
    offered += [clause.numbers[0].value for clause in invitations if clause.numbers[0].value not in rules]
    if turn.guess in offered or (turn.guess < 0 and any(reader.says(offer, "negative") for offer in offers)):
        return True
    # "-1 to quit" is often written as a test for any number below the range.
    candidates = offered if reader.is_language_known else named
    is_like_the_offer = turn.guess < rules.low and any(value < rules.low for value in candidates)
    is_offer_in_words = any(reader.says(offer, "outside") for offer in offers)
    return None if is_like_the_offer or is_offer_in_words or turn.guess in named else False
