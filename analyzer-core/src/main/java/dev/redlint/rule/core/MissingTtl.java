package dev.redlint.rule.core;

import dev.redlint.fact.Facts;
import dev.redlint.fact.key.Lifetimes;
import dev.redlint.fact.lock.Locks;
import dev.redlint.finding.Severity;
import dev.redlint.program.model.Flag;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.effect.Command;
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
                findings.report(
                        call,
                        Advice.quoted(call.key()) + " is written with no expiry, so " + harm,
                        help(facts, call) + Advice.orDeclare(call, "this key must never expire", "permanent-keys"));
            }
        }
    }

    private static boolean isLeftToLockRules(Locks locks, RedisCall call) {
        if (call.command().isSetIfAbsent()) {
            return locks.acquires(call) || locks.hasSeparateExpire(call);
        }
        return call.command().is("GETSET") && locks.isOnLock(call);
    }

    private static String help(Facts facts, RedisCall call) {
        Command command = call.command();
        if (command.isSetIfAbsent()) {
            return "call " + Advice.setIfAbsentWithTtl(facts, call) + " instead";
        }
        String helper = Advice.helperMethod(
                facts,
                call,
                other -> other.command().is(command.name())
                        && !other.command().has(Flag.NX)
                        && (other.command().expiry().isGiven() || Lifetimes.expireAfter(other) != null));
        RedisCall inner = call.inner();
        if (helper != null) {
            boolean same = inner != null && helper.equals(Advice.signature(inner.method()));
            return same ? "pass a positive TTL to " + helper : "call " + helper + " instead";
        }
        String client = command.is("SET") ? Advice.clientMethodWithTtl(call, "SET", false) : null;
        if (client == null) {
            return "send EXPIRE on the same key after the write";
        }
        return inner == null
                ? "call " + client + " instead"
                : "give " + inner.method() + " a TTL, and send it with " + client;
    }
}
