package dev.redlint.output.fix;

import dev.redlint.project.input.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Whether the build files around a source file name a client too old for today's methods.
 *
 * @param oldJedis Jedis 2, which has no {@code SetParams}
 * @param oldSpring Spring Data Redis before 2.1, whose {@code setIfAbsent} takes no TTL
 */
record Versions(boolean oldJedis, boolean oldSpring) {
    private static final String THEN_VERSION =
            "(?:</artifactId>\\s*<version>|[.\\-_]?version\\W{1,5}|:|['\"]\\W+version\\W+)";
    private static final Pattern OLD_JEDIS = Pattern.compile("(?i)(?:redis|jedis)" + THEN_VERSION + "2\\.");
    private static final Pattern OLD_BOOT = Pattern.compile(
            "(?i)(?:spring.?boot[\\w-]*?|spring-data-redis)" + THEN_VERSION + "(1\\.|2\\.0\\.|2\\.1\\.)");

    static Versions of(Path source, Path projectRoot) {
        StringBuilder builds = new StringBuilder();
        for (Path folder = source.getParent();
                folder != null && folder.startsWith(projectRoot);
                folder = folder.getParent()) {
            for (String name : List.of("pom.xml", "build.gradle", "build.gradle.kts", "gradle.properties")) {
                builds.append(read(folder.resolve(name)));
            }
        }
        List<String> boots =
                OLD_BOOT.matcher(builds).results().map(found -> found.group(1)).toList();
        return new Versions(
                OLD_JEDIS
                                .matcher(builds)
                                .results()
                                .anyMatch(found ->
                                        found.group().toLowerCase(Locale.ROOT).matches("(?s)jedis.*|redis.?version.*"))
                        || !boots.isEmpty(),
                boots.stream().anyMatch(version -> !version.equals("2.1.")));
    }

    private static String read(Path file) {
        try {
            return Files.isRegularFile(file) ? Files.readString(file, StandardCharsets.ISO_8859_1) : "";
        } catch (IOException e) {
            throw new BadInputException("read " + file, e);
        }
    }
}
