package dev.redlint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.config.Config;
import dev.redlint.config.Setting;
import dev.redlint.engine.Engine;
import dev.redlint.finding.Analysis;
import dev.redlint.finding.Finding;
import dev.redlint.program.model.Models;
import dev.redlint.project.source.Discovery;
import dev.redlint.rule.catalog.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One service under the set-ups of a cache manager, which exclude each other and so fit in no one sample. */
class SpringCacheSetupTest {
    private static final String NO_TTL = "spring-cache-no-ttl";
    private static final String KEYS = "spring-cache-clear-keys";
    private static final String EARLY = "evict-before-commit";
    private static final String REDIS = "spring.cache.type=redis\n";
    private static final String TTL = "spring.cache.redis.time-to-live=10m\n";
    private static final String IMPORTS = """
            import java.time.Duration;
            import org.redisson.spring.cache.RedissonSpringCacheManager;
            import org.springframework.cache.*;
            import org.springframework.cache.annotation.*;
            import org.springframework.data.redis.cache.*;
            import org.springframework.jdbc.core.JdbcTemplate;
            """;
    private static final String SERVICE = """
            class Books {
                JdbcTemplate jdbc;

                @Cacheable("titles")
                public String title(long id) {
                    return jdbc.queryForObject("select title from book where id = ?", String.class, id);
                }

                @Transactional
                @CacheEvict(value = "titles", allEntries = true)
                public void purge() {
                    jdbc.update("delete from book");
                }
            }
            """;

    @TempDir
    Path root;

    private List<String> permanentKeys = List.of();

    @Test
    void springBootTakesTheTtlFromItsProperty() throws IOException {
        assertThat(rules("", REDIS)).containsExactly(NO_TTL, KEYS);
        assertThat(rules("", REDIS + TTL)).containsExactly(KEYS);
        assertThat(rules("", REDIS + TTL.replace("10m", "0"))).containsExactly(NO_TTL, KEYS);
    }

    @Test
    void springBootChoosesRedisWhereNothingElseComesFirst() throws IOException {
        String host = "spring.redis.host=localhost\n";
        assertThat(analyze(IMPORTS.replaceAll(".*redisson.*", ""), "@EnableCaching class Setup {}", host))
                .containsExactly(NO_TTL, KEYS);
        assertThat(rules("", host)).isEmpty();
        assertThat(rules("", host + "spring.cache.type=caffeine")).isEmpty();
    }

    @Test
    void aMissingPropertyProvesNothingUnderAConfigServer() throws IOException {
        assertThat(rules("", REDIS + "spring.config.import=nacos:shop.yml")).containsExactly(KEYS);
    }

    @Test
    void aBeanOfTheProjectIgnoresTheProperty() throws IOException {
        assertThat(rules(manager("RedisCacheManager.create(connections)"), TTL)).containsExactly(NO_TTL, KEYS);
        assertThat(rules(
                        "@Bean RedisCacheConfiguration defaults() { return RedisCacheConfiguration.defaultCacheConfig(); }",
                        TTL))
                .containsExactly(NO_TTL, KEYS);
    }

    @Test
    void onlyAPositiveTtlCounts() throws IOException {
        String builder =
                "RedisCacheManager.builder(connections).cacheDefaults(RedisCacheConfiguration.defaultCacheConfig().entryTtl(%s)).build()";
        assertThat(rules(manager(builder.formatted("Duration.ofHours(1)")), "")).containsExactly(KEYS);
        assertThat(rules(manager(builder.formatted("Duration.ZERO")), "")).containsExactly(NO_TTL, KEYS);
    }

    @Test
    void permanentKeysSettleACache() throws IOException {
        permanentKeys = List.of("titles::*");
        assertThat(rules("", REDIS)).containsExactly(KEYS);
    }

    @Test
    void aScanningWriterAndRedissonSendNoKeys() throws IOException {
        String writer = "RedisCacheWriter.nonLockingRedisCacheWriter(connections, BatchStrategies.scan(100))";
        assertThat(rules(manager("RedisCacheManager.builder(" + writer + ").build()"), ""))
                .containsExactly(NO_TTL);
        assertThat(rules(manager("new RedissonSpringCacheManager(client)"), "")).containsExactly(NO_TTL);
        assertThat(rules(manager("new RedissonSpringCacheManager(client, \"caches.yaml\")"), ""))
                .isEmpty();
    }

    @Test
    void otherStoresAndIdleAnnotationsAreLeftAlone() throws IOException {
        assertThat(rules(manager("new CaffeineCacheManager()"), REDIS)).isEmpty();
        assertThat(analyze(IMPORTS, "class Setup {" + manager("RedisCacheManager.create(connections)") + "}", REDIS))
                .isEmpty();
    }

    @Test
    void theOrderOfTheAdvicesDecidesWhetherTheCommitComesFirst() throws IOException {
        String setup = "@EnableTransactionManagement @EnableCaching class Setup {%s}";
        assertThat(analyze(IMPORTS, setup.formatted(""), REDIS + TTL)).containsExactly(EARLY, KEYS);
        assertThat(analyze(IMPORTS, "@EnableCaching @EnableTransactionManagement class Setup {}", REDIS + TTL))
                .containsExactly(KEYS);
        assertThat(analyze(IMPORTS, setup.formatted("") + "@EnableCaching class Other {}", REDIS + TTL))
                .containsExactly(KEYS);
        String aware = manager("RedisCacheManager.builder(connections).transactionAware().build()");
        assertThat(analyze(IMPORTS, setup.formatted(aware), "")).containsExactly(NO_TTL, KEYS);
    }

    @Test
    void aCustomizerSettlesSpringBootsManagerAndKeepsItsTtl() throws IOException {
        String customizer = """
                @Bean RedisCacheManagerBuilderCustomizer scanning(Object connections) {
                    return builder -> builder.cacheWriter(
                            RedisCacheWriter.nonLockingRedisCacheWriter(connections, BatchStrategies.scan(1000)));
                }""";
        assertThat(rules(customizer, REDIS + TTL)).isEmpty();
    }

    private static String manager(String value) {
        return "@Bean CacheManager caches(Object connections, Object client) { return " + value + "; }";
    }

    private List<String> rules(String beans, String properties) throws IOException {
        return analyze(IMPORTS, "@EnableCaching class Setup {" + beans + "}", properties);
    }

    private List<String> analyze(String imports, String setup, String properties) throws IOException {
        Files.writeString(root.resolve("Books.java"), imports + setup + "\n" + SERVICE);
        Files.writeString(root.resolve("application.properties"), properties);
        Config config = Config.defaults(Rules.descriptions()).with(Setting.PERMANENT_KEYS, permanentKeys);
        Analysis analysis = new Engine(Models.builtIn())
                .analyze(
                        new Discovery(root, config.get(Setting.ENCODING), false, false).project(),
                        config.ruleSettings());
        assertThat(analysis.problems()).isEmpty();
        return analysis.findings().stream()
                .map(Finding::ruleId)
                .filter(List.of(NO_TTL, KEYS, EARLY)::contains)
                .toList();
    }
}
