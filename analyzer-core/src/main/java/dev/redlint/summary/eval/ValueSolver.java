package dev.redlint.summary.eval;

import dev.redlint.program.resolve.Shape;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Instance;
import dev.redlint.summary.value.Items;
import dev.redlint.summary.value.Limit;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.TypeDecl;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Works out symbols on request: fields by their assignments, results by running the callee aside. */
public final class ValueSolver {

    private final Evaluator evaluator;
    private final Fields fields;
    private final IdentityHashMap<Object, Value> forced = new IdentityHashMap<>();
    private final IdentityHashMap<Object, Value> returned = new IdentityHashMap<>();
    private final Map<MethodDecl, Integer> running = new HashMap<>();
    private final List<Object> cutShort = new ArrayList<>();
    private int runs;
    private int cuts;
    private int depth;

    public ValueSolver(Evaluator evaluator, Fields fields) {
        this.fields = fields;
        this.evaluator = evaluator;
    }

    /** The value itself where nothing more useful is known. */
    public Value force(Value value) {
        if (!(value instanceof Symbol symbol) || symbol.operands().isEmpty()) {
            return value;
        }
        Object origin = origin(symbol);
        Value known = forced.get(origin);
        if (known == null) {
            int cutsBefore = cuts;
            boolean isPart = depth > 0;
            forced.put(origin, symbol);
            known = asOneQuestion(() -> workOut(symbol));
            forced.put(origin, known);
            if (isPart && cuts > cutsBefore) {
                cutShort.add(origin);
            }
        }
        if (known instanceof Instance object && !symbol.influences().isEmpty() && symbol.is(Symbol.Kind.RESULT)) {
            return stateOf(symbol, object);
        }
        return known.equals(symbol) ? symbol : Values.declared(known, symbol.type());
    }

    /** All that one question leads to shares one budget. The next must not get the parts that this one's left out. */
    private <T> T asOneQuestion(Supplier<T> question) {
        depth++;
        try {
            return question.get();
        } finally {
            if (--depth == 0) {
                runs = 0;
                cutShort.forEach(forced::remove);
                cutShort.clear();
            }
        }
    }

    /** The one evaluation that a symbol comes from, whatever type it is seen as. Two that read alike may differ. */
    private static Object origin(Symbol symbol) {
        return symbol.hasCall() && !symbol.is(Symbol.Kind.REPLY) ? symbol.call() : symbol.operands();
    }

    private Value workOut(Symbol symbol) {
        return switch (symbol.kind()) {
            case FIELD -> fields.value(symbol);
            case RESULT -> result(symbol);
            case REPLY -> listedKeys(symbol);
            case ELEMENT -> Containers.element(evaluator, symbol);
            case OPERATION -> Operators.apply(evaluator, symbol);
            case CHOICE ->
                Values.oneOf(symbol.operands().stream().map(this::force).toList());
            default -> symbol;
        };
    }

    /** Like {@link #force}, but parses nothing for a value that cannot come out constant, as most conditions cannot. */
    public Value fold(Value value) {
        return mayBeConstant(value, 0) ? force(value) : value;
    }

    private boolean mayBeConstant(Value value, int depth) {
        if (!(value instanceof Symbol symbol)) {
            return true;
        }
        List<Value> operands = symbol.operands();
        return depth < Limit.EXPRESSION_DEPTH.size() / 2
                && switch (symbol.kind()) {
                    case FIELD -> symbol.isSetting() || mayBeKnownObject(operands.get(0), depth + 1);
                    case RESULT ->
                        (symbol.call().constructs()
                                        || allMayBeConstant(symbol.call().arguments(), depth))
                                && mayBeKnownObject(operands.get(0), depth + 1);
                    case OPERATION -> Operators.isLogical(symbol.name()) || allMayBeConstant(operands, depth);
                    default -> false;
                };
    }

    private boolean allMayBeConstant(List<Value> values, int depth) {
        for (Value value : values) {
            if (!mayBeConstant(value, depth + 1)) {
                return false;
            }
        }
        return true;
    }

    private boolean mayBeKnownObject(Value value, int depth) {
        if (!(value instanceof Symbol symbol) || symbol.is(Symbol.Kind.THIS)) {
            return true;
        }
        boolean fromFactory = symbol.isMadeHere()
                || (symbol.is(Symbol.Kind.RESULT) && symbol.call().receiver() instanceof TypeName);
        if (!fromFactory && !mayBeConstant(value, depth)) {
            return false;
        }
        Value known = force(value);
        return !(known instanceof Symbol) || evaluator.isLibraryConstant(known);
    }

    private Value result(Symbol symbol) {
        Call call = symbol.call();
        Value formatted = Texts.formatted(evaluator, call);
        if (formatted != null) {
            return formatted;
        }
        Target target = evaluator.targets().of(call);
        if (target instanceof Target.Modelled modelled && evaluator.clients().covers(modelled)) {
            return force(evaluator.interpreter().result(call, modelled));
        }
        if (call.constructs()) {
            return constructed(symbol);
        }
        if (target instanceof Target.Getter getter) {
            return force(
                    Symbol.field(Call.access(call.receiver(), getter.field().name(), call.scope())));
        }
        Value object = target == Target.EXTERNAL ? ObjectStates.built(evaluator, call) : null;
        object = object != null ? object : ObjectStates.chained(evaluator, call, target);
        if (object != null) {
            return object;
        }
        Value own = target instanceof Target.Declared declared ? ownResult(symbol, declared) : null;
        Value known = own != null ? own : builtIn(call, target == Target.EXTERNAL);
        return known != null ? known : symbol;
    }

    private Value constructed(Symbol symbol) {
        Call call = symbol.call();
        TypeDecl declaration =
                evaluator.resolver().names().declaration(call.receiver().type());
        if (declaration == null || !(call.receiver() instanceof TypeName)) {
            boolean decodes = call.receiver().type().shape() == Shape.STRING
                    && !call.arguments().isEmpty();
            return decodes ? force(call.argument(0)).as(Type.STRING) : symbol;
        }
        return fields.construct(declaration, call, null);
    }

    private @Nullable Value builtIn(Call call, boolean external) {
        Value value = Texts.converted(evaluator, call);
        value = value != null ? value : Containers.derived(evaluator, call, external);
        value = value != null || !external ? value : Texts.derived(evaluator, call);
        value = value != null || !external ? value : Durations.derived(evaluator, call);
        value = value != null || !external ? value : Operators.derived(evaluator, call);
        return value == null ? null : force(value);
    }

    /** What the project's method returns, where that says more than its name does. */
    private @Nullable Value ownResult(Symbol symbol, Target.Declared target) {
        MethodDecl method = target.method();
        if (++runs > Limit.RUNS_FOR_A_VALUE.size() || running.getOrDefault(method, 0) >= Limit.NESTED_RUNS.size()) {
            cuts++;
            return null;
        }
        Value value;
        running.merge(method, 1, Integer::sum);
        try {
            value = force(returned(symbol, target));
        } finally {
            running.computeIfPresent(method, (unused, count) -> count == 1 ? null : count - 1);
        }
        for (Value option : Values.options(value)) {
            if (Constant.isNull(option) ? option == value : isInformative(option, symbol.call())) {
                return Values.declared(value, Type.written(method.returnType(), method, Map.of()));
            }
        }
        return null;
    }

    private boolean isInformative(Value value, Call call) {
        if (value instanceof Items items) {
            return !items.elements().isEmpty();
        }
        if (!(value instanceof Symbol) || value.is(Symbol.Kind.FIELD) || value.is(Symbol.Kind.PROPERTY)) {
            return true;
        }
        return call.arguments().stream()
                .anyMatch(argument -> value.equals(argument)
                        || value.equals(argument instanceof Symbol given ? forced.get(origin(given)) : null));
    }

    private Value returned(Symbol symbol, Target.Declared target) {
        Value value = returned.get(symbol.call());
        if (value == null) {
            returned.put(symbol.call(), Values.UNASSIGNED);
            Call call = symbol.call();
            List<MethodDecl> bodies = evaluator.targets().fewBodies(call, target);
            List<Value> results = new ArrayList<>();
            for (MethodDecl body : bodies) {

                Value self = body.enclosing() == null ? call.receiver() : force(call.receiver());
                results.add(evaluator
                        .interpreter()
                        .result(body, self, evaluator.targets().arguments(body, call)));
            }
            value = Values.oneOf(results);
            returned.put(symbol.call(), value);
        }
        return value;
    }

    /** Depth first, so that what a value is comes before what else its owner holds. */
    public List<Value> sources(Value value) {
        return asOneQuestion(() -> {
            List<Value> found = new ArrayList<>();
            collectSources(value, found, Collections.newSetFromMap(new IdentityHashMap<>()));
            return found;
        });
    }

    private void collectSources(Value value, List<Value> found, Set<Value> seen) {
        if (found.size() >= Limit.RUNS_FOR_A_VALUE.size() || !seen.add(value)) {
            return;
        }
        found.add(value);
        List<Value> next = new ArrayList<>();
        if (value instanceof Symbol symbol) {
            next.add(force(symbol));
            if (symbol.is(Symbol.Kind.FIELD)) {
                next.addAll(evaluator.assignedValues(symbol));
            } else if (symbol.is(Symbol.Kind.RESULT)
                    && !symbol.call().constructs()
                    && evaluator.targets().of(symbol.call()) instanceof Target.Declared declared) {
                next.addAll(symbol.call().arguments());
                next.add(returned(symbol, declared));
            }
        }
        next.addAll(value.inputs());
        for (Value each : next) {
            collectSources(each, found, seen);
        }
    }

    private static Value listedKeys(Symbol reply) {
        for (Value source : reply.provenance()) {
            if (source instanceof Symbol listing
                    && listing.is(Symbol.Kind.OPERATION)
                    && listing.name().equals(Symbol.LISTING)) {
                return reply.name().equals("KEYS") || reply.name().equals("SCAN")
                        ? Items.including(listing.operands())
                        : reply;
            }
        }
        return reply;
    }

    private Value stateOf(Symbol variable, Instance made) {
        Value known = forced.get(variable.influences());
        if (known == null) {
            known = ObjectStates.now(evaluator, variable, made);
            forced.put(variable.influences(), known);
        }
        return known;
    }
}
