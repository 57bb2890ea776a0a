/** The Java of the queue lesson. A line's last comment names the step that lights it. */
class PriorityQueue {
    Node head;

    Golfer dequeue() {
        Node node = head;  // first
        head = node.next;  // unlink
        return node.golfer;  // hand-back
    }

    void enqueue(Golfer golfer) {
        Node before = null;  // before
        Node after = head;  // after
        while (after != null && after.golfer.toGo >= golfer.toGo) {  // compare
            before = after;  // follow
            after = after.next;  // advance
        }
        Node node = new Node(golfer);  // new
        if (before == null) {  // head-case
            node.next = head;  // hold-head
            head = node;  // set-head
        } else {  // else
            node.next = before.next;  // hold-rest
            before.next = node;  // link
        }  // end-if
    }

}

/** One link of the list. */
class Node {
    Golfer golfer;
    Node next;

    Node(Golfer golfer) {
        this.golfer = golfer;
    }
}

/** A player, and their yards to go. */
class Golfer {
    String name;
    int toGo;
}
