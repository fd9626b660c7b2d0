"""Games put together from parts, with at most one mistake, get exactly the verdicts that they should."""

from random import Random
from string import Template

import pytest
from games import failures
from test_hint_reading import FIRM

import grader

GAME = Template("""\
import random, secrets, time
def game():
    $seed
    target = $draw
    print("$intro")
    turns, tried = 0, []
    while turns < $limit:
        guess = int(input(f"$prompt"))
        if not $lowest <= guess <= 100:
            $invalid
        turns += 1
        tried.append(guess)
        if guess == target and $may_win:
            count = turns - $short
            print(f"$win")
            return
        if guess == target:
            break
        $taunt
        print(f"$to_low" if guess < target else f"$to_high")
        $remark
    shown = $shown
    print(f"$loss")
$before
$ending
""")
PARTS = {
    "draw": ["random.randint(1, 100)", "secrets.randbelow(100) + 1", "int(random.random() * 100) + 1", "100 - random.randrange(100)"],
    "intro": ["Guess my number, 1-100!", "Crack the safe. The code is from 1 to 100.", "\\033[1mFind it:\\033[0m 1..100"],
    "prompt": ["> ", "Guess {turns + 1}: ", "You have {10 - turns} left. Your guess?\\n", "({turns}/10) Enter a number "],
    "invalid": ["pass", "print('Out of range.'); continue", "print('Too far! That is no use.'); continue"],
    "win": ["Correct! {count} guesses.", "{target} it is. tries={count}", "I lose. Score {100 - 7 * turns}, in {count}."],
    "loss": ["You lose. It was {shown}.", "The correct number is {shown}", "I win! {shown} was mine."],
    "taunt": ["", "print(random.choice(['Not correct.', 'No win yet!', 'Ha.']))", "time.sleep(9)"],
    "remark": [
        "",
        "print('warm' if abs(guess - target) < 9 else 'cold')",
        "print('Too low:', [g for g in tried if g < target], 'Too high:', [g for g in tried if g > target])",
    ],
    "before": ["", "input('Your name? ')", "input('Hit ENTER')", "input('Ready? (yes/no) ') == 'yes' or exit()"],
    "ending": [
        "game()",
        "game(); input('Press Enter to exit')",
        "game()\nwhile input('Again? y/n ') == 'y': game()",
        "while True: game()",
        "while input('1. Play\\n2. Quit\\n') == '1': game()",
    ],
}  # fmt: skip
SOUND = {"seed": "", "limit": 10, "lowest": 1, "may_win": "True", "short": 0, "shown": "target"}
MISTAKES = [
    (None, {}),
    (None, {}),
    ("hints", {}),
    ("intro", {"intro": "Guess my number!"}),
    ("win", {"may_win": "turns < 10"}),
    ("count", {"short": 1}),
    ("turn-limit", {"limit": 9}),
    ("turn-limit", {"limit": 11}),
    ("reveal", {"shown": "guess"}),
    ("range", {"draw": "random.randint(0, 100)"}),
    ("range", {"draw": "random.randrange(1, 100)"}),
    ("random", {"seed": "random.seed(3)", "draw": "random.randint(1, 100)"}),
    ("endpoints", {"lowest": 2, "invalid": "print('Out of range.'); continue"}),
    ("invalid", {"invalid": "print('Out of range.'); exit()"}),
]


@pytest.mark.parametrize("seed", range(2 * len(MISTAKES)))
def test_generated_games(tmp_path, seed):
    chance = Random(seed)
    parts = {name: chance.choice(choices) for name, choices in PARTS.items()}
    check, changes = MISTAKES[seed % len(MISTAKES)]
    hints = [hint.replace("37", "{guess}") for hint in chance.choice(FIRM)]
    to_low, to_high = reversed(hints) if check == "hints" else hints
    source = GAME.substitute(SOUND | parts | changes, to_low=to_low, to_high=to_high)
    (tmp_path / "game.py").write_text(source, "utf-8")
    assert failures(grader.check(tmp_path / "game.py")) == ({check: "fail"} if check else {}), source
