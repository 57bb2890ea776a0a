import java.io.File;
import java.util.*;

public class Golf {
    public static void main(String[] args) throws Exception {
        List<Player> players = new ArrayList<>();
        Scanner names = new Scanner(new File("players.txt"));
        while (names.hasNextLine()) players.add(new Player(names.nextLine()));
        Scanner holes = new Scanner(new File("holes.txt"));
        Scanner keys = new Scanner(System.in);
        PriorityQueue queue = new PriorityQueue();
        for (int hole = 1; holes.hasNextLine(); hole++) {
            String[] parts = holes.nextLine().split(",");
            System.out.println("Hole " + hole + ": par " + parts[0] + ", " + parts[1] + " yards");
            for (Player each : players) {
                each.tee(Integer.parseInt(parts[1]));
                queue.enqueue(each);
            }
            play(queue, players.size(), keys);
            for (Player each : players) each.score += each.strokes - Integer.parseInt(parts[0]);
        }
        for (Player each : players) System.out.printf("%s %+d%n", each.name, each.score);
    }

    static void play(PriorityQueue queue, int field, Scanner keys) {
        int turns = 0;
        while (!queue.isEmpty()) {
            Player up = queue.dequeue();
            int shot = 50 + new Random().nextInt(151);
            up.hit(shot);
            if (up.isFinished()) {
                System.out.println(up.name + " hits " + shot + " and is in after " + up.strokes);
            } else {
                System.out.println(up.name + " hits " + shot + ", " + up.yards + " to go");
                queue.enqueue(up);
            }
            if (++turns % field == 0 && !queue.isEmpty()) {
                queue.print();
                keys.nextLine();
            }
        }
    }
}

class Player implements Comparable<Player> {
    String name;
    int yards, strokes, score;
    // its own link
    Player(String name) { this.name = name; }
    int getYards() { return yards; }
    void tee(int length) { yards = length; strokes = 0; }
    void hit(int shot) { yards -= shot; strokes++; }
    boolean isFinished() { return yards <= 0; }
    public int compareTo(Player other) {
        return Integer.compare(other.yards, yards);
    }
    public String toString() { return name + " " + yards; }
}
