package dev.redlint.fact.cache;

import dev.redlint.fact.Facts;
import dev.redlint.program.model.Role;
import dev.redlint.program.resolve.Shape;
import dev.redlint.summary.effect.Point;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A read of a key, a read of the database after a miss, and a fill of the key.
 *
 * @param queries the calls that read the database
 */
public record ReadThrough(RedisCall lookup, List<Point> queries, RedisCall fill) {
    private static final Set<String> UNWRAPPING =
            Set.of("get", "orElse", "orElseGet", "orElseThrow", "getBytes", "toString");
    private static final Set<String> SERIALIZING_WORDS = Set.of("json", "serialize", "string", "bytes", "encode");
    private static final Set<String> PRESENCE_WORDS = Set.of("null", "empty", "present", "blank");

    /** Each one once, in the innermost method that sees its key and its query. */
    public static List<ReadThrough> among(Facts facts, Predicate<RedisCall> test) {
        List<ReadThrough> found = new ArrayList<>();
        for (RedisCall fill : facts.calls()) {
            ReadThrough each = test.test(fill) ? at(facts, fill) : null;
            if (each != null && !fill.anyInner(inner -> at(facts, inner) != null)) {
                found.add(each);
            }
        }
        return found;
    }

    private static @Nullable ReadThrough at(Facts facts, RedisCall fill) {
        Value value = fill.command().argument(Role.VALUE);
        if (value == null || fill.forwards() || !Caches.of(facts).isReadThroughFill(fill)) {
            return null;
        }
        Set<Call> sources = new HashSet<>();
        value.provenance().stream()
                .filter(each -> each.is(Symbol.Kind.RESULT))
                .forEach(each -> sources.add(((Symbol) each).call()));
        List<Point> queries = new Point(fill.trace().flow(), fill.node())
                .workBefore().stream()
                        .filter(work -> sources.contains(work.call())
                                && Caches.of(facts).accesses(work.node()).stream()
                                        .anyMatch(access -> !access.writes()))
                        .toList();
        return fill.trace().onKeyOf(fill).stream()
                .filter(other -> other.command().reads()
                        && !queries.isEmpty()
                        && other.leadsTo(queries.get(0).node()))
                .findFirst()
                .map(lookup -> new ReadThrough(lookup, queries, fill))
                .orElse(null);
    }

    /** How far down the fill's chain the method is that holds both it and the query. */
    public int depth() {
        return Call.sharedDepth(fill.chain(), queries.get(0).call().chain());
    }

    /** The results of queries that it stores as they are, or serialized. */
    List<Symbol> storedResults() {
        return results(Objects.requireNonNull(fill.command().argument(Role.VALUE)), false);
    }

    /** @param orParts whether a getter's result stands for its object */
    private List<Symbol> results(Value value, boolean orParts) {
        List<Symbol> found = new ArrayList<>();
        for (Value option : Values.options(value)) {
            if (!(option instanceof Symbol result) || !result.is(Symbol.Kind.RESULT)) {
                continue;
            }
            Call call = result.call();
            if (queries.stream().anyMatch(query -> query.call() == call)) {
                found.add(result);
            } else if (UNWRAPPING.contains(call.name())
                    || (orParts && call.name().startsWith("get"))) {
                Value source = call.receiver();
                // The variable says what a repository's Optional holds.
                found.addAll(
                        results(result.type().shape() == Shape.OTHER ? source.as(result.type()) : source, orParts));
            } else if (Words.hasAny(call.name(), SERIALIZING_WORDS)
                    && !call.arguments().isEmpty()) {
                found.addAll(results(call.argument(0), orParts));
            }
        }
        return found;
    }

    /** Whether it stores the query's result or a part of it, and only where the query found something. */
    public boolean skipsAbsentRows() {
        boolean demandsRow = new Point(fill.trace().flow(), fill.node())
                .workBefore().stream()
                        .map(Point::call)
                        .anyMatch(call -> call.name().equals("orElseThrow") && isQueried(call.receiver()));
        boolean testsRow = fill.node().guard().since(lookup.node().guard()).stream()
                .flatMap(guard -> guard.condition().provenance().stream())
                .anyMatch(this::testsPresence);
        return (demandsRow || testsRow)
                && isQueried(Objects.requireNonNull(fill.command().argument(Role.VALUE)))
                && fill.trace().onKeyOf(fill).stream().noneMatch(this::fillsOtherwise);
    }

    private boolean fillsOtherwise(RedisCall other) {
        Point query = queries.get(0);
        return other.command().writes()
                && query.flow().leads(query.node(), other.node())
                && !other.leadsTo(fill.node())
                && !other.chain()
                        .get(Math.min(depth(), other.chain().size() - 1))
                        .equals(fill.chain().get(depth()));
    }

    private boolean testsPresence(Value test) {
        return test instanceof Symbol symbol
                && (symbol.operands().stream().anyMatch(Constant::isNull)
                        ? symbol.operands().stream().noneMatch(ReadThrough::isNeverNull)
                        : symbol.name().equals("size") || Words.hasAny(symbol.name(), PRESENCE_WORDS))
                && symbol.operands().stream().anyMatch(this::isQueried);
    }

    /** A query that finds nothing gives an empty list or page. */
    private static boolean isNeverNull(Value result) {
        return result.type().shape().holdsMany() || result.type().simpleName().endsWith("Page");
    }

    private boolean isQueried(Value value) {
        return !results(value, true).isEmpty();
    }
}
