package dev.redlint.fact.cache;

import dev.redlint.fact.Facts;
import dev.redlint.fact.SharedOutlines;
import dev.redlint.summary.effect.CacheOperation;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Point;
import dev.redlint.summary.effect.Region;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Outlines;
import dev.redlint.summary.eval.TransactionBounds;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Says whether a cache is changed while the write that it answers is not yet committed. */
public final class Transactions {
    /**
     * A place that changes a Spring cache too early.
     *
     * @param owner the method whose transaction is still open
     */
    public record Early(Site site, MethodDecl owner) {}

    private final Facts facts;
    private final Evaluator evaluator;
    private final Outlines outlines;

    public Transactions(Facts facts) {
        this.facts = facts;
        this.evaluator = facts.evaluator();
        this.outlines = SharedOutlines.of(facts);
    }

    /** The method whose transaction holds both the write and the change, where nothing repeats the change after the commit. */
    public @Nullable MethodDecl openAt(Refresh refresh) {
        RedisCall change = refresh.change();
        Region transaction = change.node().region().transaction();
        MethodDecl owner =
                transaction == null ? HandTransactions.around(refresh.write(), change.node()) : owner(transaction);
        return owner == null
                        || Caches.of(facts).isDeferred(change)
                        || !isUncommitted(refresh.write(), change.node())
                        || isRepeated(change)
                        || isRepeatedByCaller(change)
                        || (change.command().evicts() && !isRefilled(change))
                        || isBeforeItsOwnWrite(refresh)
                ? null
                : owner;
    }

    /** Whether a transaction, declared or opened by hand, is open around the command. */
    public static boolean mayBeOpenAt(RedisCall change) {
        return change.node().region().transaction() != null
                || HandTransactions.commitsAfter(change.trace().flow(), change.node());
    }

    private boolean isRepeated(RedisCall change) {
        return change.trace().calls().stream()
                .anyMatch(other -> other.key().covers(change.key())
                        && Caches.of(facts).isChange(other)
                        && (Caches.of(facts).isDeferred(other) || (change.leadsTo(other.node()) && !mayBeOpenAt(other)))
                        && !Caches.of(facts).isReadThroughFill(other));
    }

    /** A caller of a method with a transaction of its own sees that call only from outside. */
    private boolean isRepeatedByCaller(RedisCall change) {
        MethodDecl method = change.method();
        return facts.family(change).stream()
                .filter(other -> other.command().evicts() && !mayBeOpenAt(other))
                .flatMap(other -> new Point(other.trace().flow(), other.node()).workBefore().stream())
                .anyMatch(work -> work.call().name().equals(method.name())
                        && outlines.bodies(work.call()).contains(method));
    }

    /** An early eviction does harm only where a reader may fill the key again. */
    private boolean isRefilled(RedisCall eviction) {
        Content content = Caches.of(facts).content(eviction);
        return !content.written()
                || !content.refills().isEmpty()
                || facts.family(eviction).stream().anyMatch(Caches.of(facts)::isReadThroughFill);
    }

    /** Then the defect is the order of the two, which is for {@code cache-before-db}. */
    private boolean isBeforeItsOwnWrite(Refresh refresh) {
        List<Dependence> answered = Caches.of(facts).dependences(refresh.write().node(), refresh.change());
        for (Node node : refresh.write().flow().after(refresh.change().node())) {
            int depth = node.isWork() ? refresh.depth(Objects.requireNonNull(node.call())) : -1;
            if (depth >= refresh.depth()
                    && Caches.of(facts).dependences(node, refresh.change()).stream()
                            .anyMatch(later -> !later.addsFreshRow()
                                    && (depth > refresh.depth()
                                            || answered.stream().noneMatch(each -> each.settles(later))))) {
                return true;
            }
        }
        return false;
    }

    /** Whether nothing between a write and a later node commits the write. */
    private boolean isUncommitted(Point write, Node later) {
        for (Region each = write.node().region(); each != null; each = each.outer()) {
            boolean ends = !later.region().isIn(each.kind(), each.construct());
            if (ends && (each.kind() == Region.Kind.DETACHED || each.kind() == Region.Kind.DEFERRED)) {
                return false;
            }
        }
        Region open = later.region().transaction();
        return (open == null
                        ? write.node().region().transaction() == null
                        : write.node().region().isIn(Region.Kind.TRANSACTION, open.construct()))
                && write.call().chain().stream()
                        .filter(call -> !call.isOnThis()
                                && !Objects.requireNonNull(later.call()).chain().contains(call))
                        .flatMap(call -> outlines.bodies(call).stream())
                        .noneMatch(body -> TransactionBounds.commitsAlone(evaluator, body));
    }

    private static MethodDecl owner(Region transaction) {
        return ((MethodDecl) transaction.construct()).host();
    }

    /** The places where an operation that does not wait for the commit follows a write in an open transaction. */
    public List<Early> openAt(CacheOperation operation) {
        return operation.call() == null ? openAtAnnotation(operation) : openAtCall(operation, operation.call());
    }

    private List<Early> openAtCall(CacheOperation operation, Point call) {
        Predicate<CacheOperation> afterCommit =
                other -> other.call() != null && other.call().node().region().isIn(Region.Kind.DEFERRED);
        if (runsApart(call) || SpringCaches.of(facts).isRepeated(operation, afterCommit)) {
            return List.of();
        }
        return early(followsWrite(call) ? List.of(call) : outlines.callers(operation.method()), this::followsWrite);
    }

    private List<Early> openAtAnnotation(CacheOperation operation) {
        SpringCaches caches = SpringCaches.of(facts);
        MethodDecl method = operation.method();
        if (caches.actsInsideTransaction(operation)
                && TransactionBounds.isTransactional(evaluator, method)
                && caches.annotatesWrite(operation)) {
            return List.of(new Early(operation.site(), method));
        }
        if (TransactionBounds.commitsAlone(evaluator, method)) {
            return List.of();
        }
        List<Point> proxied = outlines.callers(method).stream()
                .filter(caller -> !caller.call().isOnThis())
                .toList();
        return early(proxied, caller -> caches.annotatesWrite(operation) || followsWrite(caller));
    }

    /** Looks for the transaction first, since finding a write parses more. */
    private List<Early> early(List<Point> points, Predicate<Point> afterWrite) {
        List<Early> found = new ArrayList<>();
        for (Point point : points) {
            Region transaction = transactionAround(point);
            if (transaction != null && afterWrite.test(point)) {
                found.add(new Early(point.call().site(), owner(transaction)));
            }
        }
        return found;
    }

    /** That of the point's method, or of a direct caller. */
    private @Nullable Region transactionAround(Point point) {
        Region own = point.node().region().transaction();
        MethodDecl method = point.flow().method();
        if (own != null || runsApart(point) || TransactionBounds.commitsAlone(evaluator, method)) {
            return own;
        }
        return outlines.callers(method).stream()
                .map(caller -> caller.node().region().transaction())
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private static boolean runsApart(Point point) {
        Region region = point.node().region();
        return region.isIn(Region.Kind.DEFERRED) || region.isIn(Region.Kind.DETACHED);
    }

    private boolean followsWrite(Point point) {
        return point.workBefore().stream()
                .anyMatch(work -> !evaluator.writes(work.call()).isEmpty() && isUncommitted(work, point.node()));
    }
}
