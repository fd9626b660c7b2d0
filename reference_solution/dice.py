"""Rolls some dice, and adds them up."""

import random

MOST_DICE = 5


def read_count():
    while True:
        count = int(input(f"How many dice (1 to {MOST_DICE})? "))
        if 1 <= count <= MOST_DICE:
            return count
        print("I do not have that many.")


def main():
    count = read_count()
    dice = [random.randint(1, 6) for _ in range(count)]
    print("You rolled", *dice)
    print("The total is", sum(dice))


if __name__ == "__main__":
    main()
