package whoseturn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Writes down what a program does, for record.py. It stops one that goes on too long by counting,
 * and not by the clock, so that a busy machine makes no difference.
 */
final class Recorder {
    private static final int PLACES_KEPT = 6;
    private static final int MOST_STEPS_KEPT = 20_000;
    private static final int MANY_OBJECTS = 150;
    private static final int LONG_TEXT = 500;

    static volatile Recorder current; // null in a bot's JVM
    final Heap heap = new Heap();
    final Set<Integer> methods = ConcurrentHashMap.newKeySet(); // that have been entered
    volatile Stopped stopped;

    private final Job job;
    private final List<Object> events = new ArrayList<>();
    private List<Object> last; // of the events
    private String lastKind = "";
    private boolean hasMoved; // whether a statement has begun since the last look at the objects
    private boolean isLooking;
    private int stepsKept;
    private int idleSteps; // since the last draw, print or wait
    private int shallowest;
    private int draws;
    private int waitsSinceDraw;

    /** Thrown through the program, which leaves the JVM fit for the next run. */
    static final class Stopped extends Error {
        final String ending; // an `Ending` of runner.py

        Stopped(String ending) {
            this.ending = ending;
        }
    }

    Recorder(Job job) {
        this.job = job;
    }

    /** Names where the program is, so that a job can give answers or dice for that place alone. */
    static String site() {
        StringJoiner site = new StringJoiner(" ");
        places().forEach(place -> site.add(place.toString()));
        return site.toString();
    }

    /** Counts a step. An endless loop is stopped in its own method, and not in one that it calls. */
    synchronized void step(String kind, int depth) {
        if (isLooking) {
            return;
        }
        hasMoved = true;
        idleSteps++;
        shallowest = idleSteps < job.mostSteps / 2 ? depth : Math.min(shallowest, depth);
        if (stopped != null || idleSteps > job.mostSteps && depth == shallowest) {
            stop("time");
        }
        keep(kind);
    }

    /** Notes the end of a method. That of the outermost is the last chance to see its variables. */
    synchronized void leave(int depth) {
        if (isLooking || stopped != null) {
            return;
        } else if (depth == 1) {
            note("leave", null, true);
        } else {
            keep("leave");
        }
    }

    /** Notes a draw. */
    synchronized void draw(long bound, Double share) {
        if (++draws > job.mostDraws) {
            stop("draws");
        }
        waitsSinceDraw = 0;
        happen("draw", Arrays.asList(bound, share), true);
    }

    /** Notes a print. Of many prints in a row, only the first looks at many objects. */
    synchronized void print(String text) {
        happen("print", text, heap.size() < MANY_OBJECTS || !lastKind.equals("print"));
    }

    /** Notes a read of the keyboard, and the line that was typed, or null if some was left. */
    synchronized void await(String typed) {
        if (typed != null && ++waitsSinceDraw > job.mostWaits) {
            stop("asking");
        }
        happen("wait", typed, true);
    }

    /** Notes something that can be seen from outside the program. */
    synchronized void happen(String kind, Object value, boolean looks) {
        if (stopped != null) {
            throw stopped;
        }
        idleSteps = 0;
        note(kind, value, looks);
    }

    /** Ends the program here. If it catches that, it is ended again at its next step. */
    synchronized void stop(String ending) {
        if (stopped == null) {
            note("step", null, true);
            stopped = new Stopped(ending);
        }
        throw stopped;
    }

    /** Returns all that has been noted. */
    synchronized List<Object> events() {
        return new ArrayList<>(events);
    }

    /** Notes a step, if the job asks for them. */
    private void keep(String kind) {
        if (job.keepsSteps && stepsKept++ < MOST_STEPS_KEPT) {
            note(kind, null, true);
        }
    }

    /** Adds an event, with the objects that have changed since the last look. */
    private void note(String kind, Object value, boolean looks) {
        List<Object> changes = List.of();
        if (looks && hasMoved && !isLooking) {
            isLooking = true; // reading a collection may run the program's own code
            try {
                changes = heap.changes(new ArrayList<>(Watch.frames()));
            } finally {
                isLooking = false;
            }
            hasMoved = job.keepsSteps; // a step is noted before its statement runs
        }
        List<Object> event = Arrays.asList(kind, value, places(), Watch.frames().size(), changes);
        boolean goesOn = kind.equals("print") && lastKind.equals(kind) && changes.isEmpty();
        if (goesOn && last.get(2).equals(event.get(2)) && last.get(1).toString().length() < LONG_TEXT) {
            last.set(1, last.get(1) + value.toString()); // the pieces of a printf are one print
        } else {
            events.add(event);
            last = event;
        }
        lastKind = kind;
    }

    /** Lists the places of the innermost calls, the innermost first. */
    private static List<Integer> places() {
        List<Watch.Frame> frames = Watch.frames();
        List<Integer> places = new ArrayList<>();
        for (int at = frames.size() - 1; at >= 0 && places.size() < PLACES_KEPT; at--) {
            places.add(frames.get(at).place);
        }
        return places;
    }
}
