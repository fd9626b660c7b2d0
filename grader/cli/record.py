"""grader record"""

import json
import os
from argparse import Namespace
from dataclasses import replace
from itertools import count
from pathlib import Path

from grader.assignment import load_assignment
from grader.assignment.dialogues import MAX_FILE_BYTES, Dialogue, Send
from grader.authoring.recording import Recording, stock_of_draws
from grader.cli.by_hand import build_failure, play_by_hand
from grader.cli.common import give_json, say
from grader.dialogue.drawing import chance_with
from grader.dialogue.playing import setup_of
from grader.errors import GraderError
from grader.files.encoding import decode
from grader.files.escapes import printable
from grader.files.writing import write_file
from grader.files.yaml_editing import with_entries
from grader.grading.one_program import open_program
from grader.languages.base import BuildError
from grader.results import FORMAT

_UNSTEERED = "What depends on random numbers was left out. Give their range, as in --draws 1..6."
_NO_NUMBERS = (
    "No answer was a number, so this scenario demands no output yet. Add a step such as '- expect: even'."
)


def run(arguments: Namespace) -> int:
    path, output = Path(arguments.path), Path(arguments.output)
    if output.suffix.lower() not in (".yaml", ".yml"):
        raise GraderError(f"{output} is not the name of an assignment file. End it with .yaml.")
    earlier = decode(output.read_bytes()) if output.is_file() else ""
    is_new = not earlier.strip()
    assignment = load_assignment(None if is_new else output.absolute())
    taken = [] if is_new else [*assignment.titles, *(scenario.name for scenario in assignment.scenarios)]
    if arguments.name in taken:
        raise GraderError(
            f"{output} has a scenario or a check named '{arguments.name}' already. Choose another --name."
        )
    played = Dialogue(
        arguments.name or next(name for number in count(1) if (name := f"play {number}") not in taken),
        steps=(),
        arguments=tuple(arguments.argument),
        files={Path(name).name: _text_of(Path(name)) for name in arguments.file},
        draws=stock_of_draws(arguments.draws, arguments.seed) if arguments.draws else None,
    )
    opening = open_program(path, replace(assignment, ignore=()), arguments.source, arguments.require_sandbox)
    chance = chance_with(played.draws, arguments.seed)
    try:
        with opening as program:
            session = play_by_hand(arguments, program, chance, setup_of(played))
            if session.ending.is_misbehaviour:
                raise GraderError(f"{path} {session.ending.in_words()}, so nothing was recorded.")
            steps = tuple(Send((exchange.typed or "",)) for exchange in session.exchanges[1:])
            recording = Recording(program, replace(played, steps=steps), arguments.seed)
            scenario = recording.as_yaml()
    except BuildError as error:
        raise GraderError(f"{path} does not build, so nothing was recorded. {build_failure(error)}") from None
    if is_new:
        solution = json.dumps(os.path.relpath(path, output.parent), ensure_ascii=False)
        text = f"format: 1\nsolution: {solution}\nscenarios:\n{scenario}"
    else:
        text = with_entries(earlier, output, [f"scenarios:\n{scenario}"])
    write_file(output, text.encode())
    warnings = []
    if recording.is_unsteered:
        warnings.append(_UNSTEERED)
    if "- expect: " not in scenario:
        warnings.append(_NO_NUMBERS)
    say(arguments, printable("\n".join([f"\nAdded to {output}:\n", scenario, *warnings])))
    give_json(arguments, {"format": FORMAT, "name": played.name, "scenario": scenario, "warnings": warnings})
    return 0


def _text_of(path: Path) -> str:
    if not path.is_file() or path.stat().st_size > MAX_FILE_BYTES:
        raise GraderError(f"--file {path}: give a text file of up to {MAX_FILE_BYTES // 1000} kB.")
    return decode(path.read_bytes())
