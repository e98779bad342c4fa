package dev.redlint.summary.value;

import dev.redlint.program.resolve.Type;
import org.jspecify.annotations.Nullable;

/** A String, Long, Double, Boolean or null, or the {@link Type} of a class literal. */
public record Constant(@Nullable Object value, Type type) implements Value {
    public static final Constant NULL = new Constant(null, Type.NULL);

    public static Constant of(@Nullable Object value) {
        if (value == null) {
            return NULL;
        }
        if (value instanceof Type literal) {
            return new Constant(literal, Type.jdk("Class", literal));
        }
        return new Constant(
                value, value instanceof String ? Type.STRING : value instanceof Boolean ? Type.BOOLEAN : Type.NUMBER);
    }

    public static @Nullable String string(@Nullable Value value) {
        return value instanceof Constant constant && constant.value instanceof String text ? text : null;
    }

    /** The whole number that a constant is, or spells. */
    public static @Nullable Long number(@Nullable Value value) {
        if (!(value instanceof Constant constant)) {
            return null;
        }
        if (constant.value instanceof String text && text.matches("-?\\d{1,18}")) {
            return Long.valueOf(text);
        }
        return constant.value instanceof Long number ? number : null;
    }

    public static @Nullable Boolean truth(Value value) {
        return (value instanceof Constant constant && constant.value instanceof Boolean truth) ? truth : null;
    }

    public static boolean isNull(@Nullable Value value) {
        return value instanceof Constant constant && constant.value == null;
    }

    @Override
    public Value as(Type declared) {
        return new Constant(value, declared);
    }

    @Override
    public String toString() {
        return value instanceof String ? "\"" + value + "\"" : String.valueOf(value);
    }
}
