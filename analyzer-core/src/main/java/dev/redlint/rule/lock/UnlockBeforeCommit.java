package dev.redlint.rule.lock;

import dev.redlint.fact.Facts;
import dev.redlint.fact.RunFrequency;
import dev.redlint.fact.lock.Holding;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.effect.Point;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.syntax.tree.Site;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

final class UnlockBeforeCommit implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "unlock-before-commit",
            "A lock is released before its transaction commits",
            Severity.WARNING,
            false,
            RuleDescription.Quality.CORRECTNESS,
            20,
            """
            A transaction commits after its method returns, and so after a release in that method. In between, the \
            next holder takes the lock and reads the rows as they were: the same stock is sold twice, or the same \
            order is placed twice.""",
            """
            Put the transaction inside the lock: take the lock in a method with no transaction, and call a \
            transactional method of another bean, or a `TransactionTemplate`, while it is held. Or release in an \
            `afterCompletion` callback.""",
            """
            A lock around the whole transaction; a release in an after-commit callback or in a `catch`; a lock under \
            which the transaction writes nothing; writes that commit by themselves, under `REQUIRES_NEW`.""",
            """
            import org.redisson.api.RLock;
            import org.redisson.api.RedissonClient;
            import org.springframework.jdbc.core.JdbcTemplate;
            import org.springframework.transaction.annotation.Transactional;

            class Stock {
                @Transactional
                public void sell(RedissonClient redisson, JdbcTemplate jdbc, long id) {
                    RLock lock = redisson.getLock("lock:stock:" + id);
                    lock.lock();
                    try {
                        int left = jdbc.queryForObject("select units from stock where id = ?", Integer.class, id);
                        jdbc.update("update stock set units = ? where id = ?", left - 1, id);
                    } finally {
                        lock.unlock();
                    }
                }
            }
            """,
            """
            import org.redisson.api.RLock;
            import org.redisson.api.RedissonClient;
            import org.springframework.jdbc.core.JdbcTemplate;
            import org.springframework.transaction.support.TransactionTemplate;

            class Stock {
                public void sell(RedissonClient redisson, JdbcTemplate jdbc, TransactionTemplate transaction, long id) {
                    RLock lock = redisson.getLock("lock:stock:" + id);
                    lock.lock();
                    try {
                        transaction.executeWithoutResult(status -> {
                            int left = jdbc.queryForObject("select units from stock where id = ?", Integer.class, id);
                            jdbc.update("update stock set units = ? where id = ?", left - 1, id);
                        });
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
        Map<RedisCall, Call> writes = new LinkedHashMap<>();
        for (Holding holding : Holding.all(facts)) {
            holding.writesLeftUncommitted().forEach(writes::putIfAbsent);
        }
        // A finally block is in the flow once for each way into it, so views are compared by their places.
        Set<List<Site>> routes = new HashSet<>();
        writes.keySet().forEach(release -> routes.add(route(release)));
        writes.forEach((release, write) -> {
            if (!release.anyInner(inner -> routes.contains(route(inner)))) {
                findings.ranked(harm(facts, release))
                        .report(
                                release,
                                "the lock " + Advice.quoted(release.key())
                                        + " is released before the transaction commits,"
                                        + " so the next holder can read the rows as they were",
                                "take and release the lock outside the transaction: in a caller that has none, or around a TransactionTemplate",
                                Findings.step(write, "writes the database"));
            }
        });
    }

    /** The next holder is misled only by what it reads, and comes at once only where requests drive the code. */
    private static Harm harm(Facts facts, RedisCall release) {
        boolean reads = new Point(release.trace().flow(), release.node())
                .workBefore().stream()
                        .anyMatch(work -> !facts.evaluator().reads(work.call()).isEmpty());
        return !reads ? Harm.LOW : RunFrequency.runsInBackground(release) ? Harm.MEDIUM : Harm.HIGH;
    }

    private static List<Site> route(RedisCall call) {
        return call.chain().stream().map(Call::site).toList();
    }
}
