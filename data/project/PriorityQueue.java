/** A linked list of players, with the farthest from the hole at its head. It has one bug. */
public class PriorityQueue {
    private Node head;

    /** Links a player in behind everyone who is at least as far from the hole. */
    public void enqueue(Player player) {
        Node node = new Node(player);
        if (head == null || player.yardsToGo > head.player.yardsToGo) {
            node.next = head;
            head = node;
            return;
        }
        Node current = head;
        while (current.next != null && current.next.player.yardsToGo >= player.yardsToGo) {
            current = current.next;
        }
        current.next = node;
    }

    /** Takes the farthest player out. */
    public Player dequeue() {
        Player first = head.player;
        head = head.next;
        return first;
    }

    /** Counts the players who are waiting. */
    public int size() {
        int count = 0;
        for (Node node = head; node != null; node = node.next) {
            count++;
        }
        return count;
    }

    /** Prints the players from head to tail. */
    public void print() {
        System.out.println("Order of turns:");
        for (Node node = head; node != null; node = node.next) {
            System.out.println("  " + node.player.name + " (" + node.player.yardsToGo + ")");
        }
    }

    /** One link of the list. */
    private static class Node {
        Player player;
        Node next;

        /** Makes a node that is not linked in yet. */
        Node(Player player) {
            this.player = player;
        }
    }
}
