// A model-written answer: one file, generics, streams, and a waitkey that wants its own letter.
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;

public class GolfGame {
    static final Scanner KEYS = new Scanner(System.in);
    static int holeNumber = 0;

    static class Golfer {
        String name;
        int left, strokes, score;

        Golfer(String name) { this.name = name; }
    }

    static class TurnQueue<T extends Golfer> {
        final List<T> items = new LinkedList<>();

        void offer(T golfer) { // keeps the farthest at the front
            int index = 0;
            while (index < items.size() && items.get(index).left > golfer.left) index++;
            items.add(index, golfer);
        }
    }

    public static void main(String[] args) throws Exception {
        // load everything, play, and report
        List<Golfer> field = Files.readAllLines(Paths.get("src", "data", "players.txt")).stream().map(Golfer::new).collect(Collectors.toList());
        Scanner course = new Scanner(GolfGame.class.getResourceAsStream("/holes.txt")).useDelimiter("[,\\s]+");
        while (course.hasNextInt()) play(field, course.nextInt(), course.nextInt());
        System.out.println("Leaderboard");
        field.stream().sorted(Comparator.comparingInt(g -> g.score))
            .forEach(g -> System.out.println(g.name + " final score: " + (g.score > 0 ? "+" : "") + g.score));
    }

    /* one hole, from the tee */
    static void play(List<Golfer> field, int par, int length) throws Exception {
        System.out.println("Hole " + ++holeNumber + ": Par " + par + ", " + length + " yards");
        var queue = new TurnQueue<Golfer>();
        field.forEach(g -> { g.left = length; g.strokes = 0; queue.offer(g); });
        for (int turn = 1; !queue.items.isEmpty(); turn++) {
            Golfer g = queue.items.remove(0);
            int shot = ThreadLocalRandom.current().nextInt(50, 201);
            g.left = Math.max(0, g.left - shot);
            g.strokes++;
            System.out.println(g.name + " hits " + shot + " yards. Distance to hole: " + g.left);
            TimeUnit.SECONDS.sleep(2);
            if (g.left > 0) queue.offer(g);
            else {
                g.score += g.strokes - par;
                System.out.println(g.name + " finished the hole in " + g.strokes + " turns");
            }
            if (turn % field.size() == 0 && !queue.items.isEmpty()) {
                System.out.println("Current order: " + queue.items.stream().map(q -> q.name + " (" + q.left + ")").collect(Collectors.joining(" -> ")));
                pause();
            }
        }
    }

    // waits for the letter
    static void pause() {
        do System.out.print("Type 'g' to go on: "); while (!KEYS.next().equals("g"));
    }
}
