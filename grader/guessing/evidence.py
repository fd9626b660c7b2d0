"""From faults found in games to a Finding: the shortest play that shows it, with the spot marked."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import NamedTuple

from grader.guessing.game import Game, Turn
from grader.guessing.study import Study
from grader.languages.transcript import Transcript
from grader.results import Excerpt, Finding, Play, SourceLine, blocked, without_repeats


class Cause(NamedTuple):
    """A mistake that may lie behind a fault, and the lines that suggest it."""

    hint: str
    lines: tuple[SourceLine, ...] = ()


NO_CAUSE = Cause("")


@dataclass(frozen=True)
class Fault:
    game: Game
    turn: Turn | None  # None for a fault in the opening
    message: str
    _: KW_ONLY
    is_certain: bool = True  # if not, it is for review
    mark: str = ""  # the part of the reply that is wrong
    remark: str = ""
    details: tuple[str, ...] = ()
    cause: Cause = NO_CAUSE


class Casebook:
    """A study's games as the plays of a report."""

    def __init__(self, study: Study) -> None:
        self.study = study
        self.scenario_plays: list[Play] = []
        self._scenarios: dict[Game, list[Play]] = {}
        self._extras: dict[Game, Play] = {}

    def add_scenario(self, game: Game, name: str, purpose: str, note: str) -> None:
        play = replace(self._as_play(game, name), is_scenario=True, purpose=purpose, note=note)
        self._scenarios.setdefault(game, []).append(play)
        self.scenario_plays.append(play)

    def judge(
        self, faults_in: Callable[[Game], Iterable[Fault]], games: Sequence[Game], passed: str
    ) -> Finding:
        """Look for faults in each game. One found in mid-game is tried again as a game of one guess."""
        if not games:
            return blocked("no-crash")
        faults = [fault for game in games for fault in faults_in(game)]
        first = self._best(faults) if faults else None
        if first and first.is_certain and first.turn and first.turn.number > 1:
            shorter = self.study.play_again(first.game, [first.turn.guess])
            if shorter and shorter.is_sound:
                faults += [fault for fault in faults_in(shorter) if fault.is_certain]
        return self.finding(faults) if faults else Finding("pass", passed)

    def finding(self, faults: Sequence[Fault]) -> Finding:
        shown = self._best(faults)
        peers = [fault.game for fault in faults if fault.is_certain == shown.is_certain]
        play = self._play_of(shown.game)
        is_about_words = not shown.is_certain and shown.game.is_sound
        return Finding(
            "fail" if shown.is_certain else "review",
            shown.message,
            details=shown.details,
            plays=without_repeats(
                [play, *(play for game in peers for play in self._scenarios.get(game, ()))]
            ),
            excerpt=_excerpt(shown, play),
            hint=shown.cause.hint,
            lines=shown.cause.lines,
            grounds=tuple(sorted(set(map(self._grounds, faults)))) if is_about_words else (),
        )

    def _grounds(self, fault: Fault) -> str:
        turn, target = fault.turn, fault.game.target
        if turn is None:
            return f"At the start: {fault.game.opening.strip()}"
        if turn.guess not in self.study.rules:
            guess = "a guess outside the range"
        elif target is None:
            guess = "a guess"
        elif turn.guess == target:
            guess = "the right guess"
        else:
            guess = "a low guess" if turn.guess < target else "a high guess"
        return f"After {guess}: {turn.reply.strip()}"

    def _best(self, faults: Sequence[Fault]) -> Fault:
        def rank(fault: Fault) -> tuple[bool, int, bool]:
            return (
                not fault.is_certain,
                fault.turn.number if fault.turn else 0,
                fault.game not in self._scenarios,
            )

        return min(faults, key=rank)

    def _play_of(self, game: Game) -> Play:
        if game in self._scenarios:
            return self._scenarios[game][0]
        if game not in self._extras:
            self._extras[game] = self._as_play(game, f"Extra play {len(self._extras) + 1}")
        return self._extras[game]

    def _as_play(self, game: Game, name: str) -> Play:
        sighting = self.study.steering.sightings.get(game.chance)
        target = (
            sighting.target if game.target is None and sighting and not self.study.is_blind else game.target
        )
        transcript = Transcript.of(game.exchanges)
        is_forced = game.chance.draw is not None and not self.study.is_blind
        return Play(
            name,
            target,
            transcript.inputs,
            transcript.text,
            str(game.ending),
            typed=transcript.typed,
            seed=game.chance.seed,
            is_forced=is_forced,
        )


def _excerpt(fault: Fault, play: Play) -> Excerpt:
    exchanges = fault.turn.exchanges if fault.turn else range(fault.game.answers + 1)
    ends = Transcript.of(fault.game.exchanges).ends
    end = ends[min(exchanges.stop, len(ends)) - 1]
    start = (
        ends[exchanges.start - 1] + len(fault.game.exchanges[exchanges.start].typed or "")
        if exchanges.start
        else 0
    )
    found = re.compile(rf"(?<!\d){re.escape(fault.mark)}(?!\d)").search(play.transcript, start, end)
    mark = found.span() if found and fault.mark else None
    return Excerpt(play.name, end, exchanges.stop - 1, mark, fault.remark if mark else "")
