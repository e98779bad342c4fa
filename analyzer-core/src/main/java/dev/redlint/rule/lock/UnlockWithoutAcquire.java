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
import dev.redlint.rule.Verdict;
import dev.redlint.summary.trace.RedisCall;

final class UnlockWithoutAcquire implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "unlock-without-acquire",
            "A lock is released although it was not taken",
            Severity.ERROR,
            false,
            RuleDescription.Quality.CORRECTNESS,
            10,
            """
            When the lock is refused, someone else holds it. A `DEL` that runs all the same removes that holder's \
            lock, and the next caller gets in beside it. A library's `unlock()` refuses with an exception instead, \
            which replaces the method's own result or exception.

            The usual cause is an acquire inside the `try` whose `finally` releases.""",
            """
            Take the lock before the `try`, and leave at once when it is refused. Or release only where the acquire \
            succeeded.""",
            """
            A release under a test of the acquire's result, of the lock's owner (`isHeldByCurrentThread()`, a token) \
            or of a flag; a compare-and-delete script; a library's `unlock()` whose exception is caught on the spot; \
            a blocking `lock()`. A test of `isLocked()` does not count: it is true whoever holds the lock. It is a \
            warning where a library's `tryLock` waits for half a minute or more.""",
            """
            import org.redisson.api.RLock;
            import org.redisson.api.RedissonClient;

            class ReportJob {
                void run(RedissonClient redisson, Runnable report) {
                    RLock lock = redisson.getLock("lock:report");
                    try {
                        if (!lock.tryLock()) {
                            return;
                        }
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
            RedisCall acquire = holding.acquire();
            Refusal refusal = new Refusal(holding);
            for (RedisCall release : refusal.releasesWhenRefused()) {
                String harm = release.command().is("UNLOCK")
                        ? "so the release throws whenever another holder has it"
                        : "so it is taken away from the holder that has it";
                Verdict verdict = refusal.waitsLong()
                        ? Verdict.warning(Harm.LOW, "; that takes a wait of half a minute or more")
                        : Verdict.error(Harm.HIGH, "");
                verdict.applyTo(findings)
                        .report(
                                release,
                                "the lock " + Advice.quoted(release.key()) + " is released even when it was refused, "
                                        + harm + verdict.evidence(),
                                "release it only where "
                                        + acquire.chain().get(0).name()
                                        + "(...) succeeded: test the result first, and start the try after that test",
                                Findings.step(acquire.chain().get(0), "may be refused the lock"));
            }
        }
    }
}
