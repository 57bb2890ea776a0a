package whoseturn;

import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/** A JVM that runs one program. JobHost does so for the marker, and BotHost for a game. */
abstract class Host implements Runnable {
    static Host current;
    final Watchdog watchdog = new Watchdog(this);
    Map<String, Object> classes;

    /** Why a program is stopped before its end. */
    enum Stop { EXITED, TIME, STALLED, THREADS }

    /** Takes the program's classes from the first request. */
    void start(Message request) {
        current = this;
        classes = request.message("classes");
        watchdog.start();
    }

    /** Answers requests until Python goes away. */
    @Override
    public void run() {
        Channel.send(Map.of("ready", true));
        while (true) {
            Channel.send(answer(Channel.receive()));
        }
    }

    /** Returns the reply to a request. */
    abstract Map<String, ?> answer(Message request);

    /** Has Python told that the program must stop. The culprit is one of its threads, or null. */
    abstract void stop(Stop why, Thread culprit);

    /** Stops the program from one of its own threads, which goes no further. */
    void stopHere(Stop why) {
        stop(why, Thread.currentThread());
        while (true) {
            Thread.interrupted(); // an interrupted thread would not wait
            LockSupport.park();
        }
    }
}
