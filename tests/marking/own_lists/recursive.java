class SortedList<E extends Comparable<E>> {
    private class Link { E item; Link rest; Link(E i, Link r) { item = i; rest = r; } }
    private Link top;

    void add(E e) { top = insert(top, e); }
    private Link insert(Link l, E e) {
        if (l == null || e.compareTo(l.item) < 0)
            return new Link(e, l);
        l.rest = insert(l.rest, e);
        return l;
    }
    E removeFirst() {
        E e = top.item;
        top = top.rest;
        return e;
    }
    boolean isEmpty() { return top == null; }
    void print() { for (Link l = top; l != null; l = l.rest) System.out.println(l.item); }
}

class PriorityQueue {
    private final SortedList<Player> list = new SortedList<>();
    void enqueue(Player p) { list.add(p); }
    Player dequeue() { return list.removeFirst(); }
    boolean isEmpty() { return list.isEmpty(); }
    void print() { list.print(); }
}
