package dev.redlint.summary.value;

import dev.redlint.program.model.Flag;
import dev.redlint.program.model.Role;
import dev.redlint.program.resolve.Shape;
import dev.redlint.program.resolve.Type;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Combines values. */
@SuppressWarnings("ReferenceEquality") // Identity is the quick way to see that nothing changed.
public final class Values {

    /** The value of a variable before its first assignment. */
    public static final Value UNASSIGNED = Symbol.opaque("value", Type.UNKNOWN, List.of());

    private Values() {}

    /** The value in a variable of a type; a type that says nothing leaves the value's own. */
    public static Value declared(Value value, Type type) {
        return type.shape() == Shape.ANY || type == value.type() ? value : value.as(type);
    }

    public static Value oneOf(List<Value> options) {
        Value joined = UNASSIGNED;
        for (Value option : options) {
            joined = join(joined, option, List.of());
        }
        return joined;
    }

    /** The values that a value may be: itself, unless it is a choice. */
    public static List<Value> options(Value value) {
        return value instanceof Symbol symbol && symbol.is(Symbol.Kind.CHOICE) ? symbol.operands() : List.of(value);
    }

    /** The value after two paths meet; {@code conditions} are what told the paths apart. */
    public static Value join(Value a, Value b, List<Value> conditions) {
        if (a == b || b.equals(UNASSIGNED)) {
            return a;
        }
        if (a.equals(UNASSIGNED)) {
            return b;
        }
        if (a.equals(b)) {
            return a instanceof Symbol symbol ? symbol.influencedBy(List.of(b)) : a;
        }
        if (a instanceof Items first && b instanceof Items second) {
            return union(first, second);
        }
        // A builder or an options object that gains something on one path is taken to have gained it.
        if (a instanceof Text first && b instanceof Text second && a.type().shape() == Shape.BUILDER) {
            return length(first) >= length(second)
                    ? extended(second, first, conditions)
                    : extended(first, second, conditions);
        }
        if (a instanceof Handle first && b instanceof Handle second && first.model() == second.model()) {
            return merge(first, second, conditions);
        }
        Set<Value> options = new LinkedHashSet<>(options(a));
        options.addAll(options(b));
        Type type = a.type().isKnown() && !Constant.isNull(a) ? a.type() : b.type();
        Symbol choice = options.size() > Limit.ALTERNATIVES.size()
                ? Symbol.opaque("value", type, List.of(a, b))
                : Symbol.choice(List.copyOf(options)).influencedBy(List.of(a, b));
        return choice.influencedBy(conditions).as(type == Type.NULL ? Type.UNKNOWN : type);
    }

    private static Items union(Items a, Items b) {
        if (a.form() == Items.Form.MAP || a.type().shape() == Shape.BUILDER) {
            return a.elements().size() >= b.elements().size() ? a : b;
        }
        List<Value> more = new ArrayList<>(b.elements());
        more.removeAll(a.elements());
        return a.with(more);
    }

    private static Handle merge(Handle a, Handle b, List<Value> conditions) {
        Map<Role, Value> roles = new EnumMap<>(Role.class);
        roles.putAll(a.roles());
        b.roles().forEach((role, value) -> roles.merge(role, value, (x, y) -> join(x, y, conditions)));
        Set<Flag> flags = EnumSet.noneOf(Flag.class);
        flags.addAll(a.flags());
        flags.addAll(b.flags());
        return new Handle(a.model(), roles, flags, join(a.origin(), b.origin(), conditions));
    }

    private static int length(Text text) {
        int length = 0;
        for (Value part : text.parts()) {
            String literal = Constant.string(part);
            length += literal == null ? 1 : literal.length();
        }
        return length;
    }

    /** An unknown part that only one branch appends may be missing with its separators, so they are one hole. */
    private static Value extended(Text shorter, Text longer, List<Value> conditions) {
        List<Value> start = withoutEmpty(shorter);
        List<Value> all = withoutEmpty(longer);
        if (conditions.isEmpty()
                || all.size() <= start.size()
                || !all.subList(0, start.size()).equals(start)) {
            return longer;
        }
        List<Value> more = all.subList(start.size(), all.size());
        Value first = more.get(0);
        if (more.size() == 1
                || !(first instanceof Symbol symbol)
                || (symbol.isSetting() && symbol.call().receiver() instanceof TypeName)) {
            return longer;
        }
        List<Value> parts = new ArrayList<>(start);
        parts.add(Symbol.operation("optional", List.copyOf(more)).as(Type.STRING));
        return new Text(parts, longer.type());
    }

    private static List<Value> withoutEmpty(Text text) {
        return text.parts().stream()
                .filter(part -> !"".equals(Constant.string(part)))
                .toList();
    }
}
