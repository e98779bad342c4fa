package dev.redlint.rule.lock;

import dev.redlint.fact.Facts;
import dev.redlint.fact.lock.Holding;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.effect.Paths;
import dev.redlint.summary.trace.RedisCall;
import java.util.List;

final class UnlockNotInFinally implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "unlock-not-in-finally",
            "A lock is not released on every way out",
            Severity.WARNING,
            false,
            RuleDescription.Quality.CORRECTNESS,
            10,
            """
            When the work throws or returns early, the release is skipped, and everyone else waits until the lock \
            expires. A Redisson lock with no lease is renewed for as long as the process lives, so it never does.""",
            """
            Start a `try` as soon as the lock is taken, and release the lock in its `finally`.""",
            """
            A release in a `finally`, or both after the work and in a `catch` of every exception; a lock that \
            another method, a callback or another thread releases; a lock that is always left to expire; a lock that \
            guards only logging and accessors.""",
            """
            import org.redisson.api.RLock;
            import org.redisson.api.RedissonClient;

            class ReportJob {
                void run(RedissonClient redisson, Runnable report) {
                    RLock lock = redisson.getLock("lock:report");
                    lock.lock();
                    report.run();
                    lock.unlock();
                }
            }
            """,
            """
            import org.redisson.api.RLock;
            import org.redisson.api.RedissonClient;

            class ReportJob {
                void run(RedissonClient redisson, Runnable report) {
                    RLock lock = redisson.getLock("lock:report");
                    lock.lock();
                    try {
                        report.run();
                    } finally {
                        lock.unlock();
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
        for (Holding holding : Holding.all(facts)) {
            Paths unreleased = holding.unreleased();
            if (unreleased != null) {
                List<RedisCall> releases = holding.ownReleases();
                RedisCall release = releases.get(releases.size() - 1);
                findings.ranked(Harm.HIGH)
                        .report(
                                release,
                                "the lock " + Advice.quoted(release.key()) + " is not released " + unreleased.wayOut()
                                        + ", so others are kept out after the work has ended",
                                "start a try as soon as the lock is taken, and release it in the finally block",
                                Findings.step(holding.acquire().chain().get(0), "takes the lock"));
            }
        }
    }
}
