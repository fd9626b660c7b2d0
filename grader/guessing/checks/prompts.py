"""prompts: every read of a guess follows a visible request for one."""

from collections.abc import Iterator

from grader.guessing import causes
from grader.guessing.evidence import Casebook, Fault
from grader.guessing.game import Game
from grader.results import Finding, blocked

_RULE = "The lab asks for a prompt on each turn. Its wording is up to you."


def check(book: Casebook) -> Finding:
    study = book.study
    reader = study.habits.reader
    games = study.sound_games or [game for game in study.opening.games if game.is_sound]
    if study.player.is_late:
        game = study.opening.games[0]
        message = "Your game waits for a second number without asking, so each reply comes one guess late."
        return book.finding(
            [Fault(game, game.turns[0], message, details=(_RULE,), cause=causes.late_replies(study))]
        )

    def faults_in(game: Game) -> Iterator[Fault]:
        for before, turn in zip((None, *game.turns), game.turns, strict=False):
            is_request = reader.is_request(turn.request, before.guess if before else None)
            if before is None and is_request is None and reader.says(turn.request, "find"):
                continue  # an opening that tells the player to guess is a request for the first guess
            where = f"After the guess {before.guess}" if before else "At the start"
            if is_request is False:
                yield Fault(
                    game,
                    before,
                    f"{where}, your game waits for a guess without asking for one.",
                    details=(_RULE,),
                )
            elif is_request is None:
                yield Fault(
                    game,
                    before,
                    f"{where}, we could not tell whether your game asks for a guess.",
                    is_certain=False,
                )

    if not games:
        return blocked("no-crash")
    faults = [fault for game in games for fault in faults_in(game)]
    return book.finding(faults) if faults else Finding("pass", "Every guess is asked for.")
