// A model-written answer to the golf assignment.
import java.io.File;
import java.util.*;

public class Golf {
    // Plays every hole, and prints the scores.
    public static void main(String[] args) throws Exception {
        List<Player> players = new ArrayList<>();
        Scanner names = new Scanner(new File("players.txt"));
        while (names.hasNextLine()) players.add(new Player(names.nextLine().trim()));
        Scanner holes = new Scanner(new File("holes.txt"));
        Scanner keys = new Scanner(System.in);
        for (int number = 1; holes.hasNextLine(); number++) {
            String[] hole = holes.nextLine().split(",");
            int par = Integer.parseInt(hole[0].trim());
            int yards = Integer.parseInt(hole[1].trim());
            System.out.println("Hole #" + number + " Par " + par + " Distance: " + yards);
            play(players, par, yards, keys);
        }
        System.out.println("Final results:\nName | # of turns | Final Score");
        for (Player each : players) {
            String sign = each.score > 0 ? "+" : "";
            System.out.println(each.name + " | " + each.total + " | " + sign + each.score);
        }
    }

    // Plays one hole, the farthest first.
    static void play(List<Player> players, int par, int yards, Scanner keys) {
        Random dice = new Random();
        PriorityQueue queue = new PriorityQueue();
        for (Player each : players) {
            each.toGo = yards;
            each.strokes = 0;
            queue.enqueue(each);
        }
        for (int turn = 1; !queue.line.isEmpty(); turn++) {
            Player next = queue.line.removeFirst();
            int shot = 50 + dice.nextInt(151);
            next.toGo -= shot;
            next.strokes++;
            if (next.toGo > 0) {
                System.out.println(next.name + " hits it " + shot + " yards (" + next.toGo + " yards to go)");
                queue.enqueue(next);
            } else {
                System.out.println(next.name + " hits it " + shot + " yards");
                System.out.println("*" + next.name + " finishes the hole after " + next.strokes + " turns");
                next.total += next.strokes;
                next.score += next.strokes - par;
            }
            if (turn % players.size() == 0 && !queue.line.isEmpty()) {
                System.out.println("Current order of turns:");
                for (Player each : queue.line) System.out.println(each.name + "(" + each.toGo + ")");
                keys.nextLine();
            }
        }
    }
}

class Player {
    String name;
    int toGo, strokes, total, score;

    // Makes a player who has not played yet.
    Player(String name) { this.name = name; }
}

class PriorityQueue {
    LinkedList<Player> line = new LinkedList<>();

    // Puts a player behind everyone who is at least as far from the hole.
    void enqueue(Player player) {
        int place = 0;
        for (Player other : line) if (other.toGo >= player.toGo) place++;
        line.add(place, player);
    }
}
