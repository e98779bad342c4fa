package dev.redlint.audit.census;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.redlint.audit.code.PatternIndex;
import dev.redlint.config.Config;
import java.util.List;

/** Makes keys for tests. */
public final class Keys {
    public static final Limits DEFAULT_LIMITS = Limits.of(Config.defaults(List.of()));

    private Keys() {}

    public static Census census(String... patterns) {
        return new Census(new PatternIndex(List.of(patterns)), DEFAULT_LIMITS);
    }

    /** A short string with no TTL. */
    public static Entry key(String name) {
        Entry entry = new Entry();
        entry.key = name.getBytes(UTF_8);
        entry.keyLength = entry.key.length;
        entry.type = DataType.STRING;
        entry.length = 1;
        entry.bytes = 64;
        return entry;
    }
}
