package dev.redlint.fact.cache;

import dev.redlint.fact.Facts;
import dev.redlint.summary.effect.Point;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.syntax.tree.Modifier;
import dev.redlint.syntax.tree.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** An eviction or a rewrite of a cached copy, with the last write of its rows that comes before it. */
public record Refresh(RedisCall change, Point write) {

    /** The refreshes among the outermost views that pass a test. Finding a write parses files, so the test comes first. */
    public static List<Refresh> among(Facts facts, Predicate<RedisCall> test) {
        Caches caches = Caches.of(facts);
        List<Refresh> found = new ArrayList<>();
        for (RedisCall change : facts.calls()) {
            if ((change.isOutermost() || isInBypassedTransaction(change))
                    && !change.forwards()
                    && test.test(change)
                    && caches.isChange(change)
                    && !caches.isReadThroughFill(change)) {
                new Point(change.trace().flow(), change.node())
                        .workBefore().stream()
                                .filter(work -> caches.writesRowsOf(work.node(), change))
                                .findFirst()
                                .ifPresent(write -> found.add(new Refresh(change, write)));
            }
        }
        return found;
    }

    /** The callers in sight go round the proxy of a public transactional method, which others may call through it. */
    private static boolean isInBypassedTransaction(RedisCall change) {
        return change.method().header().is(Modifier.PUBLIC)
                && change.node().region().transaction() != null
                && change.outers().stream()
                        .allMatch(outer -> outer.node().region().transaction() == null);
    }

    /** How far down the change's chain the method is that holds both. */
    public int depth() {
        return depth(write.call());
    }

    int depth(Call other) {
        return Call.sharedDepth(change.chain(), other.chain());
    }

    /** The call of that method that leads to the change. */
    public Site site() {
        return change.chain().get(depth()).site();
    }

    /** The call of that method that leads to the database. */
    public Call writing() {
        return write.call().chain().get(depth());
    }
}
