package dev.redlint.rule.expiry;

import dev.redlint.fact.Facts;
import dev.redlint.fact.ttl.LateExpiries;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.rule.advice.Change;
import dev.redlint.rule.advice.ExpiryAdvice;
import dev.redlint.summary.trace.RedisCall;
import java.util.stream.Stream;

final class NonAtomicExpire implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "non-atomic-expire",
            "A key gets its expiry from a second command that may never come",
            Severity.WARNING,
            false,
            RuleDescription.Quality.CORRECTNESS,
            15,
            """
            A counter that gets its `EXPIRE` only on the first count has one chance. If the process dies or the \
            connection drops after that `INCR`, no later call makes up for it: the count never resets, and whoever \
            it limits stays locked out.

            A key can also expire between two commands. An `INCR` or `DECR` after a read then makes a counter that never \
            expires, and a `SET` with the TTL that was read brings back what should be gone.

            The `strict` preset also reports a `SET` followed by `EXPIRE`, which leaves the key with no expiry in \
            the same way.""",
            """
            Send `INCR` and `EXPIRE` in one script. From Redis 7.0, `EXPIRE key seconds NX` after every `INCR` does \
            as well. Give a `SET` its TTL in the same command, or keep it with `XX` and `KEEPTTL` (Redis 6.0).""",
            """
            Both commands in one script or one `MULTI`; an `EXPIRE` after every count, or whenever the key is found \
            to have no TTL; a counter that is created with its TTL; a hash or another collection that is written and \
            then expired. For `SETNX`, see `setnx-then-expire`.""",
            """
            import java.time.Duration;
            import org.springframework.data.redis.core.StringRedisTemplate;

            class RateLimit {
                boolean allows(StringRedisTemplate redis, String user) {
                    long count = redis.opsForValue().increment("rate:" + user);
                    if (count == 1) {
                        redis.expire("rate:" + user, Duration.ofMinutes(1));
                    }
                    return count <= 100;
                }
            }
            """,
            """
            import java.util.List;
            import org.springframework.data.redis.core.StringRedisTemplate;
            import org.springframework.data.redis.core.script.RedisScript;

            class RateLimit {
                private static final RedisScript<Long> COUNT = RedisScript.of(
                        "local n = redis.call('incr', KEYS[1]) if n == 1 then redis.call('expire', KEYS[1], 60) end return n",
                        Long.class);

                boolean allows(StringRedisTemplate redis, String user) {
                    return redis.execute(COUNT, List.of("rate:" + user)) <= 100;
                }
            }
            """);

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        LateExpiries late = new LateExpiries(facts.evaluator());
        for (RedisCall call : facts.calls()) {
            RedisCall once = late.onFirstCount(call);
            RedisCall second = settings.strict() ? LateExpiries.afterSet(call) : null;
            if (once != null && !call.anyInner(inner -> late.onFirstCount(inner) != null)) {
                findings.report(
                        call,
                        Advice.quoted(call.key()) + " gets its expiry only after the first count, so a crash between"
                                + " the two commands leaves a counter that never resets",
                        "send " + call.command() + " and EXPIRE in one script"
                                + (settings.redisVersion().atLeast(7, 0)
                                        ? ", or EXPIRE with NX after every count"
                                        : ""),
                        Findings.step(once, call));
            } else if (second != null && !call.anyInner(inner -> LateExpiries.afterSet(inner) != null)) {
                findings.fixedBy(Change.oneCommand(call, second))
                        .report(
                                call,
                                Advice.quoted(call.key()) + " is set and gets its expiry from a second command,"
                                        + " so a crash between the two leaves it for ever",
                                "send one command, " + ExpiryAdvice.setWithTtl(call) + ", and drop the EXPIRE",
                                Findings.step(second, call));
            }
            checkRevival(facts, late, call, findings);
            RedisCall ttl = LateExpiries.copiedTtl(call);
            if (ttl != null && settings.redisVersion().atLeast(6, 0)) {
                findings.report(
                        call,
                        Advice.quoted(call.key())
                                + " is set with the TTL that an earlier command read, which brings the key back if it has expired or been deleted in between",
                        "send one command, SET with XX and KEEPTTL",
                        Findings.step(ttl, call));
            }
        }
    }

    private static void checkRevival(Facts facts, LateExpiries late, RedisCall count, Findings findings) {
        RedisCall read = late.readBeforeRevival(count);
        if (read != null
                && Stream.concat(count.trace().onKeyOf(count).stream(), facts.family(count).stream())
                        .anyMatch(other -> other.command().expiry().isGiven())) {
            findings.report(
                    count,
                    Advice.quoted(count.key()) + " can expire after " + read.command() + " has found it, and "
                            + count.command() + " then makes it anew with no expiry",
                    "read and change the counter in one script",
                    Findings.step(read, count));
        }
    }
}
