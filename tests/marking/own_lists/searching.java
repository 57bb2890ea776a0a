class PriorityQueue {
    static class Node { Player p; Node next; Node(Player p, Node n) { this.p = p; next = n; } }
    Node head;

    void enqueue(Player p) { head = new Node(p, head); }
    Player dequeue() {
        Node best = head, beforeBest = null;
        for (Node n = head; n.next != null; n = n.next) {
            if (n.next.p.yards > best.p.yards) {
                best = n.next;
                beforeBest = n;
            }
        }
        if (beforeBest == null) head = head.next;
        else beforeBest.next = best.next;
        return best.p;
    }
    boolean isEmpty() { return head == null; }
    void print() {
        java.util.List<Player> out = new java.util.ArrayList<>();
        while (!isEmpty()) out.add(dequeue());
        for (Player p : out) System.out.println(p);
        for (int i = out.size() - 1; i >= 0; i--) enqueue(out.get(i));
    }
}
