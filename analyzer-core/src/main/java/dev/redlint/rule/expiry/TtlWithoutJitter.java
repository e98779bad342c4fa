package dev.redlint.rule.expiry;

import dev.redlint.fact.Facts;
import dev.redlint.fact.cache.BulkFills;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.trace.RedisCall;

final class TtlWithoutJitter implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "ttl-without-jitter",
            "Many cache keys are filled with the same TTL",
            Severity.WARNING,
            false,
            RuleDescription.Quality.PERFORMANCE,
            10,
            """
            Keys that are filled together with one TTL expire together. Every reader then misses at the same moment, \
            and the database takes the whole load at once.""",
            """
            Add a random share to each key's TTL, inside the loop. A tenth of the TTL is enough to spread the \
            reloads.""",
            """
            A TTL that is computed for each key or is not known; a loop over a few listed values, or over what one \
            request asked for; keys that hold no copy of the database's rows, such as tokens and locks.""",
            """
            import java.time.Duration;
            import java.util.Map;
            import org.springframework.data.redis.core.StringRedisTemplate;
            import org.springframework.jdbc.core.JdbcTemplate;

            class ProductCache {
                void warm(StringRedisTemplate redis, JdbcTemplate jdbc) {
                    for (Map<String, Object> row : jdbc.queryForList("select id, name from product")) {
                        redis.opsForValue().set("product:" + row.get("id"), row.toString(), Duration.ofHours(1));
                    }
                }
            }
            """,
            """
            import java.time.Duration;
            import java.util.Map;
            import java.util.concurrent.ThreadLocalRandom;
            import org.springframework.data.redis.core.StringRedisTemplate;
            import org.springframework.jdbc.core.JdbcTemplate;

            class ProductCache {
                void warm(StringRedisTemplate redis, JdbcTemplate jdbc) {
                    for (Map<String, Object> row : jdbc.queryForList("select id, name from product")) {
                        long jitter = ThreadLocalRandom.current().nextLong(360);
                        redis.opsForValue().set("product:" + row.get("id"), row.toString(), Duration.ofSeconds(3600 + jitter));
                    }
                }
            }
            """);

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        BulkFills batches = new BulkFills(facts);
        for (RedisCall call : facts.calls()) {
            if (batches.fillsWithOneTtl(call) && !call.anyInner(batches::fillsWithOneTtl)) {
                findings.report(
                        call,
                        "a loop fills " + Advice.quoted(call.key())
                                + " with one TTL, so all these keys expire at once and their readers go to the database together",
                        "add a random share to each TTL, such as ThreadLocalRandom.current().nextInt(360) seconds to an hour");
            }
        }
    }
}
