package dev.redlint.summary.interpret;

import dev.redlint.program.model.Role;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.Expiry;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Keys;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Handle;
import dev.redlint.summary.value.Items;
import dev.redlint.summary.value.Limit;
import dev.redlint.summary.value.Period;
import dev.redlint.summary.value.Scope;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Text;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Variable;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Says what the values of a callee's summary are at one call: its arguments take the place of the parameters. */
@SuppressWarnings("ReferenceEquality") // What is one object in the summary stays one in the copy.
final class Substitution {
    private final Evaluator evaluator;
    private final Scope original;
    private final Scope scope;
    private final Map<Object, Value> arguments = new HashMap<>();
    private final IdentityHashMap<Value, Value> values = new IdentityHashMap<>();
    private final IdentityHashMap<Scope, Scope> scopes = new IdentityHashMap<>();
    private final Map<Call, Call> calls = new HashMap<>();
    private final Map<Object, Object> identities = new HashMap<>();
    private final IdentityHashMap<Key, List<Key>> keys = new IdentityHashMap<>();
    private final Set<Call> folded = new HashSet<>();

    Substitution(Evaluator evaluator, Scope original, Call call, Value receiver, List<Value> given) {
        MethodDecl method = original.method();
        this.evaluator = evaluator;
        this.original = original;
        this.scope = new Scope(method, Activation.self(evaluator, method, receiver), call, null);
        arguments.put(method.owner(), scope.self());
        for (int i = 0; i < Math.min(given.size(), method.parameters().size()); i++) {
            Variable parameter = method.parameters().get(i);
            Type type = Activation.typeOfParameter(evaluator, given.get(i), scope.written(parameter.type()));
            arguments.put(parameter, Values.declared(given.get(i), type));
        }
    }

    /** From here on, whatever comes from inside the call is just its result. */
    void fold(Call call) {
        folded.add(call);
    }

    Value of(Value value) {
        Value known = values.get(value);
        if (known == null) {
            known = copy(value);
            values.put(value, known);
        }
        return known;
    }

    List<Value> of(List<Value> all) {
        List<Value> copies = new ArrayList<>(all.size());
        for (Value each : all) {
            copies.add(of(each));
        }
        return copies;
    }

    Map<Role, Value> of(Map<Role, Value> roles) {
        Map<Role, Value> copies = new EnumMap<>(Role.class);
        roles.forEach((role, value) -> copies.put(role, of(value)));
        return copies;
    }

    private Value copy(Value value) {
        if (value instanceof Symbol symbol) {
            return symbol == Values.UNASSIGNED ? symbol : copy(symbol);
        } else if (value instanceof Constant) {
            // A result is traced to the statement that gave it, so each run has constants of its own.
            return value == Constant.NULL ? value : value.as(value.type());
        } else if (value instanceof Text text) {
            return Text.holding(Text.of(of(text.parts())), text.type());
        } else if (value instanceof Items items) {
            return new Items(of(items.elements()), items.form(), items.type());
        } else if (value instanceof Handle handle) {
            return new Handle(handle.model(), of(handle.roles()), handle.flags(), of(handle.origin()));
        } else if (value instanceof Period period) {
            return new Period(of(period.amount()), of(period.unit()));
        }
        return value;
    }

    private Value copy(Symbol symbol) {
        Value argument = symbol.is(Symbol.Kind.PARAMETER) || symbol.is(Symbol.Kind.THIS)
                ? arguments.get(symbol.identity())
                : null;
        if (argument != null) {
            boolean isCast = symbol.identity() instanceof Variable parameter
                    && !symbol.type().equals(scope.written(parameter.type()));
            Value typed = isCast ? Values.declared(argument, symbol.type()) : argument;
            return typed instanceof Symbol unknown ? unknown.influencedBy(of(symbol.influences())) : typed;
        }
        Call outer = symbol.hasCall() ? foldedAround(symbol.call()) : null;
        if (outer != null) {
            return Symbol.result(of(outer)).as(symbol.type());
        }
        return symbol.rebuilt(
                symbol.hasCall() ? of(symbol.call()) : null,
                of(symbol.operands()),
                of(symbol.influences()),
                identity -> identities.computeIfAbsent(identity, unused -> new Object()));
    }

    private @Nullable Call foldedAround(Call call) {
        Call outer = folded.isEmpty() ? null : call.scope().caller();
        while (outer != null && !folded.contains(outer)) {
            outer = outer.scope().caller();
        }
        return outer;
    }

    Call of(Call call) {
        Call known = calls.get(call);
        if (known == null) {
            known = call.in(of(call.scope()), of(call.receiver()), of(call.arguments()));
            calls.put(call, known);
        }
        return known;
    }

    Scope of(Scope inner) {
        Scope outer = inner.outer();
        Call caller = inner.caller();
        if (caller == null && outer == null) {
            // Any other such scope is that of code which was run aside, such as a field's initializer.
            return inner == original ? scope : inner;
        }
        Scope known = scopes.get(inner);
        if (known == null) {
            Scope around = outer == null ? null : of(outer);
            known = new Scope(
                    inner.method(),
                    of(inner.self()),
                    caller != null ? of(caller) : Objects.requireNonNull(around).caller(),
                    around);
            scopes.put(inner, known);
        }
        return known;
    }

    /** The keys that one of the callee's may be, now that more of its holes are known. */
    List<Key> of(Key key) {
        return key.holes().isEmpty() ? List.of(key) : keys.computeIfAbsent(key, this::filled);
    }

    private List<Key> filled(Key key) {
        List<List<Key.Part>> variants = List.of(List.of());
        for (Key.Part part : key.parts()) {
            List<Key> fillings = !(part instanceof Key.Hole hole)
                    ? List.of(new Key(List.of(part)))
                    : learnsFromCall(hole.value())
                            ? evaluator.keysOf(
                                    key.parts().size() == 1
                                            ? of(hole.value())
                                            : Text.holding(of(hole.value()), Type.STRING))
                            : List.of();
            if (part instanceof Key.Hole hole
                    && (fillings.isEmpty() || variants.size() * fillings.size() > Limit.KEY_VARIANTS.size())) {
                fillings = List.of(new Key(List.of(new Keys(evaluator).hole(of(hole.value())))));
            }
            List<List<Key.Part>> longer = new ArrayList<>();
            for (List<Key.Part> start : variants) {
                fillings.forEach(filling -> longer.add(Key.joined(start, filling.parts())));
            }
            variants = longer;
        }
        return variants.stream().map(Key::new).toList();
    }

    /** Whether an argument went into the value that is more than the caller's own parameter. */
    private boolean learnsFromCall(Value value) {
        return value.provenance().stream()
                .anyMatch(source -> source instanceof Symbol symbol
                        && symbol.is(Symbol.Kind.PARAMETER)
                        && !arguments.getOrDefault(symbol.identity(), symbol).is(Symbol.Kind.PARAMETER));
    }

    Expiry of(Expiry expiry) {
        Value amount = expiry.amount();
        Value written = expiry.written();
        return amount == null || written == null
                ? expiry
                : new Expiry(expiry.kind(), evaluator.fold(of(amount)), expiry.unitMillis(), of(written));
    }

    boolean isInsideFolded(Call call) {
        return foldedAround(call) != null;
    }

    /** Hands on the copy of a value that belongs to no folded call. */
    void ifCopied(Value value, Consumer<Value> user) {
        if (!(value instanceof Symbol symbol && symbol.hasCall() && isInsideFolded(symbol.call()))) {
            user.accept(of(value));
        }
    }
}
