class Link {
    private final Player golfer;
    private Link after;
    Link(Player golfer, Link after) {
        this.golfer = golfer;
        this.after = after;
    }
    Player getGolfer() { return golfer; }
    Link getAfter() { return after; }
    void setAfter(Link after) { this.after = after; }
}

class PriorityQueue {
    private Link front, rear;
    private int size;

    void enqueue(Player p) {
        Link fresh = new Link(p, null);
        if (rear == null) {
            front = rear = fresh;
        } else if (p.getYards() <= rear.getGolfer().getYards()) {
            rear.setAfter(fresh);
            rear = fresh;
        } else {
            Link before = null;
            Link at = front;
            while (at.getGolfer().getYards() >= p.getYards()) {
                before = at;
                at = at.getAfter();
            }
            fresh.setAfter(at);
            if (before == null) front = fresh;
            else before.setAfter(fresh);
        }
        size++;
    }
    Player dequeue() {
        Link old = front;
        front = old.getAfter();
        if (front == null) rear = null;
        size--;
        return old.getGolfer();
    }
    boolean isEmpty() { return size == 0; }
    void print() {
        for (Link n = front; n != null; n = n.getAfter()) System.out.println(n.getGolfer());
    }
}
