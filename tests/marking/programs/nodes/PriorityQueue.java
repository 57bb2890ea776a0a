package edu.golf;

public class PriorityQueue {
    private static class Node {
        Player player;
        Node next, previous;
    }

    private Node head;
    private int size;

    public int getSize() { return size; }

    /** Links a player in by distance. */
    public void enqueue(Player player) {
        Node node = new Node();
        node.player = player;
        size++;
        if (head == null || player.getDistance() > head.player.getDistance()) {
            node.next = head;
            head = node;
            return;
        }
        Node before = head;
        while (before.next != null && before.next.player.getDistance() >= player.getDistance()) {
            before = before.next;
        }
        node.next = before.next;
        node.previous = before;
        before.next = node;
    }

    /** Takes the farthest player. */
    public Player dequeue() {
        Player first = head.player;
        head = head.next;
        size--;
        return first;
    }

    /** Shows who is up. */
    public void print() {
        System.out.println("--- Turn order ---");
        int place = 1;
        for (Node node = head; node != null; node = node.next) {
            System.out.println(place++ + ". " + node.player.getName() + " - " + node.player.getDistance() + " yards left");
        }
    }
}
