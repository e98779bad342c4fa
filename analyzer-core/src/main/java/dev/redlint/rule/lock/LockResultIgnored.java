package dev.redlint.rule.lock;

import dev.redlint.fact.Facts;
import dev.redlint.fact.lock.Holding;
import dev.redlint.fact.lock.Refusal;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.trace.RedisCall;

final class LockResultIgnored implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "lock-result-ignored",
            "The work goes on whether or not the lock was taken",
            Severity.ERROR,
            false,
            RuleDescription.Quality.CORRECTNESS,
            10,
            """
            `SET NX` and `tryLock` do not wait for the lock and do not throw when someone else has it: they answer \
            no. Code that never reads the answer does its work beside the real holder, so the lock protects nothing.""",
            """
            Test the answer, and skip the work, retry or throw when it is no. To wait for the lock, call a library's \
            `lock()`.""",
            """
            An answer that is tested, returned, stored or passed on; a helper that waits or throws until it has the \
            lock; a `SET NX` that initialises data or leaves a marker; a library's `lock()`.""",
            """
            import org.redisson.api.RLock;
            import org.redisson.api.RedissonClient;

            class ReportJob {
                void run(RedissonClient redisson, Runnable report) {
                    RLock lock = redisson.getLock("lock:report");
                    lock.tryLock();
                    try {
                        report.run();
                    } finally {
                        lock.unlock();
                    }
                }
            }
            """,
            """
            import org.redisson.api.RLock;
            import org.redisson.api.RedissonClient;

            class ReportJob {
                void run(RedissonClient redisson, Runnable report) {
                    RLock lock = redisson.getLock("lock:report");
                    if (!lock.tryLock()) {
                        return;
                    }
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
            if (new Refusal(holding).ignoresResult()) {
                RedisCall call = holding.acquire();
                findings.ranked(Harm.HIGH)
                        .report(
                                call,
                                "nothing reads whether the lock " + Advice.quoted(call.key())
                                        + " was taken, so the work also runs while another holder has it",
                                "test the result of " + call.chain().get(0).name()
                                        + "(...), and return, retry or throw when the lock is refused");
            }
        }
    }
}
