package whoseturn;

import java.security.NoSuchAlgorithmException;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Stands in for every source of chance. It follows a script, or else the run's seed. */
public class Dice extends Random {
    static Script script; // null in a bot's JVM
    private static Random seeds;
    private static Dice forMath;
    private static Dice forShuffles;
    private static Ranges forThreads;

    private boolean isMade; // since Random's own constructor sets the seed
    private boolean isDrawing; // since one draw may be made of several

    public Dice() {
        super(seeds.nextLong());
        isMade = true;
    }

    /** Keeps a seed that the program chose itself. */
    public Dice(long seed) {
        super(seed);
        isMade = true;
        setSeed(seed);
    }

    /** Stands in for a `SecureRandom` that is given bytes, which would not make it repeat. */
    public Dice(byte[] ignored) {
        this();
    }

    /** Settles all the chance of a run or a game. Released seeds depend on this order. */
    static void seed(long seed) {
        seeds = generator(~seed);
        forMath = new Dice();
        forShuffles = new Dice();
        forThreads = new Ranges();
    }

    /** Makes a generator. The seed is mixed first, since close seeds give close first numbers. */
    static Random generator(long seed) {
        return new Random(new SplittableRandom(seed).nextLong());
    }

    /** Stands in for `new Random`, and for the ways to get a `RandomGenerator`. */
    public static Random create() {
        return script == null ? new Dice() : new Ranges();
    }

    public static Random create(long seed) {
        return script == null ? new Dice(seed) : new Ranges(seed);
    }

    public static Random create(String algorithm) {
        return create();
    }

    /** Stands in for `new SplittableRandom()`. */
    public static SplittableRandom splittable() {
        return new SplittableRandom(seeds.nextLong());
    }

    /** Stands in for `Math.random`. */
    public static double random() {
        return forMath.nextDouble();
    }

    /** Stands in for `Collections.shuffle`. */
    public static void shuffle(List<?> list) {
        Collections.shuffle(list, forShuffles);
    }

    /** Stands in for `UUID.randomUUID`. */
    public static UUID randomUUID() {
        return new UUID(seeds.nextLong(), seeds.nextLong());
    }

    /** Stands in for `ThreadLocalRandom.current`. */
    public static Ranges current() {
        return forThreads;
    }

    /** Stands in for `SecureRandom`'s. It may throw what that may, or a catch would not compile. */
    public static Dice getInstanceStrong() throws NoSuchAlgorithmException {
        return new Dice();
    }

    public static Dice getInstance(String algorithm) throws NoSuchAlgorithmException {
        return new Dice();
    }

    @Override
    public synchronized void setSeed(long seed) {
        if (isMade && script != null) {
            Recorder.current.happen("seed", seed, false);
        }
        super.setSeed(seed);
    }

    @Override
    public int nextInt(int bound) {
        Double share = bound > 0 ? scripted(bound) : null;
        return share == null ? byChance(() -> super.nextInt(bound)) : (int) (share * bound);
    }

    @Override
    public double nextDouble() {
        Double share = scripted(0);
        return share == null ? byChance(super::nextDouble) : share;
    }

    @Override
    public float nextFloat() {
        Double share = scripted(0);
        return share == null ? byChance(super::nextFloat) : share.floatValue();
    }

    @Override
    public IntStream ints(int first, int bound) {
        return script == null ? super.ints(first, bound) : ints(Long.MAX_VALUE, first, bound);
    }

    @Override
    public IntStream ints(long count, int first, int bound) {
        if (script == null) {
            return super.ints(count, first, bound);
        }
        return IntStream.generate(() -> first + nextInt(bound - first)).limit(count);
    }

    /** Records any other kind of draw, which no script can settle. */
    @Override
    protected int next(int bits) {
        if (script != null && !isDrawing) {
            Recorder.current.draw(0, null);
        }
        return super.next(bits);
    }

    /** Returns the share that the script gives the next draw, or null. */
    private Double scripted(long bound) {
        return script == null ? null : script.draw(bound);
    }

    /** Makes a draw that has been recorded already. */
    private <T> T byChance(Supplier<T> draw) {
        isDrawing = true;
        try {
            return draw.get();
        } finally {
            isDrawing = false;
        }
    }

    /** Dice whose draws from a range can be scripted. Random has no such draws before Java 17. */
    public static final class Ranges extends Dice {
        public Ranges() {}

        public Ranges(long seed) {
            super(seed);
        }

        public int nextInt(int first, int bound) {
            return (int) nextLong(first, bound);
        }

        public long nextLong(long first, long bound) {
            return first + nextLong(bound - first);
        }

        public long nextLong(long bound) {
            return bound == (int) bound ? nextInt((int) bound) : Math.floorMod(nextLong(), bound);
        }

        public double nextDouble(double first, double bound) {
            return first + nextDouble(bound - first);
        }

        public double nextDouble(double bound) {
            return nextDouble() * bound;
        }
    }
}
