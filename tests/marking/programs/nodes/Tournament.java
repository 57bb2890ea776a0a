package edu.golf;

import java.io.*;
import java.util.ArrayList;

public class Tournament {
    private final ArrayList<Player> players = new ArrayList<>();
    private final ArrayList<int[]> holes = new ArrayList<>();

    /** Reads both files. */
    public void load(String folder) throws IOException {
        BufferedReader reader = new BufferedReader(new FileReader(folder + "\\Players.txt"));
        for (String line; (line = reader.readLine()) != null; ) players.add(new Player(line));
        reader = new BufferedReader(new FileReader(new File(folder, "holes.txt")));
        for (String line; (line = reader.readLine()) != null; ) {
            String[] parts = line.split(",");
            holes.add(new int[] {Integer.parseInt(parts[0]), Integer.parseInt(parts[1])});
        }
    }

    /** Plays each hole, and then gives the results. */
    public void play() throws IOException {
        int par = 0;
        for (int hole = 0; hole < holes.size(); hole++) {
            par += holes.get(hole)[0];
            playHole(hole);
        }
        System.out.println("===== FINAL SCORES =====");
        for (Player player : players) {
            int score = player.total() - par;
            String shown = score == 0 ? "E" : String.format("%+d", score);
            System.out.println(player.getName() + ": " + player.total() + " strokes (" + shown + ")");
        }
        System.exit(0);
    }

    /** Plays until everyone is past the marker. ⛳ */
    private void playHole(int hole) throws IOException {
        System.out.printf("%n🏌 HOLE %d (par %d, %d yards)%n", hole + 1, holes.get(hole)[0], holes.get(hole)[1]);
        PriorityQueue queue = new PriorityQueue();
        for (Player player : players) {
            player.setDistance(holes.get(hole)[1]);
            queue.enqueue(player);
        }
        int due = queue.getSize();
        while (queue.getSize() > 0) {
            Player player = queue.dequeue();
            int yards = player.swing(hole);
            if (player.getDistance() > 0) {
                System.out.println(player.getName() + " hit the ball " + yards + " yards, " + player.getDistance() + " remaining");
                queue.enqueue(player);
            } else {
                System.out.println(player.getName() + " hit the ball " + yards + " yards and finished in " + player.getStrokes(hole) + " strokes");
            }
            if (--due == 0 && queue.getSize() > 0) {
                queue.print();
                due = queue.getSize();
                System.out.print("Press Enter to continue...");
                System.in.read();
            }
        }
    }
}
