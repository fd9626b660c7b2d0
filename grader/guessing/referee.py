"""Judging one built program: play the scenarios, then run each check that is asked for."""

from collections.abc import Callable, Collection
from dataclasses import replace

from grader.assignment import Assignment
from grader.guessing import causes, loop_mistakes
from grader.guessing.checks import CHECKS
from grader.guessing.checks.target_range import outside_fault
from grader.guessing.evidence import Casebook, Cause, Fault
from grader.guessing.own_range import by_the_labs_range, narrower_rules
from grader.guessing.study import Study, study_program
from grader.guessing.wording import Reader
from grader.languages.program import Program
from grader.results import Finding, Judgement, blocked
from grader.rules import Scenario

_NEED_NO_TARGET = ("intro", "prompts", "no-crash")


def get_ready() -> None:
    """Load the vocabulary that nearly every program needs."""
    Reader("", {})


def judge(program: Program, assignment: Assignment, wanted: Collection[str], seed: int) -> Judgement:
    if CHECKS.keys().isdisjoint(wanted):
        return Judgement({})
    study = study_program(program, assignment, seed)
    own = narrower_rules(study)
    if own is None:
        return _judged(study, assignment, wanted)
    within = _judged(study_program(program, replace(assignment, rules=own), seed), assignment, wanted)
    return replace(within, findings=by_the_labs_range(study, own, within.findings))


def _judged(study: Study, assignment: Assignment, wanted: Collection[str]) -> Judgement:
    book = Casebook(study)
    if study.obstacle:
        findings = _with_blockers(wanted, lambda check: _despite_obstacle(book, check, assignment))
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


def _despite_obstacle(book: Casebook, check: str, assignment: Assignment) -> Finding:
    """The verdict on one check, when no game could be played to a known target."""
    study = book.study
    game = study.opening.games[0]
    first_turn = game.turns[0] if game.turns else None
    if study.obstacle == "never asks":
        message = "Your program ends without ever reading a guess."
        culprit = "prompts" if "prompts" in assignment.rubric else "win"
        fault = Fault(game, None, message, cause=loop_mistakes.never_entered(study))
    elif study.obstacle == "always wins":
        low, high = (game.guesses[0] for game in study.opening.games)
        message = f"Any first guess wins: against the same number, {low} wins, and so does {high}."
        culprit, fault = "win", Fault(game, first_turn, message, cause=causes.always_wins(study))
    elif study.obstacle == "takes no yes":
        game = study.player.type_out(game.chance, ["Y", "N"], None)
        message = "At the first question, your game never takes Y: it asks again whatever the answer."
        return (
            book.finding([Fault(game, None, message, cause=causes.never_valid(study))])
            if check == "yes-no"
            else blocked("yes-no")
        )
    elif study.obstacle == "never in range" and not study.rules.has_hints:
        game, rules = study.anchor.game, study.rules
        message = f"No guess wins: we tried every number from {rules.low} to {rules.high}."
        culprit, fault = "win", Fault(game, game.turns[-1], message)
    elif study.obstacle == "never in range" and loop_mistakes.read_into_the_secret(study).hint:
        game = study.anchor.game
        culprit, fault = (
            "win",
            Fault(game, game.turns[-1], "Your hints lead out of the range, and not to a win."),
        )
    elif study.obstacle == "never in range":
        culprit, fault = "range", outside_fault(study, study.anchor)
    elif study.obstacle == "misbehaves":
        crash = CHECKS["no-crash"](book)
        if check == "no-crash":
            return crash
        if check == "intro" and game.turns and crash.verdict == "fail":
            return CHECKS[check](book)
        return blocked("no-crash") if crash.verdict == "fail" else _not_understood(book)
    else:
        finding = CHECKS[check](book) if check in _NEED_NO_TARGET else None
        is_safe = finding and (finding.verdict == "pass" or study.opening.is_understood)
        return finding if finding and is_safe else _not_understood(book)
    if check == culprit:
        return book.finding([fault])
    return CHECKS[check](book) if check in _NEED_NO_TARGET else blocked(culprit)


def _not_understood(book: Casebook) -> Finding:
    game = book.study.opening.games[0]
    message = "We could not work out how to play this program."
    advice = "If it asks something before the game, the assignment file can give the 'answers'."
    fault = Fault(game, game.turns[-1] if game.turns else None, message, is_certain=False, details=(advice,))
    return replace(book.finding([fault]), grounds=())  # no output settles this: only the program itself does
