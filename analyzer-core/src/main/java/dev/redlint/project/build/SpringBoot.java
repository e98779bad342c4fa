package dev.redlint.project.build;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The oldest Spring and Redis clients of each line of Spring Boot, for a checkout that has never been built. */
final class SpringBoot {
    static final String GROUP = "org.springframework.boot";
    static final String ID = GROUP + ":spring-boot";

    private static final String JEDIS = "redis.clients:jedis";
    private static final String LETTUCE = "io.lettuce:lettuce-core";
    private static final List<String> COLUMNS =
            List.of(ID, "org.springframework:spring-tx", "org.springframework.data:spring-data-redis", JEDIS, LETTUCE);

    /** From the spring-boot-dependencies POM of each line's first release. Later ones may bring newer. */
    private static final String LINES = """
            1.3 4.2 1.6 2.7
            1.4 4.3 1.7 2.8
            1.5 4.3 1.8 2.9
            2.0 5.0 2.0 2.9 5.0
            2.1 5.1 2.1 2.9 5.1
            2.2 5.2 2.2 3.1 5.2
            2.3 5.2 2.3 3.3 5.3
            2.4 5.3 2.4 3.3 6.0
            2.5 5.3 2.5 3.6 6.1
            2.6 5.3 2.6 3.7 6.1
            2.7 5.3 2.7 3.8 6.1
            3.0 6.0 3.0 4.3 6.2
            3.1 6.0 3.1 4.3 6.2
            3.2 6.1 3.2 5.0 6.3
            3.3 6.1 3.3 5.0 6.3
            3.4 6.2 3.4 5.2 6.4
            3.5 6.2 3.5 5.2 6.5
            4.0 7.0 4.0 7.0 6.8
            """;

    private SpringBoot() {}

    static boolean publishes(Dependency artifact) {
        return artifact.group().equals(GROUP);
    }

    static Dependency bom(String version) {
        return Dependency.pom(GROUP, "spring-boot-dependencies", version);
    }

    /** The version of a library that goes with a parent, BOM or starter, if that is one of Spring Boot's. */
    static Optional<String> manages(Dependency artifact, String library) {
        if (!publishes(artifact) || artifact.version().isEmpty()) {
            return Optional.empty();
        }
        if (library.startsWith(GROUP + ":")) {
            return Optional.of(artifact.version());
        }
        int column = COLUMNS.indexOf(library);
        return LINES.lines()
                .map(line -> line.split(" "))
                .filter(row ->
                        column > 0 && column < row.length && artifact.version().startsWith(row[0] + "."))
                .map(row -> row[column])
                .findFirst();
    }

    /** The versions that a build sets through the properties which Spring Boot's BOM reads. */
    static Map<String, String> overrides(Function<String, @Nullable String> properties) {
        Map<String, String> versions = new HashMap<>();
        Map.of(JEDIS, "jedis.version", LETTUCE, "lettuce.version")
                .forEach((id, property) -> versions.computeIfAbsent(id, key -> properties.apply(property)));
        return versions;
    }
}
