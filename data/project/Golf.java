import java.io.File;
import java.io.FileNotFoundException;
import java.util.ArrayList;
import java.util.Random;
import java.util.Scanner;

/** Plays a round of golf. Whoever is farthest from the hole hits next. */
public class Golf {
    static Random dice = new Random();
    static Scanner keyboard = new Scanner(System.in);
    static ArrayList<Player> players = new ArrayList<>();

    /** Reads the two files, plays each hole, and prints the scores. */
    public static void main(String[] args) throws FileNotFoundException {
        Scanner names = new Scanner(new File("players.txt"));
        while (names.hasNextLine()) {
            players.add(new Player(names.nextLine()));
        }
        Scanner holes = new Scanner(new File("holes.txt"));
        for (int number = 1; holes.hasNextLine(); number++) {
            String[] parts = holes.nextLine().split(",");
            playHole(number, Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
        }
        System.out.println("Final scores:");
        for (Player player : players) {
            System.out.println("  " + player.name + ": " + (player.score > 0 ? "+" : "") + player.score);
        }
    }

    /** Plays one hole, and lists the order of turns every N turns. */
    static void playHole(int number, int par, int yards) {
        System.out.println("Hole " + number + ", par " + par + ", " + yards + " yards");
        PriorityQueue queue = new PriorityQueue();
        for (Player player : players) {
            player.yardsToGo = yards;
            player.strokes = 0;
            queue.enqueue(player);
        }
        int turns = 0;
        while (queue.size() > 0) {
            Player player = queue.dequeue();
            hit(player);
            if (player.yardsToGo > 0) {
                queue.enqueue(player);
            } else {
                System.out.println(player.name + " finishes in " + player.strokes + " strokes");
                player.score += player.strokes - par;
            }
            turns++;
            if (turns >= queue.size() && queue.size() > 0) {
                queue.print();
                System.out.println("Press Enter to go on");
                keyboard.nextLine();
                turns = 0;
            }
        }
    }

    /** Hits a player's ball 50 to 200 yards. */
    static void hit(Player player) {
        int shot = 50 + dice.nextInt(151);
        player.yardsToGo = Math.max(0, player.yardsToGo - shot);
        player.strokes++;
        System.out.println(player.name + " hits " + shot + " yards, " + player.yardsToGo + " to go");
    }
}
