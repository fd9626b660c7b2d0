"""The same game as guess.c."""

import random
import sys

TURNS = 10

target = int(sys.argv[1]) if len(sys.argv) > 1 else random.randint(1, 100)
turns = 0
print(f"Guess my number, from 1 to 100. You have {TURNS} turns.")
while turns < TURNS:
    guess = int(input("Guess: "))
    if guess < 1 or guess > 100:
        print("Out of range.")
        continue
    turns += 1
    if guess == target:
        print("Correct! Guesses:", turns)
        sys.exit()
    print("Too low." if guess < target else "Too high.")
print(f"You lose. The number was {target}.")
