package dev.redlint.rule.load;

import dev.redlint.fact.Facts;
import dev.redlint.fact.key.RoundTripLoops;
import dev.redlint.fact.lock.Locks;
import dev.redlint.finding.Severity;
import dev.redlint.program.model.Flag;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.rule.advice.ConnectionAdvice;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Region;
import dev.redlint.summary.trace.RedisCall;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

final class CommandInLoop implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "command-in-loop",
            "A loop makes one round trip for each element",
            Severity.WARNING,
            true,
            RuleDescription.Quality.PERFORMANCE,
            15,
            """
            Each round waits for the network. A thousand elements at half a millisecond each take half a second, \
            where one command or one pipeline takes a few milliseconds.

            It is reported once for each loop.""",
            """
            Use `MGET` or `HMGET`, pass all keys or members to one `DEL`, `SADD` or `RPUSH`, or send the commands in \
            a pipeline.""",
            """
            Pipelines, `MULTI`, scripts, asynchronous and cluster clients, scans, pops, locks, retry loops, a \
            command that depends on an earlier reply of the same round, and one inside a method that does more than \
            forward it.""",
            """
            import java.util.ArrayList;
            import java.util.List;
            import org.springframework.data.redis.core.StringRedisTemplate;

            class Prices {
                List<String> of(StringRedisTemplate redis, List<Long> ids) {
                    List<String> prices = new ArrayList<>();
                    for (Long id : ids) {
                        prices.add(redis.opsForValue().get("price:" + id));
                    }
                    return prices;
                }
            }
            """,
            """
            import java.util.List;
            import org.springframework.data.redis.core.StringRedisTemplate;

            class Prices {
                List<String> of(StringRedisTemplate redis, List<Long> ids) {
                    return redis.opsForValue().multiGet(ids.stream().map(id -> "price:" + id).toList());
                }
            }
            """);

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        Set<Object> loops = new HashSet<>();
        for (RedisCall call : facts.calls()) {
            String batch = batch(call.command());
            Region loop = batch == null ? null : RoundTripLoops.batchableLoop(call);
            if (loop != null && !Locks.of(facts).isOnLock(call) && loops.add(loop.construct())) {
                findings.report(
                        call,
                        call.command() + " on " + Advice.quoted(call.key()) + " makes one round trip for each element",
                        "use " + batch + ConnectionAdvice.pipelineProviso(facts, call));
            }
        }
    }

    private static @Nullable String batch(Command command) {
        return switch (command.name()) {
            case "GET" -> "one MGET, or a pipeline";
            case "HGET" -> "one HMGET where the hash is the same, or a pipeline";
            case "DEL", "UNLINK" -> "one " + command + " for all the keys, or a pipeline";
            case "HSET", "HDEL", "SADD", "SREM", "ZADD", "ZREM", "LPUSH", "RPUSH", "PFADD", "GEOADD" ->
                "one " + command + " with all the members where the key is the same, or a pipeline";
            // MSET takes no TTL.
            case "SET" -> command.has(Flag.NX) ? null : "a pipeline";
            case "EXISTS",
                    "TTL",
                    "EXPIRE",
                    "HMGET",
                    "HMSET",
                    "HGETALL",
                    "SISMEMBER",
                    "ZSCORE",
                    "SCARD",
                    "ZCARD",
                    "LLEN" -> "a pipeline";
            default -> null;
        };
    }
}
