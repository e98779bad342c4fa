package dev.redlint.fact.cache;

import dev.redlint.fact.Facts;
import dev.redlint.fact.SharedOutlines;
import dev.redlint.fact.spring.CacheManager;
import dev.redlint.fact.spring.CacheManagers;
import dev.redlint.fact.spring.CacheOperations;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.CacheOperation;
import dev.redlint.summary.effect.DatabaseAccess;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Outlines;
import dev.redlint.syntax.tree.MethodDecl;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The operations on Spring caches that live in Redis. They are no Redis calls, so the core rules never see them. */
public final class SpringCaches {
    private final Evaluator evaluator;
    private final Outlines outlines;
    private final CacheManagers managers;
    private final List<CacheOperation> operations = new ArrayList<>();

    private SpringCaches(Facts facts) {
        this.evaluator = facts.evaluator();
        this.outlines = SharedOutlines.of(facts);
        this.managers = new CacheManagers(facts);
        if (managers.mayUseRedis()) {
            CacheOperations.in(facts).stream()
                    .filter(each -> find(each) != null)
                    .forEach(operations::add);
        }
    }

    public static SpringCaches of(Facts facts) {
        return facts.derived(SpringCaches.class, SpringCaches::new);
    }

    public List<CacheOperation> operations() {
        return operations;
    }

    public CacheManager manager(CacheOperation operation) {
        return Objects.requireNonNull(find(operation));
    }

    private @Nullable CacheManager find(CacheOperation operation) {
        return managers.of(operation.site().file().module(), operation.manager());
    }

    /** Whether it is an annotation on a method that writes the database. */
    public boolean annotatesWrite(CacheOperation operation) {
        MethodDecl method = operation.method();
        if (method.code() == null) {
            return outlines.accesses(method).stream().anyMatch(DatabaseAccess::writes);
        }
        return operation.call() == null
                && outlines.calls(method).stream().anyMatch(point -> Refresh.writes(evaluator, point.call()));
    }

    /** Whether its method returns rows that it looks up by what the caller gives it. */
    public boolean looksUpRow(CacheOperation annotation) {
        MethodDecl method = annotation.method();
        return !method.parameters().isEmpty()
                && !CachedRows.heldBy(
                                Type.written(method.returnType(), method, Map.of()), () -> outlines.accesses(method))
                        .isEmpty();
    }

    /** Whether the operation's cache is filled by read-through, and so holds copies. */
    public boolean holdsCopies(CacheOperation operation) {
        return operations.stream()
                .anyMatch(other -> other.kind() == CacheOperation.Kind.FILL && other.sharesCacheWith(operation));
    }

    /** Whether the same method also changes the cache in a way that passes the test. */
    public boolean isRepeated(CacheOperation operation, Predicate<CacheOperation> test) {
        return operations.stream()
                .anyMatch(other -> other.method() == operation.method()
                        && other.kind() != CacheOperation.Kind.FILL
                        && other.sharesCacheWith(operation)
                        && test.test(other));
    }

    /** Whether the operation is put off until the open transaction commits. */
    public boolean awaitsCommit(CacheOperation operation) {
        return manager(operation).transactionAware() && !operation.has(CacheOperation.Option.IMMEDIATE);
    }

    /** Whether an annotation acts before its own method's transaction commits. */
    boolean actsInsideTransaction(CacheOperation annotation) {
        return managers.actsInsideTransactions(annotation.site().file().module());
    }
}
