"""intro: the opening tells a stranger to guess a number, and names both ends of the range."""

from itertools import pairwise

from grader.guessing.evidence import Casebook, Fault
from grader.guessing.study import Study
from grader.guessing.wording import Number, Shape, lines_of
from grader.results import Finding


def check(book: Casebook) -> Finding:
    study = book.study
    reader, rules, text = study.habits.reader, study.rules, study.opening.text
    low, high = rules.low, rules.high
    rule = f"A stranger must be able to play: say what to do, and name the range ({low} to {high})."

    def fault(message: str, is_certain: bool) -> Finding:
        game = study.opening.games[0]
        return book.finding([Fault(game, None, message, is_certain=is_certain, details=(rule,))])

    if not text.strip():
        return fault("Your game prints nothing before the first guess.", is_certain=True)
    numbers = _without_counters(study)
    values = [abs(number.value) for number in numbers]
    ends = {abs(low), abs(high)}
    in_digits = [abs(number.value) for number in numbers if not number.is_spelt]
    if ends <= set(values) and reader.gives_range(text, low, high):
        if reader.says(text, "find"):
            return Finding("pass", "The opening says what to do, and names both ends of the range.")
        message = "The opening names the range, but we could not tell that it says there is a number to find."
        return fault(message, is_certain=False)
    if ends <= set(in_digits) or (abs(low), high) in pairwise(values):
        return fault(f"The opening holds {low} and {high}, but perhaps not as the range.", is_certain=False)
    missing = " or ".join(str(end) for end in (low, high) if abs(end) not in in_digits)
    message = f"Before the first guess, your game does not name the range: {missing} is not given."
    return fault(message, is_certain=not _may_be_named(study, values))


def _without_counters(study: Study) -> list[Number]:
    """The opening's numbers, less those of the first prompt that go up by one whatever is guessed."""

    def placed(text: str) -> list[tuple[Shape, int, Number]]:
        clauses = study.habits.reader.clauses(text)
        return [(clause.shape, place, n) for clause in clauses for place, n in enumerate(clause.numbers)]

    replies = [placed(game.turns[0].reply) for game in study.opening.games if game.turns]
    one_less = [{(shape, place, number.value - 1) for shape, place, number in reply} for reply in replies]
    counters = set.intersection(*one_less) if one_less else set()
    opening = placed(study.opening.text)
    return [number for shape, place, number in opening if (shape, place, number.value) not in counters]


def _may_be_named(study: Study, values: list[int]) -> bool:
    """Whether the range may be there in a form that we cannot be sure of."""
    reader, rules = study.habits.reader, study.rules
    questions = study.venue.questions(reader)
    asked = [exchange.output for exchange in study.opening.games[0].exchanges[: len(study.player.answers)]]
    return (
        not reader.is_language_known
        or (rules.low - 1 in values and rules.high + 1 in values)  # "more than 0 and less than 101"
        or str(rules.high) in study.player.answers  # the player chose it
        or any(questions.offers_help(text) and len(lines_of(text)) > 2 for text in asked)
    )
