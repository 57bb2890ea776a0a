package whoseturn;

import java.util.ArrayList;
import java.util.List;

/** Takes the calls that probes.py puts into a program, and so knows where it is and what it holds. */
public final class Watch {
    private static final int MOST_DEPTH = 1_000;
    private static final StackWalker WALKER =
            StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    private static final ThreadLocal<List<Frame>> FRAMES = ThreadLocal.withInitial(ArrayList::new);

    /** A method that has been called and has not returned. */
    static final class Frame {
        int place;
        String names; // of its variables, with a space between
        Object[] values;
    }

    /** Returns this thread's calls, the outermost first. */
    static List<Frame> frames() {
        return FRAMES.get();
    }

    /** Notes the start of a method. */
    public static void enter(int place, String names, Object[] values) {
        if (frames().size() >= MOST_DEPTH) {
            throw new StackOverflowError();
        }
        if (Recorder.current.methods.add(place)) {
            Recorder.current.heap.addStatics(WALKER.getCallerClass());
        }
        frames().add(new Frame());
        move("enter", place, names, values);
    }

    /** Notes that a statement is next, or a loop's condition, of which this call is the start. */
    public static boolean at(int place, String names, Object[] values) {
        move("step", place, names, values);
        return true;
    }

    /** Notes the end of a method, however it ends. */
    public static void leave() {
        List<Frame> frames = frames();
        Recorder.current.leave(frames.size());
        frames.remove(frames.size() - 1);
    }

    /** Brings the innermost call up to date. */
    private static void move(String kind, int place, String names, Object[] values) {
        List<Frame> frames = frames();
        Frame frame = frames.get(frames.size() - 1);
        frame.place = place;
        frame.names = names;
        frame.values = values;
        Recorder.current.step(kind, frames.size());
    }
}
