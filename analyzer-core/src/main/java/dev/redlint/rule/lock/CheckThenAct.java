package dev.redlint.rule.lock;

import dev.redlint.fact.Facts;
import dev.redlint.fact.lock.Races;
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
            lock free and both take it; two callers read the same count, and one update is lost.""",
            """
            Let the server decide in one command: `SET key token NX PX millis` for a lock, `INCRBY` or `HINCRBY` for \
            a counter, and a script for anything more, such as a count that must not fall below zero.""",
            """
            A cache that is filled after a miss; a key that is tested and set but never used as a lock; steps inside \
            a script, after `WATCH`, or under a lock. `synchronized` does not count, since it keeps out no other \
            process.""",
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
            }
        }
    }
}
