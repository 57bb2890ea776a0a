// A model-written answer to the race assignment, as plain as can be.
import java.util.Random;
import java.util.Scanner;

public class RedLight {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("First player's name and steps: ");
        String first = in.next();
        int firstSteps = in.nextInt();
        System.out.print("Second player's name and steps: ");
        String second = in.next();
        int secondSteps = in.nextInt();
        System.out.print("A regular game? ");
        if (in.next().startsWith("y")) {
            PlayGame(first, firstSteps, second, secondSteps);
        } else {
            PlayGame(first, firstSteps, second, secondSteps, in.nextInt());
        }
    }

    public static void PlayGame(String name1, int max1, String name2, int max2) {
        Random dice = new Random();
        int total1 = 0, total2 = 0;
        while (total1 <= 30 && total2 <= 30) {
            total1 += dice.nextInt(max1) + 1;
            total2 += dice.nextInt(max2) + 1;
        }
        if (total1 > total2) System.out.println(name1 + " wins!");
        else if (total2 > total1) System.out.println(name2 + " wins!");
        else System.out.println("It's a tie!");
    }

    public static void PlayGame(String name1, int max1, String name2, int max2, int finish) {
        Random dice = new Random();
        int total1 = 0, total2 = 0;
        while (total1 <= finish && total2 <= finish) {
            total1 += dice.nextInt(max1) + 1;
            total2 += dice.nextInt(max2) + 1;
        }
        if (total1 > total2) System.out.println(name1 + " wins!");
        else if (total2 > total1) System.out.println(name2 + " wins!");
        else System.out.println("It's a tie!");
    }
}
