package dev.redlint.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.data.Percentage.withPercentage;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the audit of a dump, and of the live server, to what that server says of each key. */
class AuditCountsIT {
    private static final int KEYS = 12;

    /** For each prefix: the length of its keys, and the Lua that makes the key {@code k}. */
    private static final String KINDS = """
            counter     4     r('SET', k, 1000 + i)
            stamp       13    r('INCRBY', k, '170000000000' .. i % 10) r('EXPIRE', k, 9000)
            flag        2     r('SET', k, 'ok', 'EX', 9000)
            token       32    r('SET', k, text(i, 32), 'EX', 9000)
            json        300   r('SET', k, text(i, 300))
            page        20000 r('SET', k, text(i, 20000))
            profile     6     each(6, function(j) r('HSET', k, 'field' .. j, text(j, 12)) end)
            stock       1500  each(1500, function(j) r('HSET', k, 'sku' .. j, j) end)
            documents   40    each(40, function(j) r('HSET', k, 'id' .. j, text(j, 200)) end)
            ids         100   each(100, function(j) r('SADD', k, j * 1000) end)
            tags        8     each(8, function(j) r('SADD', k, text(j, 10)) end)
            visitors    1500  each(1500, function(j) r('SADD', k, text(j, 36)) end)
            top         20    each(20, function(j) r('ZADD', k, j, text(j, 10)) end)
            ranking     1500  each(1500, function(j) r('ZADD', k, j, text(j, 16)) end)
            recent      10    each(10, function(j) r('RPUSH', k, text(j, 20)) end)
            queue       1500  each(1500, function(j) r('RPUSH', k, text(j, 60)) end)
            events      1500  each(1500, function(j) r('XADD', k, j .. '-1', 'body', text(j, 40)) end)
            jobs        1500  each(1500, function(j) r('XADD', k, j .. '-1', 'body', text(j, 40)) end) consume(k)
            fewttls     6     each(6, function(j) r('HSET', k, 'f' .. j, text(j, 20)) r('HEXPIRE', k, 9000, 'FIELDS', 1, 'f' .. j) end)
            manyttls    700   each(700, function(j) r('HSET', k, 'f' .. j, text(j, 20)) r('HEXPIRE', k, 9000, 'FIELDS', 1, 'f' .. j) end)
            samples     1500  each(1500, function(j) r('ARSET', k, j, text(j, 20)) end)
            """;

    private static final String HELPERS = """
            local function text(seed, length) return string.sub(string.rep('x' .. redis.sha1hex(seed), length / 40 + 1), 1, length) end
            local function each(count, add) for j = 1, count do add(j) end end
            local function consume(k) r('XGROUP', 'CREATE', k, 'g', 0) r('XCLAIM', k, 'g', 'c', 0, '1-1', '2-1', 'FORCE') end
            """;

    @RegisterExtension
    final RedisProcess.Starter starter = new RedisProcess.Starter();

    @ParameterizedTest
    @MethodSource("dev.redlint.cli.RedisProcess#programs")
    void countsAreExactAndMemoryIsNear(String program, @TempDir Path folder) throws Exception {
        RedisProcess server = starter.start(program, folder, "save \"\"");
        Map<String, Long> lengths = fill(server);
        server.lua("r('SELECT', 5) r('SET', 'elsewhere', 'v')");

        AuditReply dump = AuditReply.of(folder, server.save().toString());
        AuditReply live = AuditReply.of(folder, server.address(), "--rate", "0");

        assertThat(lengths).hasSizeGreaterThanOrEqualTo(18);
        assertThat(List.of(dump, live))
                .allSatisfy(audit -> assertThat(audit.totals().keys()).isEqualTo(1 + (long) KEYS * lengths.size()));
        SoftAssertions softly = new SoftAssertions();
        lengths.forEach((pattern, length) -> {
            long exact = sum(server, pattern, "r('MEMORY', 'USAGE', k, 'SAMPLES', 0)");
            long withoutTtl = sum(server, pattern, "(r('TTL', k) == -1 and 1 or 0)");
            for (AuditReply audit : List.of(dump, live)) {
                softly.assertThat(audit.row(pattern).keys()).as(pattern).isEqualTo(KEYS);
                softly.assertThat(audit.row(pattern).withoutTtl()).as(pattern).isEqualTo(withoutTtl);
            }
            softly.assertThat(dump.row(pattern).biggest().length()).as(pattern).isEqualTo(length);
            softly.assertThat(dump.row(pattern).bytes())
                    .as(program + " " + pattern)
                    .isCloseTo(exact, withPercentage(15));
            softly.assertThat(live.row(pattern).bytes())
                    .as(pattern)
                    .isEqualTo(sum(server, pattern, "r('MEMORY', 'USAGE', k)"));
        });
        softly.assertAll();
        assertThat(live.found("big-string"))
                .extracting(AuditReply.Alert::subject)
                .containsExactly("page:*");
    }

    private static Map<String, Long> fill(RedisProcess server) {
        Map<String, Long> lengths = new LinkedHashMap<>();
        for (String line : KINDS.lines().toList()) {
            String[] kind = line.split(" +", 3);
            if (List.of("HEXPIRE", "ARSET").stream()
                    .allMatch(command -> !line.contains(command) || knows(server, command))) {
                server.lua(HELPERS + "for i = 1, " + KEYS + " do local k = '" + kind[0] + ":' .. (10000 + i) " + kind[2]
                        + " end");
                lengths.put(kind[0] + ":*", Long.valueOf(kind[1]));
            }
        }
        if (knows(server, "FUNCTION")) {
            assertThat((byte[]) server.send(
                            "FUNCTION LOAD", "#!lua name=lib\nredis.register_function('f', function() return 1 end)"))
                    .asString(UTF_8)
                    .isEqualTo("lib");
        }
        return lengths;
    }

    private static boolean knows(RedisProcess server, String command) {
        return ((List<?>) server.send("COMMAND INFO " + command)).get(0) != null;
    }

    private static long sum(RedisProcess server, String pattern, String ofKey) {
        return (Long) server.lua("local sum = 0 for _, k in ipairs(r('KEYS', '" + pattern + "')) do sum = sum + "
                + ofKey + " end return sum");
    }
}
