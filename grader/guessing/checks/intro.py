"""intro: the opening tells a stranger to guess a number, and names both ends of the range."""

from itertools import pairwise

from grader.guessing.evidence import Casebook, Fault
from grader.guessing.study import Study
from grader.guessing.wording import Number, lines_of
from grader.results import Finding


def check(book: Casebook) -> Finding:
    study = book.study
    reader, rules, text = study.habits.reader, study.rules, study.opening.text
    wanted = (
        f"A stranger must be able to play: say what to do, and name the range ({rules.low} to {rules.high})."
    )

    def fault(message: str, is_certain: bool) -> Finding:
        return book.finding([Fault(study.opening.games[0], None, message, is_certain, details=(wanted,))])

    if not text.strip():
        return fault("Your game prints nothing before the first guess.", True)
    numbers = _without_counters(study)
    values = [abs(number.value) for number in numbers]
    ends = {abs(rules.low), abs(rules.high)}
    in_digits = [abs(number.value) for number in numbers if not number.is_spelt]
    if ends <= set(values) and reader.gives_range(text, rules.low, rules.high):
        if reader.says(text, "find"):
            return Finding("pass", "The opening says what to do, and names both ends of the range.")
        return fault(
            "The opening names the range, but we could not tell that it says there is a number to find.",
            False,
        )
    if ends <= set(in_digits) or (abs(rules.low), rules.high) in pairwise(values):
        return fault(
            f"The opening holds both {rules.low} and {rules.high}, but perhaps not as the range.", False
        )
    missing = " or ".join(str(end) for end in (rules.low, rules.high) if abs(end) not in in_digits)
    return fault(
        f"Before the first guess, your game does not name the range: {missing} is not given.",
        not _may_be_named(study, values),
    )


def _without_counters(study: Study) -> list[Number]:
    """The opening's numbers, less those of the first prompt that go up by one whatever is guessed."""
    reader = study.habits.reader
    clauses = reader.clauses(study.opening.text)
    replies = [reader.clauses(game.turns[0].reply) for game in study.opening.games if game.turns]

    def is_counter(index: int, place: int) -> bool:
        following = clauses[index].numbers[place].value + 1
        return bool(replies) and all(
            any(
                c.shape == clauses[index].shape
                and following in [n.value for n in c.numbers[place : place + 1]]
                for c in reply
            )
            for reply in replies
        )

    return [
        n
        for index, c in enumerate(clauses)
        for place, n in enumerate(c.numbers)
        if not is_counter(index, place)
    ]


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
