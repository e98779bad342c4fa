package dev.redlint.rule.core;

import dev.redlint.fact.Facts;
import dev.redlint.fact.lock.Locks;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.rule.advice.Change;
import dev.redlint.rule.advice.KeyAdvice;
import dev.redlint.summary.trace.RedisCall;

final class UnsafeLockRelease implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "unsafe-lock-release",
            "A lock is released without an atomic owner check",
            Severity.ERROR,
            false,
            RuleDescription.Quality.CORRECTNESS,
            30,
            """
            When the work outlasts the lock's expiry, another process takes the lock. A `DEL` from the first one then \
            removes the new holder's lock, and a third gets in. Comparing the owner with a separate `GET` narrows that \
            window and does not close it.""",
            """
            Store a random token in the lock, and release it with a script that deletes the key only if it still holds \
            that token. Redis 8.4 does the same with `DELEX key IFEQ token`, and Valkey 9.0 with `DELIFEQ key token`.""",
            """
            A compare-and-delete script, `WATCH` with `MULTI`, `DELEX` and `DELIFEQ`, a library's `unlock()`, and keys \
            that are no lock: those never taken with `NX`, whatever their name, and throttles, one-time tokens and \
            idempotency markers.""",
            """
            import java.time.Duration;
            import org.springframework.data.redis.core.StringRedisTemplate;

            class JobLock {
                boolean tryLock(StringRedisTemplate redis, String key, String token) {
                    return redis.opsForValue().setIfAbsent(key, token, Duration.ofSeconds(30));
                }

                void unlock(StringRedisTemplate redis, String key, String token) {
                    redis.delete(key);
                }
            }
            """,
            """
            import java.time.Duration;
            import java.util.List;
            import org.springframework.data.redis.core.StringRedisTemplate;
            import org.springframework.data.redis.core.script.RedisScript;

            class JobLock {
                private static final RedisScript<Long> RELEASE = RedisScript.of(
                        "if redis.call('get', KEYS[1]) == ARGV[1] then return redis.call('del', KEYS[1]) end return 0",
                        Long.class);

                boolean tryLock(StringRedisTemplate redis, String key, String token) {
                    return redis.opsForValue().setIfAbsent(key, token, Duration.ofSeconds(30));
                }

                void unlock(StringRedisTemplate redis, String key, String token) {
                    redis.execute(RELEASE, List.of(key), token);
                }
            }
            """);

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        Locks locks = Locks.of(facts);
        for (RedisCall call : facts.calls()) {
            if (call.command().deletesKey()
                    && locks.isPlace(call)
                    && locks.isOnLock(call)
                    && !Locks.checksOwner(call)) {
                boolean compared = call.previous(earlier -> earlier.is("GET")) != null;
                findings.fixedBy(Change.of(Change.Kind.COMPARE_AND_DELETE, call))
                        .report(
                                call,
                                "the lock " + Advice.quoted(call.key()) + " is deleted "
                                        + (compared ? "after a separate GET" : "with no owner check")
                                        + ", so it can remove a lock that another holder has taken since",
                                "store a random token in the lock, and release it with "
                                        + KeyAdvice.compareAndDelete(settings.redisVersion()));
            }
        }
    }
}
