import java.util.*;

class PriorityQueue extends LinkedList<Player> {
    void enqueue(Player p) {
        ListIterator<Player> it = listIterator();
        while (it.hasNext()) {
            if (it.next().getYards() < p.getYards()) {
                it.previous();
                break;
            }
        }
        it.add(p);
    }
    Player dequeue() { return removeFirst(); }
    void print() { for (Player p : this) System.out.println(p); }
}
