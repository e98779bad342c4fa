package dev.redlint.conformance.advice;

import dev.redlint.conformance.Releases;
import dev.redlint.project.build.ArtifactVersion;
import dev.redlint.project.build.ClassPath;
import java.io.File;
import java.util.List;
import java.util.Optional;

/** The oldest and the newest release of each client, and those between which its advice changes. */
enum Release {
    JEDIS_2("jedis", "jedis-2", "redis.clients.jedis"),
    JEDIS_3("jedis", "jedis-3", "redis.clients.jedis"),
    JEDIS("jedis", Releases.CURRENT, "redis.clients.jedis"),
    VALKEY("jedis", Releases.CURRENT, "io.valkey"),
    LETTUCE_4("lettuce", "lettuce-4", "com.lambdaworks.redis"),
    LETTUCE("lettuce", Releases.CURRENT, "io.lettuce.core"),
    SPRING_1("spring", "spring-1", "org.springframework.data.redis"),
    SPRING_2("spring", "spring-2", "org.springframework.data.redis"),
    SPRING("spring", Releases.CURRENT, "org.springframework.data.redis"),
    REDISSON_3("redisson", "redisson-3", "org.redisson"),
    REDISSON("redisson", Releases.CURRENT, "org.redisson");

    final String client;
    final String rootPackage;
    private final String folder;

    Release(String client, String folder, String rootPackage) {
        this.client = client;
        this.folder = folder;
        this.rootPackage = rootPackage;
    }

    List<File> jars() {
        return Releases.jars(folder);
    }

    /** What a build with these jars would say. */
    ClassPath classPath() {
        List<String> names = jars().stream().map(File::getName).toList();
        return id -> {
            String start = id.substring(id.indexOf(':') + 1) + "-";
            Optional<String> jar =
                    names.stream().filter(name -> name.matches(start + "\\d.*")).findFirst();
            return jar.map(
                    name -> new ArtifactVersion(name.substring(start.length()).replaceAll("(-shaded)?\\.jar", "")));
        };
    }

    /** Whether a list of clients and releases, such as {@code jedis SPRING_1 -JEDIS_2}, takes in this one. */
    boolean isAmong(String names) {
        List<String> words = List.of(names.split(" "));
        return (words.contains("all") || words.contains(client) || words.contains(name()))
                && !words.contains("-" + name())
                && !words.contains("-" + client);
    }
}
