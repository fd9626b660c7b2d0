"""Which of the lab's demands a student's own transcript seems not to show. No points depend on it."""

from collections.abc import Collection, Sequence

from grader.handin.documents import Document
from grader.handin.recorded_games import RecordedGame, games_in, session_lines
from grader.in_words import counted, listed
from grader.rules import Rules

PLAYS_DEMANDED = 6


def advise(transcripts: Sequence[Document], source_lines: Collection[str], rules: Rules) -> tuple[str, ...]:
    if not transcripts:
        return ()
    by_file = {each.name: games_in(session_lines(each.whole.text, source_lines)) for each in transcripts}
    # The same session may be handed in twice, as text and as a PDF.
    sessions = {repr([game.guesses for game in games]): games for games in by_file.values()}
    games = [game for session in sessions.values() for game in session]
    gaps = _gaps(games, rules)
    unread = [each.name for each in transcripts if each.whole.is_partial or not by_file[each.name]]
    if gaps and (unread or any(_is_several_games(game, rules) for game in games)):
        return (
            f"The grader could not follow the games in {listed(unread or by_file)}, "
            "so compare your testing with the lab's demands yourself.",
        )
    return tuple(f"Your transcript ({listed(by_file)}) seems {gap}." for gap in gaps)


def _gaps(games: list[RecordedGame], rules: Rules) -> list[str]:
    guesses = {guess for game in games for guess in game.guesses}
    gaps = []
    if len(games) < PLAYS_DEMANDED:
        gaps.append(f"to show only {counted(len(games), 'play')}, and the lab asks for at least six")
    if rules.turns and not any(_may_be_lost(game, rules.turns) for game in games):
        gaps.append(f"not to show a game lost by using up all {rules.turns} turns")
    if ends := [str(end) for end in (rules.low, rules.high) if end not in guesses]:
        gaps.append(
            f"not to show a guess of {' or '.join(ends)}, and the lab asks for both ends of the range"
        )
    if all(guess in rules for guess in guesses):
        gaps.append(f"not to show an invalid number, such as {rules.low - 1} or {rules.high + 1}")
    if not any(_may_be_won_after_misses(game, rules) for game in games):
        gaps.append("not to show a win after some wrong guesses")
    return gaps


def _may_be_lost(game: RecordedGame, turns: int) -> bool:
    return game.says_lost or (len(game.guesses) >= turns and not game.says_won)


def _may_be_won_after_misses(game: RecordedGame, rules: Rules) -> bool:
    valid_guesses = sum(guess in rules for guess in game.guesses)
    ended_early = valid_guesses < (rules.turns or rules.size) and not (game.says_lost or game.is_interrupted)
    return len(game.guesses) > 1 and (game.says_won or ended_early)


def _is_several_games(game: RecordedGame, rules: Rules) -> bool:
    """Whether the end of a game was missed. A printed target or a menu choice may pass for a guess."""
    return rules.turns is not None and sum(guess in rules for guess in game.guesses) > rules.turns + 3
