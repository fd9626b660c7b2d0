"""A/B questions: which line is right, and what a run will do."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from grader.teaching.worksheet.game import CORRECT, SHORT, START, TOO_HIGH, TOO_LOW, Code, Setting, changed
from grader.teaching.worksheet.mistakes import Mistake
from grader.teaching.worksheet.model import Choice
from grader.teaching.worksheet.proving import outcome_of, prove, symptom_of


@dataclass(frozen=True)
class Question:
    """Proved, but not yet dressed in its version's names, and with its options in no order."""

    prompt: str
    right: str
    wrong: str
    reason: str
    code: Code = ()


def choices(setting: Setting, random: Random, count: int, mistakes: list[Mistake]) -> list[Choice]:
    """One about each of the mistakes, and the rest about runs."""
    questions = [about_mistake(mistake, setting) for mistake in mistakes]
    questions += [ask(setting, random) for ask in random.sample(PREDICTIONS, count - len(mistakes))]
    random.shuffle(questions)
    places = random.sample([0, 1] * (count // 2 + 1), count)  # neither letter is nearly always right
    return [_choice(question, place, setting) for question, place in zip(questions, places, strict=True)]


def _choice(question: Question, place: int, setting: Setting) -> Choice:
    right, wrong = setting.sentence(question.right), setting.sentence(question.wrong)
    options = (wrong, right) if place else (right, wrong)
    prompt, reason = setting.sentence(question.prompt), setting.sentence(question.reason)
    return Choice(prompt, setting.code(question.code), options, place, reason)


def about_mistake(mistake: Mistake, setting: Setting) -> Question:
    prove(not symptom_of(setting.code(mistake.game), setting), f"'{mistake.right}' is right.")
    prove(symptom_of(setting.code(mistake.code), setting) == mistake.symptom, f"'{mistake.wrong}' is wrong.")
    right, wrong = mistake.options or (f"`{mistake.right}`", f"`{mistake.wrong}`")
    return Question(mistake.question, right, wrong, mistake.reason)


def _predicted(
    seen: object, prompt: str, right: object, wrong: object, reason: str, code: Code = ()
) -> Question:
    prove(str(seen) == str(right) != str(wrong), f"{prompt} {right}.")
    return Question(prompt, str(right), str(wrong), reason, code)


def _clue(setting: Setting, random: Random) -> Question:
    guess = setting.miss(random)
    is_low = guess < setting.secret
    return _predicted(
        outcome_of(setting.code(SHORT), [guess]).said[0],
        f"`secret` is {setting.secret}. The player types {guess}. Which clue do they get?",
        *((TOO_LOW, TOO_HIGH) if is_low else (TOO_HIGH, TOO_LOW)),
        reason=f"{guess} is {'smaller' if is_low else 'bigger'} than {setting.secret}.",
    )


def _guess_for_clue(setting: Setting, random: Random) -> Question:
    guesses = [random.randint(1, setting.secret - 1), random.randint(setting.secret + 1, setting.highest)]
    clue, size, place = random.choice(((TOO_LOW, "smaller", 0), (TOO_HIGH, "bigger", 1)))
    seen = [guess for guess in guesses if outcome_of(setting.code(SHORT), [guess]).said == [clue]]
    return _predicted(
        " and ".join(map(str, seen)),
        f'`secret` is {setting.secret}. Which guess makes the game say "{clue}"?',
        guesses[place],
        guesses[1 - place],
        f"{guesses[place]} is {size} than {setting.secret}.",
    )


def _won_game(setting: Setting, random: Random, game: Code) -> tuple[int, str, str]:
    """How many guesses were made, those guesses in words, and the number that the game reported."""
    misses = list(dict.fromkeys(setting.miss(random) for _ in range(random.randint(2, 4))))
    win = outcome_of(setting.code(game), [*misses, setting.secret]).said[-1]
    in_words = f"{', '.join(map(str, misses))} and then {setting.secret}, which is right"
    return len(misses) + 1, in_words, win.removeprefix(f"{CORRECT} ")


def _total(setting: Setting, random: Random) -> Question:
    made, guesses, seen = _won_game(setting, random, SHORT)
    prompt = f"The player types {guesses}. What is in `count` at the end?"
    return _predicted(seen, prompt, made, made - 1, "Every guess is counted, including the winning one.")


def _total_from_one(setting: Setting, random: Random) -> Question:
    made, guesses, seen = _won_game(setting, random, changed(SHORT, START, "SET count ← 1"))
    prompt = f"By mistake, a game starts `count` at 1. The player types {guesses}. What total is shown?"
    return _predicted(seen, prompt, made + 1, made, f"It starts at 1 and goes up {made} times.")


def _repeated_adding(setting: Setting, random: Random) -> Question:
    start, times = random.randint(2, 9), random.randint(3, 6)
    code = (f"SET count ← {start}", f"REPEAT {times} TIMES", "    ADD 1 TO count", "OUTPUT count")
    return _predicted(
        outcome_of(setting.code(code)).said[0],
        "Which number does this show?",
        start + times,
        random.choice((start + 1, times)),
        f"It starts at {start}, and the loop adds 1 on each of its {times} turns.",
        code,
    )


def _truth(setting: Setting, random: Random) -> Question:
    guess = random.choice((setting.secret, setting.miss(random)))
    sign, meaning, is_true = random.choice(
        (
            ("≠", "is not equal to", guess != setting.secret),
            ("≤", "is less than or equal to", guess <= setting.secret),
            ("≥", "is greater than or equal to", guess >= setting.secret),
        )
    )
    code = (*SHORT[:1], "INPUT guess", f'IF guess {sign} secret THEN OUTPUT "True" ELSE OUTPUT "False"')
    return _predicted(
        outcome_of(setting.code(code), [guess]).said[0],
        f"`guess` is {guess} and `secret` is {setting.secret}. Is `guess {sign} secret` true or false?",
        is_true,
        not is_true,
        f'{sign} means "{meaning}".',
    )


PREDICTIONS: tuple[Callable[[Setting, Random], Question], ...] = (
    _clue,
    _guess_for_clue,
    _total,
    _total_from_one,
    _repeated_adding,
    _truth,
)
