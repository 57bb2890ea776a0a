// A model-written answer: instance methods, totals in static fields, and much commentary.
import java.io.*;

public class Game {
    static int a, b;

    void playGame(String one, String two, int fastA, int fastB) throws InterruptedException {
        playGame(30, one, two, fastA, fastB);
    }

    void playGame(int distance, String one, String two, int fastA, int fastB) throws InterruptedException {
        System.out.println("First past " + distance + " wins. " + one + " against " + two);
        do {
            a += 1 + (int) (Math.random() * fastA);
            b += 1 + (int) (Math.random() * fastB);
            System.out.println("Green light! " + one + ": " + a + ", " + two + ": " + b);
            Thread.sleep(500);
        } while (!(a > distance || b > distance));
        String winner = a >= b ? one : two, loser = a >= b ? two : one;
        System.out.println("The winner is " + winner.toUpperCase() + ", ahead of " + loser + ".");
        System.out.println("Better luck next time, " + loser + "!");
    }

    static String ask(BufferedReader in, String question) throws IOException {
        System.out.println(question);
        return in.readLine();
    }

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String one = ask(in, "Who is first?"), two = ask(in, "Who is second?");
        int fastA = Integer.parseInt(ask(in, "Steps?")), fastB = Integer.parseInt(ask(in, "Steps?"));
        switch (ask(in, "1 for a regular game, 2 for your own")) {
            case "1":
                new Game().playGame(one, two, fastA, fastB);
                break;
            default:
                new Game().playGame(Integer.parseInt(ask(in, "How far?")), one, two, fastA, fastB);
        }
    }
}
