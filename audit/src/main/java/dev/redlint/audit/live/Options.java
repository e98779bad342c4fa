package dev.redlint.audit.live;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;

/**
 * How to read a live server.
 *
 * @param password gives the empty text where there is none; a supplier, so that printing the options cannot show it
 * @param master which of a sentinel's masters to read
 * @param primaries whether to pass replicas by
 * @param rate keys a second, or 0 for no limit
 * @param sample how many keys to read in place of all
 */
public record Options(
        Supplier<String> password,
        Tls tls,
        Optional<String> master,
        boolean primaries,
        long rate,
        OptionalLong sample) {
    public static final long DEFAULT_RATE = 20_000;
}
