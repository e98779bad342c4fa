package dev.redlint.summary.value;

import dev.redlint.program.resolve.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Text with unknown parts, or the content of a builder. Unlike a constant, it decides no condition. */
public record Text(List<Value> parts, Type type) implements Value {

    /** The concatenation: a constant where every piece is one. */
    public static Value of(List<Value> pieces) {
        List<Value> parts = new ArrayList<>();
        boolean constant = true;
        for (Value piece : pieces) {
            constant &= piece instanceof Constant;
            for (Value part : piece instanceof Text text ? text.parts : List.of(piece)) {
                if (!append(parts, part)) {
                    // Its beginning still names the key.
                    String start = Objects.requireNonNullElse(Constant.string(parts.get(0)), "");
                    Value head = Constant.of(start.substring(0, Math.min(start.length(), Limit.TEXT_PARTS.size())));
                    return new Text(List.of(head, Symbol.opaque("text", Type.STRING, pieces)), Type.STRING);
                }
            }
        }
        return constant ? parts.isEmpty() ? Constant.of("") : parts.get(0) : new Text(parts, Type.STRING);
    }

    private static boolean append(List<Value> parts, Value part) {
        if (!(part instanceof Constant constant)) {
            parts.add(part);
            return parts.size() <= Limit.TEXT_PARTS.size();
        }
        String before = parts.isEmpty() ? null : Constant.string(parts.get(parts.size() - 1));
        if (before != null) {
            parts.remove(parts.size() - 1);
        }
        String joined = (before == null ? "" : before) + constant.value();
        parts.add(Constant.of(joined));
        return joined.length() <= Limit.TEXT_LENGTH.size();
    }

    /** The content of a value as a text that is never taken for a constant. */
    public static Text holding(Value content, Type type) {
        return new Text(content instanceof Text text ? text.parts : List.of(content), type);
    }

    @Override
    public Value as(Type declared) {
        return new Text(parts, declared);
    }

    @Override
    public List<Value> inputs() {
        return parts;
    }

    @Override
    public String toString() {
        return parts.stream().map(String::valueOf).collect(Collectors.joining(" + "));
    }
}
