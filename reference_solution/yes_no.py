"""A guessing game with no hints: the player may try for as long as they like."""

import random

LOWEST = 1
HIGHEST = 10


def wants_to_guess(question):
    answer = input(f"{question} (Y/N) ")
    while answer not in ("Y", "N"):
        answer = input("Please answer Y or N: ")
    return answer == "Y"


def read_guess():
    guess = int(input(f"Guess my number, from {LOWEST} to {HIGHEST}: "))
    while guess < LOWEST or guess > HIGHEST:
        guess = int(input(f"Stay between {LOWEST} and {HIGHEST}. Your guess: "))
    return guess


secret = random.randint(LOWEST, HIGHEST)
playing = wants_to_guess("Shall we play?")
while playing:
    if read_guess() == secret:
        print("Yes, you found it!")
        playing = False
    else:
        playing = wants_to_guess("That is not it. Another try?")
