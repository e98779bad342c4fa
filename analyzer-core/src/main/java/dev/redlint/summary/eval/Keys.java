package dev.redlint.summary.eval;

import dev.redlint.program.resolve.Shape;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Closure;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Instance;
import dev.redlint.summary.value.Limit;
import dev.redlint.summary.value.Scope;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Text;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.MethodDecl;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Turns the value of a key argument into the templates that it may be. */
public final class Keys {
    private static final int MAX_DEPTH = Limit.EXPRESSION_DEPTH.size();

    /** Deeper parts of a hole are compared as the values that they are. */
    private static final int COMPARED_DEPTH = 6;

    private final Evaluator evaluator;

    public Keys(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    public List<Key> of(Value value) {
        List<Value> unknown = List.of(value);
        List<List<Value>> variants = variants(value, 0, new int[] {Limit.KEY_STEPS.size()});
        Set<Key> keys = new LinkedHashSet<>();
        for (List<Value> pieces : variants.isEmpty() ? List.of(unknown) : variants) {
            keys.add(template(pieces));
        }
        return List.copyOf(keys);
    }

    /** Each variant is a list of constants and of values that are not known. */
    private List<List<Value>> variants(Value value, int depth, int[] steps) {
        if (value instanceof Symbol && steps[0]-- <= 0) {
            return List.of(List.of(value));
        }
        Value known = depth < MAX_DEPTH && !isNumberOfUnknownOrigin(value) ? evaluator.force(value) : value;
        List<Value> possible = Values.options(known).stream()
                .filter(option -> !Constant.isNull(option))
                .toList();
        known = possible.size() == 1 ? possible.get(0) : known;
        known = known instanceof Instance object && depth < MAX_DEPTH ? spelled(object) : known;
        String constantName = Instance.constantName(known);
        List<List<Value>> variants = new ArrayList<>();
        if (depth < MAX_DEPTH && known instanceof Text text) {
            variants.add(List.of());
            for (Value part : text.parts()) {
                variants = combined(variants, variants(part, depth + 1, steps), part);
            }
        } else if (depth < MAX_DEPTH && known.is(Symbol.Kind.CHOICE) && (depth == 0 || isChoiceOfTexts(known))) {
            for (Value option : Values.options(known)) {
                variants.addAll(variants(option, depth + 1, steps));
            }
        } else if (!Constant.isNull(known)) {
            boolean shown = known instanceof Constant || (known instanceof Symbol && !known.is(Symbol.Kind.CHOICE));
            variants.add(List.of(constantName != null ? Constant.of(constantName) : shown ? known : value));
        }
        return variants;
    }

    /** What the object's own {@code toString} gives, where that is known. */
    private Value spelled(Instance object) {
        List<MethodDecl> own = evaluator.resolver().hierarchy().methods(object.type(), "toString", 0);
        if (own.isEmpty()) {
            return object;
        }
        Value text = evaluator.force(
                Symbol.result(Call.access(object, "toString", new Scope(own.get(0), object, null, null))));
        return text instanceof Constant || text instanceof Text ? text : object;
    }

    /** An id is a hole whatever computes it, so its method need not be parsed, unless it only comes out of a holder. */
    private static boolean isNumberOfUnknownOrigin(Value value) {
        return value instanceof Symbol result
                && result.is(Symbol.Kind.RESULT)
                && result.type().shape() == Shape.NUMBER
                && !result.isMadeHere();
    }

    private static boolean isChoiceOfTexts(Value choice) {
        return Values.options(choice).stream().anyMatch(option -> option instanceof Text)
                || Values.options(choice).stream().allMatch(option -> Constant.string(option) != null);
    }

    private static List<List<Value>> combined(List<List<Value>> heads, List<List<Value>> tails, Value part) {
        boolean fits = !tails.isEmpty() && heads.size() * tails.size() <= Limit.KEY_VARIANTS.size();
        List<List<Value>> combined = new ArrayList<>();
        for (List<Value> head : heads) {
            for (List<Value> tail : fits ? tails : List.of(List.of(part))) {
                List<Value> whole = new ArrayList<>(head);
                whole.addAll(
                        head.size() + tail.size() <= Limit.KEY_PARTS.size()
                                ? tail
                                : head.size() <= Limit.KEY_PARTS.size() ? List.of(part) : List.of());
                combined.add(whole);
            }
        }
        return combined;
    }

    private Key template(List<Value> pieces) {
        List<Key.Part> parts = new ArrayList<>();
        StringBuilder literal = new StringBuilder();
        for (Value piece : pieces) {
            if (piece instanceof Constant constant && constant.value() != null) {
                literal.append(constant.value());
                continue;
            }
            flush(literal, parts);
            parts.add(hole(piece));
        }
        flush(literal, parts);
        return new Key(parts);
    }

    private static void flush(StringBuilder literal, List<Key.Part> parts) {
        if (!literal.isEmpty()) {
            parts.add(new Key.Literal(literal.toString()));
            literal.setLength(0);
        }
    }

    static String nameOf(Value value) {
        if (!(value instanceof Symbol symbol)) {
            return value instanceof Instance ? "key" : "value";
        }
        String name = symbol.name();
        return switch (symbol.kind()) {
            case CHOICE, OPERATION ->
                symbol.operands().stream()
                        .filter(operand -> operand instanceof Symbol)
                        .findFirst()
                        .map(Keys::nameOf)
                        .orElse("value");
            case REPLY -> "value";
            case RESULT -> {
                if (hasPrefix(name, "to") || name.equals("build")) {
                    yield nameOf(symbol.operands().get(symbol.operands().size() - 1));
                }
                if (symbol.call().constructs() || name.equals("get")) {
                    yield "value";
                }
                yield hasPrefix(name, "get") ? Character.toLowerCase(name.charAt(3)) + name.substring(4) : name;
            }
            default -> name;
        };
    }

    private static boolean hasPrefix(String name, String prefix) {
        return name.length() > prefix.length()
                && name.startsWith(prefix)
                && Character.isUpperCase(name.charAt(prefix.length()));
    }

    /** What tells a hole from another: how its value came about, as nested lists that can be compared. */
    private static Object origin(Value value, int depth) {
        if (value instanceof Constant constant) {
            return String.valueOf(constant.value());
        }
        if (value instanceof TypeName || Instance.constantName(value) != null) {
            return value.type().simpleName() + "." + Instance.constantName(value);
        }
        if (depth > COMPARED_DEPTH || value instanceof Instance || value instanceof Closure) {
            return value;
        }
        if (value instanceof Symbol symbol && symbol.identity() != null) {
            return symbol.is(Symbol.Kind.THIS) ? "this" : symbol.identity();
        }
        // Two loops over one collection go through the same elements, whatever they call them.
        List<Object> path = new ArrayList<>(
                List.of(value instanceof Symbol symbol && !symbol.is(Symbol.Kind.ELEMENT) ? symbol.name() : ""));
        for (Value input : value instanceof Symbol symbol ? symbol.operands() : value.inputs()) {
            path.add(origin(input, depth + 1));
        }
        return path;
    }

    private String setting(Value value) {
        if (!(value instanceof Symbol symbol)) {
            return "";
        }
        if (symbol.is(Symbol.Kind.PROPERTY)) {
            return symbol.name();
        }
        if (!symbol.isSetting()) {
            return "";
        }
        FieldDecl field = evaluator.fieldOf(symbol);
        String owner = field != null
                ? field.owner().name()
                : evaluator.typeOf(symbol.call().receiver()).simpleName();
        return owner + "." + symbol.name();
    }

    public Key.Hole hole(Value value) {
        return new Key.Hole(value, nameOf(value), origin(value, 0), setting(value));
    }
}
