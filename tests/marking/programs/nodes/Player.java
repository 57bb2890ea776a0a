package edu.golf;

public class Player {
    private final String name;
    private final int[] card = new int[18];
    private int distance;

    public Player(String name) {
        this.name = name;
    }

    public String getName() { return name; }
    public int getDistance() { return distance; }
    public void setDistance(int distance) { this.distance = distance; }
    public int getStrokes(int hole) { return card[hole]; }

    /** Hits the ball, and returns how far it went. */
    public int swing(int hole) {
        int yards = (int) (Math.random() * 151) + 50;
        distance -= yards;
        card[hole]++;
        return yards;
    }

    /** Adds up the card. */
    public int total() {
        int sum = 0;
        for (int strokes : card) sum += strokes;
        return sum;
    }
}
