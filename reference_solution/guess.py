"""A number-guessing game: the player has ten turns to find a number from 1 to 100."""

import random

LOWEST = 1
HIGHEST = 100
MAX_TURNS = 10


def read_guess(turn: int) -> int:
    """Ask until the player types a number in the range, and return it."""
    while True:
        try:
            guess = int(input(f"Guess {turn}: "))
        except ValueError:
            print("Please type a whole number.")
            continue
        if LOWEST <= guess <= HIGHEST:
            return guess
        print(f"Please stay between {LOWEST} and {HIGHEST}.")


def main() -> None:
    target = random.randint(LOWEST, HIGHEST)
    turns = 0
    found = False

    print(f"I am thinking of a number from {LOWEST} to {HIGHEST}.")
    print(f"You have {MAX_TURNS} turns to guess it.")

    while not found and turns < MAX_TURNS:
        turns += 1
        guess = read_guess(turns)

        if guess < target:
            print("Too low.")
        elif guess > target:
            print("Too high.")
        else:
            found = True

    if found:
        print(f"Correct! You found it in {turns} {'guess' if turns == 1 else 'guesses'}.")
    else:
        print(f"You have used all your turns. The number was {target}.")


if __name__ == "__main__":
    main()
