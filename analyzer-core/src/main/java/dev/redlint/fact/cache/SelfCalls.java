package dev.redlint.fact.cache;

import dev.redlint.fact.Facts;
import dev.redlint.fact.SharedOutlines;
import dev.redlint.summary.effect.CacheOperation;
import dev.redlint.summary.effect.DatabaseAccess;
import dev.redlint.summary.effect.Point;
import dev.redlint.summary.eval.Outlines;
import dev.redlint.summary.value.Call;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the calls of annotated methods on {@code this}, which do not pass the proxy that acts on the annotations. */
public final class SelfCalls {
    /** A call, and the annotation that does nothing for it. */
    public record Bypass(Call call, CacheOperation skipped) {}

    private final Outlines outlines;
    private final SpringCaches caches;

    public SelfCalls(Facts facts) {
        this.outlines = SharedOutlines.of(facts);
        this.caches = SpringCaches.of(facts);
    }

    public List<Bypass> all() {
        List<Bypass> found = new ArrayList<>();
        for (CacheOperation operation : caches.needProxy() ? caches.operations() : List.<CacheOperation>of()) {
            for (MethodDecl body : operation.call() == null ? caches.bodies(operation) : List.<MethodDecl>of()) {
                for (Call call : callsOnThis(body)) {
                    if (matters(call.site().method(), operation, new HashSet<>(Set.of(body)))) {
                        found.add(new Bypass(call, operation));
                    }
                }
            }
        }
        return found;
    }

    private List<Call> callsOnThis(MethodDecl callee) {
        return callee.owner().methods().stream()
                .filter(method -> method.called().contains(callee.name()))
                .flatMap(method -> outlines.calls(method).stream())
                .map(Point::call)
                .filter(call -> call.name().equals(callee.name())
                        && call.isOnThis()
                        && outlines.bodies(call).contains(callee))
                .toList();
    }

    /**
     * Whether the caller is reached with no annotation around it that makes up for the skipped one. A method that writes
     * is right to read past the cache, and one that is cached itself loses nothing.
     */
    private boolean matters(MethodDecl caller, CacheOperation skipped, Set<MethodDecl> seen) {
        boolean fills = skipped.kind() == CacheOperation.Kind.FILL;
        boolean madeUpFor = fills
                ? !caches.annotating(caller).isEmpty()
                        || outlines.accesses(caller).stream().anyMatch(DatabaseAccess::writes)
                : Stream.concat(
                                caches.annotating(caller).stream(),
                                caches.operations().stream().filter(each -> each.method() == caller))
                        .anyMatch(own ->
                                (own.kind() != CacheOperation.Kind.FILL || skipped.kind() == CacheOperation.Kind.PUT)
                                        && own.sharesCacheWith(skipped));
        if (madeUpFor
                || !seen.add(caller)
                || caller.initializes()
                || caller.header().annotation("PostConstruct") != null) {
            return false;
        }
        return !caller.header().is(Modifier.PRIVATE)
                || callsOnThis(caller).stream()
                        .anyMatch(call -> matters(call.site().method(), skipped, seen));
    }
}
