package dev.redlint.audit.live;

import dev.redlint.project.input.BadInputException;
import java.util.concurrent.TimeUnit;

/**
 * Keeps a scan to its rate, and to a quarter of the time: it rests three times as long as the server took to answer. So
 * a server that slows down is asked less.
 *
 * @param rate keys a second, or 0 for no limit and no rest
 */
record Pace(long rate) {
    private static final int REST_FACTOR = 3;
    private static final long MAX_REST_NANOS = TimeUnit.SECONDS.toNanos(10);
    /** Other clients wait behind a batch for about a millisecond. */
    private static final int GENTLE_BATCH = 200;

    private static final int FULL_BATCH = 1000;

    int batch() {
        return rate == 0 ? FULL_BATCH : (int) Math.min(GENTLE_BATCH, rate);
    }

    long restNanos(int keys, long tookNanos) {
        if (rate == 0) {
            return 0;
        }
        return Math.max(
                TimeUnit.SECONDS.toNanos(keys) / rate - tookNanos, Math.min(REST_FACTOR * tookNanos, MAX_REST_NANOS));
    }

    void rest(int keys, long tookNanos) {
        try {
            TimeUnit.NANOSECONDS.sleep(restNanos(keys, tookNanos));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BadInputException("the scan was interrupted");
        }
    }
}
