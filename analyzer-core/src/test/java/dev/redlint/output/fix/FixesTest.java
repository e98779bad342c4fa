package dev.redlint.output.fix;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.Redlint;
import dev.redlint.finding.Finding;
import dev.redlint.fixtures.Sample;
import dev.redlint.fixtures.SampleCompiler;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each fix gives the expected code, which compiles against the real client and no longer reports. */
class FixesTest {
    private static final String CLASS = """
            import java.time.Duration;
            import java.util.concurrent.TimeUnit;
            import org.springframework.data.redis.connection.RedisConnection;
            import org.springframework.data.redis.core.StringRedisTemplate;

            class A {
                redis.clients.jedis.JedisPool pool;
                StringRedisTemplate spring;
                org.springframework.jdbc.core.JdbcTemplate jdbc;
                org.redisson.api.RedissonClient redisson;

                boolean lock(String k, String v, int n, Duration d, Jedis jedis, RedisCommands<String, String> lettuce, RedisConnection raw) {
                    BODY
                    return false;
                }
            }
            """;

    private static final String TWO_STEPS =
            "if (jedis.setnx(k, v) == 0) { return true; }\n        jedis.expire(k, 30);";

    @TempDir
    Path root;

    @BeforeEach
    void declareClients() throws IOException {
        build("redis.clients:jedis:5.2.0", "org.springframework.data:spring-data-redis:3.5.0");
    }

    private void build(String... dependencies) throws IOException {
        Files.writeString(
                root.resolve("build.gradle"),
                Stream.of(dependencies)
                        .map(each -> "implementation '" + each + "'")
                        .collect(joining("\n", "dependencies {\n", "\n}")));
    }

    private Path file() {
        return root.resolve("A.java");
    }

    private static String code(String body) {
        return "import io.lettuce.core.api.sync.RedisCommands;\nimport redis.clients.jedis.Jedis;\n"
                + CLASS.replace("BODY", body.replace("; ", ";\n        "));
    }

    private Repair fixAll() {
        Redlint redlint = new Redlint(Redlint.config(root));
        Repair repair = redlint.repair(redlint.discovery(root).project(), redlint::check);
        return repair.write();
    }

    private List<Finding> findings(String rule) {
        Redlint redlint = new Redlint(Redlint.config(root));
        return redlint.check(redlint.discovery(root).project()).findings().stream()
                .filter(found -> found.ruleId().equals(rule))
                .toList();
    }

    private void assertMended(String rule, String expected) throws IOException {
        assertThat(Files.readString(file()).replaceAll("\\s+", " ")).contains(expected);
        SampleCompiler.compile(new Sample(root), root.resolve("target"));
        assertThat(findings(rule)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            setnx-then-expire | if (jedis.setnx(k, v) == 1) { jedis.expire(k, 30); return true; } | if ("OK".equals(jedis.set(k, v, SetParams.setParams().nx().ex(30)))) { return true;
            setnx-then-expire | if (jedis.setnx(k, v) == 0) { return false; } jedis.pexpire(k, 500); | if (!"OK".equals(jedis.set(k, v, SetParams.setParams().nx().px(500)))) { return false; } return
            setnx-then-expire | long r = jedis.setnx(k, v); if (r > 0) { jedis.expire(k, 9); } | long r = "OK".equals(jedis.set(k, v, SetParams.setParams().nx().ex(9))) ? 1L : 0L; return
            setnx-then-expire | if (lettuce.setnx(k, v)) { lettuce.expire(k, Duration.ofHours(1)); return true; } | if ("OK".equals(lettuce.set(k, v, SetArgs.Builder.nx().px(Duration.ofHours(1).toMillis()))))
            setnx-then-expire | Boolean r = spring.opsForValue().setIfAbsent(k, v); if (Boolean.TRUE.equals(r)) { spring.expire(k, 5, TimeUnit.MINUTES); return true; } | setIfAbsent(k, v, 5, TimeUnit.MINUTES); if (Boolean.TRUE.equals(r)) { return true;
            setnx-then-expire | byte[] b = k.getBytes(); if (raw.setNX(b, b)) { raw.expire(b, 30); return true; } | raw.set(b, b, Expiration.seconds(30), SetOption.ifAbsent())
            non-atomic-expire | jedis.set("a:" + k, v); jedis.expire("a:" + k, 30); | jedis.setex("a:" + k, 30, v); return
            non-atomic-expire | spring.opsForValue().set("a:" + k, v); spring.expire("a:" + k, Duration.ofHours(1)); | set("a:" + k, v, Duration.ofHours(1)); return
            blocking-delete   | jedis.sadd("a:" + k, v); jedis.del("a:" + k); | jedis.unlink("a:" + k);
            blocking-delete   | spring.opsForSet().add("a:" + k, v); spring.delete("a:" + k); | spring.unlink("a:" + k);
            connection-leak   | if (n > 0) { Jedis j = pool.getResource(); j.get(k); j.close(); } | try (Jedis j = pool.getResource()) { j.get(k); } }
            """)
    void certainFixes(String rule, String body, String expected) throws IOException {
        Files.writeString(root.resolve("redlint.yml"), "preset: strict");
        Files.writeString(file(), code(body));
        assertThat(findings(rule)).hasSize(1);

        fixAll();

        assertMended(rule, expected);
        assertThat(fixAll().fixes()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            if (jedis.setnx(k, v) == 1 && n > 0) { jedis.expire(k, n); }
            if (jedis.setnx(k, v) == 1) { n = n * 2; jedis.expire(k, n); }
            if (jedis.setnx(k, v) == 0) { jedis.expire(k, n); }
            if (jedis.setnx(k, v) == 1) { return jedis.expire(k, n) == 1; }
            long r = jedis.setnx(k, v); jedis.expire(k, n++);
            if (jedis.setnx(k, v) == 1) { jedis.expire(k, n); }
            if (jedis.setnx(k, v) == 0) { n++; } jedis.expire(k, 30);
            jedis.setnx(k, v); jedis.expire(k, 30);
            Boolean r = spring.opsForValue().setIfAbsent(k, v); spring.expire(k, r ? 10 : 20, TimeUnit.SECONDS);
            """)
    void leavesWhatIsNotCertain(String body) throws IOException {
        Files.writeString(file(), code(body));
        assertThat(findings("setnx-then-expire")).hasSize(1);

        assertThat(fixAll().fixes()).isZero();
        assertThat(file()).hasContent(code(body));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            setnx-then-expire   | if (jedis.setnx(k, v) == 1) { jedis.expire(k, n); return true; } | nx().ex(n)))) { return true;
            setnx-then-expire   | boolean r = spring.boundValueOps(k).setIfAbsent(v); spring.expire(k, d); | setIfAbsent(v, d); return
            setnx-then-expire   | org.redisson.api.RBucket<String> b = redisson.getBucket(k); if (b.setIfAbsent(v)) { b.expire(d); return true; } | if (b.setIfAbsent(v, d)) { return true;
            connection-leak     | if (n > 0) { Jedis j = pool.getResource(); j.get(k); j.close(); v.length(); } | { j.get(k); v.length(); } }
            missing-ttl         | spring.opsForValue().set("a:" + k, v); | set("a:" + k, v, 3600, TimeUnit.SECONDS);
            ttl-as-offset     | spring.opsForValue().set("a:" + k, v, TimeUnit.HOURS.toMillis(2)); | toMillis(2), TimeUnit.MILLISECONDS);
            missing-ttl         | lettuce.set("a:" + k, v); | lettuce.setex("a:" + k, 3600, v);
            missing-ttl         | spring.opsForHash().put("a:" + k, k, v); | spring.expire("a:" + k, 3600, TimeUnit.SECONDS);
            lock-without-expiry | if (jedis.setnx(k, v) == 1) { return true; } | nx().ex(30)
            keys-command        | spring.keys("a:*").size(); | scanKeys(spring, "a:*").size();
            keys-command        | jedis.keys("a:*").size(); | scanKeys(jedis, "a:*").size();
            keys-command        | java.util.List<String> all = lettuce.keys("a:*"); | ScanIterator.scan(lettuce,
            unsafe-lock-release | if (spring.opsForValue().setIfAbsent("lock:" + k, v, d)) { spring.delete("lock:" + k); } | Collections.singletonList("lock:" + k), v);
            unsafe-lock-release | if (jedis.setnx("lock:" + k, v) == 1 && v.equals(jedis.get("lock:" + k))) { jedis.del("lock:" + k); } | return 0", 1, "lock:" + k, v);
            unsafe-lock-release | if (lettuce.setnx("lock:" + k, v)) { lettuce.del("lock:" + k); } | new String[] {"lock:" + k}, v);
            cache-before-db     | spring.delete("book:" + k); jdbc.update("delete from book"); | book"); spring.delete("book:" + k); return
            """)
    void fixesThatNeedADecisionAreOnlyOffered(String rule, String body, String expected) throws IOException {
        Files.writeString(file(), code(body));
        assertThat(fixAll().fixes()).isZero();

        applyOffer(rule);

        assertMended(rule, expected);
    }

    private void applyOffer(String rule) throws IOException {
        Finding finding = findings(rule).get(0);
        List<Fix> offers = new Fixes(finding.location().file()).of(finding);
        assertThat(offers).singleElement().returns(false, Fix::certain);
        Files.writeString(file(), offers.get(0).applyTo(Files.readString(file())));
    }

    @Test
    void insideATransactionTheEvictionWaitsForTheCommit() throws IOException {
        String text = code("spring.delete(\"book:\" + k); jdbc.update(\"delete from book\");");
        Files.writeString(
                file(),
                text.replace(
                        "boolean lock",
                        "@org.springframework.transaction.annotation.Transactional public boolean lock"));

        applyOffer("cache-before-db");

        assertMended(
                "cache-before-db",
                "afterCommit() { spring.delete(\"book:\" + k); } }); } else { spring.delete(\"book:\" + k); } return");
    }

    @Test
    void removesOnlyTheSuppressionsThatSilenceNothing() throws IOException {
        String used = "// redlint:ignore keys-command once a year\n        jedis.keys(k);";
        Files.writeString(
                file(),
                code("// redlint:ignore missing-ttl gone\n        n++; " + used
                                + " n--; // redlint:ignore missing-ttl gone")
                        .replace("boolean lock", "@SuppressWarnings({\"unused\", \"redlint:big-key\"}) boolean lock"));

        fixAll();

        assertThat(Files.readString(file()))
                .contains("once a year", "@SuppressWarnings({\"unused\"})")
                .doesNotContain("gone");
    }

    @Test
    void jedis2GetsTheFormThatItHas() throws IOException {
        build("redis.clients:jedis:2.9.0");
        Files.writeString(file(), code(TWO_STEPS));

        fixAll();

        assertThat(file()).content().contains("jedis.set(k, v, \"NX\", \"EX\", 30)");
    }

    @Test
    void whereTheVersionIsUnknownOnlyWhatEveryReleaseHasIsApplied() throws IOException {
        build();
        Files.writeString(root.resolve("redlint.yml"), "preset: strict");
        Files.writeString(
                file(),
                code(TWO_STEPS
                        + " spring.opsForValue().set(\"a:\" + k, v); spring.expire(\"a:\" + k, Duration.ofHours(1));"));

        fixAll();

        assertThat(file())
                .content()
                .contains("jedis.setnx(k, v)", "v, Duration.ofHours(1).toMillis(), TimeUnit.MILLISECONDS)");
        Finding left = findings("setnx-then-expire").get(0);
        assertThat(left.help()).contains("(from Jedis 3.0 on)");
        assertThat(new Fixes(left.location().file()).of(left))
                .singleElement()
                .matches(fix -> fix.title().endsWith("(from Jedis 3.0 on)"));
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, true", "GBK, false"})
    void keepsCharsetMarkAndLineEnds(String charset, boolean marked) throws IOException {
        UnaryOperator<String> saved = text -> (marked ? "\uFEFF" : "")
                + ("// 锁\n" + text).replace("    ", "\t").replace("\n", "\r\n");
        Files.writeString(root.resolve("redlint.yml"), "encoding: " + charset);
        Files.writeString(file(), saved.apply(code(TWO_STEPS)), Charset.forName(charset));

        fixAll();

        String fixed = code("if (!\"OK\".equals(jedis.set(k, v, SetParams.setParams().nx().ex(30)))) { return true; }")
                .replace(
                        "core.StringRedisTemplate;\n",
                        "core.StringRedisTemplate;\nimport redis.clients.jedis.params.SetParams;\n");
        assertThat(file()).hasBinaryContent(saved.apply(fixed).getBytes(charset));
    }

    @Test
    void aFileThatWouldBeDamagedIsLeftAndNamedAndStopsNoOther() throws IOException {
        byte[] gbk = ("// 锁\n" + code(TWO_STEPS)).getBytes("GBK");
        Files.write(file(), gbk);
        Path other = Files.writeString(root.resolve("B.java"), code(TWO_STEPS).replace("class A", "class B"));

        Repair done = fixAll();

        assertThat(done.left()).singleElement().asString().contains("A.java", "not valid " + UTF_8);
        assertThat(done.fixes()).isOne();
        assertThat(file()).hasBinaryContent(gbk);
        assertThat(other).content().doesNotContain("setnx");
    }

    @Test
    void aFileThatChangesMeanwhileKeepsThatChange() throws IOException {
        Files.writeString(file(), code(TWO_STEPS));
        Redlint redlint = new Redlint(Redlint.config(root));
        Repair repair = redlint.repair(redlint.discovery(root).project(), redlint::check);
        Files.writeString(file(), "class A {}");

        assertThat(repair.write().left()).singleElement().asString().contains("A.java", "has changed");
        assertThat(file()).hasContent("class A {}");
        assertThat(root).isDirectoryNotContaining("glob:**/.A.java*");
    }
}
