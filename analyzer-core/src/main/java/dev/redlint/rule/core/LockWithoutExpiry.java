package dev.redlint.rule.core;

import dev.redlint.fact.Facts;
import dev.redlint.fact.lock.Locks;
import dev.redlint.fact.ttl.Lifetimes;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.rule.Verdict;
import dev.redlint.rule.advice.Change;
import dev.redlint.rule.advice.ExpiryAdvice;
import dev.redlint.summary.trace.RedisCall;

final class LockWithoutExpiry implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "lock-without-expiry",
            "A lock never expires",
            Severity.ERROR,
            false,
            RuleDescription.Quality.CORRECTNESS,
            15,
            """
            A lock that is taken with a bare `SETNX` is free again only when its holder deletes it. If the holder is \
            killed first, no `finally` runs, and the work stays locked for ever.

            The old scheme that stores a deadline as the value is reported too: it depends on the clocks of all \
            hosts, and two of them can take over the same stale lock.""",
            """
            Take the lock with `SET key token NX PX millis`, with a lifetime above the longest time that the work \
            takes, or use a library's lock, such as Redisson's `RLock`.""",
            """
            A `SETNX` that initialises data (see `missing-ttl`), and one that an `EXPIRE` follows (see \
            `setnx-then-expire`). It is a warning where an overdue lock is taken over, and where only the name of a \
            helper that nothing calls says that it locks.""",
            """
            import org.springframework.data.redis.core.StringRedisTemplate;

            class JobLock {
                boolean tryLock(StringRedisTemplate redis, String key, String owner) {
                    return redis.opsForValue().setIfAbsent(key, owner);
                }
            }
            """,
            """
            import java.time.Duration;
            import org.springframework.data.redis.core.StringRedisTemplate;

            class JobLock {
                boolean tryLock(StringRedisTemplate redis, String key, String owner) {
                    return redis.opsForValue().setIfAbsent(key, owner, Duration.ofSeconds(30));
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
            if (!call.command().isSetIfAbsent()) {
                continue;
            }
            boolean byUse = locks.acquires(call) && locks.isPlace(call);
            if ((byUse || locks.isLockByName(call))
                    && !locks.hasSeparateExpire(call)
                    && Lifetimes.leftPermanent(facts, call) != null) {
                Verdict verdict = verdict(call, byUse);
                verdict.applyTo(findings)
                        .fixedBy(Change.addTtl(call, 30))
                        .report(
                                call,
                                "the lock " + Advice.quoted(call.key()) + " is taken with no expiry"
                                        + verdict.evidence(),
                                "take it with " + ExpiryAdvice.setIfAbsentWithTtl(facts, call)
                                        + " and a TTL above the work's longest time");
            }
        }
    }

    private static Verdict verdict(RedisCall call, boolean byUse) {
        String stuck = ", so it stays locked for ever if its holder dies";
        if (Locks.recovers(call)) {
            return Verdict.warning(
                    Harm.MEDIUM, "; an overdue one is taken over, which depends on the clocks of all hosts");
        }
        return byUse
                ? Verdict.error(Harm.SEVERE, stuck)
                : Verdict.warning(Harm.MEDIUM, stuck + "; only the method's name says that it is a lock");
    }
}
