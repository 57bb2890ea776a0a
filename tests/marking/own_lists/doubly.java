class PriorityQueue {
    class Node { Player data; Node prev, next; }
    Node head, tail;

    void enqueue(Player p) {
        Node n = new Node();
        n.data = p;
        Node at = head;
        while (at != null && at.data.yards >= p.yards) at = at.next;
        n.next = at;
        n.prev = at == null ? tail : at.prev;
        if (n.prev == null) head = n;
        else n.prev.next = n;
        if (at == null) tail = n;
        else at.prev = n;
    }
    Player dequeue() {
        Player p = head.data;
        head = head.next;
        if (head == null) tail = null;
        else head.prev = null;
        return p;
    }
    boolean isEmpty() { return head == null; }
    void print() {
        for (Node n = head; n != null; n = n.next) System.out.println(n.data);
    }
}
