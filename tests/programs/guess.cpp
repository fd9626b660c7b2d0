#include <chrono>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <random>
#include <string>
#include <thread>

int main()
{
    std::mt19937 engine(std::random_device{}());
    int target = std::uniform_int_distribution<int>(1, 100)(engine);
    std::cout << "Guess my number, from 1 to 100.\n";
    for (int turn = 1; turn <= 10; turn++) {
        int guess;
        std::cout << "Your guess: ";
        std::cin >> guess;
        if (guess == target) {
            std::cout << "Correct! Guesses: " << turn << "\n";
            return 0;
        }
        std::cout << (guess < target ? "Too low.\n" : "Too high.\n");
    }
    std::cout << "You lose. It was " << target << ".\n";
}
