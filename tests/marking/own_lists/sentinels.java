class PriorityQueue {
    static class Node { Player p; Node next, prev; Node(Player p) { this.p = p; } }
    final Node header = new Node(null), trailer = new Node(null);

    PriorityQueue() {
        header.next = trailer;
        trailer.prev = header;
    }
    void enqueue(Player p) {
        Node walk = trailer.prev;
        while (walk != header && walk.p.yards < p.yards) walk = walk.prev;
        between(new Node(p), walk, walk.next);
    }
    private void between(Node n, Node left, Node right) {
        n.prev = left;
        n.next = right;
        left.next = n;
        right.prev = n;
    }
    Player dequeue() {
        Node first = header.next;
        header.next = first.next;
        first.next.prev = header;
        return first.p;
    }
    boolean isEmpty() { return header.next == trailer; }
    void print() {
        for (Node n = header.next; n != trailer; n = n.next) System.out.println(n.p);
    }
}
