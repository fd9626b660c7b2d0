"""Hints in English, read by their subject. The guess is always 37."""

import pytest

from grader.guessing.game import Turn
from grader.guessing.habits import Habits
from grader.guessing.wording import HIGH, LOW, Reader

READER = Reader("Guess the number", {})

# What a low guess is told, and what a high one is.
FIRM = [
    ("Too low", "Too high"),
    ("tooooo low!!", "wayyy to hight"),
    ("Your guess is lower", "Your guess is higher"),
    ("My number is higher", "My number is lower"),
    ("Your number is less than mine", "Your number is greater than mine"),
    ("Mine is bigger than yours", "Mine is smaller than yours"),
    ("The number is higher than your guess", "The number is lower than your guess"),
    ("The number you entered is smaller", "The number you entered is larger"),
    ("The number you are looking for is bigger", "The number you are looking for is smaller"),
    ("The number I am thinking of is larger", "The number I am thinking of is smaller"),
    ("I'm afraid that is lower than the secret", "I'm afraid that is higher than the secret"),
    ("It is more than 37", "It is less than 37"),
    ("37 is below the target", "37 is above the target"),
    ("Your guess, 37, is lower", "Your guess, 37, is higher"),
    ("Go higher", "Go lower"),
    ("Guess higher", "Guess lower"),
    ("Try a bigger number", "Try a smaller number"),
    ("Higher number please", "Lower number please"),
    ("Your guess should be higher", "Your guess should be lower"),
    ("Increase your guess", "Lower your guess"),
    ("Too low, go higher", "Too high, go lower"),
    ("too low try higher", "too high try lower"),
    (
        "you enter less number please input greater number",
        "you enter greater number please input less number",
    ),
    ("Go much higher", "Go much lower"),
    ("⬆ Go up higher", "⬇ Go down lower"),
    ("your guess is less try more", "your guess is more try less"),
    ("thats small pick a bigger one", "thats big pick a smaller one"),
    ("Too samll", "Too hihg"),
    ("Too low 📉", "Too high 📈"),
    ("Not high enough", "Not low enough"),
    ("My number is not that small", "My number is not that big"),
    ("Your guess is not higher than mine", "Your guess is not lower than mine"),
    ("Not correct, you guessed under", "Not correct, you guessed over"),
    ("Your estimate is lower", "Your estimate is higher"),
    ("You're lowballing it", "You're highballing it"),
    ("It isn't that few", "There aren't that many"),
    ("Not enough big", "Not enough small"),
    ("You are right below the secret", "You are right above the secret"),
    ("You're real low", "You're real high"),
    ("The right number is higher", "The right number is lower"),
    ("You need to go north of 37", "You need to go south of 37"),
    ("you are wrong real no is bigger", "you are wrong real no is smaller"),
    ("your guess is wrong right num is higher", "your guess is wrong right num is lower"),
    ("Your real score is higher", "Your real score is lower"),
    ("It isn't enough big", "It isn't enough small"),
    ("That isn't enough", "That is excessive"),
    ("Your offer is insufficient", "Your offer surpasses the secret"),
    ("You came up short", "You went past"),
    ("The number you submitted is lower", "The number you submitted is higher"),
    ("Your choice is a lot lower", "Your entry is really far higher"),
    ("My number is higher than the input", "My number is lower than the input"),
    ("You undershot", "You overshot"),
    ("your guess (37) < secret", "your guess (37) > secret"),
    ("secret > 37", "secret < 37"),
    ("my number is higer", "my number is lowr"),
    ("my number is more big", "my number is more small"),
    ("Too low! Hurry up, 3 more tries", "Too high! Hurry up, 3 more tries"),
]
WITHOUT_A_SUBJECT = [
    ("Higher!", "Lower!"),
    ("The number is bigger", "The number is smaller"),
    ("It's higher", "It's lower"),
    ("That's under the jackpot number", "That's over the jackpot number"),
    ("Make your guess higher", "Make your guess lower"),
    ("Guess smaller than the number", "Guess larger than the number"),
    ("Your value is below the selected integer", "Your value exceeds the selected integer"),
    ("The number is higher than the selected one", "The number is lower than the selected one"),
    ("The number overshoots your guess", "The number stops short of your guess"),
    ("Low guess", "High guess"),
    ("Up up up", "Down down down"),
    ("further up", "further down"),
    ("Up", "Down"),
    ("⬆", "⬇"),
    ("37 higher!", "37 lower!"),
    ("Low.", "High."),
]


def read(text, reader=READER):
    return Habits(reader).hint(Turn(1, 37, "", text))


@pytest.mark.parametrize(("to_low", "to_high"), FIRM + WITHOUT_A_SUBJECT)
def test_a_hint_is_read_the_right_way_round(to_low, to_high):
    is_firm = (to_low, to_high) in FIRM
    assert [(hint.says, hint.is_firm) for hint in map(read, (to_low, to_high))] == [
        (LOW, is_firm),
        (HIGH, is_firm),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "You hear meowing from a higher floor",
        "Your treasure lies deeper",
        "Your parcel is on a lower shelf",
        "You flew right over it",
        "I saw the dart land higher",
        "My sensors say the rocket flew lower",
        "The treasure is north of my marker",
        "That is lower than your treasure",
        "The number I entered is higher",
        "Your guess is insufficiently high",
    ],
)
def test_a_theme_between_the_owner_and_the_direction_leaves_it_in_doubt(text):
    assert not read(text).is_firm


@pytest.mark.parametrize(
    ("text", "is_firm"),
    [
        ("Yours is a bit higher", False),
        ("Your number is higher", False),
        ("That is lower than yours", False),
        ("Your guess is higher", True),
        ("Your number is too high", True),
        ("You overshot", True),
        ("My number is lower than your guess", True),
    ],
)
def test_a_bare_yours_is_in_doubt_where_the_secret_is_the_players_own(text, is_firm):
    assert read(text).is_firm
    assert read(text, Reader("You forgot your number.", {})).is_firm == is_firm


@pytest.mark.parametrize(
    "text", ["Wrong.", "Too low, go lower", "New high score!", "Game over", "Wrong, loser"]
)
def test_no_meaning_is_made_up(text):
    assert read(text) is None


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("from 1-100", [1, 100]),
        ("from -5 to 1,000", [-5, 1000]),
        ("on your 3rd try, in 7tries and 2.5 seconds", [3, 7]),
        ("the tenth of forty-two, up to one hundred", [10, 42, 100]),
    ],
)
def test_numbers(text, values):
    assert [number.value for number in READER.numbers(text)] == values
