"""Judging one built program: play the scenarios, then run each check that is asked for."""

from collections.abc import Callable, Collection
from dataclasses import replace

from grader.assignment import Assignment
from grader.guessing import loop_mistakes
from grader.guessing.checks import CHECKS
from grader.guessing.evidence import Casebook, Cause
from grader.guessing.obstacles import despite_obstacle
from grader.guessing.own_range import by_the_labs_range, within_own_range
from grader.guessing.study import Study, study_program
from grader.guessing.wording import Reader
from grader.languages.program import Program
from grader.results import Finding, Judgement
from grader.rules import Scenario


def load_vocabulary() -> None:
    """The one that nearly every program needs."""
    Reader("", {})


def judge(program: Program, assignment: Assignment, wanted: Collection[str], seed: int) -> Judgement:
    if CHECKS.keys().isdisjoint(wanted):
        return Judgement({})
    study = study_program(program, assignment, seed)
    narrower = within_own_range(study, assignment)
    if narrower is None:
        return _judged(study, assignment, wanted)
    within = _judged(narrower, assignment, wanted)
    return replace(within, findings=by_the_labs_range(study, narrower.rules, within.findings))


def _judged(study: Study, assignment: Assignment, wanted: Collection[str]) -> Judgement:
    book = Casebook(study)
    if study.obstacle:
        findings = _with_blockers(wanted, lambda check: despite_obstacle(book, check, assignment))
        return Judgement(_with_cause(findings, loop_mistakes.read_into_the_secret(study)))
    if study.is_blind:
        for number, game in enumerate(study.games, start=1):
            book.add_scenario(game, f"Unsteered play {number}", "Find the number by following the hints.", "")
        note = "The number could be neither steered nor repeated, so other plays stand in for the scenarios."
        notes: tuple[str, ...] = (note,)
    else:
        for scenario in assignment.scenarios:
            _play_scenario(book, scenario)
        _win_on_its_own_last_turn(study)
        notes = _replay_notes(study)
    findings = _with_blockers(wanted, lambda check: CHECKS[check](book))
    return Judgement(findings, tuple(book.scenario_plays), notes)


def _with_blockers(wanted: Collection[str], run: Callable[[str], Finding]) -> dict[str, Finding]:
    """A check that blocks a wanted one is run too, or nothing would say why the points are lost."""
    findings = {check: run(check) for check in CHECKS if check in wanted}
    blockers = {finding.blocked_by for finding in findings.values()} - findings.keys()
    return findings | {check: run(check) for check in CHECKS if check in blockers}


def _with_cause(findings: dict[str, Finding], cause: Cause) -> dict[str, Finding]:
    """For a mistake that can show in any check."""
    failed = next((check for check, finding in findings.items() if finding.verdict == "fail"), None)
    if failed is None or not cause.hint:
        return findings
    return findings | {failed: replace(findings[failed], hint=cause.hint, lines=cause.lines)}


def _play_scenario(book: Casebook, scenario: Scenario) -> None:
    study = book.study
    wanted = scenario.wanted_target(study.rules)
    sighting = study.steering.nearest(wanted)
    guesses = scenario.guesses(study.rules, sighting.target or 0) or []
    game = study.play(sighting, guesses)
    if not game.is_sound and len(game.turns) > 1:
        study.play(sighting, game.guesses[:-1])  # the turns before a crash can still be judged
    notes = []
    if sighting.target != wanted and not study.rules.allows_constant:
        notes.append(f"The program could not be made to draw {wanted}, so {sighting.target} was played.")
    if len(game.turns) < len(guesses) and not game.is_over:
        notes.append("Stopped short of a guess that had already made the program run away.")
    book.add_scenario(game, scenario.name, scenario.purpose, " ".join(notes))


def _win_on_its_own_last_turn(study: Study) -> None:
    """That may not be the turn that the scenarios try."""
    if study.limit:
        sighting = study.steering.nearest(study.rules.middle)
        target = sighting.target or 0
        study.play(sighting, [*study.rules.misses(target, study.limit - 1), target])


def _replay_notes(study: Study) -> tuple[str, ...]:
    """Play one lost and one won game again: the same chance should give the very same output."""
    won = [game for game in study.sound_games if game.right_guess][1:2]
    for game in (study.survey, *won):
        if game.is_sound:
            again = study.player.replay(game)
            if [one.output for one in again.exchanges] != [one.output for one in game.exchanges]:
                return (
                    "Your program printed different things in two identical runs, so its grade may vary. "
                    "Does it use a variable that has no starting value?",
                )
    return ()
