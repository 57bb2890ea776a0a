// A model-written answer, kept plain so that the tests can change one thing in it.
import java.io.File;
import java.util.*;

public class Golf {
    static Random dice = new Random();
    static Scanner keys = new Scanner(System.in);
    static List<Player> players = new ArrayList<>();
    static List<int[]> holes = new ArrayList<>();

    // Reads, plays and gives the scores.
    public static void main(String[] args) throws Exception {
        Scanner names = new Scanner(new File("players.txt"));
        while (names.hasNextLine()) players.add(new Player(names.nextLine()));
        Scanner course = new Scanner(new File("holes.txt"));
        while (course.hasNextLine()) {
            String[] parts = course.nextLine().split(",");
            holes.add(new int[] {Integer.parseInt(parts[0]), Integer.parseInt(parts[1])});
        }
        round();
    }

    // Plays every hole.
    static void round() {
        for (int h = 0; h < holes.size(); h++) {
            int par = holes.get(h)[0], length = holes.get(h)[1];
            System.out.println("Hole " + (h + 1) + ": par " + par + ", " + length + " yards");
            play(par, length);
        }
        System.out.println("Final scores");
        for (Player p : players) System.out.println(p.name + ": " + signed(p.score));
    }

    // Writes a score.
    static String signed(int score) {
        return (score > 0 ? "+" : "") + score;
    }

    // Plays one hole.
    static void play(int par, int length) {
        PriorityQueue queue = new PriorityQueue();
        for (Player p : players) {
            p.left = length;
            p.strokes = 0;
            queue.add(p);
        }
        int turns = 0;
        while (queue.head != null) {
            Player p = queue.remove();
            int shot = 50 + dice.nextInt(151);
            p.left -= shot;
            p.strokes++;
            System.out.println(p.name + " hits " + shot + " yards");
            if (p.away() > 0) {
                queue.add(p);
            } else {
                System.out.println(p.name + " is in after " + p.strokes + " strokes");
                p.score += p.strokes - par;
            }
            if (++turns % players.size() == 0 && queue.head != null) {
                queue.print();
                keys.nextLine();
            }
        }
    }
}

class Player {
    String name;
    int left, strokes, score;

    Player(String name) { this.name = name; }

    // Gives the yards to go.
    int away() { return left; }
}

class PriorityQueue {
    static class Node { Player player; Node next; }

    Node head;

    // Puts a player behind all who are as far away.
    void add(Player p) {
        Node node = new Node();
        node.player = p;
        if (head == null || p.away() > head.player.away()) {
            node.next = head;
            head = node;
            return;
        }
        Node at = head;
        while (at.next != null && at.next.player.away() >= p.away()) at = at.next;
        node.next = at.next;
        at.next = node;
    }

    // Takes out the farthest.
    Player remove() {
        Player first = head.player;
        head = head.next;
        return first;
    }

    // Lists the order.
    void print() {
        System.out.println("Order:");
        for (Node n = head; n != null; n = n.next) System.out.println(n.player.name + " " + n.player.away());
    }
}
