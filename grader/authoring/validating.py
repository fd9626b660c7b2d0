"""Trying an assignment on its solutions and its samples."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from grader.assignment import Assignment
from grader.assignment.samples import Sample
from grader.classroom.workers import Fault, in_parallel
from grader.errors import GraderError
from grader.files.encoding import decode
from grader.grading import Options, grade_submission
from grader.in_words import listed
from grader.languages import language_of
from grader.results import Check, Result
from grader.submission import Submission, load_submission


@dataclass(frozen=True)
class Trial:
    sample: Sample
    result: Result
    surprises: tuple[Check, ...]  # whose verdicts are not what the assignment says


def trials_of(assignment: Assignment, jobs: int) -> list[Trial]:
    samples = [one for one in (*assignment.solutions, *assignment.samples) if _is_allowed(one, assignment)]

    submissions = [_submission_of(sample, assignment) for sample in samples]

    def grade(at: int) -> Result:
        return grade_submission(submissions[at], assignment, Options(), samples[at].file)

    results = dict(in_parallel(grade, ((at, at) for at in range(len(samples))), jobs))
    trials = []
    for at, sample in enumerate(samples):
        result = results[at]
        if isinstance(result, Fault):
            raise GraderError(f"{sample.name} could not be graded. {result.message}")
        trials.append(Trial(sample, result, tuple(_surprises(sample, result, assignment))))
    return trials


def warnings_on(assignment: Assignment, trials: list[Trial]) -> Iterator[str]:
    yield from assignment.notes
    if not any(trial.sample in assignment.solutions for trial in trials):
        yield "No 'solution' is named, so nothing shows that full marks can be earned."
    checks = [check for trial in trials for check in trial.result.checks]
    asked = {check.id for check in checks if check.is_asked_for} or assignment.rubric.keys()
    failed = {check.id for check in checks if check.verdict == "fail"}
    for check in assignment.titles:
        if check in asked and check not in failed and check not in assignment.manual:
            yield f"No sample fails '{check}', so nothing shows that it can catch a mistake."
    if untried := [check for check in assignment.rubric if check not in asked]:
        yield f"Not tried, for want of a whole hand-in or under these rules: {listed(untried)}."


def _is_allowed(sample: Sample, assignment: Assignment) -> bool:
    """One that came through 'extends' may be in a language that this assignment has dropped."""
    language = language_of(sample.file.name)
    return not (_is_inherited(sample, assignment) and language and language.name not in assignment.languages)


def _is_inherited(sample: Sample, assignment: Assignment) -> bool:
    return not sample.written_at.startswith(f"{assignment.path},")


def _submission_of(sample: Sample, assignment: Assignment) -> Submission:
    try:
        submission = load_submission(sample.file, leave_out=[assignment.path])
    except GraderError as error:
        raise GraderError(f"{sample.written_at}: {error} The path starts at this file's folder.") from None
    files = dict(submission.files)
    for old, new in sample.changes.items():
        texts = {name: decode(data) for name, data in files.items() if language_of(name)}
        if not (holders := [name for name, text in texts.items() if old in text]):
            raise GraderError(f"{sample.written_at}: {sample.file.name} does not hold the text '{old}'.")
        files |= {name: texts[name].replace(old, new).encode() for name in holders}
    return replace(submission, files=files)


def _surprises(sample: Sample, result: Result, assignment: Assignment) -> Iterator[Check]:
    # An inherited mistake knows nothing of the scenarios that were added since.
    may_fail_more = bool(sample.fails) and _is_inherited(sample, assignment)
    for check in result.checks:
        if not check.is_asked_for or check.id in assignment.manual:
            continue
        if check.id in sample.fails:
            is_expected = check.verdict == "fail"
        else:
            is_expected = check.verdict == "pass" or bool(check.finding.blocked_by) or may_fail_more
        if not is_expected:
            yield check
