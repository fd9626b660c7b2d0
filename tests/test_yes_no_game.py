"""guess-yes-no: any wording earns full marks, and each mistake fails one check."""

import pytest
from games import failures, finding, not_passed, write_files

import grader

# Written out flat, as a beginner would, with each question validated where it is asked.
GAME = """import random
number = random.randint(1, 10)
go = input("Would you like to guess my number? Type Y or N ")
while go != "Y" and go != "N":  # first
    go = input("Bad reply. Type Y or N. ")
while go == "Y":
    guess = int(input("I have a number.\\n Guess it, between 1 and 10 "))
    while guess < 1 or guess > 10:
        guess = int(input("It must be from 1 to 10: try again: "))
    if guess == number:
        go = "N"
        print("Brilliant. That's correct!")
    else:
        go = input("That's not correct. Guess again? Type Y or N ")
        while go != "Y" and go != "N":  # later
            go = input("Bad reply. Type Y or N. ")
"""
FIRST, LATER = (f'while go != "Y" and go != "N":  # {place}' for place in ("first", "later"))
ASK_FIRST, ASK_LATER = (
    "Would you like to guess my number? Type Y or N ",
    "That's not correct. Guess again? Type Y or N ",
)
IN_C = r"""#include <stdio.h>
#include <stdlib.h>
#include <time.h>
char ask(const char *text) {
    char c;
    do { printf("%s [Y/N] ", text); scanf(" %c", &c); } while (c != 'Y' && c != 'N');
    return c;
}
int main(void) {
    srand(time(0));
    int secret = rand() % 10 + 1, guess;
    for (char go = ask("Play?"); go == 'Y'; go = ask("Missed. More?")) {
        do { printf("Number (1-10): "); scanf("%d", &guess); } while (guess < 1 || guess > 10);
        if (guess == secret) return puts("Spot on."), 0;
    }
    puts("Bye.");
}
"""


def graded(folder, changes):
    text = GAME
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    return grader.check(write_files(folder, {"game.py": text}) / "game.py", "guess-yes-no")


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {ASK_LATER: "Wrong. Enter Y for yes or N to quit: "},
        {ASK_LATER: "Wrong, don't give up! One more? Y/N "},
        {ASK_LATER: "Not right. Y = more, N = stop: "},
        {ASK_LATER: "Wrong. Y more N stop: "},
        {ASK_LATER: "Falsch. Y für mehr oder N zum Beenden: "},
        {'N ")': 'N ").strip().upper()', 'N. ")': 'N. ").strip().upper()'},
        {
            "I have a number.\\n Guess it, between 1 and 10": "Attempt #1 - number from 1 to 10 >",
            "It must be from 1 to 10: try again:": "Attempt #1 - number from 1 to 10 >",
        },
        {'"Y"': '"y"', '"N"': '"n"', "Type Y or N": "(y/n)"},
        {ASK_FIRST: "Ready? ", ASK_LATER: "Nope. Again? ", "Bad reply. Type Y or N. ": "What? "},
        {
            ASK_FIRST: "Y or N: ",
            ASK_LATER: "Y or N: ",
            "Bad reply. Type Y or N. ": "Y or N: ",
            "Brilliant. That's correct!": "Wow.",
        },
        {
            ASK_FIRST: "¿Quieres jugar? (S/N) ",
            ASK_LATER: "Fallaste. ¿Otra vez? (S/N) ",
            '"Y"': '"S"',
            "Bad reply. Type Y or N. ": "Escribe S o N: ",
            "I have a number.\\n Guess it, between 1 and 10": "Adivina el número entre 1 y 10:",
            "Brilliant. That's correct!": "¡Ganaste!",
            "It must be from 1 to 10: try again": "Fuera de rango, otra vez",
        },
        {
            "import random": "import random\nname = input('Your name? ')",
            'Type Y or N. ")\nwhile': "Type Y or N. \")\nprint('Hello', name)\nwhile",
        },
        {"    else:\n": "    else:\n        print(random.choice(['Hmm.', 'Bad luck.', 'Oh dear.']))\n"},
        {"    else:\n": "    else:\n        print(guess, 'is not my number.')\n"},
        {
            '# later\n            go = input("Bad reply. Type Y or N. ")\n': '\n            go = input("Y or N? ")\nprint("It was", number)\ninput("Press Enter to close")\n'
        },
        {
            "random.randint(1, 10)": "int(random.random() * 10) + 1",
            '        guess = int(input("It must be from 1 to 10: try again: "))': '        print("No.")\n        guess = int(input("I have a number.\\n Guess it, between 1 and 10 "))',
        },
    ],
)
def test_any_wording_earns_full_marks(tmp_path, changes):
    result = graded(tmp_path, changes)
    assert not_passed(result) == {}, [
        check.message for check in result.checks if check.verdict in ("fail", "review")
    ]


def test_in_c(tmp_path):
    assert not_passed(grader.check(write_files(tmp_path, {"game.c": IN_C}) / "game.c", "guess-yes-no")) == {}


@pytest.mark.parametrize(
    ("changes", "check", "said"),
    [
        ({FIRST: "while False:"}, "yes-no", "At the first question, the answer X ends your game"),
        ({LATER: "while False:"}, "yes-no", "After a miss, the answer X ends your game"),
        (
            {FIRST: "while False:", 'while go == "Y"': 'while go != "N"'},
            "yes-no",
            "first question, the answer X is taken for a yes",
        ),
        (
            {LATER: "while False:", 'while go == "Y"': 'while go != "N"'},
            "yes-no",
            "After a miss, the answer X is taken for a yes",
        ),
        ({LATER: LATER.replace("while", "if")}, "yes-no", "After X it did ask again"),
        (
            {
                "import random": "import random\nmisses = 0",
                LATER: 'misses += 1\n        while misses == 1 and go not in ("Y", "N"):',
            },
            "yes-no",
            "After a miss, the answer X",
        ),
        ({FIRST: 'while go not in "YN":'}, "yes-no", "an empty answer"),
        ({FIRST: FIRST.replace("and", "or")}, "yes-no", "never takes"),
        ({FIRST: FIRST.replace("and", "or"), "Type Y or N": "Enter Y or N"}, "yes-no", "never takes"),
        ({'guess = int(input("It must': 'int(input("It must'}, "invalid", "the right guess is refused too"),
        ({LATER: LATER.replace("and", "or")}, "yes-no", "never takes"),
        ({f'input("{ASK_FIRST}")': '"Y"'}, "yes-no", "before the first guess"),
        ({f'go = input("{ASK_LATER}")': 'print("Wrong.")'}, "yes-no", "does not ask Y or N"),
        ({'while go == "Y"': 'if go == "Y"'}, "yes-no", "a yes ends your game"),
        ({'while go == "Y"': 'go = "Y"\nwhile go == "Y"'}, "quit", "At the first question, N does not end"),
        (
            {
                'while go == "Y"': 'while go == "Y" or "guess" in globals()',
                '        go = "N"\n': "",
                'correct!")': 'correct!")\n        break',
            },
            "quit",
            "After a miss, N does not end",
        ),
        ({'        go = "N"\n': ""}, "win", "goes on"),
        (
            {
                '        go = "N"\n': "",
                'correct!")': 'correct!")\n        go = input("Guess again? Type Y or N ")',
            },
            "win",
            "goes on",
        ),
        ({"guess == number": "str(guess) == number"}, "win", "No guess wins"),
        ({"guess == number": "guess != number"}, "win", ""),
        ({"guess == number": "guess >= number"}, "win", "a win"),
        (
            {'while go == "Y":': 'tries = 0\nwhile go == "Y" and (tries := tries + 1) <= 3:'},
            "win",
            "no limit",
        ),
        ({"while guess < 1 or guess > 10": "while False"}, "invalid", "is taken as a miss"),
        (
            {"while guess < 1 or guess > 10": "while guess < 1 and guess > 10"},
            "invalid",
            "is taken as a miss",
        ),
        ({"while guess < 1": "if guess < 1"}, "invalid", "is taken as a miss"),
        ({"guess < 1 or": "guess < 0 or"}, "invalid", "The guess 0"),
        ({"guess < 1 or": "guess <= 1 or"}, "endpoints", "does not accept 1"),
        ({"guess > 10": "guess >= 10"}, "endpoints", "does not accept 10"),
        ({"randint(1, 10)": "randint(0, 10)"}, "range", "less than 1"),
        ({"randint(1, 10)": "randint(1, 11)"}, "range", "more than 10"),
        ({"randint(1, 10)": "randint(1, 100)"}, "range", "more than 10"),
        ({"randint(1, 10)": "randrange(1, 10)"}, "range", "never be 10"),
        ({"random.randint(1, 10)": "4"}, "random", "4 in every run"),
        ({"random.randint(1, 10)": "2"}, "random", "2 in every run"),
        (
            {"    if guess ==": "    number = random.randint(1, 10)\n    if guess =="},
            "random",
            "changes during the game",
        ),
        (
            {"    else:\n": "    else:\n        print('Go higher.' if guess < number else 'Go lower.')\n"},
            "hints",
            "gives a hint",
        ),
    ],
)
def test_each_mistake_fails_one_check(tmp_path, changes, check, said):
    result = graded(tmp_path, changes)
    assert failures(result) == {check: "fail"}, [
        one.message for one in result.checks if one.verdict in ("fail", "review")
    ]
    assert said in finding(result, check).message
