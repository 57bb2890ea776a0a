class PriorityQueue {
    Player first;

    void enqueue(Player p) {
        Player before = null, after = first;
        while (after != null && isAhead(after, p)) {
            before = after;
            after = after.behind;
        }
        if (after != null) p.behind = after;
        if (before == null) first = p;
        else before.behind = p;
    }
    private boolean isAhead(Player a, Player b) {
        return a.yards >= b.yards;
    }
    Player dequeue() {
        Player p = first;
        first = p.behind;
        p.behind = null;
        return p;
    }
    boolean isEmpty() { return first == null; }
    void print() {
        for (Player p = first; p != null; p = p.behind) System.out.println(p);
    }
}
