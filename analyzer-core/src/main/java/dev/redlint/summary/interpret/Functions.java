package dev.redlint.summary.interpret;

import dev.redlint.program.resolve.Hierarchy;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.Region;
import dev.redlint.summary.eval.Containers;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Target;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Closure;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Instance;
import dev.redlint.summary.value.Locals;
import dev.redlint.summary.value.Scope;
import dev.redlint.summary.value.Surroundings;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.index.IndexedFile;
import dev.redlint.syntax.tree.Code;
import dev.redlint.syntax.tree.Expr;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Modifier;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.TypeRef;
import dev.redlint.syntax.tree.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Runs lambdas, method references and anonymous classes. Their effects belong to the method whose text holds them. */
@SuppressWarnings("ReferenceEquality") // Each run of a method has a scope of its own.
final class Functions {
    private static final Set<String> NOT_THE_FUNCTION =
            Set.of("andThen", "compose", "and", "or", "negate", "toString", "getClass", "hashCode", "equals");

    private static final int MOST_GUESSED_ARGUMENTS = 3;

    private Functions() {}

    private static @Nullable Surroundings surroundings(Value value) {
        return value instanceof Closure closure
                ? closure.surroundings()
                : value instanceof Instance object ? object.surroundings() : null;
    }

    /** The bodies that whoever is given the value may call. */
    static List<MethodDecl> bodies(Value value) {
        if (value instanceof Closure closure) {
            return List.of(closure.code());
        }
        List<MethodDecl> bodies = new ArrayList<>();
        if (value instanceof Instance object && object.surroundings() != null) {
            for (MethodDecl method : object.declaration().methods()) {
                if (method.code() != null && !method.header().is(Modifier.PRIVATE)) {
                    bodies.add(method);
                }
            }
        }
        return bodies;
    }

    /** The body that a call runs, where its receiver is a function. */
    static @Nullable MethodDecl bodyFor(Call call) {
        if (call.receiver() instanceof Closure closure) {
            return NOT_THE_FUNCTION.contains(call.name()) ? null : closure.code();
        }
        if (call.receiver() instanceof Instance object && object.surroundings() != null && call.virtual()) {
            for (MethodDecl method : Hierarchy.declaredMethods(
                    object.declaration(), call.name(), call.arguments().size())) {
                if (method.code() != null) {
                    return method;
                }
            }
        }
        return null;
    }

    static Value invoke(Activation here, Value function, MethodDecl body, List<Value> arguments, boolean guessed) {
        Surroundings around = Objects.requireNonNull(surroundings(function));
        if (here.run.isRunning(body) || !here.isAlive()) {
            return Values.UNASSIGNED;
        }
        here.run.invoked.add(around);
        Scope outer = around.scope();
        Scope scope = new Scope(body, function instanceof Closure ? outer.self() : function, outer.caller(), outer);
        Activation callee = new Activation(here.run, scope, around.locals());
        callee.argumentsGuessed = guessed;
        Value result = here.call(callee, arguments);
        Locals changed = around.locals();
        for (String name : callee.locals.boundSince(around.locals())) {
            Locals binding = callee.locals.find(name);
            if (binding != null
                    && body.parameters().stream().noneMatch(each -> each.name().equals(name))) {
                changed = changed.assigning(name, binding.value());
            }
        }
        here.run.changes.put(around, changed);
        return result;
    }

    /** What a function adds to a captured list or builder is seen by the code around it. */
    static void keepChanges(Activation here, List<Value> arguments) {
        for (Value argument : arguments) {
            Surroundings around = surroundings(argument);
            Locals changed = around == null || around.scope() != here.scope ? null : here.run.changes.remove(around);
            for (String name : changed == null
                    ? Set.<String>of()
                    : changed.boundSince(Objects.requireNonNull(around).locals())) {
                here.locals = here.locals.assigning(
                        name,
                        Objects.requireNonNull(Objects.requireNonNull(changed).find(name))
                                .value());
            }
        }
    }

    /** Whether only the callee can tell what a function is given, or when it runs, and that may matter. */
    static boolean needsCallee(Run run, Call call) {
        if (run.purpose != Run.Purpose.EFFECTS) {
            // As in scan(pattern, found::add), where the callee says what the list will hold.
            return isOnOwnClass(call)
                    && anyBody(call.arguments(), code -> code.called().contains("add"));
        }
        Predicate<String> clientOrHelper =
                name -> run.isOfInterest(name) || run.evaluator.clients().isMethodName(name);
        return anyBody(
                        call.arguments(),
                        code -> code.calledOnParameters().stream().anyMatch(clientOrHelper))
                || (anyBody(call.arguments(), code -> code.called().stream().anyMatch(run::isOfInterest))
                        && mayBeOwn(run.evaluator, call));
    }

    private static boolean isOnOwnClass(Call call) {
        return call.receiver().type().declaration() == call.scope().method().owner()
                || call.receiver() == call.scope().self();
    }

    /** Looks at the functions among the values, and at those that these may pass on. */
    private static boolean anyBody(List<Value> values, Predicate<Code> test) {
        for (Value value : values) {
            for (MethodDecl body : bodies(value)) {
                Call caller =
                        Objects.requireNonNull(surroundings(value)).scope().caller();
                if (test.test(Objects.requireNonNull(body.code()))
                        || (caller != null && anyBody(caller.arguments(), test))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A chain of calls is a stream's or a future's, whose type is not worth working out. */
    private static boolean mayBeOwn(Evaluator evaluator, Call call) {
        return !(call.receiver() instanceof Symbol result
                        && result.is(Symbol.Kind.RESULT)
                        && !result.type().isKnown()
                        && !(result.call().receiver() instanceof TypeName))
                && evaluator
                        .resolver()
                        .names()
                        .mayBeDeclared(evaluator.targets().receiverType(call));
    }

    /** Runs the functions that are given to a call that is not entered, as that call is likely to. */
    static void handOver(Activation here, Call call, Target target) {
        if (runByPresence(here, call)) {
            return;
        }
        for (int i = 0; i < call.arguments().size(); i++) {
            Value function = call.argument(i);
            runTask(here, call, function);
            for (MethodDecl body : bodies(function)) {
                List<Value> arguments = guessArguments(here.evaluator, call, i, body, target);
                runAside(here, function, body, arguments, ExecutionRegions.ofCallback(here.evaluator, call, body));
            }
        }
    }

    /** Runs a new object of a named class that an executor or a thread is given. */
    private static void runTask(Activation here, Call call, Value argument) {
        if (!(argument instanceof Symbol task
                && task.is(Symbol.Kind.RESULT)
                && task.call().constructs())) {
            return;
        }
        Type type = task.call().receiver().type();
        for (String name : List.of("run", "call")) {
            boolean open = here.run.callees.mayBeCalledOn(type, name);
            for (MethodDecl body :
                    open ? here.evaluator.resolver().hierarchy().methods(type, name, 0) : List.<MethodDecl>of()) {
                Call started = new Call(
                        task.as(type), name, List.of(), here.scope, call.site().span(), true);
                here.optionally(() -> here.run.inRegion(
                        ExecutionRegions.ofCallback(here.evaluator, call, body),
                        body,
                        () -> Calls.perform(here, started)));
            }
        }
    }

    /** Runs the functions that an entered call only stored. */
    static void runUnused(Activation here, Call call, Target target) {
        for (int i = 0; i < call.arguments().size(); i++) {
            Surroundings around = surroundings(call.argument(i));
            if (around != null && around.scope() == here.scope && !here.run.invoked.contains(around)) {
                for (MethodDecl body : bodies(call.argument(i))) {
                    List<Value> arguments = guessArguments(here.evaluator, call, i, body, target);
                    runAside(here, call.argument(i), body, arguments, Region.Kind.DETACHED);
                }
            }
        }
    }

    /** Runs the functions that a body made and nothing called: it returned or stored them. */
    static void runUnused(Activation here, List<Value> functions) {
        for (int i = 0; i < functions.size() && here.run.purpose == Run.Purpose.EFFECTS; i++) {
            Value function = functions.get(i);
            if (!here.run.invoked.contains(surroundings(function))) {
                for (MethodDecl body : bodies(function)) {
                    runAside(here, function, body, unknownArguments(body, List.of()), Region.Kind.DETACHED);
                }
            }
        }
    }

    private static void runAside(
            Activation here, Value function, MethodDecl body, List<Value> arguments, Region.Kind timing) {
        here.optionally(() -> here.run.inRegion(timing, body, () -> invoke(here, function, body, arguments, true)));
    }

    private static List<Value> guessArguments(
            Evaluator evaluator, Call call, int index, MethodDecl body, Target target) {
        if (target instanceof Target.Declared declared) {
            List<Type> types = parameterTypes(evaluator, declared, index);
            if (types.stream().anyMatch(Type::isKnown)) {
                return unknownArguments(body, types);
            }
        }
        // As in list.forEach(f), or convert(list, f).
        Value source = call.receiver() instanceof TypeName && index > 0 ? call.argument(0) : call.receiver();
        List<Type> types = call.argument(index) instanceof Closure closure
                ? parameterTypes(evaluator, closure.declared())
                : List.of();
        List<Value> arguments = unknownArguments(body, types);
        for (int i = 0; i < arguments.size(); i++) {
            String name = ((Symbol) arguments.get(i)).name();
            Value given = i == 0
                    ? Symbol.element(name, source)
                    : i == 1 && call.name().equals("forEach")
                            ? Symbol.opaque(name, valueType(evaluator, source), List.of(source))
                            : Symbol.opaque(name, Type.UNKNOWN, List.of(source));
            arguments.set(i, Values.declared(given, arguments.get(i).type()));
        }
        return arguments;
    }

    private static List<Value> unknownArguments(MethodDecl body, List<Type> types) {
        List<Variable> parameters = body.parameters();
        List<Value> arguments = new ArrayList<>();
        for (int i = 0; i < (parameters.isEmpty() ? MOST_GUESSED_ARGUMENTS : parameters.size()); i++) {
            String name = i < parameters.size() ? parameters.get(i).name() : "item";
            arguments.add(Symbol.opaque(name, i < types.size() ? types.get(i) : Type.UNKNOWN, List.of()));
        }
        return arguments;
    }

    /** The types that a method says it will give to the function at an index. */
    private static List<Type> parameterTypes(Evaluator evaluator, Target.Declared target, int index) {
        MethodDecl method = target.method();
        Hierarchy hierarchy = evaluator.resolver().hierarchy();
        TypeRef written = method.parameters()
                .get(Math.min(index, method.parameters().size() - 1))
                .type();
        return parameterTypes(
                evaluator, Type.written(written, method, hierarchy.bindings(target.receiver(), method.owner())));
    }

    private static List<Type> parameterTypes(Evaluator evaluator, Type function) {
        Hierarchy hierarchy = evaluator.resolver().hierarchy();
        TypeDecl declaration = evaluator.resolver().names().declaration(function);
        for (MethodDecl each : declaration == null ? List.<MethodDecl>of() : declaration.methods()) {
            if (each.code() == null) {
                Map<String, Type> bindings = hierarchy.bindings(function, each.owner());
                return each.parameters().stream()
                        .map(parameter -> Type.written(parameter.type(), each, bindings))
                        .toList();
            }
        }
        return function.arguments();
    }

    /** Makes the call that a method reference stands for. */
    static Value forward(Activation here, Value target, Expr.Forward reference) {
        List<Value> given = here.arguments;
        if (!here.argumentsGuessed) {
            return Calls.perform(here, referenced(here, target, reference, given));
        }
        for (int count : here.run.isOfInterest(reference.name()) ? new int[] {1, 0, 2, 3} : new int[0]) {
            Call call = referenced(here, target, reference, given.subList(0, count));
            if (here.evaluator.targets().of(call) != Target.EXTERNAL) {
                return Calls.perform(here, call);
            }
        }
        return Calls.perform(here, referenced(here, target, reference, given.subList(0, 1)));
    }

    private static Call referenced(Activation here, Value target, Expr.Forward reference, List<Value> arguments) {
        String name = reference.name();
        boolean virtual = !(reference.target() instanceof Expr.Super);
        if (target instanceof TypeName type && !arguments.isEmpty() && isUnbound(here.evaluator, type.type(), name)) {
            Value receiver = arguments.get(0).as(type.type());
            return new Call(receiver, name, arguments.subList(1, arguments.size()), here.scope, reference.span(), true);
        }
        return new Call(target, name, arguments, here.scope, reference.span(), virtual);
    }

    /** Whether {@code Type::name} takes its receiver as the first argument. */
    private static boolean isUnbound(Evaluator evaluator, Type type, String name) {
        if (name.equals(MethodDecl.CONSTRUCTOR)) {
            return false;
        }
        List<IndexedFile> declaring = evaluator.resolver().index().declaring(type.simpleName());
        if (declaring.isEmpty()) {
            return evaluator.resolver().names().model(type) != null || name.startsWith("get") || name.startsWith("to");
        }
        TypeDecl declaration =
                Index.mentioning(name, Index.mentioning("static", declaring)).isEmpty()
                        ? null
                        : evaluator.resolver().names().declaration(type);
        return declaration == null
                || declaration.methods().stream()
                        .noneMatch(method ->
                                method.name().equals(name) && method.header().is(Modifier.STATIC));
    }

    private static Type valueType(Evaluator evaluator, Value map) {
        List<Type> arguments = evaluator.typeOf(map).arguments();
        return arguments.size() == 2 ? arguments.get(1) : Type.UNKNOWN;
    }

    /** Runs the function of an {@code Optional} that its content calls for. Says whether the call is of that kind. */
    private static boolean runByPresence(Activation here, Call call) {
        if (!call.name().startsWith("ifPresent")
                || call.arguments().isEmpty()
                || !call.arguments().stream().allMatch(Closure.class::isInstance)) {
            return false;
        }
        call.arguments().forEach(function -> here.run.invoked.add(surroundings(function)));
        Value content = Containers.content(here.evaluator, call.receiver());
        IntFunction<Value> side = i -> i < call.arguments().size() && call.argument(i) instanceof Closure function
                ? invoke(here, function, function.code(), Collections.nCopies(MOST_GUESSED_ARGUMENTS, content), true)
                : Values.UNASSIGNED;
        here.either(Symbol.operation("!=", List.of(content, Constant.NULL)), () -> side.apply(0), () -> side.apply(1));
        return true;
    }
}
