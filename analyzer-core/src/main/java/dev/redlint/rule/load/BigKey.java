package dev.redlint.rule.load;

import dev.redlint.fact.Facts;
import dev.redlint.fact.key.Growth;
import dev.redlint.fact.ttl.Lifetimes;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Symbol;
import java.util.HashSet;
import java.util.Set;

final class BigKey implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "big-key",
            "One key grows with the data",
            Severity.WARNING,
            false,
            RuleDescription.Quality.PERFORMANCE,
            60,
            """
            A hash, set or sorted set that gains a member for each user or order, and never loses one, has no limit \
            on its size. Neither has a value that holds a whole table. Such a key cannot be spread over a cluster or \
            evicted in part, and reading, moving or deleting it blocks the server. A TTL of an hour or more is no limit \
            where every write renews it.

            `permanent-keys` does not silence this rule: a key may stay for ever and still be too big.""",
            """
            Give each entity a key of its own, shard the collection by a hash of the id or by date, or trim it. \
            Cache a table by row or by page. If the data is small by design, say so under `small-keys` in \
            `redlint.yml`.""",
            """
            Keys with a variable part, collections that the project trims, expires or deletes anywhere, members that \
            are neither named like an id nor text that a caller sends, filtered or paged reads, and a hash write that `missing-ttl` reports.""",
            """
            import org.springframework.data.redis.core.StringRedisTemplate;

            class Visitors {
                void seen(StringRedisTemplate redis, String userId) {
                    redis.opsForSet().add("visitors", userId);
                }
            }
            """,
            """
            import java.time.Duration;
            import java.time.LocalDate;
            import org.springframework.data.redis.core.StringRedisTemplate;

            class Visitors {
                void seen(StringRedisTemplate redis, String userId) {
                    String key = "visitors:" + LocalDate.now();
                    redis.opsForSet().add(key, userId);
                    redis.expire(key, Duration.ofDays(7));
                }
            }
            """);

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        Growth growth = facts.derived(Growth.class, Growth::new);
        Set<String> reported = new HashSet<>();
        for (RedisCall call : facts.calls()) {
            if (!call.choosesKey() || Advice.isDeclared(call, settings.smallKeys())) {
                continue;
            }
            Call table = call.command().is("SET") ? growth.storedTable(call) : null;
            if (table != null) {
                findings.report(
                        call,
                        Advice.quoted(call.key())
                                + " holds every row of a table as one value, which grows with the table",
                        "cache it by row or by page" + Advice.orDeclare(call, "the table stays small", "small-keys"),
                        Findings.step(table, "reads every row"));
            } else if (growsForEver(growth, call)
                    && !isMissingTtl(facts, call, settings)
                    && reported.add(call.key().family())) {
                findings.report(
                        call,
                        "the " + call.command().dataType() + " " + Advice.quoted(call.key())
                                + " gains a member for each new value, and "
                                + (Lifetimes.expireAfter(call) == null
                                        ? "nothing trims or expires it"
                                        : "each write renews its TTL"),
                        "shard it by a hash of the id or by date, or remove old members"
                                + Advice.orDeclare(call, "it always stays small", "small-keys"));
            }
        }
    }

    private static boolean growsForEver(Growth growth, RedisCall call) {
        return call.command().is("HSET", "HSETNX", "HINCRBY", "HINCRBYFLOAT", "SADD", "ZADD", "ZINCRBY")
                && call.key().holes().stream().allMatch(hole -> hole.value().is(Symbol.Kind.PROPERTY))
                && call.contexts().stream().anyMatch(growth::addsOnePerEntity)
                && growth.isUnbounded(call);
    }

    private static boolean isMissingTtl(Facts facts, RedisCall call, RuleSettings settings) {
        return call.command().is("HSET", "HSETNX")
                && settings.activeRules().contains("missing-ttl")
                && Lifetimes.leftPermanent(facts, call) != null
                && !Advice.isDeclared(call, settings.permanentKeys());
    }
}
