"""yes-no and quit: the game asks whether to go on, first and after each miss, and heeds only Y and N."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.guessing import causes
from grader.guessing.evidence import Casebook, Fault
from grader.guessing.game import Game
from grader.guessing.study import Study
from grader.results import Finding, blocked

# No word for yes or no in any language that we know begins like these.
_OTHER_ANSWERS = ("X", "7", "")
_RULE = "The lab asks for Y or N before the first guess and after each miss. Any other answer is asked again."
_FIRST, _AFTER_A_MISS = "At the first question", "After a miss"


class _Place(NamedTuple):
    """Where the game asks whether to go on."""

    name: str
    game: Game
    at: int  # the exchange that ends with the question

    @property
    def before(self) -> list[str]:
        return self.game.typed[: self.at]

    @property
    def yes(self) -> str:
        return self.game.typed[self.at]

    @property
    def onward(self) -> list[str]:
        """The yes, and any other answers that lie between it and a guess."""
        return self.game.typed[self.at : max(self.at + 1, self.game.answers)]

    @property
    def question(self) -> str:
        return self.game.exchanges[self.at].output


def check_yes_no(book: Casebook) -> Finding:
    study = book.study
    places = _places(study)
    faults = list(_unasked(study, places))
    for place in places:
        faults += _taken_wrongly(study, place)
    if faults:
        return book.finding(faults)
    return Finding("pass", "Y or N is asked for, and nothing else is taken.")


def check_quit(book: Casebook) -> Finding:
    study = book.study
    if not (places := _places(study)):
        return blocked("yes-no")
    faults = []
    for place in places:
        no = _no_at(study, place)
        game = study.player.type_out(place.game.chance, [*place.before, no], place.game.target)
        if _only_pauses(study, game):
            continue
        if game.ending.kind == "waiting":
            message = f"{place.name}, {no} does not end your game."
            faults.append(Fault(game, None, message, is_certain=_is_offered(place, no)))
        elif not game.is_sound:
            study.games.append(game)  # that is for no-crash
    if faults:
        return book.finding(faults)
    return Finding("pass", "N ends the game, at the start and after a miss.")


def _places(study: Study) -> list[_Place]:
    """The first question, and those after the first miss and after a later one."""
    survey = study.survey
    stretches = [(_FIRST, range(survey.answers))]
    for turn in survey.turns[:3:2]:
        if not (turn.was_cut_off and survey.ending.kind == "waiting"):
            stretches.append((_AFTER_A_MISS, turn.exchanges[:-1]))
    places = []
    for name, exchanges in stretches:
        if asked := [at for at in exchanges if _is_asked(study, survey, at)]:
            places.append(_Place(name, survey, asked[-1]))
    return places


def _is_asked(study: Study, game: Game, at: int) -> bool:
    """Whether what was typed next is a yes, and not a name or a bare Enter."""
    typed = game.typed[at].lower()
    question = study.question_in(game.exchanges[at].output)
    return typed in study.habits.reader.words("yes") or bool(typed and question and question.is_listed)


def _unasked(study: Study, places: Sequence[_Place]) -> Iterator[Fault]:
    survey = study.survey
    if not any(place.name == _FIRST for place in places):
        message = "Your game does not ask Y or N before the first guess."
        yield Fault(survey, None, message, is_certain=not survey.answers, details=(_RULE,))
    for turn in survey.turns:
        if turn.was_cut_off and survey.ending.kind == "waiting":
            message = "After a miss, your game never takes Y: it asks again whatever the answer."
            yield Fault(survey, turn, message, cause=causes.never_valid(study))
        elif turn.was_cut_off and turn.number == 1:
            yield Fault(survey, turn, "After a miss, a yes ends your game.", details=(_RULE,))
        elif len(turn.exchanges) == 1 and (not turn.is_over or turn.number == 1) and survey.is_sound:
            if turn.guess in survey.guesses[: turn.number - 1]:
                continue  # a repeated guess may be refused
            yield Fault(
                survey, turn, f"After the miss {turn.guess}, your game does not ask Y or N.", details=(_RULE,)
            )


def _taken_wrongly(study: Study, place: _Place) -> Iterator[Fault]:
    """After other answers, a yes and then the right guess must go just as they do without them."""
    chance, target, shapes = place.game.chance, place.game.target, study.habits.shapes
    usual = study.player.type_out(chance, [*place.before, *place.onward, str(target)], target)
    to_yes, question = (shapes(place.game.exchanges[at].output) for at in (place.at + 1, place.at))
    for count, other in enumerate(_OTHER_ANSWERS, 1):
        typed = [*place.before, *_OTHER_ANSWERS[:count]]
        asked = study.player.type_out(chance, typed, target)
        again = f" After {' and '.join(_OTHER_ANSWERS[: count - 1])} it did ask again." if count > 1 else ""
        answer = f"{place.name}, the answer {other}" if other else f"{place.name}, an empty answer"
        if asked.ending.kind != "waiting":
            what = "ends your game"
            if not asked.is_sound:
                what = f"is not asked again: your program {asked.ending.in_words()}"
            yield Fault(asked, None, f"{answer} {what}.{again}", details=(_RULE,))
            return
        going_on = study.player.type_out(chance, [*typed, *place.onward, str(target)], target)
        is_as_usual = (
            going_on.ending == usual.ending and len(going_on.exchanges) == len(usual.exchanges) + count
        )
        reply = shapes(asked.exchanges[-1].output)
        if (reply == to_yes and not reply <= question) or not is_as_usual:
            message = f"{answer} is taken for a yes.{again}"
            yield Fault(asked, None, message, is_certain=reply >= to_yes, details=(_RULE,))
            return


def _no_at(study: Study, place: _Place) -> str:
    question = study.question_in(place.question)
    if question and question.leave and question.is_listed and question.leave != place.yes:
        return question.leave
    no = "no" if len(place.yes) > 1 else "n"
    return no.upper() if place.yes.isupper() else no


def _is_offered(place: _Place, no: str) -> bool:
    return no.upper() == "N" or no.lower() in place.question.lower()


def _only_pauses(study: Study, game: Game) -> bool:
    """As in "Goodbye! Press Enter to close."."""
    reader = study.habits.reader
    last_words = reader.clauses(game.exchanges[-1].output)[-2:]
    if game.ending.kind != "waiting" or not reader.says(last_words, "enter-key"):
        return False
    return study.player.type_out(game.chance, [*game.typed, ""], game.target).ending.kind == "exit"
