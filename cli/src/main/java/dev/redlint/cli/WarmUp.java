package dev.redlint.cli;

import dev.redlint.config.Config;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.catalog.Rules;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The launcher's trial run, whose classes go into its archive. It checks the rules' examples in a scratch folder. */
public final class WarmUp {
    private static final String HELPER = """
            package app;

            @org.springframework.stereotype.Component
            class Cache<T> implements Store {
                static final String USER = "user:%s";
                private org.springframework.data.redis.core.RedisTemplate<String, T> redis;

                @Override
                public void put(String key, T value, long seconds) {
                    try {
                        if (seconds > 0) redis.opsForValue().set(key, value, seconds, Unit.SECONDS.unit);
                        else redis.opsForValue().set(key, value);
                    } catch (RuntimeException e) {
                        throw new IllegalStateException(e);
                    }
                }

                void putAll(java.util.List<Long> ids) {
                    ids.forEach(id -> put(String.format(USER, id), null, -1)); // redlint:ignore missing-ttl
                }
            }
            """;

    /** The advice asks it for versions, which loads Maven's model builder. */
    private static final String POM = """
            <project>
              <parent>
                <groupId>org.springframework.boot</groupId>
                <artifactId>spring-boot-starter-parent</artifactId>
                <version>3.5.0-trial</version>
              </parent>
              <artifactId>examples</artifactId>
              <dependencies>
                <dependency><groupId>redis.clients</groupId><artifactId>jedis</artifactId></dependency>
              </dependencies>
            </project>
            """;

    private WarmUp() {}

    public static void main(String[] arguments) throws IOException {
        Path root = Path.of(arguments[0]);
        Path sources = Files.createDirectories(root.resolve("src/main/java"));
        Files.writeString(root.resolve("pom.xml"), POM);
        Files.writeString(root.resolve(Config.FILE_NAME), "preset: strict\nexclude: [legacy]\nsmall-keys: [flags]");
        Files.writeString(sources.resolve("Cache.java"), HELPER);
        for (RuleDescription rule : Rules.descriptions()) {
            if (rule.faulty().strip().endsWith("}")) {
                String name = rule.id().replace('-', '_');
                Files.writeString(sources.resolve(name + ".java"), "package " + name + ";\n" + rule.faulty());
            }
        }
        Console console = Console.system();
        Main.run(List.of("check", root.toString(), "--format", "sarif=" + root.resolve("report")), console);
        Main.run(List.of("baseline", root.toString()), console);
        // A dump of one key, with no checksum.
        Path dump = Files.writeString(root.resolve("dump"), "REDIS0004\0\6user:1\1v\377", StandardCharsets.ISO_8859_1);
        Main.run(
                List.of(
                        "audit",
                        dump.toString(),
                        "--project",
                        root.toString(),
                        "--format",
                        "json=" + root.resolve("audit")),
                console);
        System.exit(Main.run(List.of("check", root.toString()), console));
    }
}
