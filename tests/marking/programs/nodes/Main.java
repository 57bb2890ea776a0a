package edu.golf;

/** A model-written answer: several files, a doubly linked list, and paths of its author's own. */
public class Main {
    /** Starts the tournament. */
    public static void main(String[] args) throws Exception {
        Tournament tournament = new Tournament();
        tournament.load("C:\\Users\\sam\\eclipse-workspace\\Golf");
        tournament.play();
    }
}
