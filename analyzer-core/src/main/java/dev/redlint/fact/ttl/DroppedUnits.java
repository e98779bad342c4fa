package dev.redlint.fact.ttl;

import dev.redlint.program.resolve.Shape;
import dev.redlint.summary.effect.Expiry;
import dev.redlint.summary.eval.Durations;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the helpers that take an amount of time and its unit, and send the amount in a unit of their own. */
public final class DroppedUnits {
    /**
     * A helper's parameter for the unit.
     *
     * @param misled a call of the helper that gives another unit than is sent; null where none is seen
     */
    public record Dropped(String parameter, @Nullable Call misled) {}

    private DroppedUnits() {}

    public static @Nullable Dropped at(Evaluator evaluator, RedisCall call) {
        Expiry expiry = call.command().expiry();
        Value amount = expiry.written();
        if (expiry.kind() != Expiry.Kind.TTL || amount == null || !amount.is(Symbol.Kind.PARAMETER)) {
            return null;
        }
        List<Value> parameters = Symbol.parameters(call.method());
        int index = parameters.indexOf(amount) + 1;
        if (index == 0 || index == parameters.size() || !isDropped(parameters.get(index), call)) {
            return null;
        }
        Call misled = call.outers().stream()
                .map(outer -> outer.chain().get(0))
                .filter(caller -> index < caller.arguments().size()
                        && differ(Durations.unitMillis(evaluator, caller.argument(index)), expiry.unitMillis()))
                .findFirst()
                .orElse(null);
        return new Dropped(call.method().parameters().get(index).name(), misled);
    }

    private static boolean isDropped(Value unit, RedisCall call) {
        return unit.type().shape() == Shape.UNIT
                && !call.node().guard().tests(unit)
                && call.chain().get(0).operands().stream()
                        .noneMatch(operand -> operand.provenance().contains(unit));
    }

    private static boolean differ(long given, long sent) {
        return given != 0 && sent != 0 && given != sent;
    }
}
