package dev.redlint.audit.census;

import dev.redlint.config.Config;
import dev.redlint.config.Setting;
import java.time.Duration;
import java.util.List;

/** What {@code redlint.yml} says about the data. Each component is described at its {@link Setting}. */
public record Limits(
        long bigString,
        long bigCollection,
        long smallCollection,
        long manyKeys,
        long hotCount,
        long maxMemoryPercent,
        double maxFragmentation,
        Duration maxFork,
        List<String> permanentKeys,
        List<String> smallKeys) {

    public static Limits of(Config config) {
        return new Limits(
                config.get(Setting.AUDIT_BIG_STRING),
                config.get(Setting.AUDIT_BIG_COLLECTION),
                Math.min(config.get(Setting.AUDIT_SMALL_COLLECTION), config.get(Setting.AUDIT_BIG_COLLECTION)),
                config.get(Setting.AUDIT_MANY_KEYS),
                config.get(Setting.AUDIT_HOT_COUNT),
                config.get(Setting.AUDIT_MAX_MEMORY),
                config.get(Setting.AUDIT_MAX_FRAGMENTATION),
                config.get(Setting.AUDIT_MAX_FORK),
                config.get(Setting.PERMANENT_KEYS),
                config.get(Setting.SMALL_KEYS));
    }

    /** A key that takes less memory than this is within every limit on length: a member takes two bytes or more. */
    public long harmlessBytes() {
        return Math.min(bigString, 2 * smallCollection);
    }
}
