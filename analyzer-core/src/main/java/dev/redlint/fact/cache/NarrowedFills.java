package dev.redlint.fact.cache;

import dev.redlint.fact.Facts;
import dev.redlint.fact.SharedOutlines;
import dev.redlint.fact.reply.Reply;
import dev.redlint.program.model.Role;
import dev.redlint.program.resolve.Shape;
import dev.redlint.summary.effect.DatabaseAccess;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds a miss that loads some of the rows into a key where another method's miss loads them all. */
public final class NarrowedFills {
    /** An object may be told apart by an id that the key has. */
    private static final Set<Shape> FILTERS = Set.of(Shape.NUMBER, Shape.STRING, Shape.BOOLEAN, Shape.COLLECTION);

    /** The parameter that narrows the query and is not in the key, and the fill that has no such parameter. */
    public record Narrowed(Value parameter, RedisCall whole) {}

    private NarrowedFills() {}

    public static @Nullable Narrowed at(Facts facts, RedisCall fill) {
        List<Value> omitted = isFill(fill) ? omitted(facts, fill) : List.of();
        // A method that changes the row, and stores it again, takes the change as a parameter.
        if (omitted.isEmpty()
                || SharedOutlines.of(facts).accesses(fill.method()).stream().anyMatch(DatabaseAccess::writes)) {
            return null;
        }
        return facts.family(fill).stream()
                .filter(other -> other.method() != fill.method()
                        && isFill(other)
                        && omitted(facts, other).isEmpty())
                .filter(other ->
                        Caches.of(facts).loadsCopy(other) && Caches.of(facts).loadsCopy(fill))
                .findFirst()
                .map(other -> new Narrowed(omitted.get(0), other))
                .orElse(null);
    }

    private static boolean isFill(RedisCall call) {
        return call.command().is("SET")
                && call.choosesKey()
                && call.hasOwnFamily()
                && call.previous(earlier -> earlier.is("GET")) != null;
    }

    private static List<Value> omitted(Facts facts, RedisCall fill) {
        Value stored = fill.command().argument(Role.VALUE);
        return Symbol.parameters(fill.method()).stream()
                .filter(parameter -> FILTERS.contains(parameter.type().shape())
                        && stored != null
                        && fill.key().holes().stream()
                                .noneMatch(hole -> hole.value().provenance().contains(parameter))
                        && narrowsQuery(facts, parameter, stored))
                .toList();
    }

    private static boolean narrowsQuery(Facts facts, Value parameter, Value stored) {
        return stored.provenance().stream()
                .map(Reply::producer)
                .anyMatch(query -> query != null
                        && query.operands().stream()
                                .anyMatch(each -> each.provenance().contains(parameter))
                        && !facts.evaluator().reads(query).isEmpty());
    }
}
