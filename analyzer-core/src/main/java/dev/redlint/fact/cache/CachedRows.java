package dev.redlint.fact.cache;

import dev.redlint.fact.Facts;
import dev.redlint.fact.SharedOutlines;
import dev.redlint.program.resolve.Shape;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.CacheOperation;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.DatabaseAccess;
import dev.redlint.summary.effect.Entities;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.effect.Point;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Outlines;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Symbol;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Site;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Rows that the project caches whole by read-through, and evicts after a write.
 *
 * @param key the key or the cache, as messages show it
 * @param isList whether one entry holds many rows
 * @param writes the calls that an eviction follows
 * @param evicting the methods that may evict or rewrite the copy
 * @param example one of the evictions
 */
public record CachedRows(
        String key, Set<String> rows, boolean isList, List<Call> writes, Set<MethodDecl> evicting, Site example) {
    public static List<CachedRows> of(Facts facts) {
        List<CachedRows> found = new ArrayList<>();
        Set<String> evicted = new HashSet<>();
        facts.calls().stream()
                .filter(call -> call.command().evicts() && call.hasOwnFamily())
                .forEach(call -> evicted.add(call.key().family()));
        Set<String> seen = new HashSet<>();
        Predicate<RedisCall> isEvicted = fill -> fill.command().writes()
                && fill.hasOwnFamily()
                && evicted.stream()
                        .anyMatch(family -> Key.matches(family, fill.key().family()));
        for (ReadThrough each : ReadThrough.among(facts, isEvicted)) {
            for (Symbol result : each.storedResults()) {
                Type type = facts.evaluator().typeOf(result);
                Set<String> rows = heldBy(type, result.call(), facts.evaluator());
                if (!rows.isEmpty() && seen.add(each.fill().key().family())) {
                    addKey(facts, each.fill().key(), rows, type, found);
                }
            }
        }
        for (CacheOperation each : SpringCaches.of(facts).operations()) {
            if (each.kind() == CacheOperation.Kind.FILL && each.call() == null) {
                addCache(facts, each, found);
            }
        }
        return found;
    }

    private static void addKey(Facts facts, Key key, Set<String> rows, Type type, List<CachedRows> found) {
        Predicate<Key> covers = other -> other.family().equals(key.family()) || other.covers(key);
        List<Refresh> refreshes =
                Refresh.among(facts, call -> call.command().evicts() && call.hasOwnFamily() && covers.test(call.key()));
        if (!refreshes.isEmpty()) {
            Set<MethodDecl> evicting = changing(
                    facts,
                    covers,
                    operation -> key.family().startsWith(operation.cache().family() + ":"));
            List<Call> writes =
                    refreshes.stream().map(each -> each.write().call()).toList();
            found.add(new CachedRows(
                    key.toString(),
                    rows,
                    type.shape().holdsMany(),
                    writes,
                    evicting,
                    refreshes.get(0).site()));
        }
    }

    private static void addCache(Facts facts, CacheOperation fill, List<CachedRows> found) {
        Outlines outlines = SharedOutlines.of(facts);
        List<CacheOperation> evictions = SpringCaches.of(facts).operations().stream()
                .filter(each -> each.evicts() && each.sharesCacheWith(fill))
                .toList();
        MethodDecl method = fill.method();
        Type type = Type.written(method.returnType(), method, Map.of());
        Set<String> rows = evictions.isEmpty() ? Set.of() : heldBy(type, () -> outlines.accesses(method));
        if (!rows.isEmpty()) {
            List<Call> writes = evictions.stream()
                    .flatMap(each -> outlines.calls(each.method()).stream())
                    .map(Point::call)
                    .toList();
            Set<MethodDecl> evicting =
                    changing(facts, key -> key.family().contains(fill.cache().family() + ":"), fill::sharesCacheWith);
            found.add(new CachedRows(
                    fill.keys(),
                    rows,
                    type.shape().holdsMany(),
                    writes,
                    evicting,
                    evictions.get(0).site()));
        }
    }

    /** The methods that change such a key or cache, or one that cannot be told. Projects mix the two ways. */
    private static Set<MethodDecl> changing(Facts facts, Predicate<Key> key, Predicate<CacheOperation> cache) {
        Set<MethodDecl> methods = new HashSet<>();
        for (RedisCall call : facts.calls()) {
            if ((key.test(call.key()) || !call.hasOwnFamily())
                    && Caches.of(facts).isChange(call)
                    && (call.command().evicts() || call.previous(Command::reads) == null)) {
                methods.add(call.method());
            }
        }
        for (CacheOperation operation : SpringCaches.of(facts).operations()) {
            if (operation.kind() != CacheOperation.Kind.FILL
                    && (cache.test(operation) || !operation.cache().isSpecific())) {
                methods.add(operation.method());
            }
        }
        return methods;
    }

    /** A generic helper hides the type of the result, but a lookup by id gives a whole row. */
    private static Set<String> heldBy(Type result, Call query, Evaluator evaluator) {
        if (result.shape() != Shape.ANY || !query.name().matches("[a-z]+ById")) {
            return heldBy(result, () -> evaluator.accesses(query));
        }
        return evaluator.accesses(query).stream()
                .flatMap(access -> access.entities().stream())
                .collect(Collectors.toSet());
    }

    /** The rows that a query's result holds whole, as a projection or a count does not. */
    static Set<String> heldBy(Type result, Supplier<Set<DatabaseAccess>> queries) {
        Type row = result.shape().holdsMany() || result.simpleName().equals("Optional") ? result.element() : result;
        Set<String> name = Set.of(Entities.name(row.simpleName()));
        boolean whole = row.shape() == Shape.OTHER
                && !Words.hasAny(row.simpleName(), Set.of("dto", "vo"))
                && queries.get().stream().anyMatch(query -> Entities.overlap(query.entities(), name));
        return whole ? name : Set.of();
    }
}
