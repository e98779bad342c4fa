package dev.redlint.rule.lock;

import dev.redlint.fact.Facts;
import dev.redlint.fact.lock.Mismatch;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.trace.RedisCall;

final class LockMismatch implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "lock-mismatch",
            "A lock is released with another key, token or thread",
            Severity.ERROR,
            false,
            RuleDescription.Quality.CORRECTNESS,
            10,
            """
            A release frees a lock only with the key and the token that took it, and a library's lock only on the \
            thread that took it. Any other release does nothing, or throws, and everyone waits until the lock expires. \
            A Redisson lock with no lease is renewed for as long as the process lives.""",
            """
            Work out the key and the token once, and give the same two to the acquire and to the release. Take a \
            library's lock inside the task that releases it.""",
            """
            A key or token that the release takes from a field, a thread-local or other state; a release in another \
            method than the acquire; a callback that is not known to run on another thread; `forceUnlock()`, and \
            `unlockAsync(threadId)`.""",
            example("UUID.randomUUID().toString()"),
            example("token"));

    private static String example(String released) {
        return """
                import java.time.Duration;
                import java.util.List;
                import java.util.UUID;
                import org.springframework.data.redis.core.StringRedisTemplate;
                import org.springframework.data.redis.core.script.RedisScript;

                class ReportJob {
                    private static final RedisScript<Long> RELEASE = RedisScript.of(
                            "if redis.call('get', KEYS[1]) == ARGV[1] then return redis.call('del', KEYS[1]) end return 0",
                            Long.class);

                    void run(StringRedisTemplate redis, Runnable report) {
                        String token = UUID.randomUUID().toString();
                        if (redis.opsForValue().setIfAbsent("lock:report", token, Duration.ofSeconds(30))) {
                            try {
                                report.run();
                            } finally {
                                redis.execute(RELEASE, List.of("lock:report"), RELEASED);
                            }
                        }
                    }
                }
                """.replace("RELEASED", released);
    }

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        for (RedisCall release : facts.calls()) {
            Mismatch mismatch = Mismatch.of(facts, release);
            if (mismatch != null && !release.anyInner(inner -> Mismatch.of(facts, inner) != null)) {
                RedisCall acquire = mismatch.acquire();
                findings.ranked(acquire.command().is("LOCK") ? Harm.SEVERE : Harm.HIGH)
                        .report(
                                release,
                                "the lock " + Advice.quoted(acquire.key()) + " is released " + how(mismatch, release)
                                        + ", so it stays locked",
                                help(mismatch),
                                Findings.step(acquire.chain().get(0), "takes the lock"));
            }
        }
    }

    private static String how(Mismatch mismatch, RedisCall release) {
        return switch (mismatch.kind()) {
            case SWAPPED -> "with its token in the place of its key";
            case KEY -> "under another key, " + Advice.quoted(release.key());
            case TOKEN -> "without the random token that the acquire makes";
            case THREAD -> "on another thread than the one that owns it";
        };
    }

    private static String help(Mismatch mismatch) {
        return switch (mismatch.kind()) {
            case SWAPPED -> "pass the key and the token in the order that the release takes them";
            case KEY -> "work the key out once, and give it to the acquire and to the release";
            case TOKEN -> "make the token once, before the acquire, and give the same one to the release";
            case THREAD -> "take the lock inside the task that releases it";
        };
    }
}
