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

final class SetnxThenExpire implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "setnx-then-expire",
            "SETNX and EXPIRE are two commands",
            Severity.ERROR,
            false,
            RuleDescription.Quality.CORRECTNESS,
            10,
            """
            If the process dies or the connection drops between `SETNX` and `EXPIRE`, the key stays for ever. Where \
            the key is a lock, nobody can take it again until someone deletes it by hand.""",
            """
            Send one `SET key value NX PX millis`, and drop the `EXPIRE`. A pipeline does not help: it is not atomic.""",
            """
            `SET NX` with its own expiry, also when a later `EXPIRE` renews it, and both commands in one script or \
            one `MULTI`. It is a warning where the method repairs a key that was left behind, after a `TTL` or by \
            taking over an overdue lock, and for a counter whose every count renews the expiry.""",
            """
            import java.time.Duration;
            import org.springframework.data.redis.core.StringRedisTemplate;

            class JobLock {
                boolean tryLock(StringRedisTemplate redis, String key, String owner) {
                    boolean taken = redis.opsForValue().setIfAbsent(key, owner);
                    if (taken) {
                        redis.expire(key, Duration.ofSeconds(30));
                    }
                    return taken;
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
        for (RedisCall call : facts.calls()) {
            RedisCall expire = call.command().isSetIfAbsent() ? Locks.of(facts).separateExpire(call) : null;
            if (expire != null) {
                Verdict verdict = verdict(call);
                verdict.applyTo(findings)
                        .fixedBy(Change.oneCommand(call, expire))
                        .report(
                                call,
                                Advice.quoted(call.key())
                                        + " is set with SETNX and gets its expiry from a second command,"
                                        + " so a crash between the two leaves it" + verdict.evidence(),
                                "send one command, " + ExpiryAdvice.setIfAbsentWithTtl(facts, call)
                                        + ", and drop the EXPIRE unless it is there to renew an existing key",
                                Findings.step(expire, call));
            }
        }
    }

    private static Verdict verdict(RedisCall setnx) {
        if (Locks.recovers(setnx)) {
            return Verdict.warning(Harm.LOW, " until a later caller repairs it");
        }
        boolean renewed = setnx.trace().onKeyOf(setnx).stream()
                .anyMatch(other -> other.command().is("INCR", "INCRBY") && Lifetimes.expireAfter(other) != null);
        return renewed
                ? Verdict.warning(Harm.LOW, " until a later count renews the expiry")
                : Verdict.error(Harm.SEVERE, " for ever");
    }
}
