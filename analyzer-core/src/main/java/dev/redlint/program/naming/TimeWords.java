package dev.redlint.program.naming;

import java.util.Set;

/** The words of identifiers that speak of time. */
public final class TimeWords {
    public static final Set<String> MILLIS =
            Set.of("ms", "millis", "milliseconds", "millisecond", "mills", "milli", "mill", "mil");

    public static final Set<String> SECONDS = Set.of("sec", "secs", "second", "seconds");

    /** Before "second" these name a length, as in ONE_SECOND, or another unit. */
    public static final Set<String> NO_UNIT_AFTER =
            Set.of("one", "two", "three", "five", "ten", "thirty", "sixty", "m", "micro", "nano");

    public static final Set<String> LIFETIME = Set.of(
            "ttl", "expire", "expires", "expired", "expiry", "expiration", "timeout", "time", "duration", "lifetime");

    /** Where work is done once, as the process starts. */
    public static final Set<String> START_UP = Set.of("init", "initialize", "start", "startup", "setup", "reconnect");

    private TimeWords() {}
}
