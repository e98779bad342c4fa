package dev.redlint.summary.eval;

import dev.redlint.program.resolve.Shape;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Closure;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Items;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Arrays, collections, streams and builders. */
public final class Containers {
    private static final Set<String> FACTORIES = Set.of(
            "of",
            "asList",
            "singletonList",
            "singleton",
            "newArrayList",
            "newHashSet",
            "newLinkedList",
            "toList",
            "emptyList",
            "emptySet",
            "just");
    private static final Set<String> SAME_ELEMENTS = Set.of(
            "stream",
            "parallelStream",
            "toArray",
            "toList",
            "collect",
            "collectList",
            "filter",
            "distinct",
            "sorted",
            "peek",
            "limit",
            "iterator",
            "subList",
            "getResult",
            "getKeys",
            "copyOf",
            "unmodifiableList",
            "unmodifiableSet",
            "fromIterable",
            "buffer",
            "toStream",
            "findFirst",
            "findAny");
    private static final Set<String> ONE_ELEMENT = Set.of("next", "nextElement", "getFirst", "getLast");

    private static final Set<String> MAPPING = Set.of("map", "thenApply", "thenApplyAsync", "mapToObj");

    /** The types that hold one value. */
    private static final Set<String> HOLDERS = Set.of("Optional", "CompletableFuture", "Mono");

    private static final Set<String> HOLDING =
            Set.of("of", "ofNullable", "empty", "completedFuture", "supplyAsync", "just", "justOrEmpty");
    private static final Set<String> UNWRAPPING = Set.of("get", "join", "block", "orElseThrow");

    private static final Set<String> ASKING = Set.of("size", "keySet", "orElse", "isPresent", "isEmpty");

    private Containers() {}

    /** @param external false where the project declares the method, and its body told nothing */
    static @Nullable Value derived(Evaluator evaluator, Call call, boolean external) {
        String name = call.name();
        List<Value> arguments = call.arguments();
        boolean isStatic = call.receiver() instanceof TypeName;
        Value source = isStatic && !arguments.isEmpty() ? arguments.get(0) : call.receiver();
        if (arguments.size() == (isStatic ? 2 : 1)
                && arguments.get(arguments.size() - 1) instanceof Closure function
                && (MAPPING.contains(name) || name.startsWith("convert") || name.equals("transform"))) {
            String element = function.code().parameters().isEmpty()
                    ? "item"
                    : function.code().parameters().get(0).name();
            Value mapped = evaluator.interpreter().result(function, List.of(Symbol.element(element, source)));
            return Items.including(List.of(mapped));
        }
        if (!external) {
            return null;
        }
        if ((isStatic && call.receiver().type().simpleName().endsWith("Map"))
                ? name.equals("of")
                : name.equals("singletonMap")) {
            return new Items(arguments, Items.Form.MAP, Type.jdk("Map"));
        }
        if (isStatic && HOLDERS.contains(call.receiver().type().simpleName()) && HOLDING.contains(name)) {
            Value content = arguments.isEmpty()
                    ? Constant.NULL
                    : source instanceof Closure supplier
                            ? evaluator.interpreter().result(supplier, List.of())
                            : source;
            return new Items(
                    List.of(content),
                    Items.Form.OPEN,
                    Type.jdk(call.receiver().type().simpleName(), evaluator.typeOf(content)));
        }
        if (isStatic
                && FACTORIES.contains(name)
                && makesCollections(call.receiver().type())) {
            boolean wraps =
                    arguments.size() == 1 && evaluator.typeOf(source).shape().holdsMany();
            return wraps ? source.as(Type.jdk("List")) : Items.exactly(arguments, Type.jdk("List"));
        }
        if (SAME_ELEMENTS.contains(name) && !(source instanceof TypeName)) {
            Value same = source instanceof Items items && !name.equals("toArray") ? items.with(List.of()) : source;
            return name.equals("toArray")
                    ? same.as(
                            arguments.isEmpty() || !arguments.get(0).type().isKnown()
                                    ? Type.UNKNOWN.withDimensions(1)
                                    : arrayType(arguments.get(0)))
                    : same;
        }
        return isStatic ? null : fromItems(evaluator, call);
    }

    private static Type arrayType(Value argument) {
        return argument.type().dimensions() > 0 ? argument.type() : Type.UNKNOWN.withDimensions(1);
    }

    private static boolean makesCollections(Type type) {
        return Words.hasAny(
                type.simpleName(),
                Set.of(
                        "list",
                        "lists",
                        "set",
                        "sets",
                        "arrays",
                        "collections",
                        "coll",
                        "collection",
                        "stream",
                        "flux"));
    }

    private static @Nullable Value fromItems(Evaluator evaluator, Call call) {
        String name = call.name();
        if (ONE_ELEMENT.contains(name)) {
            return Symbol.element("item", call.receiver());
        }
        if (!(call.receiver() instanceof Items
                        || call.receiver().is(Symbol.Kind.RESULT)
                        || (call.receiver() instanceof Symbol field && field.isSetting()))
                || !(ASKING.contains(name) || UNWRAPPING.contains(name))
                || !(evaluator.force(call.receiver()) instanceof Items items)) {
            return null;
        }
        if (items.form() == Items.Form.MAP) {
            return name.equals("get") && call.arguments().size() == 1
                    ? valueUnder(evaluator, items, call.argument(0))
                    : name.equals("keySet") && !items.elements().isEmpty() ? Items.including(items.alternate(0)) : null;
        }
        if (name.equals("isPresent") || name.equals("isEmpty")) {
            boolean isOptional = items.type().simpleName().equals("Optional")
                    && items.elements().size() == 1;
            Value test = isOptional
                    ? evaluator.fold(Symbol.operation(
                            name.equals("isEmpty") ? "==" : "!=",
                            List.of(items.elements().get(0), Constant.NULL)))
                    : null;
            return test instanceof Constant ? test : null;
        }
        if (call.arguments().isEmpty()) {
            return name.equals("size")
                    ? size(items, Symbol.result(call))
                    : UNWRAPPING.contains(name) && items.elements().size() == 1
                            ? items.elements().get(0)
                            : null;
        }
        return name.equals("get")
                ? at(items, evaluator.force(call.argument(0)))
                : name.equals("orElse") ? orElse(evaluator, items, call.argument(0)) : null;
    }

    private static @Nullable Value valueUnder(Evaluator evaluator, Items map, Value key) {
        Value wanted = evaluator.fold(key);
        for (int i = map.elements().size() - 2; i >= 0; i -= 2) {
            if (Boolean.TRUE.equals(Constant.truth(
                    evaluator.fold(Symbol.operation("==", List.of(map.elements().get(i), wanted)))))) {
                return map.elements().get(i + 1);
            }
        }
        return null;
    }

    private static @Nullable Value orElse(Evaluator evaluator, Items optional, Value other) {
        if (optional.elements().size() != 1) {
            return null;
        }
        Value content = optional.elements().get(0);
        Boolean absent = optional.type().simpleName().equals("Optional")
                ? Constant.truth(evaluator.fold(Symbol.operation("==", List.of(content, Constant.NULL))))
                : null;
        return absent == null ? Values.oneOf(List.of(content, other)) : absent ? other : content;
    }

    /** What an {@code Optional} holds, which is null where it is empty. */
    public static Value content(Evaluator evaluator, Value optional) {
        boolean inSight = optional instanceof Symbol made
                && made.is(Symbol.Kind.RESULT)
                && made.call().receiver() instanceof TypeName;
        return (inSight ? evaluator.force(optional) : optional) instanceof Items items
                        && items.elements().size() == 1
                        && items.type().simpleName().equals("Optional")
                ? items.elements().get(0)
                : Symbol.element("value", optional);
    }

    static Value size(Value container, Value unknown) {
        return container instanceof Items items && items.form() == Items.Form.EXACT
                ? Constant.of((long) items.elements().size())
                : unknown;
    }

    static Value at(Value container, Value index) {
        Long position = Constant.number(index);
        if (container instanceof Items items
                && items.form() == Items.Form.EXACT
                && position != null
                && position >= 0
                && position < items.elements().size()) {
            Value element = items.elements().get(position.intValue());
            // An array of one number or flag is how a lambda changes a variable.
            if (!(element instanceof Constant) || Constant.string(element) != null) {
                return element;
            }
        }
        return Symbol.element("item", container);
    }

    /** Any of the elements that went into a container. */
    static Value element(Evaluator evaluator, Symbol element) {
        if (!(evaluator.force(element.operands().get(0)) instanceof Items items)
                || items.elements().isEmpty()) {
            return element;
        }
        Value any =
                evaluator.force(Values.oneOf(items.form() == Items.Form.MAP ? items.alternate(0) : items.elements()));
        return any instanceof Constant && Constant.string(any) == null ? element : any;
    }

    /** The values, with the elements of an array or collection in its place. */
    public static List<Value> spread(Evaluator evaluator, List<Value> values) {
        List<Value> spread = new ArrayList<>();
        for (Value value : values) {
            Shape shape = value instanceof Items ? Shape.ARRAY : value.type().shape();
            Value known = shape == Shape.ANY || shape.holdsMany() ? evaluator.force(value) : value;
            if (known instanceof Items items && items.type().shape() != Shape.BYTES) {
                boolean unknown = items.elements().isEmpty() && items.form() != Items.Form.EXACT;
                spread.addAll(unknown ? List.of(Symbol.opaque("item", Type.UNKNOWN, List.of())) : items.elements());
            } else {
                spread.add(
                        evaluator.typeOf(known).shape().holdsMany()
                                ? Symbol.element(Keys.nameOf(known), known)
                                : value);
            }
        }
        return spread;
    }
}
