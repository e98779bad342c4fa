package dev.redlint.rule.core;

import dev.redlint.fact.Facts;
import dev.redlint.fact.cache.Caches;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.rule.advice.Change;
import dev.redlint.rule.advice.SpringAdvice;
import dev.redlint.summary.effect.Flow;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

final class CacheBeforeDb implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "cache-before-db",
            "The cache is changed before the database",
            Severity.ERROR,
            false,
            RuleDescription.Quality.CORRECTNESS,
            15,
            """
            Between an eviction and the database write that follows it, a reader misses the cache, reads the old row \
            and caches it again. The stale copy is then served until it expires. A cache that is rewritten first holds \
            data that never existed if the database write fails.""",
            """
            Write the database first, and evict afterwards. Inside a transaction, evict after the commit, with \
            `TransactionSynchronizationManager.registerSynchronization` and `afterCommit`. That call throws where no \
            transaction is open, so test `isSynchronizationActive()` first.""",
            """
            The database first; an eviction, the write and a second eviction; read-through fills; after-commit \
            callbacks and delayed tasks; an order that only a loop's next round makes; keys that are no copy of the \
            rows written, such as locks, captchas, tokens and counters.""",
            example("""
                    redis.delete("title:" + id);
                            jdbc.update("update book set title = ? where id = ?", title, id);"""),
            example("""
                    jdbc.update("update book set title = ? where id = ?", title, id);
                            redis.delete("title:" + id);"""));

    private static String example(String renaming) {
        return """
                import java.time.Duration;
                import org.springframework.data.redis.core.StringRedisTemplate;
                import org.springframework.jdbc.core.JdbcTemplate;

                class Books {
                    private StringRedisTemplate redis;
                    private JdbcTemplate jdbc;

                    String title(long id) {
                        String title = redis.opsForValue().get("title:" + id);
                        if (title == null) {
                            title = jdbc.queryForObject("select title from book where id = ?", String.class, id);
                            redis.opsForValue().set("title:" + id, title, Duration.ofHours(1));
                        }
                        return title;
                    }

                    void rename(long id, String title) {
                        RENAMING
                    }
                }
                """.replace("RENAMING", renaming);
    }

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        Caches caches = Caches.of(facts);
        for (RedisCall change : facts.calls()) {
            if (change.isOutermost() && caches.mayPrecedeWrite(change)) {
                Node write = unmatchedWrite(caches, change);
                if (write != null) {
                    report(change, write, findings);
                }
            }
        }
    }

    /** A later write of the cached rows, which nothing after it makes up for. */
    private static @Nullable Node unmatchedWrite(Caches caches, RedisCall change) {
        Flow flow = change.trace().flow();
        for (Node node : caches.rowWrites(change.trace())) {
            if (change.leadsTo(node)
                    && caches.writesRowsOf(node, change)
                    && change.trace().calls().stream()
                            .noneMatch(other -> other != change
                                    && other.key().covers(change.key())
                                    && caches.isChange(other)
                                    && (flow.leads(node, other.node()) || caches.isDeferred(other)))
                    && !answersEarlierWrite(caches, change, depth(change, node))) {
                return node;
            }
        }
        return null;
    }

    /** An eviction that follows its own write is in order, whatever other rows of that table are written later. */
    private static boolean answersEarlierWrite(Caches caches, RedisCall change, int depth) {
        Flow flow = change.trace().flow();
        return flow.nodes().stream()
                .anyMatch(node -> node.isWork()
                        && flow.leads(node, change.node())
                        && depth(change, node) >= depth
                        && caches.writesRowsOf(node, change));
    }

    /** How far down the change's chain the method is that sets the order of the two. */
    private static int depth(RedisCall change, Node work) {
        return Call.sharedDepth(
                change.chain(), Objects.requireNonNull(work.call()).chain());
    }

    private static void report(RedisCall change, Node write, Findings findings) {
        int depth = depth(change, write);
        Call writing = Objects.requireNonNull(write.call()).chain().get(depth);
        String harm = change.command().evicts()
                ? " is evicted before the database is written, so a reader in between caches the old data again"
                : " is written before the database is, so it holds wrong data if that write fails or another overtakes it";
        boolean transactional = write.region().transaction() != null;
        String help = "move this call after " + writing.name() + "(...) on line "
                + writing.site().span().line()
                + (transactional
                        ? ", and " + SpringAdvice.afterCommit(writing.site().file())
                        : "");
        findings.fixedBy(Change.of(transactional ? Change.Kind.AFTER_COMMIT : Change.Kind.AFTER_WRITE, change))
                .report(
                        change,
                        depth,
                        Advice.quoted(change.key()) + harm,
                        help,
                        Findings.step(writing, "writes the database"));
    }
}
