"""Judging scenarios of steps: each is played, and its first step that does not hold is its finding."""

from collections.abc import Sequence

from grader.assignment.dialogues import Dialogue
from grader.dialogue.describing import setup_in_words
from grader.dialogue.expecting import Breach
from grader.dialogue.outcomes import Outcome, outcome_of
from grader.dialogue.playing import Conversation
from grader.languages.program import Program
from grader.languages.transcript import Transcript
from grader.results import Excerpt, Finding, Judgement, Play, Span


def judge_dialogues(program: Program, dialogues: Sequence[Dialogue], seed: int) -> Judgement:
    findings, plays, has_run_away = {}, [], False
    for dialogue in dialogues:
        outcome = outcome_of(program, dialogue, seed, is_impatient=has_run_away)
        has_run_away = has_run_away or outcome.conversation.ending.is_runaway
        plays.append(play := as_play(outcome.conversation))
        findings[dialogue.name] = _finding(outcome, play)
    return Judgement(findings, tuple(plays))


def as_play(conversation: Conversation) -> Play:
    dialogue, transcript = conversation.dialogue, Transcript.of(conversation.exchanges)
    return Play(
        dialogue.name,
        None,
        transcript.inputs,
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
