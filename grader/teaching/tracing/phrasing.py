"""What the terminal, the PDF and the JSON say alike."""

from dataclasses import asdict

from grader.files.escapes import printable
from grader.in_words import counted
from grader.results import FORMAT
from grader.teaching.tracing.model import Step, Trace

HEADINGS = ("Step", "Line", "Statement", "Changed", "Test", "Typed", "Printed")
INSTRUCTIONS = (
    "Follow the program with this test data, one row for each statement that runs. Write its line, each "
    "variable that changes, whether its test is true or false, what is typed, and the first words "
    "of what is printed. A loop's test takes a row each time, and a plain else takes none."
)
ABOUT_CALLS = (
    "A call takes a row for the function's first line, and one more if the calling line then goes on."
)
_PASSES = {0: "was skipped", 1: "ran once", 2: "ran twice"}
_MOST_LOOPS, _MOST_LINES, _LONGEST_OUTPUT = 6, 12, 600


def as_json(trace: Trace) -> dict[str, object]:
    return {
        "format": FORMAT,
        "summary": summary(trace),
        "target": trace.target,
        "inputs": trace.inputs,
        "unused_inputs": trace.unused_inputs,
        "ending": str(trace.ending),
        "cut": trace.is_cut,
        "loops": [{"file": file, "line": line, "passes": n} for (file, line), n in trace.loops.items()],
        "notes": trace.notes,
        "transcript": trace.transcript,
        "steps": [asdict(step) for step in trace.steps],
    }


def given_data(trace: Trace) -> list[tuple[str, str]]:
    target = [] if trace.target is None else [("Target", str(trace.target))]
    return [*target, ("Inputs", _as_typed((*trace.inputs, *trace.unused_inputs)) or "none")]


def instructions(trace: Trace) -> str:
    calls = [ABOUT_CALLS] if any(step.kind == "call" for step in trace.steps) else []
    cut = [f"Stop after {counted(len(trace.steps), 'step')}."] if trace.is_cut else []
    return " ".join([INSTRUCTIONS, *calls, *cut])


def rows(trace: Trace) -> list[tuple[str, ...]]:
    return [
        (
            str(number),
            printable(trace.place(step.file, step.line)),
            f"(back in) {step.source}" if step.kind == "resume" else step.source,
            _changes(step),
            "" if step.condition is None else str(step.condition).lower(),
            "" if step.input is None else printable(step.input) or "(Enter)",
            _output(step.output),
        )
        for number, step in enumerate(trace.steps, 1)
    ]


def summary(trace: Trace) -> str:
    target = "" if trace.target is None else f"the target {trace.target} and "
    given = (*trace.inputs, *trace.unused_inputs)
    noun = "input" if len(given) == 1 else "inputs"
    inputs = f"the {noun} {_as_typed(given)}" if given else "no input"
    count = counted(len(trace.steps), "step")
    ran = f"ran for more than {count}, so the table is cut there" if trace.is_cut else f"ran for {count}"
    sentences = [f"With {target}{inputs}, {trace.main} {ran}.", _loops(trace), _ending(trace)]
    if trace.unused_inputs:
        left = "input" if len(trace.unused_inputs) == 1 else f"{len(trace.unused_inputs)} inputs"
        sentences.append(f"It never read the last {left}: {_as_typed(trace.unused_inputs)}.")
    return printable(" ".join(filter(None, sentences)))


def _loops(trace: Trace) -> str:
    parts = [
        f"the loop at line {trace.place(*where)} {_PASSES.get(passes, f'ran {passes} times')}"
        for where, passes in sorted(trace.loops.items())[:_MOST_LOOPS]
    ]
    if more := len(trace.loops) - len(parts):
        parts.append(f"{counted(more, 'more loop')} came up")
    text = ("up to the cut, " if trace.is_cut else "") + "; ".join(parts)
    return f"{text[0].upper()}{text[1:]}." if parts else ""


def _ending(trace: Trace) -> str:
    ending, last = trace.ending, trace.steps[-1] if trace.steps and not trace.is_cut else None
    where = f" at line {trace.place(last.file, last.line)}" if last else ""
    subject = "After the cut it" if trace.is_cut else "It"
    if ending.kind == "waiting":
        return f"The inputs ran out while it waited for another{where}."
    if ending.kind == "exit":
        return f"{subject} {ending.in_words() if ending.number else 'ended normally'}."
    if ending.kind == "exception" and trace.main.lower().endswith(".pseudo"):
        return f"{subject} stopped on an error{where}."
    if ending.kind in ("spin", "flood"):
        return f"{subject} {ending.in_words()}, and was stopped{where}: it seems to be in an endless loop."
    return f"{subject} {ending.in_words()}{where}."


def _changes(step: Step) -> str:
    returned = [] if step.returned is None else [f"returns {step.returned}"]
    return "\n".join([*(f"{name} = {value}" for name, value in step.changed.items()), *returned])


def _output(output: str) -> str:
    if output and not output.strip():
        return "(blank line)" if "\n" in output else "(space)"
    whole = output.strip("\n").expandtabs()
    shown = "\n".join(whole[:_LONGEST_OUTPUT].split("\n")[:_MOST_LINES])
    return shown if shown == whole else f"{shown}\n(and {len(whole) - len(shown):,} more characters)"


def _as_typed(inputs: tuple[str, ...]) -> str:
    return printable(", ".join(text if text.lstrip("-").isalnum() else f'"{text}"' for text in inputs))
