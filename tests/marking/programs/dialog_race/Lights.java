// A model-written answer that asks in dialogs, and returns its winner.
import java.util.concurrent.ThreadLocalRandom;
import javax.swing.JOptionPane;

public class Lights {
    static String PlayGame(String p1, int s1, String p2, int s2) {
        return PlayGame(p1, s1, p2, s2, 30);
    }

    static String PlayGame(String p1, int s1, String p2, int s2, int steps) {
        ThreadLocalRandom dice = ThreadLocalRandom.current();
        int t1 = 0, t2 = 0;
        while (Math.max(t1, t2) <= steps) {
            t1 += dice.nextInt(1, s1 + 1);
            t2 += dice.nextInt(1, s2 + 1);
        }
        JOptionPane.showMessageDialog(null, "Red light! The race is over.");
        return t1 > t2 ? p1 : p2;
    }

    public static void main(String[] args) {
        String p1 = JOptionPane.showInputDialog("Name?"), p2 = JOptionPane.showInputDialog("Name?");
        int s1 = Integer.parseInt(JOptionPane.showInputDialog("Steps?"));
        int s2 = Integer.parseInt(JOptionPane.showInputDialog("Steps?"));
        String far = JOptionPane.showInputDialog(null, "How far? Leave it empty for 30.");
        String winner = far.isEmpty() ? PlayGame(p1, s1, p2, s2) : PlayGame(p1, s1, p2, s2, Integer.parseInt(far));
        JOptionPane.showMessageDialog(null, winner + " wins");
    }
}
