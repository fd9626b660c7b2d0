"""How one scenario comes out, once each fair way of playing it has been tried."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.assignment.dialogues import Dialogue, Draws
from grader.dialogue import drawing
from grader.dialogue.expecting import Breach, breach_of
from grader.dialogue.playing import Conversation, converse
from grader.in_words import counted
from grader.languages.chance import Draw
from grader.languages.program import Program

_SEEDS_TO_SHOW_CHANCE = 4
_HAIRS = (0.001, 0.0023, 0.0037)


@dataclass(frozen=True)
class Outcome:
    conversation: Conversation
    step: int = 0
    breach: Breach | None = None


def outcome_of(program: Program, dialogue: Dialogue, seed: int, is_impatient: bool = False) -> Outcome:
    chance = drawing.chance_with(dialogue.draws, seed if dialogue.seed is None else dialogue.seed)
    outcome = _judged(converse(program, dialogue, chance, is_impatient))
    if outcome.conversation.ending.is_runaway:
        return outcome
    if outcome.breach and outcome.conversation.has_unplanned_pause:
        patient = _judged(converse(program, dialogue, chance, is_impatient, passes_pauses=True))
        outcome = _furthest([outcome, patient])
    return _with_draws_lined_up(outcome, dialogue.draws) if dialogue.draws else outcome


def _judged(conversation: Conversation) -> Outcome:
    """The first step that surely fails; failing that, the first that is in doubt."""
    doubts = []
    for step in range(len(conversation.moments)):
        if breach := breach_of(conversation, step):
            if breach.is_certain:
                return Outcome(conversation, step, breach)
            doubts.append(Outcome(conversation, step, breach))
    return doubts[0] if doubts else Outcome(conversation)


def _furthest(outcomes: Sequence[Outcome]) -> Outcome:
    return max(
        outcomes, key=lambda one: (not one.breach, not (one.breach and one.breach.is_certain), one.step)
    )


def _with_draws_lined_up(first: Outcome, draws: Draws) -> Outcome:
    sizes = [size for _, size in first.conversation.draws]
    best, best_places = first, None
    for places in drawing.other_line_ups(draws, sizes):
        if not best.breach:
            break
        outcome = _judged(_redrawn(first.conversation, places))
        if _furthest([best, outcome]) is outcome:
            best, best_places = outcome, places
    if not (breach := best.breach):
        return _unless_range_is_wider(best, best_places, draws)
    if doubt := _doubt_about_draws(best.conversation, best_places, draws, sizes):
        breach = replace(breach, is_certain=False, details=(*breach.details, doubt))
    elif len(sizes) < len(draws.values):
        made = counted(len(sizes), "random draw")
        fact = f"Your program made {made}; the scenario has {len(draws.values)}."
        breach = replace(breach, details=(*breach.details, fact))
    return replace(best, breach=breach)


def _redrawn(
    conversation: Conversation, places: Sequence[int] | None, aim: drawing.Aim = Draw.aimed_at
) -> Conversation:
    return conversation.under(
        drawing.chance_with(conversation.dialogue.draws, conversation.chance.seed, places, aim)
    )


def _unless_range_is_wider(holding: Outcome, places: Sequence[int] | None, draws: Draws) -> Outcome:
    """A die with seven sides shows every value that a scenario can list."""
    outcome = _judged(_redrawn(holding.conversation, places, drawing.a_lap_further(0)))
    breach = outcome.breach
    if not breach or _judged(_redrawn(holding.conversation, places, drawing.a_lap_further(1))).breach:
        return holding
    doubt = f"It seems to draw from one more value than {draws.low} to {draws.high} holds."
    return replace(outcome, breach=replace(breach, is_certain=False, details=(*breach.details, doubt)))


def _doubt_about_draws(
    conversation: Conversation, places: Sequence[int] | None, draws: Draws, sizes: list[int]
) -> str:
    """Why the program may be right, though the scenario's values did not come out."""
    if conversation.ending.is_misbehaviour:
        return ""
    if not sizes:
        seeds = (conversation.chance.seed + n for n in range(1, _SEEDS_TO_SHOW_CHANCE))
        others = (conversation.under(drawing.chance_with(None, seed)) for seed in seeds)
        varies = any(other.outputs != conversation.outputs for other in others)
        return "It has a source of chance that we cannot steer." if varies else ""
    if not drawing.is_exhaustive(draws, sizes):
        return "It draws more often than the scenario does, so we may have steered the wrong draws."
    if drawing.takes_other_sources(draws, sizes):
        return "It draws from another range than the scenario's, so we may not have steered it."
    if any("shuffle" in source for source in conversation.program.sources.values()):
        return "It shuffles, so we may not have steered the item that it takes."
    if len(sizes) >= len(draws.values) and _has_unusual_formula(conversation, places):
        return "Its formula is not one that we can steer."
    return ""


def _has_unusual_formula(conversation: Conversation, places: Sequence[int] | None) -> bool:
    """Such as 6 - rand() % 6, or (rand() >> 4) % 6 + 1."""
    if not _judged(_redrawn(conversation, places, drawing.from_the_top)).breach:
        return True
    others = (_redrawn(conversation, places, drawing.a_hair_off(hair)) for hair in _HAIRS)
    return any(other.outputs != conversation.outputs for other in others)
