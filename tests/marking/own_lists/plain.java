class PriorityQueue {
    static class Node { Player player; Node next; Node(Player p) { player = p; } }
    private Node head;

    void enqueue(Player p) {
        Node node = new Node(p);
        if (head == null || p.yards > head.player.yards) {
            node.next = head;
            head = node;
            return;
        }
        Node cur = head;
        while (cur.next != null
                && cur.next.player.yards >= p.yards) {
            cur = cur.next;
        }
        node.next = cur.next;
        cur.next = node;
    }
    Player dequeue() {
        Player first = head.player;
        head = head.next;
        return first;
    }
    boolean isEmpty() { return head == null; }
    void print() {
        for (Node n = head; n != null; n = n.next) System.out.println(n.player);
    }
}
