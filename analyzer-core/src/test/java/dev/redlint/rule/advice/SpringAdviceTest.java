package dev.redlint.rule.advice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.Redlint;
import dev.redlint.finding.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Advice that depends on Spring Boot's version and on the application's properties. */
class SpringAdviceTest {
    private static final String TITLES = """
            import org.springframework.cache.annotation.*;
            import org.springframework.data.redis.core.StringRedisTemplate;

            @EnableCaching
            class Titles {
                StringRedisTemplate redis;

                @Cacheable("titles")
                public String title(long id) { return redis.opsForValue().get("title:" + id); }

                @CacheEvict(cacheNames = "titles", allEntries = true)
                public void forget() {}

                org.springframework.jdbc.core.JdbcTemplate jdbc;

                public String book(long id) {
                    String title = redis.opsForValue().get("book:" + id);
                    if (title == null) {
                        title = jdbc.queryForObject("select title from book where id = ?", String.class, id);
                        redis.opsForValue().set("book:" + id, title);
                    }
                    return title;
                }

                public void blank(long id) { rename(id, ""); }

                @org.springframework.transaction.annotation.Transactional
                public void rename(long id, String title) {
                    jdbc.update("update book set title = ? where id = ?", title, id);
                    redis.delete("book:" + id);
                }
            }
            """;

    @TempDir
    Path root;

    private List<String> help(String rule, String boot, String properties) throws IOException {
        Files.writeString(root.resolve("pom.xml"), """
                <project><modelVersion>4.0.0</modelVersion><artifactId>shop</artifactId><parent>
                <groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter-parent</artifactId>
                <version>%s</version></parent></project>""".formatted(boot));
        Files.writeString(root.resolve("redlint.yml"), "preset: strict");
        Files.writeString(Files.createDirectories(root.resolve("src/main/java")).resolve("Titles.java"), TITLES);
        Files.writeString(
                Files.createDirectories(root.resolve("src/main/resources")).resolve("application.properties"),
                properties.replace(' ', '\n'));
        Redlint redlint = new Redlint(Redlint.config(root));
        return redlint.check(redlint.discovery(root).project()).findings().stream()
                .filter(found -> found.ruleId().equals(rule))
                .map(Finding::help)
                .toList();
    }

    @Test
    void aMethodThatAlsoRunsWithNoTransactionIsToldToTestForOne() throws IOException {
        assertThat(help("evict-before-commit", "3.5.0", ""))
                .singleElement()
                .asString()
                .contains("isSynchronizationActive()");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            3.5.0,  spring.data.redis.host=a spring.redis.timeout=500ms,      set spring.data.redis.timeout
            2.7.18, spring.redis.host=a spring.data.redis.timeout=500ms,      set spring.redis.timeout
            3.5.0,  spring.data.redis.host=a spring.data.redis.timeout=500ms,
            2.7.18, spring.redis.host=a spring.redis.timeout=500ms,
            """)
    void aTimeoutCountsOnlyUnderThePrefixThatBootReads(String boot, String properties, String advised)
            throws IOException {
        List<String> help = help("client-timeout", boot, properties);

        assertThat(help).hasSize(advised == null ? 0 : 1).allMatch(text -> text.startsWith(advised));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3.5.0         | spring.cache.type=redis | in a RedisCacheManagerBuilderCustomizer bean
            2.3.9.RELEASE | spring.cache.type=redis | evict by key; from Spring Data Redis 2.6 on
            3.5.0         | spring.cache.type=redis spring.data.redis.cluster.nodes=a:1 spring.data.redis.client-type=jedis | evict by key, since
            """)
    void aCacheIsToScanOnlyWhereItCan(String boot, String properties, String advised) throws IOException {
        assertThat(help("spring-cache-clear-keys", boot, properties))
                .singleElement()
                .asString()
                .startsWith(advised);
    }
}
