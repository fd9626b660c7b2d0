// The same game as guess.c.
#include <cstdlib>
#include <ctime>
#include <iostream>

int main(int argc, char **argv)
{
    std::srand(std::time(nullptr));
    int target = argc > 1 ? std::atoi(argv[1]) : std::rand() % 100 + 1;
    int turns = 0, guess;

    std::cout << "Guess my number, from 1 to 100. You have 10 turns.\n";
    while (turns < 10) {
        std::cout << "Guess: ";
        if (!(std::cin >> guess))
            return 1;
        if (guess < 1 || guess > 100) {
            std::cout << "Out of range.\n";
            continue;
        }
        turns++;
        if (guess == target) {
            std::cout << "Correct! Guesses: " << turns << "\n";
            return 0;
        }
        std::cout << (guess < target ? "Too low.\n" : "Too high.\n");
    }
    std::cout << "You lose. The number was " << target << ".\n";
}
