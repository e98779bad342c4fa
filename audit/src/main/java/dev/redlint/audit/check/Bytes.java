package dev.redlint.audit.check;

import java.util.List;

/** Amounts of memory for people, in steps of 1,024 as Redis has them. */
public final class Bytes {
    private static final List<String> UNITS = List.of("B", "KB", "MB", "GB", "TB", "PB", "EB");

    private Bytes() {}

    /** As in {@code 512 B}, {@code 1.5 MB} and {@code 244 MB}. */
    public static String shown(long bytes) {
        int unit = (63 - Long.numberOfLeadingZeros(Math.abs(bytes) | 1)) / 10;
        double amount = (double) bytes / (1L << (10 * unit));
        String number = unit == 0 || Math.abs(amount) >= 99.95
                ? Long.toString(Math.round(amount))
                : Double.toString(Math.round(amount * 10) / 10.0);
        return number + " " + UNITS.get(unit);
    }
}
