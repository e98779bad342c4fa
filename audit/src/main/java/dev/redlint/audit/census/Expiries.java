package dev.redlint.audit.census;

import java.util.Optional;

/**
 * Finds the second in which most keys of a pattern expire. Seconds share a table of one slot for every few dozen keys,
 * and those that meet in a slot cancel each other out. So a count is never too high, and a burst survives.
 */
public final class Expiries {
    private static final int KEYS_PER_SLOT = 32;
    private static final int MAX_SLOTS = 1 << 16;
    /** A burst is this many times the pattern's mean rate, taken over at least {@link #MIN_SECONDS}. */
    private static final int BURST_FACTOR = 10;

    private static final int MIN_SECONDS = 300;

    /** A second and its count, in turn. */
    private long[] slots = new long[2];

    private long keys;
    private long first = Long.MAX_VALUE;
    private long last;

    public record Burst(long second, long keys) {}

    void add(long second) {
        keys++;
        first = Math.min(first, second);
        last = Math.max(last, second);
        makeRoom();
        vote(second, 1);
    }

    void addAll(Expiries other) {
        keys += other.keys;
        first = Math.min(first, other.first);
        last = Math.max(last, other.last);
        makeRoom();
        voteAll(other.slots);
    }

    /** The busiest second, unless it is only the steady flow of a busy pattern. */
    public Optional<Burst> burst() {
        int busiest = 0;
        for (int i = 0; i < slots.length; i += 2) {
            busiest = slots[i + 1] > slots[busiest + 1] ? i : busiest;
        }
        long count = slots[busiest + 1];
        boolean standsOut =
                count > 0 && (double) count * Math.max(last - first, MIN_SECONDS) >= (double) BURST_FACTOR * keys;
        return standsOut ? Optional.of(new Burst(slots[busiest], count)) : Optional.empty();
    }

    private void makeRoom() {
        while (keys > slots.length / 2L * KEYS_PER_SLOT && slots.length / 2 < MAX_SLOTS) {
            long[] old = slots;
            slots = new long[old.length * 2];
            voteAll(old);
        }
    }

    private void voteAll(long[] others) {
        for (int i = 0; i < others.length; i += 2) {
            vote(others[i], others[i + 1]);
        }
    }

    private void vote(long second, long count) {
        int at = (int) (second * 2) & (slots.length - 1);
        if (slots[at] == second) {
            slots[at + 1] += count;
        } else if (slots[at + 1] >= count) {
            slots[at + 1] -= count;
        } else {
            slots[at] = second;
            slots[at + 1] = count - slots[at + 1];
        }
    }
}
