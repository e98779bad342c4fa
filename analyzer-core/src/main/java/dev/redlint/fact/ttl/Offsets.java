package dev.redlint.fact.ttl;

import dev.redlint.fact.Facts;
import dev.redlint.program.model.Role;
import dev.redlint.program.naming.DataWords;
import dev.redlint.program.naming.TimeWords;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells the offset of a SETRANGE from a TTL that ended up in its place. */
public final class Offsets {
    private static final int SHORTEST_TTL = 10;

    private final Facts facts;
    private final Units units;

    public Offsets(Facts facts) {
        this.facts = facts;
        this.units = new Units(facts);
    }

    /** Whether this is the project's own call of a client's method that sends SETRANGE and does not say so. */
    public static boolean isHidden(RedisCall call) {
        RedisCall inner = call.inner();
        return call.command().is("SETRANGE")
                && call.command().script() == null
                && call.chain().get(call.chain().size() - 1).name().equals("set")
                && (inner == null || inner.site().file().library());
    }

    /** Whether the number, here or from a caller, is computed as a time, or is round and patches nothing. */
    public boolean isShownAsTtl(RedisCall call) {
        return call.contexts().stream().anyMatch(view -> {
            Units.Measure measure = units.of(offset(view));
            Long number = number(view);
            return (measure != null && measure.basis() != Units.Basis.NAME)
                    || (number != null && number % 10 == 0 && number > SHORTEST_TTL && !patches(view));
        });
    }

    /** Whether its name suggests a TTL, or its size does and its name suggests no position. */
    public boolean isNamedAsTtl(RedisCall call) {
        Long number = number(call);
        return call.contexts().stream()
                        .anyMatch(view -> isNamed(offset(view), TimeWords.LIFETIME) || units.of(offset(view)) != null)
                || (number != null
                        && number >= SHORTEST_TTL
                        && !isNamed(offset(call), DataWords.POSITION)
                        && !patches(call));
    }

    private boolean patches(RedisCall call) {
        return call.previous(earlier -> earlier.is("SET")) != null
                || facts.family(call).stream().anyMatch(other -> other.command().is("GETRANGE"));
    }

    private static Value offset(RedisCall call) {
        return Objects.requireNonNullElse(call.command().argument(Role.OFFSET), Values.UNASSIGNED);
    }

    private @Nullable Long number(RedisCall call) {
        return Constant.number(facts.evaluator().force(offset(call)));
    }

    private static boolean isNamed(Value value, Set<String> words) {
        return value instanceof Symbol symbol
                && (symbol.is(Symbol.Kind.OPERATION)
                        ? symbol.operands().stream().anyMatch(operand -> isNamed(operand, words))
                        : Words.hasAny(symbol.name(), words));
    }
}
