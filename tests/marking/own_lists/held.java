import java.util.*;

class PriorityQueue {
    private final List<Player> list = new LinkedList<>();

    void enqueue(Player p) {
        for (int i = 0; i < list.size(); i++) {
            if (p.yards > list.get(i).yards) {
                list.add(i, p);
                return;
            }
        }
        list.add(p);
    }
    Player dequeue() { return list.remove(0); }
    boolean isEmpty() { return list.isEmpty(); }
    void print() { for (Player p : list) System.out.println(p); }
}
