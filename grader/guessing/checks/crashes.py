"""no-crash: no play ends in a signal or an uncaught exception, hangs, or floods its output."""

from grader.guessing import causes
from grader.guessing.evidence import NO_CAUSE, Casebook, Fault
from grader.guessing.game import Game
from grader.guessing.study import Study
from grader.results import Finding


def check(book: Casebook) -> Finding:
    study = book.study
    games = dict.fromkeys([*study.games, *study.player.games])
    faults = [_fault(study, game) for game in games if not game.is_sound]
    return book.finding(faults) if faults else Finding("pass", "No play crashed, hung or flooded the screen.")


def _fault(study: Study, game: Game) -> Fault:
    turn = game.turns[-1] if game.turns else None
    when = f"After the guess {turn.guess}" if turn else "Before the first guess"
    is_at_first_read = turn and turn.number == 1 and not turn.reply.strip() and game.ending.kind == "signal"
    # Where we never found the game, what we typed may not have been what the program asked for.
    is_certain = len(game.exchanges) == 1 or study.opening.is_understood
    # Its own folder is read-only here, and not on the student's machine.
    is_certain = is_certain and "Permission denied" not in game.exchanges[-1].output
    cause = causes.crash_on_input(study) if is_at_first_read else NO_CAUSE
    return Fault(
        game, turn, f"{when}, your program {game.ending.in_words()}.", is_certain=is_certain, cause=cause
    )
