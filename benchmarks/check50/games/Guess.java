// The same game as guess.c.
import java.util.Random;
import java.util.Scanner;

public class Guess {
    public static void main(String[] arguments) {
        Scanner keyboard = new Scanner(System.in);
        int target = arguments.length > 0 ? Integer.parseInt(arguments[0]) : new Random().nextInt(100) + 1;
        int turns = 0;

        System.out.println("Guess my number, from 1 to 100. You have 10 turns.");
        while (turns < 10) {
            System.out.print("Guess: ");
            int guess = keyboard.nextInt();
            if (guess < 1 || guess > 100) {
                System.out.println("Out of range.");
                continue;
            }
            turns++;
            if (guess == target) {
                System.out.println("Correct! Guesses: " + turns);
                return;
            }
            System.out.println(guess < target ? "Too low." : "Too high.");
        }
        System.out.println("You lose. The number was " + target + ".");
    }
}
