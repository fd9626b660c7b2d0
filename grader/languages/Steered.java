package grader;

import java.io.FileOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.StringTokenizer;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/**
 * Takes the place of Java's generators, clocks and sleeps: class_file.py points a submission's classes here.
 * chance.py describes the two files through which the grader steers it.
 */
public class Steered extends Random {
    private static final long serialVersionUID = 1;
    private static final long WHOLE = 1L << 32;
    private static final int HELD_DRAWS = 64, LOGGED_EVENTS = 200, CLOCK_READS_BEFORE_CREEP = 100;
    private static final int LISTED = 2, LIST_START = 128, LIST_ENTRY = 36;

    private static RandomAccessFile settings;
    private static FileOutputStream log;
    private static long entropy, seconds, nanoseconds, isSteered, fraction, residue, period, inputs;
    private static long draws, allDraws, events, clockReads, skippedNanoseconds, generators;
    private static Steered shared;

    /** Where the grader cannot see that the program waits for input, the program says so. */
    public static final InputStream in = System.getenv("GRADER_MARKER") == null ? System.in : new Marked();

    private static final class Marked extends FilterInputStream {
        Marked() { super(System.in); }

        private void announce() throws IOException {
            if (available() == 0) {
                System.out.print(System.getenv("GRADER_MARKER"));
                System.out.flush();
            }
        }

        public int read() throws IOException { announce(); return super.read(); }
        public int read(byte[] into, int at, int most) throws IOException { announce(); return super.read(into, at, most); }
    }

    /** Zeros, past the end of the file. */
    private static long[] numbersAt(long position, int count) {
        byte[] line = new byte[128];
        try {
            if (settings == null) {
                settings = new RandomAccessFile(System.getenv("GRADER_CHANCE") + "/.chance", "r");
                log = new FileOutputStream(System.getenv("GRADER_CHANCE") + "/.draws", true);
            }
            settings.seek(position);
            settings.read(line);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        StringTokenizer words = new StringTokenizer(new String(line).trim());
        long[] numbers = new long[count];
        for (int i = 0; i < count && words.hasMoreTokens(); i++) numbers[i] = Long.parseLong(words.nextToken());
        return numbers;
    }

    private static void refresh() {
        long[] numbers = numbersAt(0, 8);
        if (numbers[7] != inputs) draws = events = clockReads = 0;
        entropy = numbers[0]; seconds = numbers[1]; nanoseconds = numbers[2]; isSteered = numbers[3];
        fraction = numbers[4]; residue = numbers[5]; period = numbers[6]; inputs = numbers[7];
    }

    private static void note(String event) {
        try {
            if (events++ < LOGGED_EVENTS) log.write((event + "\n").getBytes());
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private static boolean isSteering() {
        refresh();
        if (isSteered != LISTED) return isSteered != 0 && draws < HELD_DRAWS;
        long[] entry = numbersAt(LIST_START + LIST_ENTRY * allDraws, 3);
        fraction = entry[0]; residue = entry[1]; period = entry[2];
        return period != 0;
    }

    /** The steered one of `size` values, or else `natural`. */
    private static synchronized long draw(long natural, long size) {
        long value = natural;
        if (isSteering()) {
            draws++;
            long base = (long) ((double) size * fraction / WHOLE);
            value = fraction == WHOLE ? size - 1 : base - base % period + residue;
            if (value >= size) value = size > period ? value - period : value % size;
        }
        allDraws++;
        note("draw " + value + " " + size);
        return value;
    }

    private static long freshSeed() {
        refresh();
        return (entropy + ++generators) * 0x9e3779b97f4a7c15L >>> 8;
    }

    public Steered() { super(freshSeed()); }
    public Steered(long seed) { super(seed); refresh(); note("seed " + seed); }
    public Steered(byte[] seed) { this(); }

    public int nextInt(int size) { return (int) draw(super.nextInt(size), size); }
    public int nextInt(int from, int below) { return from + nextInt(below - from); }
    public long nextLong(long size) { return draw(Math.floorMod(super.nextLong(), size), size); }
    public long nextLong(long from, long below) { return from + nextLong(below - from); }
    public long nextLong() { return nextInt(); }

    /** Half of all ints are negative, so one of the extreme draws is too. */
    public int nextInt() {
        int value = (int) draw(super.nextInt(), WHOLE / 2);
        return value == Integer.MAX_VALUE ? -value : value;
    }

    /** Never exactly 0, nor so near 1 that rounding shows: no student would ever meet either. */
    public double nextDouble() { return (draw((long) (super.nextDouble() * WHOLE), WHOLE) + 0.5) / WHOLE; }
    public double nextDouble(double below) { return nextDouble() * below; }
    public double nextDouble(double from, double below) { return from + nextDouble(below - from); }
    public float nextFloat() { return (float) Math.min(nextDouble(), 0.99999); }

    public IntStream ints(int from, int below) { return IntStream.generate(() -> nextInt(from, below)); }
    public IntStream ints(long count, int from, int below) { return ints(from, below).limit(count); }

    public static Steered current() { return shared == null ? shared = new Steered() : shared; }
    public static Steered getInstanceStrong() { return current(); }
    public static Steered getInstance(String algorithm) { return current(); }
    public static Steered getDefault() { return current(); }
    public static Steered of(String algorithm) { return current(); }
    public static Steered create(Object factory) { return new Steered(); }
    public static Steered create(Object factory, long seed) { return new Steered(seed); }
    public static Steered create(Object factory, byte[] seed) { return new Steered(seed); }
    public Steered split() { return this; }
    public static double random() { return current().nextDouble(); }

    /** A steered shuffle turns the list round, so that any place in it can be aimed at. */
    public static void shuffle(List<?> items, Steered generator) {
        if (isSteering() && !items.isEmpty()) Collections.rotate(items, -generator.nextInt(items.size()));
        else Collections.shuffle(items, generator);
    }
    public static void shuffle(List<?> items, Object generator) {
        shuffle(items, generator instanceof Steered ? (Steered) generator : current());
    }
    public static void shuffle(List<?> items) { shuffle(items, current()); }

    /** The clock creeps once it is read again and again, so that a busy wait ends. */
    public static synchronized long nanoTime() {
        refresh();
        if (++clockReads > CLOCK_READS_BEFORE_CREEP) skippedNanoseconds += 10_000_000;
        return seconds * 1_000_000_000 + nanoseconds + skippedNanoseconds;
    }
    public static long currentTimeMillis() { return nanoTime() / 1_000_000; }
    public static Instant instant() { return Instant.ofEpochSecond(0, nanoTime()); }
    public static LocalDateTime localDateTime() { return LocalDateTime.ofInstant(instant(), ZoneOffset.UTC); }
    public static LocalTime localTime() { return localDateTime().toLocalTime(); }

    public static void sleep(long milliseconds) { skippedNanoseconds += milliseconds * 1_000_000; }
    public static void sleep(long milliseconds, int nanoseconds) { sleep(milliseconds); }
    public static void sleep(Object unit, long count) { sleep(((TimeUnit) unit).toMillis(count)); }
}
