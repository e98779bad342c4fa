package dev.redlint.fact.cache;

import dev.redlint.fact.Facts;
import dev.redlint.summary.effect.DatabaseAccess;
import dev.redlint.summary.effect.Flow;
import dev.redlint.summary.effect.Guard;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Region;
import dev.redlint.summary.eval.Database;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Symbol;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Site;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the evictions that stand in the method of a write, and yet are not sent on every path that makes it. */
final class SkippedEvictions {
    private SkippedEvictions() {}

    /** One of the method's changes of the copy, where each is on another branch or depends on unrelated rows; else null. */
    static @Nullable Site find(Facts facts, Call statement, String table, Predicate<RedisCall> changes) {
        MethodDecl method = statement.site().method();
        List<RedisCall> own = facts.callsIn(method.owner()).stream()
                .filter(call -> call.method() == method && changes.test(call))
                .toList();
        if (own.isEmpty() || !SpringCaches.of(facts).annotating(method).isEmpty()) {
            return null;
        }
        List<Node> writes = own.get(0).trace().flow().nodes().stream()
                .filter(node -> node.isWork()
                        && Objects.requireNonNull(node.outermostCall()).site().equals(statement.site()))
                .toList();
        boolean skipped = !writes.isEmpty()
                && own.stream()
                        .allMatch(change -> writes.stream()
                                .allMatch(write -> isOnOtherBranch(change, write)
                                        || dependsOnOtherRows(facts.evaluator().database(), change, write, table)));
        return skipped ? own.get(0).site() : null;
    }

    private static boolean isOnOtherBranch(RedisCall change, Node write) {
        Flow flow = change.trace().flow();
        return !flow.leads(write, change.node())
                && !change.leadsTo(write)
                && !write.region().isIn(Region.Kind.CATCH);
    }

    /** A test of the row itself, of the write's outcome or of what the key is made of is part of evicting. */
    private static boolean dependsOnOtherRows(Database database, RedisCall change, Node write, String table) {
        Set<DatabaseAccess> inKey = new HashSet<>();
        change.key().holes().forEach(hole -> inKey.addAll(database.readsBehind(hole.value())));
        for (Guard guard : change.key().varies() ? change.node().guard().beyond(write.guard()) : List.<Guard>of()) {
            // What only finds the other rows, such as the id that they are looked up by, is not tested.
            Set<DatabaseAccess> tested = new HashSet<>(database.readsBehind(guard.condition()));
            tested.removeIf(read -> inKey.contains(read) || read.table().equals(table));
            if (!tested.isEmpty()
                    && tested.stream().allMatch(read -> read.kind() == DatabaseAccess.Kind.SEARCH)
                    && change.key().holes().stream()
                            .noneMatch(hole -> hole.value().provenance().stream()
                                    .anyMatch(source -> source.is(Symbol.Kind.ELEMENT)))) {
                return true;
            }
        }
        return false;
    }
}
