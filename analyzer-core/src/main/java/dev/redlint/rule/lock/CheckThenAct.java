package dev.redlint.rule.lock;

import dev.redlint.fact.Facts;
import dev.redlint.fact.lock.OnceOnly;
import dev.redlint.fact.lock.Races;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.rule.advice.ExpiryAdvice;
import dev.redlint.summary.trace.RedisCall;

final class CheckThenAct implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "check-then-act",
            "A key is read and then written as two steps",
            Severity.WARNING,
            false,
            RuleDescription.Quality.CORRECTNESS,
            15,
            """
            Other clients' commands run between a read and the write that depends on it. Two callers both find a \
            lock free and both take it; both pass a once-only or cool-down guard; both redeem a one-time token; both \
            read the same count, and one update is lost.""",
            """
            Let the server decide in one command: `SET key token NX PX millis` for a lock or a guard, `GETDEL` or \
            the answer of `DEL` for a token, `INCRBY` or `HINCRBY` for a counter, and a script for anything more, \
            such as a count that must not fall below zero.""",
            """
            A cache that is filled after a miss; a key that is tested and set but turns nobody away; a captcha or \
            code that is compared and then deleted; steps inside a script, after `WATCH`, or under a lock. \
            `synchronized` and the JDK's locks do not count, since they keep out no other process.""",
            """
            import java.time.Duration;
            import org.springframework.data.redis.core.StringRedisTemplate;

            class PageViews {
                void count(StringRedisTemplate redis, long page) {
                    String key = "views:" + page;
                    String views = redis.opsForValue().get(key);
                    long next = views == null ? 1 : Long.parseLong(views) + 1;
                    redis.opsForValue().set(key, String.valueOf(next), Duration.ofDays(1));
                }
            }
            """,
            """
            import java.time.Duration;
            import org.springframework.data.redis.core.StringRedisTemplate;

            class PageViews {
                void count(StringRedisTemplate redis, long page) {
                    String key = "views:" + page;
                    redis.opsForValue().increment(key);
                    redis.expire(key, Duration.ofDays(1));
                }
            }
            """);

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        Races races = new Races(facts);
        OnceOnly once = new OnceOnly(facts);
        for (RedisCall call : facts.calls()) {
            RedisCall count = races.countBehind(call);
            RedisCall test = count == null ? races.lockTestBefore(call) : null;
            if (count != null) {
                findings.report(
                        call,
                        Advice.quoted(call.key()) + " is read, changed here and written back,"
                                + " so of two updates at once one is lost",
                        "let the server count, with " + (call.command().is("SET") ? "INCRBY" : "HINCRBY")
                                + ", and test its answer; where a limit must hold, do both in one script",
                        Findings.step(count, call));
            } else if (test != null) {
                findings.report(
                        call,
                        "the lock " + Advice.quoted(call.key())
                                + " is tested and then set by a second command, so two callers can both take it",
                        "drop the test, take the lock with " + ExpiryAdvice.setIfAbsentWithTtl(facts, call)
                                + ", and go on only if that succeeds",
                        Findings.step(test, call));
            } else {
                checkOnceOnly(facts, settings, once, call, findings);
            }
        }
    }

    private static void checkOnceOnly(
            Facts facts, RuleSettings settings, OnceOnly once, RedisCall call, Findings findings) {
        RedisCall guard = once.guardBefore(call);
        RedisCall token = once.tokenReadBefore(call);
        if (guard != null) {
            findings.report(
                    call,
                    "the guard " + Advice.quoted(call.key())
                            + " is tested and then set by a second command, so two callers at once both get past it",
                    "in place of the test, set it with " + ExpiryAdvice.setIfAbsentWithTtl(facts, call)
                            + ", and go on only if that succeeds",
                    Findings.step(guard, call));
        } else if (token != null) {
            findings.ranked(Harm.LOW)
                    .report(
                            call,
                            "the one-time key " + Advice.quoted(call.key())
                                    + " is read and then deleted by a second command, so two callers at once can both use it",
                            "go on only if the delete answers that it removed the key"
                                    + (settings.redisVersion().atLeast(6, 2) ? ", or read it with GETDEL" : ""),
                            Findings.step(token, call));
        }
    }
}
