"""grader validate"""

import textwrap
from argparse import Namespace
from collections.abc import Iterator

from grader.authoring.validating import Trial, trials_of, warnings_on
from grader.classroom.workers import all_cores
from grader.cli.common import assignment_from, give_json, has_colour, say, text_width
from grader.files.escapes import printable
from grader.in_words import counted, listed
from grader.render.phrasing import score_of, screen_lines, to_explain
from grader.render.terminal import TerminalReport
from grader.results import FORMAT

_ABOUT_ECHOES = "If the answer is meant to be the number that was typed, add 'echo: true' beside 'number'."


def run(arguments: Namespace) -> int:
    assignment = assignment_from(arguments)
    trials = trials_of(assignment, all_cores())
    warnings = list(warnings_on(assignment, trials))
    wrong = [trial for trial in trials if trial.surprises]
    lines = [f"{assignment.title}: {counted(len(assignment.rubric), 'check')}", "", *map(_line, trials)]
    say(arguments, printable("\n".join(lines)))
    for trial in wrong:
        for paragraph in _explanation(trial):
            say(arguments, f"\n{paragraph}")
    for warning in warnings:
        say(arguments, "\n" + textwrap.fill(printable(f"Warning: {warning}"), text_width()))
    verdict = (
        f"{counted(len(wrong), 'program')} did not do what the file says" if wrong else "The file is sound"
    )
    say(arguments, f"\n{verdict}, with {counted(len(warnings), 'warning')}.")
    programs = [
        {
            "name": trial.sample.name,
            "score": trial.result.score,
            "fails": trial.sample.fails,
            "surprises": {check.id: check.verdict for check in trial.surprises},
        }
        for trial in trials
    ]
    give_json(
        arguments, {"format": FORMAT, "is_valid": not wrong, "programs": programs, "warnings": warnings}
    )
    return int(bool(wrong))


def _line(trial: Trial) -> str:
    failed = listed(check.id for check in trial.result.checks if check.verdict == "fail")
    outcome = f"fails {failed}" if failed else score_of(trial.result)
    return f"  {'WRONG' if trial.surprises else 'OK':<5}  {trial.sample.name}: {outcome}"


def _explanation(trial: Trial) -> Iterator[str]:
    report = TerminalReport(trial.result, "", text_width(), has_colour())
    sample, explained = trial.sample, to_explain(trial.surprises)
    for check in trial.surprises:
        should = "fail" if check.id in sample.fails else "pass"
        yield printable(
            f"{sample.written_at}: {sample.name} should {should} '{check.id}', and gets {check.verdict}."
        )
        if check in explained:
            yield from report.explanation(check)
        elif check.finding.plays:
            yield printable("\n".join(f"      {line.text}" for line in screen_lines(check.finding.plays[0])))
        if sample.fails and check.verdict == "fail":
            yield printable(f"  If that is right for this sample, add '{check.id}' to its 'fails'.")
        if check.finding.excerpt and "typed" in check.finding.excerpt.remark:
            yield f"  {_ABOUT_ECHOES}"
