package dev.redlint.summary.effect;

import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * The lifetime that a command gives.
 *
 * @param amount the TTL or deadline; null where the command names none, or the client supplies it
 * @param unitMillis the length of the amount's unit; 0 where it is not known
 * @param written the amount before its arithmetic is worked out
 */
public record Expiry(
        Kind kind,
        @Nullable Value amount,
        long unitMillis,
        @Nullable Value written) {
    public static final Expiry NONE = new Expiry(Kind.NONE, null, 0);
    public static final Expiry KEPT = new Expiry(Kind.KEPT, null, 0);
    public static final Expiry UNSEEN = new Expiry(Kind.TTL, null, 0);

    public Expiry(Kind kind, @Nullable Value amount, long unitMillis) {
        this(kind, amount, unitMillis, amount);
    }

    public enum Kind {
        NONE,
        /** KEEPTTL. */
        KEPT,
        TTL,
        DEADLINE
    }

    public boolean isGiven() {
        return kind == Kind.TTL || kind == Kind.DEADLINE;
    }

    /** The TTL, where it is a constant. */
    public @Nullable Long millis() {
        Long count = kind == Kind.TTL && unitMillis > 0 ? Constant.number(amount) : null;
        return count == null ? null : count * unitMillis;
    }

    /** As the key map shows it: {@code 30 min}, {@code variable} or {@code none}. */
    @Override
    public String toString() {
        Long millis = millis();
        if (millis == null) {
            return kind == Kind.NONE ? "none" : kind == Kind.KEPT ? "kept" : "variable";
        }
        long[] lengths = {86_400_000, 3_600_000, 60_000, 1000};
        String[] units = {" d", " h", " min", " s"};
        for (int i = 0; i < lengths.length; i++) {
            if (millis != 0 && millis % lengths[i] == 0) {
                return millis / lengths[i] + units[i];
            }
        }
        return millis + " ms";
    }
}
