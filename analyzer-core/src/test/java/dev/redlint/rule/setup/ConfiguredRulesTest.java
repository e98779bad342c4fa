package dev.redlint.rule.setup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.Redlint;
import dev.redlint.engine.Engine;
import dev.redlint.finding.Analysis;
import dev.redlint.program.model.Models;
import dev.redlint.project.source.Discovery;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The verdicts that depend on a configuration file, which not every host can show a sample of. */
class ConfiguredRulesTest {
    private static final String SOUND_SERVER =
            "maxmemory 1gb~maxmemory-policy noeviction~timeout 300~user default on +@all -@dangerous~";

    @TempDir
    Path root;

    private void write(String name, String text) throws IOException {
        Files.writeString(root.resolve(name), text.replace('~', '\n'));
    }

    private void writeClass(String name, String annotations, String members) throws IOException {
        write(name + ".java", """
                import java.util.*; import redis.clients.jedis.*; import org.springframework.data.redis.core.*;
                import org.springframework.data.redis.cache.*; %s class %s {
                %s }
                """.formatted(annotations, name, members));
    }

    /** The findings of one rule, as {@code file:line}. */
    private String found(String rule, String config) throws IOException {
        write("redlint.yml", "preset: strict~" + config);
        Analysis analysis = new Engine(Models.builtIn())
                .analyze(
                        new Discovery(root, Optional.empty(), false, false).project(),
                        Redlint.config(root).ruleSettings());
        assertThat(analysis.problems()).isEmpty();
        List<String> places = analysis.findings().stream()
                .filter(finding -> finding.ruleId().equals(rule))
                .map(finding -> finding.location().file() + ":"
                        + finding.location().span().line())
                .toList();
        return String.join(" ", places);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            maxmemory 0                       | redis.conf:5
            maxmemory 0~maxmemory 2gb         | ''
            timeout 0                         | redis.conf:5
            appendonly yes~appendfsync ALWAYS | redis.conf:6
            appendfsync always                | ''
            slowlog-log-slower-than -1        | redis.conf:5
            slowlog-log-slower-than 0         | ''
            slowlog-max-len 0                 | redis.conf:5
            """)
    void aServersWrongLineIsReportedThere(String lines, String expected) throws IOException {
        write("redis.conf", SOUND_SERVER + lines);

        assertThat(found("server-config", "")).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            redis.conf    | ~port 6379~appendonly yes                   | redis.conf:2
            redis.conf    | user app on >hunter2~port 6379              | redis.conf:2
            redis.conf    | port 6379~include common.conf               | ''
            sentinel.conf | port 26379~sentinel monitor main db 6379 1  | sentinel.conf:2
            sentinel.conf | port 26379~sentinel monitor main db 6379 2  | ''
            """)
    void whatAServerLeavesOutIsOneFinding(String name, String text, String expected) throws IOException {
        write(name, text);

        assertThat(found("server-config", "")).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            spring.redis:~  host: a~  timeout: 5s                       | application.yml:3
            spring.data.redis:~  host: a~  timeout: 1000                | ''
            spring.data.redis:~  host: a~  timeout: ${WAIT}             | ''
            spring.data.redis:~  host: a~  connect-timeout: 1s          | application.yml:2
            spring.data.redis.host: a~spring.config.import: nacos:shop  | ''
            """)
    void timeoutsInProperties(String text, String expected) throws IOException {
        write("application.yml", text);

        assertThat(found("client-timeout", "")).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Object pool = new JedisPool("a", 6379);                                   | Pools.java:3
            Object pool(JedisClientConfig own) { return new JedisPool(null, own); }   | ''
            @Value("${wait}") int wait;~Object pool() { return new Jedis("a", 1, wait); } | Pools.java:4
            """)
    void timeoutsInCode(String members, String expected) throws IOException {
        write("application.properties", "wait=3000");
        writeClass("Pools", "", members);

        assertThat(found("client-timeout", "")).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @Autowired RedisTemplate redisTemplate;                 | App.java:4
            @Resource RedisTemplate<String, String> redisTemplate;  | App.java:4
            @Autowired RedisTemplate<String, String> redisTemplate; | ''
            @Autowired RedisTemplate<String, Object> redisTemplate; | ''
            @Autowired RedisTemplate redisTemplate; void mend(RedisTemplate it, Object own) { it.setDefaultSerializer(own); } | ''
            """)
    void bootsOwnTemplateIsOnJdkSerialization(String field, String expected) throws IOException {
        writeClass(
                "App", "@SpringBootApplication", field + "~void read() { redisTemplate.opsForValue().get(\"a:b\"); }");

        assertThat(found("jdk-serializer", "")).isEqualTo(expected);
    }

    @Test
    void aLibraryOutOfSightMayReplaceBootsTemplate() throws IOException {
        writeClass(
                "App",
                "import com.acme.RedisUtil; @SpringBootApplication",
                "@Autowired RedisTemplate redisTemplate; void read() { redisTemplate.opsForValue().get(\"a:b\"); }");

        assertThat(found("jdk-serializer", "")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Object cache = RedisCacheConfiguration.defaultCacheConfig();                          | App.java:3
            Object cache = RedisCacheManager.create(null);                                        | App.java:3
            Object cache = RedisCacheConfiguration.defaultCacheConfig().serializeValuesWith(own); | ''
            int none;                                                                             | application.yml:1
            """)
    void theCacheIsOnJdkSerializationByDefault(String members, String expected) throws IOException {
        write("application.yml", "spring.cache.type: redis");
        writeClass("App", "@EnableCaching", members);

        assertThat(found("jdk-serializer", "")).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"spring.redis.cluster.nodes: a, Orders.java:4", "spring.redis.host: a, ''"})
    void thePropertiesSayWhetherATemplateIsOnACluster(String property, String expected) throws IOException {
        write("application.yml", property);
        writeClass("Orders", "", """
                void place(StringRedisTemplate redis, RedisScript<Long> script, long id) {
                    redis.execute(script, List.of("stock:" + id, "buyers:" + id));
                    redis.opsForSet().intersect("stock:" + id, "buyers:" + id);
                }""");

        assertThat(found("cross-slot", "")).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"'', ''", "wrapper-classes: Cache, Prices.java:3", "'wrapper-classes: [\"C*\", Prices]', ''"})
    void onlyTheNamedWrappersMayCallAClient(String config, String expected) throws IOException {
        writeClass("Cache", "", "static class Text { String get(Jedis jedis, String key) { return jedis.get(key); } }");
        writeClass(
                "Prices",
                "",
                "void read(Jedis jedis, Cache.Text cache) { jedis.get(\"a:b\");~cache.get(jedis, \"a:b\"); }");

        assertThat(found("raw-client", config)).isEqualTo(expected);
    }

    @Test
    void aCommentSilencesTheSettingBelowIt() throws IOException {
        write("redlint.yml", "preset: strict");
        write("redis.conf", SOUND_SERVER + "# redlint:ignore server-config a test box~~timeout 0~maxmemory 0");
        writeClass("App", "", "");
        Redlint redlint = new Redlint(Redlint.config(root));

        assertThat(redlint.check(redlint.discovery(root).project()).findings())
                .extracting(finding -> finding.location().span().line())
                .containsExactly(8);
    }

    @Test
    void aTeamsPatternReplacesTheDefault() throws IOException {
        writeClass("Carts", "", """
                void read(Jedis jedis, String version, long id) {
                    jedis.get("shop:cart:" + id);
                    jedis.get("shop.v2.cart." + id);
                    jedis.get("shop." + version + ".user." + id);
                }""");

        assertThat(found("key-naming", "key-pattern: 'shop\\.v\\d+\\.[a-z]+\\.\\d+'"))
                .isEqualTo("Carts.java:4");
    }

    @Test
    void deleteDoesNotBlockWhereThereIsNoChoiceOrNoNeed() throws IOException {
        writeClass("Tags", "", "void reset(Jedis jedis) { jedis.scard(\"a:b\"); jedis.del(\"a:b\"); }");

        assertThat(found("blocking-delete", "")).isEqualTo("Tags.java:3");
        assertThat(found("blocking-delete", "redis-version: 3.2")).isEmpty();
        write("redis.conf", "port 6379~lazyfree-lazy-user-del yes");
        assertThat(found("blocking-delete", "")).isEmpty();
    }
}
