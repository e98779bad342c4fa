package dev.redlint.finding;

import dev.redlint.project.source.Location;
import java.util.List;

/**
 * One row of the key map: a family of keys and what the project does with it.
 *
 * @param pattern as config files take it, such as {@code product:*}
 * @param key as messages show it, such as {@code product:<id>}
 * @param types the Redis types that its commands imply, such as {@code hash}
 * @param ttls each lifetime that it is given: {@code 30 min}, {@code variable} or {@code none}
 */
public record KeyUsage(String pattern, String key, List<String> types, List<String> ttls, List<Use> uses) {

    public enum Access {
        WRITE,
        READ,
        DELETE,
        EXPIRE
    }

    /** A call that chooses the key; {@code method} is as in {@code ProductService.save}. */
    public record Use(Access access, String command, Location location, String method) {}
}
