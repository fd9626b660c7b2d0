"""Hard cases: what goes on around the game, and what is left to a person."""

import pytest
from games import DRAW, finding, grade_game, not_passed, write_files, write_game

import grader
from grader.terminal.probing import best_sandbox

TURN_END = "            found = True\n"
END = "    main()\n"
INTRO = 'print(f"I am thinking of a number from {LOWEST} to {HIGHEST}.")'
HOW = 'print(f"You have {MAX_TURNS} turns to guess it.")'
LOSS = 'f"You have used all your turns. The number was {target}."'
COUNT = """f"Correct! You found it in {turns} {'guess' if turns == 1 else 'guesses'}.\""""
REFUSAL = 'print(f"Please stay between {LOWEST} and {HIGHEST}.")'
PROMPT = 'f"Guess {turn}: "'
SWEDISH = {
    INTRO: 'print("Jag tänker på ett tal mellan 1 och 100.")',
    HOW: "",
    PROMPT: '"Gissa: "',
    '"Too low."': '"För lågt."',
    '"Too high."': '"För högt."',
    REFUSAL: 'print("Ogiltigt.")',
    COUNT: 'f"Rätt! Det tog {turns} försök."',
    LOSS: 'f"Slut. Talet var {target}."',
}


def before(code):
    """Code that runs before the game, and may set its rules."""
    return {END: "".join(f"    {line}\n" for line in code.split("\n")) + END}


def after_a_miss(code):
    return {TURN_END: f"{TURN_END}        if not found:\n            {code}\n"}


CORRECT = {
    "a name": before('print("Hello", input("Who are you? "))'),
    "an age": before('if int(input("How old are you? ")) > 50: print("Never too old!")'),
    "a question that speaks of guessing": before('input("Ready to start guessing? ")'),
    "an age, asked in words for finding": before('int(input("Enter your age to discover your rank: "))'),
    "a welcome and a question on one line": before(
        'if int(input("Welcome to the guessing game! Age? ")) > 50: print("Never too old!")'
    ),
    "an age, and then a yes": before(
        'print(input("Age? "), "is too high!")\ninput("Play? yes or no ") == "yes" or exit()'
    ),
    "numbered rules, and a target beyond our first guesses": {
        HOW: 'print("1. I choose.\\n2. You guess, and press enter.")',
        DRAW["py"]: "random.randint(1, 100) * 7 % 101",
    },
    "a prompt on a line of its own": {PROMPT: '"Have a guess\\n"'},
    "Enter": before('input("Press Enter to start")'),
    "a typed yes": before('if input("Shall we play? ") != "yes": exit()'),
    "instructions on offer": before('if input("Show the rules? [y/N] ") == "y": print("Find my number.")'),
    "a menu of limits": before(
        'MAX_TURNS = [5, 15, 10][int(input("1) 5 tries\\n2) 15 tries\\n3) 10 tries\\n> ")) - 1]'
    ),
    "a menu that names no rules": before(
        'HIGHEST = {"easy": 10, "medium": 500, "hard": 100}[input("Choose easy, medium or hard: ")]'
    ),
    "the bounds and the turns": before(
        'LOWEST = int(input("Lowest number: "))\nHIGHEST = int(input("Highest number: "))\n'
        'MAX_TURNS = int(input("How many tries? "))'
    ),
    "a bound in unknown words": before('HIGHEST = int(input("Ceiling: "))'),
    "play again": {END: END + '    while input("Play again? (y/n) ") == "y": main()\n'},
    "play again, with no answers listed": {END: END + '    while int(input("Once more? ")): main()\n'},
    "a new game unasked": {END: "    while True: main()\n"},
    "a menu before and after": {END: '    while input("[p] Play\\n[q] Quit\\nChoice: ") == "p": main()\n'},
    "a pause at the end": {END: END + "    input()\n"},
    "a pause in unknown words, and no word for winning": {
        COUNT: 'f"Open! Knocks: {turns}"',
        END: END + '    input("Tryck retur")\n',
    },
    "a direction word in the win, then a name": {
        COUNT: 'f"Big catch! Casts: {turns}"',
        END: END + '    input("For the plaque: ")\n',
    },
    "hints only in a table that is printed again": {
        "    found = False\n": "    found, rows = False, []\n",
        'print("Too low.")': 'rows.append(f"| {turns} | {guess} | too low |"); print(*rows, sep="\\n")',
        'print("Too high.")': 'rows.append(f"| {turns} | {guess} | too high |"); print(*rows, sep="\\n")',
        LOSS: 'f"| result | lost |\\n| number | {target} |"',
    },
    "a pause that speaks of the next guess": after_a_miss('input("Press Enter for your next guess...")'),
    "a pause in unknown words": after_a_miss('input("Tryck retur")'),
    "a second prompt that speaks of Enter": {
        PROMPT: '"Guess: " if turn == 1 else "Type another value and press Enter: "'
    },
    "give up and play later?": after_a_miss('if input("Give up and play later? (y/n) ") == "y": exit()'),
    "turns left in the prompt": {PROMPT: 'f"Guess ({11 - turn} left) "'},
    "labelled numbers": {LOSS: 'f"The number was: {target}"', PROMPT: 'f"Turns left: {11 - turn}\\nGuess: "'},
    "a cheer and a tally after every game": {END: END + '    print("🎉 Thanks! You won: 0, you lost: 0")\n'},
    "a status line on the last turn": {
        "        if guess < target:": "        if turns == 10: print('No guesses left.')\n        if guess < target:"
    },
    "a sentinel announced over two lines": {
        HOW: 'print("Guess it. To quit,\\ntype 0.")',
        REFUSAL: f"guess or exit(); {REFUSAL}",
    },
    "each guess confirmed": {
        "            return guess\n": '            if input("Lock it in? [y/n] ") == "y": return guess\n            continue\n'
    },
    "a last prompt in unknown words": {PROMPT: '"Sista: " if turn == 10 else "Guess: "'},
    "guess again, with no answers listed": after_a_miss('if input("Guess again? ") != "y": exit()'),
    "a sentinel in unknown words": {
        HOW: 'print("Guess it. Enter 0 to flee.")',
        REFUSAL: f"guess or exit(); {REFUSAL}",
    },
    "guess again?": after_a_miss('if input("Guess again? (Y/N) ") != "y": exit()'),
    "give up?": after_a_miss('if input("Do you want to give up? (yes/no) ") == "yes": exit()'),
    "go on by number": after_a_miss('if input("Enter 1 to continue or 0 to stop: ") != "1": exit()'),
    "Enter after each miss": after_a_miss('input("Press Enter to continue")'),
    "an offer on one turn": after_a_miss('if turns == 5 and input("Want a clue? y/n ") == "y": turns += 1'),
    "an announced sentinel": {
        HOW: 'print("Guess it, or type 0 to quit.")',
        REFUSAL: f"guess or exit(); {REFUSAL}",
    },
    "the range in words": {INTRO: 'print("I am thinking of a number from one to one hundred.")'},
    "no word for winning": {COUNT: 'f"The door swings open. Knocks: {turns}"'},
    "no word for losing": {LOSS: 'f"It was {target}."'},
    "a loss that names the correct answer": {LOSS: 'f"Correct answer: {target}"'},
    "a loss with a kind word": {LOSS: 'f"Good job, but you lose. It was {target}."'},
    "a kind word after the game is over": {LOSS: 'f"Game over. It was {target}. Good job anyway!"'},
    "a pet name in one hint and in the win": {"Too low.": "Too low, dear.", "Correct!": "Correct, dear!"},
    "a pet name, and another game": {
        "Too low.": "Too low, dear.",
        "Correct!": "Correct, dear!",
        END: END + '    while input("Play again? (y/n) ") == "y": main()\n',
    },
    "a request as the hint": {
        PROMPT: '"Guess: " if turn == 1 else ""',
        '"Too low."': '"Try a higher number"',
        '"Too high."': '"Try a lower number"',
        REFUSAL: 'print("Try again")',
    },
    "ruled-out guesses refused": {
        "    found = False\n": "    found = False\n    seen = [0, 101]\n",
        "        if guess < target:": "        if any(guess <= s < target or target < s <= guess for s in seen):\n"
        '            print("You know better."); turns -= 1\n        elif seen.append(guess) or guess < target:',
    },
}
DOUBTFUL = {
    "intro: only the range": {INTRO: 'print("From 1 to 100.")', HOW: "", PROMPT: '"> "'},
    "intro: both numbers, but apart": {INTRO: 'print("Guessing game, lab 1.\\nYou start with 100 points.")'},
    "hints: bare and backwards": {'"Too low."': '"Lower!"', '"Too high."': '"Higher!"'},
    "hints: self-contradictory": {
        '"Too low."': '"Too low, go lower."',
        '"Too high."': '"Too high, go higher."',
    },
    "hints: both read the same way": {'"Too low."': '"Higher, moo."', '"Too high."': '"Higher, baa."'},
    "hints: the secret is the player's own": {
        HOW: 'print("It is your PIN, and you have forgotten your PIN.")',
        '"Too low."': '"Yours is higher."',
        '"Too high."': '"Yours is lower."',
    },
    "hints: unknown words": {'"Too low."': '"Moo."', '"Too high."': '"Baa."'},
    "intro: something else to determine": {
        INTRO: 'print("Type 1 to 100, and I will determine if it is even.")',
        HOW: "",
        PROMPT: '"> "',
    },
    "win: the loser wins the number": {LOSS: 'f"You win! {target}"'},
    "win: the loser is congratulated": {LOSS: 'f"Congratulations, you guessed it! It was {target}."'},
    "count: words we do not know": {
        COUNT: '"Correct after " + "I" * turns + "V"[: turns // 5] + "xyzabcdefgh"[turns]'
    },
}


@pytest.mark.parametrize("name", CORRECT)
def test_a_correct_game_passes(tmp_path, name):
    assert not_passed(grade_game(tmp_path, "py", CORRECT[name])) == {}


@pytest.mark.parametrize("name", ["a menu of limits", "play again", "a new game unasked", "guess again?"])
def test_an_eleventh_turn_is_still_seen(tmp_path, name):
    eleven = CORRECT[name] | {"turns < MAX_TURNS": "turns <= MAX_TURNS"}
    assert not_passed(grade_game(tmp_path, "py", eleven)) == {"turn-limit": "fail"}


@pytest.mark.parametrize(
    "ask", ['input("Zork? ")', 'while input("Zork? ") != "plugh": pass', '{"a": 1}[input("Zork? ")]']
)
def test_a_last_question_in_unknown_words_is_no_eleventh_turn(tmp_path, ask):
    changes = {LOSS: '"The door stays shut."', END: f"{END}    {ask}\n"}
    assert not_passed(grade_game(tmp_path, "py", changes)) == {"reveal": "fail"}


@pytest.mark.parametrize(
    ("check", "changes"),
    [
        (
            "random",
            {
                REFUSAL: "return None",
                "        if guess < target:": f"        if guess is None: target = {DRAW['py']}\n        elif guess < target:",
            },
        ),
        ("prompts", {PROMPT: '"Guess: " if turn == 1 else ""', '"Too low."': '"Too low :)\\n====="'}),
    ],
)
def test_a_well_hidden_mistake_is_found(tmp_path, check, changes):
    assert not_passed(grade_game(tmp_path, "py", changes)) == {check: "fail"}


def test_a_first_guess_that_is_thrown_away_is_no_question(tmp_path):
    result = grade_game(tmp_path, "py", {HOW: f'{HOW}; int(input("Guess my number: "))'})
    assert result.failed


def test_a_prompt_is_not_blamed_as_a_hint(tmp_path):
    changes = {PROMPT: '"Guess a number less than 101: "', "Too low.": "Wrong.", "Too high.": "Wrong."}
    assert "does not tell the player" in finding(grade_game(tmp_path, "py", changes), "hints").message


def test_an_unknown_question_on_every_turn_fails_nothing(tmp_path):
    result = grade_game(tmp_path, "py", after_a_miss('if input("Zork? ") != "plugh": exit()'))
    assert set(not_passed(result).values()) == {"review"}


def test_the_next_games_testing_line_reveals_nothing(tmp_path):
    changes = CORRECT["a new game unasked"] | {
        LOSS: '"You lose."',
        "    turns = 0": "    print(target)\n    turns = 0",
    }
    assert not_passed(grade_game(tmp_path, "py", changes)) == {"reveal": "fail"}


@pytest.mark.parametrize("name", DOUBTFUL)
def test_what_is_not_understood_goes_to_review(tmp_path, name):
    result = grade_game(tmp_path, "py", DOUBTFUL[name])
    assert not_passed(result) == {name.partition(":")[0]: "review"}
    assert result.score + result.pending == 16
    assert not result.failed


@pytest.mark.parametrize(
    ("mistake", "failed"),
    [
        ({}, {}),
        ({"tog {turns}": "tog {turns - 1}"}, {"count": "fail"}),
        ({" Talet var {target}.": ""}, {"reveal": "fail"}),
        ({"turns < MAX_TURNS": "turns <= MAX_TURNS"}, {"turn-limit": "fail"}),
        ({"if found:": "if turns < 10:"}, {"win": "fail"}),
        ({DRAW["py"]: "random.randint(0, 100)"}, {"range": "fail"}),
        ({"guess < target": "guess < target or guess == target + 1"}, {"hints": "fail"}),
        ({"found = True": 'found = True; print("För högt.")'}, {"hints": "fail"}),
    ],
)
def test_behaviour_decides_in_an_unknown_language(tmp_path, mistake, failed):
    again = {END: END + '    while input("Spela igen? (j/n) ") == "j": main()\n'}
    result = grade_game(tmp_path, "py", SWEDISH | again | mistake)
    assert not_passed(result) == {"intro": "review", "hints": "review", **failed}


def test_an_assignment_can_add_phrases(tmp_path):
    phrases = "extends: guess-100\nphrases: {too-low: för lågt, too-high: för högt, find: [tänker på]}"
    assignment = write_files(tmp_path, {"lab.yaml": phrases}) / "lab.yaml"
    assert not_passed(grader.check(write_game(tmp_path, "py", SWEDISH), assignment)) == {}


def test_an_assignment_can_give_the_answers(tmp_path):
    game = write_game(tmp_path, "py", before('while input("Password: ") != "open sesame": print("No.")'))
    unanswered = not_passed(grader.check(game))
    assert "fail" not in unanswered.values()
    assert unanswered["win"] == "review"
    assignment = (
        write_files(tmp_path, {"lab.yaml": "extends: guess-100\nanswers: [open sesame]"}) / "lab.yaml"
    )
    assert not_passed(grader.check(game, assignment)) == {}


def test_a_write_that_only_confinement_refuses_is_no_proven_crash(tmp_path):
    if not best_sandbox().is_sandbox:
        pytest.skip("nothing is refused without a sandbox")
    saving = "import random\nopen(__file__ + '.log', 'w').write('played')"
    assert "fail" not in not_passed(grade_game(tmp_path, "py", {"import random": saving})).values()


def test_a_faint_hint_outweighs_a_history_with_both_directions(tmp_path):
    history = (
        "print('Too low:', [g for g in tried if g < target], 'Too high:', [g for g in tried if g > target])"
    )
    changes = {
        "    turns = 0": "    turns, tried = 0, []",
        "Too low.": "You guessed under",
        "Too high.": "You guessed over",
        "found = True\n": f"found = True\n        tried.append(guess)\n        if not found: {history}\n",
    }
    assert not_passed(grade_game(tmp_path, "py", changes)) == {}
