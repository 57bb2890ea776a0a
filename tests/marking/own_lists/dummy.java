class PriorityQueue {
    static class Cell { Player who; int key; Cell link; }
    private final Cell dummy = new Cell();

    void enqueue(Player p) {
        Cell cell = new Cell();
        cell.who = p;
        cell.key = p.yards;
        Cell spot = dummy;
        while (spot.link != null && spot.link.key >= cell.key) spot = spot.link;
        Cell rest = spot.link;
        spot.link = cell;
        cell.link = rest;
    }
    Player dequeue() {
        Cell top = dummy.link;
        dummy.link = top.link;
        return top.who;
    }
    int size() {
        int count = 0;
        for (Cell c = dummy.link; c != null; c = c.link) count++;
        return count;
    }
    boolean isEmpty() { return size() == 0; }
    void print() {
        PriorityQueue copy = new PriorityQueue();
        for (Cell c = dummy.link; c != null; c = c.link) copy.enqueue(c.who);
        while (!copy.isEmpty()) System.out.println(copy.dequeue());
    }
}
