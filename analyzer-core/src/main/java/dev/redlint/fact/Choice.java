package dev.redlint.fact;

import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The two values that met where two paths did, read back from what {@link Values#join} recorded.
 *
 * @param condition the one condition that told the paths apart, where there is only one
 */
record Choice(Value first, Value second, @Nullable Value condition) {
    static @Nullable Choice of(Value value) {
        List<Value> outer = List.of();
        for (List<Value> influences = influences(value); !influences.isEmpty(); ) {
            List<Value> inner = influences(influences.get(influences.size() - 1));
            if (inner.isEmpty() && influences.size() == 3) {
                boolean simple = outer.size() == 3 && outer.get(0) == outer.get(1);
                return new Choice(influences.get(0), influences.get(1), simple ? outer.get(0) : null);
            }
            outer = influences;
            influences = inner;
        }
        return null;
    }

    private static List<Value> influences(Value value) {
        List<Value> inputs = value.inputs();
        return value instanceof Symbol symbol && symbol.is(Symbol.Kind.CHOICE)
                ? inputs.subList(symbol.operands().size(), inputs.size())
                : List.of();
    }
}
