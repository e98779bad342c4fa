package dev.redlint.summary.interpret;

import dev.redlint.program.resolve.Shape;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Handle;
import dev.redlint.summary.value.Items;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import java.util.List;

/** What a call such as {@code list.add(x)} or {@code params.nx()} makes of its receiver. */
@SuppressWarnings("ReferenceEquality") // Identity says that nothing changed.
final class Mutations {
    private Mutations() {}

    /** The receiver at the root of a chain of calls, after the chain gave {@code result}. */
    static Value after(Evaluator evaluator, Value before, Value result) {
        if (before instanceof Handle handle) {
            return result instanceof Handle changed && changed.model() == handle.model() ? result : before;
        }
        if (!(result instanceof Symbol symbol) || !symbol.is(Symbol.Kind.RESULT)) {
            return before;
        }
        Call call = symbol.call();
        if (before.type().shape() == Shape.BUILDER) {
            Value changed = evaluator.force(result);
            return !(changed instanceof Symbol) && changed.type().shape() == Shape.BUILDER ? changed : before;
        }
        if (before instanceof Items items) {
            return call.receiver().equals(items) ? changed(evaluator, items, call) : items;
        }
        if (before.type().shape().holdsMany()
                && call.receiver().equals(before)
                && listed(evaluator, before) instanceof Items items) {
            Value after = changed(evaluator, items, call);
            return after == items ? before : after;
        }
        boolean mayChange =
                before instanceof Symbol object && (!call.arguments().isEmpty() || object.isMadeHere());
        return mayChange ? ((Symbol) before).influencedBy(List.of(result)) : before;
    }

    /** Works out only what a factory such as {@code Arrays.asList} makes. */
    static Value listed(Evaluator evaluator, Value value) {
        return value instanceof Symbol made
                        && made.is(Symbol.Kind.RESULT)
                        && made.call().receiver() instanceof TypeName factory
                        && !evaluator.resolver().names().mayBeDeclared(factory.type())
                ? evaluator.force(value)
                : value;
    }

    private static Value changed(Evaluator evaluator, Items items, Call call) {

        List<Value> arguments = call.arguments();
        Value last = arguments.isEmpty() ? Values.UNASSIGNED : arguments.get(arguments.size() - 1);
        return switch (call.name()) {
            case "add", "addFirst", "addLast", "offer", "push" -> items.with(List.of(last));
            case "put", "putIfAbsent" -> arguments.size() == 2 ? items.with(arguments) : items;
            case "addAll" ->
                items.with(
                        listed(evaluator, last) instanceof Items more
                                ? more.elements()
                                : List.of(Symbol.element("item", last)));
            case "putAll" ->
                listed(evaluator, last) instanceof Items more && more.form() == Items.Form.MAP
                        ? items.with(more.elements())
                        : items.with(
                                List.of(Symbol.element("key", last), Symbol.opaque("value", Type.UNKNOWN, arguments)));
            case "remove", "removeIf", "removeAll", "retainAll", "clear" -> items.with(List.of());
            default -> items;
        };
    }
}
