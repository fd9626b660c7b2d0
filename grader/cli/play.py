"""grader play"""

import sys
from argparse import Namespace
from pathlib import Path

from grader.assignment import Assignment
from grader.assignment.dialogues import Dialogue
from grader.cli.by_hand import build_failure, play_by_hand
from grader.cli.common import assignment_from, give_json, say
from grader.dialogue.outcomes import outcome_of
from grader.dialogue.playing import Conversation
from grader.dialogue.referee import as_play
from grader.errors import GraderError, suggest
from grader.files.escapes import printable
from grader.grading.one_program import open_program
from grader.guessing.forcing import chance_for
from grader.languages.base import BuildError
from grader.languages.program import Program, Run
from grader.languages.transcript import Transcript
from grader.render.phrasing import screen_lines
from grader.results import FORMAT


def run(arguments: Namespace) -> int:
    assignment = assignment_from(arguments)
    dialogue = _named_scenario(arguments, assignment) if arguments.scenario else None
    played: Run | Conversation
    try:
        with open_program(
            Path(arguments.path), assignment, arguments.source, arguments.require_sandbox
        ) as program:
            if dialogue:
                played = _replay(arguments, program, dialogue)
            else:
                played = play_by_hand(
                    arguments, program, chance_for(program, assignment, arguments.target, arguments.seed)
                )
    except BuildError as error:
        print(build_failure(error), file=sys.stderr)
        return 1
    record = {
        "target": arguments.target,
        "inputs": [exchange.typed for exchange in played.exchanges[1:]],
        "transcript": Transcript.of(played.exchanges).text,
        "ending": str(played.ending),
    }
    give_json(arguments, {"format": FORMAT, **record})
    return 0


def _named_scenario(arguments: Namespace, assignment: Assignment) -> Dialogue:
    if arguments.input or arguments.target is not None:
        raise GraderError("--scenario brings its own input, so leave out --input and --target.")
    named = {dialogue.name: dialogue for dialogue in assignment.dialogues}
    if arguments.scenario not in named:
        advice = suggest(arguments.scenario, named) if named else "Replay a game with --target and --input."
        raise GraderError(
            f"{assignment.name} has no scenario of steps named '{arguments.scenario}'. {advice}"
        )
    return named[arguments.scenario]


def _replay(arguments: Namespace, program: Program, dialogue: Dialogue) -> Conversation:
    conversation = outcome_of(program, dialogue, arguments.seed).conversation
    play = as_play(conversation)
    lines = [*filter(None, [play.setup]), *(line.text for line in screen_lines(play))]
    say(arguments, printable("\n".join([*lines, "", f"(The program {conversation.ending.in_words()}.)"])))
    return conversation
