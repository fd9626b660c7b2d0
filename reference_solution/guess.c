/* A number-guessing game: the player has ten turns to find a number from 1 to 100. */

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define LOWEST 1
#define HIGHEST 100
#define MAX_TURNS 10

/* Asks until the player types a number in the range, and returns it. */
static int read_guess(int turn)
{
    while (true) {
        int guess;

        printf("Guess %d: ", turn);
        if (scanf("%d", &guess) != 1) {
            printf("\nThat is not a number. Goodbye!\n");
            exit(EXIT_FAILURE);
        }
        if (guess >= LOWEST && guess <= HIGHEST) {
            return guess;
        }
        printf("Please stay between %d and %d.\n", LOWEST, HIGHEST);
    }
}

int main(void)
{
    /* Seed once, from the clock, so that each run gets its own number. */
    srand((unsigned) time(NULL));
    int target = LOWEST + rand() % (HIGHEST - LOWEST + 1);
    int turns = 0;
    bool found = false;

    printf("I am thinking of a number from %d to %d.\n", LOWEST, HIGHEST);
    printf("You have %d turns to guess it.\n", MAX_TURNS);

    while (!found && turns < MAX_TURNS) {
        turns++;
        int guess = read_guess(turns);

        if (guess < target) {
            printf("Too low.\n");
        } else if (guess > target) {
            printf("Too high.\n");
        } else {
            found = true;
        }
    }

    if (found) {
        printf("Correct! You found it in %d %s.\n", turns, turns == 1 ? "guess" : "guesses");
    } else {
        printf("You have used all your turns. The number was %d.\n", target);
    }
    return EXIT_SUCCESS;
}
