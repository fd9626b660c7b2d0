"""Judging scenarios of steps: each is played, and its first step that does not hold is its finding."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.assignment.dialogues import Dialogue, Draws
from grader.dialogue import drawing
from grader.dialogue.describing import setup_in_words
from grader.dialogue.expecting import Breach, breach_of
from grader.dialogue.playing import Conversation, converse
from grader.in_words import counted
from grader.languages.program import Program
from grader.languages.transcript import Transcript
from grader.results import Excerpt, Finding, Judgement, Play, Span

_SEEDS_TO_SHOW_CHANCE = 4


@dataclass(frozen=True)
class Outcome:
    conversation: Conversation
    step: int = 0
    breach: Breach | None = None


def judge_dialogues(program: Program, dialogues: Sequence[Dialogue], seed: int) -> Judgement:
    findings, plays, has_run_away = {}, [], False
    for dialogue in dialogues:
        outcome = outcome_of(program, dialogue, seed, is_impatient=has_run_away)
        has_run_away = has_run_away or outcome.conversation.ending.is_runaway
        plays.append(play := as_play(outcome.conversation))
        findings[dialogue.name] = _finding(outcome, play)
    return Judgement(findings, tuple(plays))


def outcome_of(program: Program, dialogue: Dialogue, seed: int, is_impatient: bool = False) -> Outcome:
    draws = dialogue.draws
    if dialogue.seed is not None:
        seed = dialogue.seed
    first = _judged(converse(program, dialogue, drawing.chance_with(draws, seed), is_impatient))
    if not first.breach or not draws or first.conversation.ending.is_runaway:
        return first
    sizes = [size for _, size in first.conversation.draws]
    outcomes = [first]
    for places in drawing.other_line_ups(draws, sizes):
        chance = drawing.chance_with(draws, seed, places)
        outcomes.append(_judged(converse(program, dialogue, chance, is_impatient=True)))
        if not outcomes[-1].breach:
            return outcomes[-1]
    best = max(outcomes, key=lambda outcome: outcome.step)
    assert best.breach
    breach = best.breach
    if doubt := _doubt_about_draws(first.conversation, draws, sizes):
        breach = replace(breach, is_certain=False, details=(*breach.details, doubt))
    elif len(sizes) < len(draws.values):
        made = counted(len(sizes), "random draw")
        fact = f"Your program made {made}; the scenario has {len(draws.values)}."
        breach = replace(breach, details=(*breach.details, fact))
    return replace(best, breach=breach)


def _judged(conversation: Conversation) -> Outcome:
    """The first step that surely fails; failing that, the first that is in doubt."""
    doubts = []
    for step in range(len(conversation.moments)):
        if breach := breach_of(conversation, step):
            if breach.is_certain:
                return Outcome(conversation, step, breach)
            doubts.append(Outcome(conversation, step, breach))
    return doubts[0] if doubts else Outcome(conversation)


def _doubt_about_draws(conversation: Conversation, draws: Draws, sizes: list[int]) -> str:
    """Why the program may be right, though the scenario's values did not come out."""
    if conversation.ending.is_misbehaviour:
        return ""
    if not drawing.is_exhaustive(draws, sizes):
        return "It draws more often than the scenario does, so we may have steered the wrong draws."
    if sizes and drawing.takes_other_sources(draws, sizes):
        return "It draws from another range than the scenario's, so we may not have steered it."
    program, dialogue, seed = conversation.program, conversation.dialogue, conversation.chance.seed
    others = (
        converse(program, dialogue, drawing.chance_with(None, seed + n))
        for n in range(1, _SEEDS_TO_SHOW_CHANCE)
    )
    outputs = [exchange.output for exchange in conversation.exchanges]
    if not sizes and any([exchange.output for exchange in other.exchanges] != outputs for other in others):
        return "It has a source of chance that we cannot steer."
    return ""


def as_play(conversation: Conversation) -> Play:
    dialogue, transcript = conversation.dialogue, Transcript.of(conversation.exchanges)
    return Play(
        dialogue.name,
        None,
        tuple(exchange.typed for exchange in conversation.exchanges if exchange.typed is not None),
        transcript.text,
        str(conversation.ending),
        typed=transcript.typed,
        seed=conversation.chance.seed,
        is_forced=dialogue.draws is not None,
        is_scenario=True,
        purpose=dialogue.purpose,
        setup=setup_in_words(dialogue),
        is_game=False,
    )


def _finding(outcome: Outcome, play: Play) -> Finding:
    if not (breach := outcome.breach):
        return Finding("pass", "Every step of the scenario holds.", plays=(play,))
    conversation = outcome.conversation
    moment = conversation.moments[outcome.step]
    last = moment.exchanges.stop - 1
    when = f"After we typed {play.inputs[last - 1] or 'Enter'}" if last else "At the start"
    ends = Transcript.of(conversation.exchanges).ends
    mark = _in_transcript(breach, outcome, play, ends)
    is_about_words = (
        not breach.is_certain and not conversation.dialogue.draws and not moment.ending.is_misbehaviour
    )
    return Finding(
        "fail" if breach.is_certain else "review",
        f"{when}, {breach.message}",
        details=breach.details,
        plays=(play,),
        excerpt=Excerpt(play.name, ends[last], last, mark, breach.remark if mark else ""),
        grounds=(f"{when}: {moment.output.strip()}",) if is_about_words else (),
    )


def _in_transcript(breach: Breach, outcome: Outcome, play: Play, ends: Sequence[int]) -> Span | None:
    """Where the marked part of a step's output stands, unless it was clipped away."""
    if not breach.mark:
        return None
    moment = outcome.conversation.moments[outcome.step]
    start, end = breach.mark
    for at in moment.exchanges:
        output = outcome.conversation.exchanges[at].output
        if start < len(output):
            shift = ends[at] - len(output)
            is_there = shift >= 0 and play.transcript[shift:][: len(output)] == output
            return (shift + start, shift + min(end, len(output))) if is_there else None
        start, end = start - len(output) - 1, end - len(output) - 1
    return None
