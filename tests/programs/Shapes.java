// Model-written: every shape of statement that a probe must fit into.
import java.util.*;
import java.util.function.*;

class Shapes {
    interface Greets { default String hello() { return "hi"; } }
    enum Light { RED(1), GREEN(2); final int n; Light(int n) { this.n = n; } }
    static class Base { final int size; Base(int size) { this.size = size; } Base() { this(1); } }
    static class Sub extends Base implements Greets { Sub() { super(2); } }
    static class Link { String name; Link next; }
    static final int[] TABLE = new int[2];
    static { TABLE[0] = twice(1); }

    static int twice(int n) { while (true) { if (n > 0) return 2 * n; else n++; } }

    static void run(String... none) throws Exception {
        int a = 1, b, c = 3; // ===
        final int late;
        String unset;
        if (a > 0) b = 2; else if (a < 0) b = 4; else { b = 6; }
        late = b;
        outer:
        for (int i = 0, j = 2; i < j; i++) for (;;) { if (i == 0) continue outer; break outer; }
        do a++; while (a < 3);
        for (var light : Light.values()) switch (light) {
            case RED: int inCase = 1; a += inCase;
            default: inCase = 2; { a += inCase; }
        }
        try (Scanner in = new Scanner("7")) { a += in.nextInt(); }
        catch (RuntimeException e) { throw e; } finally { c++; }
        synchronized (TABLE) { c += TABLE[0]; };
        IntSupplier lambda = () -> { int own = late; return own; };
        Runnable inner = new Runnable() { public void run() { int[] one = {late}; one[0]++; } };
        inner.run();
        class Local { int get() { return late; } }
        System.out.print(a + " " + c + " " + lambda.getAsInt() + new Local().get());
        System.out.print(new Sub().hello() + new Base().size);
    }

    static void link() {
        Link head = new Link();
        head.name = "Ada";
        head.next = head;
        System.out.print(new Random().nextInt(151) + " " + (int) (Math.random() * 10));
        for (Link at = head; at != null; at = at.next) twice(1);
    }
}
