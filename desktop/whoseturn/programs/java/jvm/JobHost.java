package whoseturn;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/** Does the jobs of runner.py, one after another, and says how each ended. */
public final class JobHost extends Host {
    private static final int MOST_CALLS = 50;
    private static final int LOOKS_AT_A_LOOP = 30;

    private volatile Run run;
    private volatile Stop stop;
    private volatile Thread culprit;

    /** Answers requests until Python goes away. */
    public static void main(String[] arguments) {
        JobHost host = new JobHost();
        host.start(Channel.receive());
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> host.run.crash = thrown);
        host.run();
    }

    /** Does one job. */
    @Override
    Map<String, ?> answer(Message request) {
        Job job = new Job(request);
        stop = null;
        watchdog.watchNewThreads();
        run = new Run(job, classes);
        watchdog.beginCall(job.seconds, job.clock);
        ThreadGroup group = run.getThreadGroup();
        run.start();
        awaitEnd(group);
        watchdog.endCall();
        Map<String, Object> reply = report();
        reply.put("clean", group.activeCount() <= (stop == Stop.EXITED ? 1 : 0));
        return reply;
    }

    @Override
    synchronized void stop(Stop why, Thread thread) {
        if (stop == null) {
            culprit = thread;
            stop = why;
        }
    }

    /** Waits until the program has ended, or must be stopped. */
    private void awaitEnd(ThreadGroup group) {
        for (Thread busy = run; busy != null && stop == null; busy = stillBusy(group)) {
            try {
                busy.join(5);
            } catch (InterruptedException theProgramsDoing) {
                continue;
            }
        }
    }

    /** Returns a thread that would keep the program alive, or null. */
    private static Thread stillBusy(ThreadGroup group) {
        Thread[] threads = new Thread[Watchdog.MOST_THREADS];
        int count = group.enumerate(threads);
        for (int index = 0; index < count; index++) {
            if (!threads[index].isDaemon()) {
                return threads[index];
            }
        }
        return null;
    }

    /** Says how the run ended, where, and what it printed: an `Outcome` of runner.py. */
    private Map<String, Object> report() {
        Throwable thrown = run.recorder.stopped == null ? run.crash : run.recorder.stopped;
        Throwable crash = thrown == null ? null : cause(thrown);
        List<Object> places = new ArrayList<>();
        for (StackTraceElement call : whereItEnded(crash)) {
            places.add(List.of(call.getClassName(), call.getLineNumber()));
        }
        Map<String, Object> reply = new HashMap<>();
        reply.put("ending", ending(crash));
        reply.put("error", crash == null || crash instanceof Recorder.Stopped ? "" : crash.toString());
        reply.put("stack", places.subList(0, Math.min(places.size(), MOST_CALLS)));
        reply.put("events", run.recorder.events());
        reply.put("opened", new ArrayList<>(Disk.opened));
        reply.put("missing", new ArrayList<>(Disk.missing));
        return reply;
    }

    /** Names an `Ending` of runner.py. */
    private String ending(Throwable crash) {
        boolean metLimit = stop != null && stop != Stop.EXITED;
        if (crash instanceof Recorder.Stopped) {
            return ((Recorder.Stopped) crash).ending;
        } else if (crash != null && !metLimit) {
            return crash instanceof OutOfMemoryError ? "memory" : "crashed";
        }
        return stop == null ? "finished" : stop.name().toLowerCase(Locale.ROOT);
    }

    /** Lists the program's calls at a crash or a limit. */
    private List<StackTraceElement> whereItEnded(Throwable crash) {
        if (crash != null) {
            return ProgramLoader.ownCalls(crash.getStackTrace());
        } else if (stop == null || stop == Stop.EXITED) {
            return List.of();
        }
        return callsOfLoop(culprit == null ? run : culprit);
    }

    /** Returns the exception that began a crash. */
    private static Throwable cause(Throwable thrown) {
        Throwable first = thrown;
        for (int depth = 0; depth < MOST_CALLS && first.getCause() != null; depth++) {
            first = first.getCause();
        }
        return first;
    }

    /** Looks at a running thread several times, and drops the calls that come and go. */
    private static List<StackTraceElement> callsOfLoop(Thread thread) {
        List<StackTraceElement> calls = ProgramLoader.ownCalls(thread.getStackTrace());
        for (int look = 0; look < LOOKS_AT_A_LOOP; look++) {
            LockSupport.parkNanos(1_000_000);
            List<StackTraceElement> now = ProgramLoader.ownCalls(thread.getStackTrace());
            while (calls.size() > 1 && !endsWith(now, calls.subList(1, calls.size()))) {
                calls = calls.subList(1, calls.size());
            }
        }
        return calls;
    }

    /** Whether a stack has the same outermost calls as before. */
    private static boolean endsWith(List<StackTraceElement> stack, List<StackTraceElement> callers) {
        int start = stack.size() - callers.size();
        return start > 0 && stack.subList(start, stack.size()).equals(callers);
    }
}
