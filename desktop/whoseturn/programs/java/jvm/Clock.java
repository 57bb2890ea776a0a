package whoseturn;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Stands in for sleeping and for telling the time. While marking, the clock is a fake. */
public final class Clock {
    // While marking, time also passes for a program that pauses by watching the clock.
    private static final int MILLISECONDS_A_LOOK = 10;
    private static final long FIRST_MILLISECOND = 1_700_000_000_000L;
    private static final long MILLISECONDS_BETWEEN_SEEDS = 86_400_000;

    private static boolean isFake;
    private static volatile long fakeMillis;

    /** Leaves the real time behind. Runs with different seeds start at different times. */
    static void fake(long seed) {
        isFake = true;
        fakeMillis = FIRST_MILLISECOND + seed * MILLISECONDS_BETWEEN_SEEDS;
    }

    /** Sleeps, or seems to. */
    public static void sleep(long millis) throws InterruptedException {
        if (isFake) {
            skip(millis);
        } else {
            Thread.sleep(millis);
        }
    }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        sleep(millis);
    }

    public static void sleep(Duration duration) throws InterruptedException {
        sleep(duration.toMillis());
    }

    /** Stands in for the unit of `TimeUnit.SECONDS.sleep(1)`. */
    public static Sleeper in(TimeUnit unit) {
        return amount -> sleep(unit.toMillis(amount));
    }

    /** Returns the time as if every sleep had been slept. */
    public static long currentTimeMillis() {
        skip(MILLISECONDS_A_LOOK);
        return isFake ? fakeMillis : System.currentTimeMillis();
    }

    public static long nanoTime() {
        skip(MILLISECONDS_A_LOOK);
        return isFake ? fakeMillis * 1_000_000 : System.nanoTime();
    }

    /** Moves the fake clock on. */
    static void skip(long millis) {
        fakeMillis += millis;
    }

    /** Something that sleeps in one unit of time. */
    public interface Sleeper {
        void sleep(long amount) throws InterruptedException;
    }
}
