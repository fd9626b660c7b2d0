import java.util.*;

public class Guess {
    public static void main(String[] args) throws Exception {
        Scanner keyboard = new Scanner(System.in);
        int target = new Random().nextInt(100) + 1;
        System.out.println("Guess my number, from 1 to 100.");
        for (int turn = 1; turn <= 10; turn++) {
            System.out.print("Your guess: ");
            int guess = keyboard.nextInt();
            if (guess == target) {
                System.out.println("Correct! Guesses: " + turn);
                return;
            }
            System.out.println(guess < target ? "Too low." : "Too high.");
        }
        System.out.println("You lose. It was " + target + ".");
    }
}
