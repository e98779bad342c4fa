package dev.redlint.fact.cache;

import dev.redlint.finding.Harm;
import dev.redlint.summary.effect.DatabaseAccess;
import dev.redlint.summary.effect.Expiry;
import dev.redlint.summary.value.Constant;
import dev.redlint.syntax.tree.Site;
import java.time.Duration;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What the writes of a family of keys, or a caching annotation, put into it.
 *
 * @param refills the reads that a miss leads to
 * @param loaded those of them whose results are stored, with the columns that are
 * @param sources the reads that went into its values, after a miss or not
 * @param rows the tables whose entities it stores
 * @param fill where it is loaded after a miss
 * @param lifetime the longest that a value lives, in milliseconds: {@link #FOR_EVER}, or null where that is not known
 */
public record Content(
        Set<DatabaseAccess> refills,
        Set<DatabaseAccess> loaded,
        Set<DatabaseAccess> sources,
        Set<String> rows,
        boolean written,
        @Nullable Site fill,
        @Nullable Long lifetime) {
    public static final long FOR_EVER = Long.MAX_VALUE;

    public boolean neverExpires() {
        return lifetime != null && lifetime == FOR_EVER;
    }

    public boolean expiresWithin(Duration time) {
        return lifetime != null && lifetime <= time.toMillis();
    }

    /** How long a stale value is served, as messages say it. */
    public String staleness() {
        if (lifetime == null || neverExpires()) {
            return lifetime == null ? "until it expires" : "for good, since it has no TTL";
        }
        return "for up to " + new Expiry(Expiry.Kind.TTL, Constant.of(lifetime), 1);
    }

    /** The harm of a stale value. */
    public Harm harm() {
        return neverExpires()
                ? Harm.SEVERE
                : lifetime == null || lifetime >= Duration.ofHours(1).toMillis() ? Harm.HIGH : Harm.MEDIUM;
    }

    static Set<String> tables(Set<DatabaseAccess> reads) {
        return reads.stream()
                .map(DatabaseAccess::table)
                .filter(table -> !table.isEmpty())
                .collect(Collectors.toSet());
    }
}
