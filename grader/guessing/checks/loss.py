"""turn-limit and reveal: a game ends when the turns are used up, and then names its number."""

from collections.abc import Iterator

from grader.guessing.checks.win import Endings
from grader.guessing.evidence import Casebook, Fault
from grader.guessing.game import Game
from grader.guessing.habits import Habits
from grader.guessing.study import Study
from grader.in_words import counted
from grader.results import Finding, blocked

_REVEAL_RULE = "The lab asks that a lost game says so, and tells the player what the number was."


def check_limit(book: Casebook) -> Finding:
    study = book.study
    game, turns = study.survey, study.rules.turns or 0
    made = len(game.turns)
    if study.limit == turns:
        return Finding("pass", f"The game ends after exactly {turns} wrong guesses.")
    if study.limit is None and (made <= turns or (not game.is_sound and made == turns + 1)):
        return blocked("no-crash")
    # A program may refuse a repeated guess at no cost, and a small range leaves us no others.
    is_certain = len(set(game.guesses[: turns + 1])) == min(made, turns + 1)
    if made < turns:
        message = f"Your game ends after {counted(made, 'wrong guess', 'wrong guesses')}, not {turns}."
        return book.finding([Fault(game, game.turns[-1], message, is_certain=is_certain)])
    extra, last = game.turns[turns], game.turns[turns - 1]
    is_guess = study.habits.is_usual_request(last.reply) or bool(study.habits.side(extra))
    if not is_guess and not study.habits.reader.says(extra.request, "request-for-guess"):
        message = f"After {turns} wrong guesses your game reads more input, and we could not tell what for."
        return book.finding([Fault(game, extra, message, is_certain=False)])
    fact = f"It allowed {made} in all." if study.limit else f"We made {made}, and it still did not end."
    message = f"After {turns} wrong guesses, your game takes another."
    return book.finding([Fault(game, extra, message, is_certain=is_certain, details=(fact,))])


def check_reveal(book: Casebook) -> Finding:
    study = book.study
    if study.limit is None:
        limit = check_limit(book)
        if limit.verdict == "review":
            return Finding("review", "We never lost a game, so we could not see how a loss is announced.")
        return blocked(limit.blocked_by or "turn-limit")
    if study.is_blind:
        message = "With the number out of our hands, we cannot confirm the one that a lost game names."
        return book.finding([Fault(study.survey, study.survey.turns[-1], message, is_certain=False)])
    if Endings(study).is_called_a_win(study.survey.turns[-1]):
        return blocked("win")
    losses = _losses(study)
    # In a game of one guess, no miss shows what is ordinary.
    habits = study.habits if study.limit != 1 else Habits(study.habits.reader)
    wordings = {frozenset(habits.shapes(game.turns[-1].reply)) for game in losses}

    def faults_in(game: Game) -> Iterator[Fault]:
        turn = game.turns[-1]
        naming = habits.names(turn, game.target or 0)
        if naming and not any(word.isalpha() for clause in habits.news(turn.reply) for word in clause.words):
            yield Fault(
                game, turn, "A lost game prints the number, but no words to say what it is.", is_certain=False
            )
        elif not naming:
            # Wording that moves with the target may be the target spelt out.
            has_number_words = any(number.is_spelt for number in habits.reader.numbers(turn.reply))
            is_certain = len(wordings) == 1 or (habits.reader.is_language_known and not has_number_words)
            message = f"A lost game does not tell the player the number, which was {game.target}."
            yield Fault(game, turn, message, is_certain=is_certain, details=(_REVEAL_RULE,))

    faults = [fault for game in losses for fault in faults_in(game)]
    return book.finding(faults) if faults else Finding("pass", "A lost game names the number.")


def _losses(study: Study) -> list[Game]:
    """Lost games against two targets, so that a number that merely equals one of them does not count."""

    def found() -> list[Game]:
        return [
            game
            for game in study.sound_games
            if game.is_over and not game.right_guess and len(game.turns) == study.limit
            if all(map(study.rules.is_inner, game.guesses))
        ]

    if len({game.target for game in found()}) < 2:
        middle = study.rules.middle
        study.lose(study.steering.nearest(middle + 1 if study.anchor.target == middle else middle))
    return found()
