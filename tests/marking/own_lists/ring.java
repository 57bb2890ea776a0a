class PriorityQueue {
    static class Node { Player p; Node next; Node(Player p) { this.p = p; } }
    Node last;

    void enqueue(Player p) {
        Node n = new Node(p);
        if (last == null) {
            n.next = n;
            last = n;
            return;
        }
        Node at = last;
        boolean isLast = p.yards <= last.p.yards;
        while (!isLast && at.next.p.yards >= p.yards) at = at.next;
        n.next = at.next;
        at.next = n;
        if (isLast) last = n;
    }
    Player dequeue() {
        Node first = last.next;
        if (first == last) last = null;
        else last.next = first.next;
        return first.p;
    }
    boolean isEmpty() { return last == null; }
    void print() {
        Node n = last;
        do {
            n = n.next;
            System.out.println(n.p);
        } while (n != last);
    }
}
