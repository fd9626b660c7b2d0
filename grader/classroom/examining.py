"""One student's hand-in to one Record, whatever is wrong with it."""

from dataclasses import dataclass, replace
from pathlib import Path

from grader.assignment import Assignment
from grader.classroom.basis import basis_of, without_marking
from grader.classroom.downloads import HandIn
from grader.classroom.downloads.plain import ARCHIVE
from grader.classroom.model import Record, Status
from grader.errors import SubmissionError
from grader.files.digests import digest_of
from grader.files.encoding import decode
from grader.grading import Options, about_uploads, grade_submission, ungraded
from grader.languages import language_of
from grader.languages.base import MAX_SOURCE_BYTES
from grader.languages.building import near_misses
from grader.results import Finding
from grader.submission import Submission, gather_submission

_MOST_SOURCE_SHOWN = 40_000  # characters, for each student
_EARLIER = "earlier upload"
_EARLIER_ADDED = "The latest upload holds no program, so an earlier one was graded with it."


@dataclass(frozen=True)
class Examiner:
    assignment: Assignment
    options: Options
    origin: Path  # the download

    def load(self, hand_in: HandIn) -> Submission | Record:
        """A Record at once, where there is nothing that can be graded."""
        student = hand_in.student
        if hand_in.is_missing:
            return self._ungraded("nothing", True, "missing", Finding("fail", "Nothing was handed in."))
        try:
            if not hand_in.is_lone_file:
                return replace(self._gathered(hand_in), uploads=hand_in.uploads)
            # With no folder to look in, it cannot lean on a classmate's file.
            (file,) = hand_in.files.values()
            if file.size > MAX_SOURCE_BYTES:
                raise SubmissionError(f"{student.id} is too large for a source file.")
            return Submission(student.id, {student.id: file.read()}, is_hand_in=False)
        except SubmissionError as error:
            files = digest_of((student.id, str(error), [(n, f.size) for n, f in hand_in.files.items()]))
            return self._unreadable(files, not hand_in.is_lone_file, str(error))

    def _gathered(self, hand_in: HandIn) -> Submission:
        """A later upload that only adds the paperwork does not take the program away."""
        latest = gather_submission("The hand-in", hand_in.files, self.assignment.ignore)
        may_have_source = _has_source(latest) or latest.damaged_zips or _packed_file(latest)
        for earlier in () if may_have_source else hand_in.earlier:
            files = {f"{_EARLIER}/{name}": stored for name, stored in earlier.items()} | hand_in.files
            both = gather_submission(latest.name, files, self.assignment.ignore)
            if _has_source(both):
                return replace(both, notes=(*both.notes, _EARLIER_ADDED))
        return latest

    def examine(self, submission: Submission) -> Record:
        files, assignment = submission.digest, without_marking(self.assignment)
        has_source, packed = _has_source(submission), _packed_file(submission)
        if packed and not has_source:
            return self._unreadable(
                files, True, f"{packed} is not a zip, and no other archive can be opened."
            )
        try:
            result = grade_submission(submission, assignment, self.options, self.origin)
        except SubmissionError as error:
            return self._unreadable(files, submission.is_hand_in, str(error))
        names = [source.file for source in result.sources] or list(filter(language_of, submission.files))
        status: Status = "graded" if has_source else "no source"
        mains = [source.file for source in result.sources[:1]]
        alerts = [note for note in submission.notes if note == _EARLIER_ADDED]
        if not has_source:
            alerts += [f"{name} may be the program, under a wrong name." for name in near_misses(submission)]
        if result.failed and mains:
            alerts += about_uploads(submission, assignment, mains)
            alerts += [f"{packed} was not opened, as it is not a zip."] if packed else []
        return Record(
            files,
            basis_of(assignment, self.options),
            status,
            result,
            _texts(submission, names),
            tuple(alerts),
        )

    def faulted(self, hand_in: HandIn, problem: str) -> Record:
        why = Finding("review", "The grader could not grade this, through no fault of yours.", (problem,))
        return self._ungraded(hand_in.student.files, not hand_in.is_lone_file, "grader fault", why)

    def _unreadable(self, files: str, is_hand_in: bool, problem: str) -> Record:
        why = Finding("review", "The files could not be read.", (problem,))
        return self._ungraded(files, is_hand_in, "unreadable", why)

    def _ungraded(self, files: str, is_hand_in: bool, status: Status, why: Finding) -> Record:
        result = ungraded("", without_marking(self.assignment), self.options, is_hand_in, why)
        return Record(files, basis_of(self.assignment, self.options), status, result, {}, why.details)


def _has_source(submission: Submission) -> bool:
    return any(map(language_of, submission.files))


def _packed_file(submission: Submission) -> str | None:
    return next(filter(ARCHIVE.search, submission.files), None)


def _texts(submission: Submission, names: list[str]) -> dict[str, str]:
    texts, room = {}, _MOST_SOURCE_SHOWN
    for name in names:
        text = decode((submission.read(name) or b"")[:MAX_SOURCE_BYTES])
        texts[name] = text if len(text) <= room else f"{text[:room]}\n[... the rest is left out ...]"
        room = max(room - len(text), 0)
    return texts
