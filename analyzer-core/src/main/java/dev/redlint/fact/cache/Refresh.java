package dev.redlint.fact.cache;

import dev.redlint.fact.Facts;
import dev.redlint.summary.effect.DatabaseAccess;
import dev.redlint.summary.effect.Point;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.syntax.tree.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** An eviction or a rewrite of a cached copy, with the last write of its rows that comes before it. */
public record Refresh(RedisCall change, Point write) {
    private static final Set<String> READING_VERBS = Set.of(
            "get",
            "find",
            "select",
            "query",
            "list",
            "load",
            "count",
            "is",
            "has",
            "check",
            "validate",
            "verify",
            "build",
            "convert",
            "parse",
            "to",
            "of",
            "generate");

    /** The refreshes among the outermost views that pass a test. Finding a write parses files, so the test comes first. */
    public static List<Refresh> among(Facts facts, Predicate<RedisCall> test) {
        Caches caches = Caches.of(facts);
        List<Refresh> found = new ArrayList<>();
        for (RedisCall change : facts.calls()) {
            if (change.isOutermost()
                    && !change.forwards()
                    && test.test(change)
                    && caches.isChange(change)
                    && !caches.isReadThroughFill(change)) {
                new Point(change.trace().flow(), change.node())
                        .workBefore().stream()
                                .filter(work -> mayWrite(work.call()) && caches.writesRowsOf(work.node(), change))
                                .findFirst()
                                .ifPresent(write -> found.add(new Refresh(change, write)));
            }
        }
        return found;
    }

    static boolean writes(Evaluator evaluator, Call call) {
        return mayWrite(call) && evaluator.accesses(call).stream().anyMatch(DatabaseAccess::writes);
    }

    /** Spares parsing what a method reads and checks on its way to a write. */
    private static boolean mayWrite(Call call) {
        List<String> words = Words.of(call.name());
        return !words.isEmpty() && !READING_VERBS.contains(words.get(0));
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
