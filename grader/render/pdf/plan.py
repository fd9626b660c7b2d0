"""test-plan.pdf: what will be played and what must happen. It needs no program."""

from grader.assignment import Assignment
from grader.dialogue.describing import planned_dialogue
from grader.guessing.plan import planned_games
from grader.in_words import counted
from grader.render.pdf.document import Document
from grader.render.pdf.styles import CELL_HEAD, SUBSECTION, TYPED, Run
from grader.results import PlannedPlay

_ABOUT_GAMES = (
    "In each play the program is made to draw the target as its secret number, and the inputs are typed "
    "in order. The wording of a reply is free: only its meaning is tested."
)
_ABOUT_STEPS = (
    "In each play the inputs are typed in order. The program may print more than is asked for, and capitals "
    "and spacing do not matter. A number in a prompt, or an echo of the input, does not count as an answer."
)


def planned_plays(assignment: Assignment) -> list[PlannedPlay]:
    shown = (dialogue for dialogue in assignment.dialogues if not dialogue.is_hidden)
    return [*planned_games(assignment), *map(planned_dialogue, shown)]


def plan_pdf(assignment: Assignment) -> bytes:
    plays = planned_plays(assignment)
    names = {play.name: f"{number}. {play.name}" for number, play in enumerate(plays, 1)}
    document = Document("Test plan", assignment.title, assignment.paper)
    document.facts([("Assignment", Run(assignment.title, CELL_HEAD)), ("Plays", str(len(plays)))])
    if assignment.is_game:
        document.section("The rules")
        for text in (*_rules(assignment), *assignment.notes):
            document.paragraph(text)
    if assignment.demands:
        document.section("What the plays cover")
        hidden = {dialogue.name for dialogue in assignment.dialogues if dialogue.is_hidden}
        rows = [(demand, _covering(its, names, hidden)) for demand, its in assignment.demands.items()]
        document.table({"The lab asks for": 2, "Covered by": 3}, rows)
    document.section("The plays")
    document.paragraph(_ABOUT_GAMES if assignment.is_game else _ABOUT_STEPS, leads_in=True)
    for play in plays:
        _add_play(document, names[play.name], play)
    return document.to_pdf()


def _rules(assignment: Assignment) -> tuple[str, str]:
    rules = assignment.rules
    allowance = "as many turns as it takes" if rules.turns is None else counted(rules.turns, "turn")
    how = "at random or once and for all" if rules.allows_constant else "at random"
    sentences = {
        "It asks Y or N first and after each miss, until it gets one. N ends it.": rules.asks_to_go_on,
        "After a wrong guess the program says whether it was too low or too high.": rules.has_hints,
        "A wrong guess gets no hint.": not rules.has_hints,
        "The right guess wins.": True,
        "A win says how many guesses it took.": "count" in assignment.rubric,
        "If the turns run out, the game is lost and the number is named.": rules.turns is not None,
        "A guess outside the range is asked again.": rules.refuses_outside,
        "The game goes on after a guess outside the range.": "invalid" in assignment.rubric
        and not rules.refuses_outside,
    }
    return (
        f"The program picks a secret number from {rules.low} to {rules.high} {how}, "
        f"and the player has {allowance} to guess it.",
        " ".join(sentence for sentence, holds in sentences.items() if holds),
    )


def _covering(covering: tuple[str, ...], names: dict[str, str], hidden: set[str]) -> str:
    found = [numbered for name, numbered in names.items() if name in covering]
    if len(found) == len(names) > 1:
        return f"All {len(names)} plays"
    return "\n".join(found) or (
        "A hidden scenario" if hidden & set(covering) else "No play, under these rules"
    )


def _add_play(document: Document, heading: str, play: PlannedPlay) -> None:
    document.subsection(Run(heading, SUBSECTION))
    facts = {
        "Purpose": play.purpose,
        "Target": "" if play.target is None else str(play.target),
        "Set-up": play.setup,
    }
    document.facts([(label, fact) for label, fact in facts.items() if fact], leads_in=True)
    rows = [(str(number), Run(step.typed, TYPED), step.expected) for number, step in enumerate(play.steps, 1)]
    document.table({"Step": 1, "Input": 1.5 if play.target is not None else 3, "Expected behaviour": 9}, rows)
