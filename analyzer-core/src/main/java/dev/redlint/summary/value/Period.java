package dev.redlint.summary.value;

import dev.redlint.program.resolve.Type;
import java.util.List;

/** A {@code Duration}; {@code unit} is a constant such as {@code TimeUnit.SECONDS}, or its name. */
public record Period(Value amount, Value unit) implements Value {
    private static final Type DURATION = Type.jdk("Duration");

    @Override
    public Type type() {
        return DURATION;
    }

    @Override
    public List<Value> inputs() {
        return List.of(amount, unit);
    }
}
