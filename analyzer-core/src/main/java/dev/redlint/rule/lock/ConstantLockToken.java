package dev.redlint.rule.lock;

import dev.redlint.fact.Facts;
import dev.redlint.fact.lock.Locks;
import dev.redlint.fact.lock.Tokens;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.trace.RedisCall;

final class ConstantLockToken implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "constant-lock-token",
            "A lock's token does not tell its holders apart",
            Severity.WARNING,
            false,
            RuleDescription.Quality.CORRECTNESS,
            15,
            """
            An owner check compares the lock's value with the caller's token. Where two holders can have the same \
            token, the check passes for both, and one whose lock has expired deletes the other's. A constant is the \
            same everywhere, thread ids repeat in every process, and two hosts read the same time.""",
            """
            Make a random token for each acquire, such as `UUID.randomUUID().toString()`, and give the same one to \
            the release.""",
            """
            A token with a random or unknown part, such as a UUID for the process joined to a thread id; a lock \
            whose release checks no owner (see `unsafe-lock-release`); a lock that is never released.""",
            """
            import java.time.Duration;
            import java.util.List;
            import org.springframework.data.redis.core.StringRedisTemplate;
            import org.springframework.data.redis.core.script.RedisScript;

            class ReportJob {
                private static final RedisScript<Long> RELEASE = RedisScript.of(
                        "if redis.call('get', KEYS[1]) == ARGV[1] then return redis.call('del', KEYS[1]) end return 0",
                        Long.class);

                void run(StringRedisTemplate redis, Runnable report) {
                    String token = String.valueOf(Thread.currentThread().getId());
                    if (redis.opsForValue().setIfAbsent("lock:report", token, Duration.ofSeconds(30))) {
                        try {
                            report.run();
                        } finally {
                            redis.execute(RELEASE, List.of("lock:report"), token);
                        }
                    }
                }
            }
            """,
            """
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
                            redis.execute(RELEASE, List.of("lock:report"), token);
                        }
                    }
                }
            }
            """);

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        Tokens tokens = new Tokens(facts);
        for (RedisCall call : facts.calls()) {
            Tokens.Weakness weakness = Locks.of(facts).acquires(call) ? tokens.weakness(call) : null;
            if (weakness != null && !call.anyInner(inner -> tokens.weakness(inner) != null) && tokens.isChecked(call)) {
                String token =
                        switch (weakness) {
                            case CONSTANT -> "the same for every holder";
                            case TIME -> "the time, which two holders can share";
                            case THREAD -> "a thread's id or name, which repeats in every process";
                        };
                findings.report(
                        call,
                        "the token of the lock " + Advice.quoted(call.key()) + " is " + token
                                + ", so the owner check can pass for another holder's lock",
                        "store UUID.randomUUID().toString(), made for each acquire, and give the same token to the release");
            }
        }
    }
}
