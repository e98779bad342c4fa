package dev.redlint.summary.effect;

import dev.redlint.program.model.Role;
import dev.redlint.summary.value.Handle;
import dev.redlint.summary.value.Instance;
import dev.redlint.summary.value.Items;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import java.util.ArrayList;
import java.util.List;

/** Follows a connection, cursor or client through values. Each is known by the reply of its OPEN or START. */
public final class Connections {
    private Connections() {}

    /** The replies that the value is or holds on to, and the other values that it may be. */
    public static List<Value> in(Value value) {
        List<Value> held = new ArrayList<>();
        for (Value option : Values.options(value)) {
            List<Value> parts = parts(option);
            if (parts.isEmpty()) {
                held.add(option);
            }
            parts.forEach(part -> held.addAll(in(part)));
        }
        return held;
    }

    private static List<Value> parts(Value value) {
        if (value instanceof Handle handle) {
            Value connection = handle.roles().get(Role.CONNECTION);
            return connection == null ? List.of() : List.of(connection);
        }
        if (value instanceof Symbol made
                && made.is(Symbol.Kind.RESULT)
                && made.call().constructs()) {
            return owned(made);
        }
        if (value instanceof Items || value instanceof Instance) {
            return value.inputs();
        }
        // A future hands its connection to a callback, a stream closes its cursor, and a driver's
        // connection is that of the wrapper around it.
        boolean wraps = value instanceof Symbol symbol
                && (symbol.is(Symbol.Kind.ELEMENT)
                        ? symbol.operands().get(0) instanceof Handle
                        : symbol.is(Symbol.Kind.RESULT)
                                && symbol.operands().size() == 1
                                && symbol.name().matches("stream|join|get|get.*Connection"));
        return wraps ? value.inputs().subList(0, 1) : List.of();
    }

    /** What its constructor took. Each later call on the object is a further influence on it. */
    private static List<Value> owned(Symbol object) {
        List<Value> influences = object.influences();
        if (influences.isEmpty() || influences.get(0) instanceof Handle) {
            return influences.stream().filter(Handle.class::isInstance).toList();
        }
        return owned((Symbol) influences.get(influences.size() - 1));
    }
}
