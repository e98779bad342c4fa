package dev.redlint.rule.core;

import dev.redlint.fact.Facts;
import dev.redlint.fact.key.Lifetimes;
import dev.redlint.fact.lock.Locks;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.rule.advice.Change;
import dev.redlint.rule.advice.ExpiryAdvice;
import dev.redlint.summary.trace.RedisCall;

final class MissingTtl implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "missing-ttl",
            "A key is written with no expiry",
            Severity.ERROR,
            false,
            RuleDescription.Quality.CORRECTNESS,
            10,
            """
            A key with no expiry stays until someone deletes it. Keys that multiply with the data fill the server's \
            memory, and a cached copy that misses one eviction is wrong for ever. A plain `SET` also removes the expiry \
            that the key had before.""",
            """
            Pass a TTL in the same command; for a hash, send `EXPIRE` after the write. If the key must never expire, \
            say so under `permanent-keys` in `redlint.yml`, which settles it everywhere.""",
            """
            A TTL in the same command, also one whose value is unknown; `KEEPTTL`; an `EXPIRE` on the same key \
            afterwards, in the method or its caller; the `INCR` family, lists, sets, sorted sets, streams and bitmaps; \
            keys under `permanent-keys`.""",
            """
            import org.springframework.data.redis.core.StringRedisTemplate;

            class ProductCache {
                void put(StringRedisTemplate redis, long id, String json) {
                    redis.opsForValue().set("product:" + id, json);
                }
            }
            """,
            """
            import java.time.Duration;
            import org.springframework.data.redis.core.StringRedisTemplate;

            class ProductCache {
                void put(StringRedisTemplate redis, long id, String json) {
                    redis.opsForValue().set("product:" + id, json, Duration.ofMinutes(30));
                }
            }
            """);

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        for (RedisCall call : facts.calls()) {
            if (call.command().is("SET", "MSET", "MSETNX", "GETSET", "HSET", "HMSET", "HSETNX")
                    && call.choosesKey()
                    && Lifetimes.leftPermanent(call) != null
                    && !isLeftToLockRules(Locks.of(facts), call)
                    && !Advice.isDeclared(call, settings.permanentKeys())) {
                String harm =
                        call.key().varies() ? "each such key stays in memory for ever" : "this one key stays for ever";
                findings.fixedBy(Change.addTtl(call, 3600))
                        .report(
                                call,
                                Advice.quoted(call.key()) + " is written with no expiry, so " + harm,
                                ExpiryAdvice.giveTtl(facts, call)
                                        + Advice.orDeclare(call, "this key must never expire", "permanent-keys"));
            }
        }
    }

    private static boolean isLeftToLockRules(Locks locks, RedisCall call) {
        if (call.command().isSetIfAbsent()) {
            return locks.goesThroughLock(call) || locks.hasSeparateExpire(call);
        }
        return call.command().is("GETSET") && locks.isOnLock(call);
    }
}
