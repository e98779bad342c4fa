package dev.redlint.summary.eval;

import dev.redlint.program.resolve.Type;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Handle;
import dev.redlint.summary.value.Instance;
import dev.redlint.summary.value.Items;
import dev.redlint.summary.value.Locals;
import dev.redlint.summary.value.Scope;
import dev.redlint.summary.value.Surroundings;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Modifier;
import dev.redlint.syntax.tree.TypeDecl;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides what becomes of a call: it is entered, applied from a model, or left as a symbol. */
final class Calls {
    private Calls() {}

    static Value perform(Activation here, Call call) {
        Value result = dispatch(here, call);
        Functions.keepChanges(here, call.arguments());
        return result;
    }

    private static Value dispatch(Activation here, Call call) {
        if (!here.isAlive()) {
            return Values.UNASSIGNED;
        }
        here.run.calls.add(call);
        MethodDecl function = Functions.bodyFor(call);
        if (function != null) {
            return Functions.invoke(here, call.receiver(), function, packed(here.evaluator, function, call), false);
        }
        Value container = call.constructs() ? Containers.created(here, call) : null;
        if (container != null) {
            return container;
        }
        Target target = needsResolving(here, call) ? here.evaluator.targets.of(call) : Target.EXTERNAL;
        if (target instanceof Target.Modelled modelled && here.evaluator.clients.covers(modelled)) {
            return here.evaluator.clients.apply(here, call, modelled);
        }
        Value result = target instanceof Target.Declared declared ? enter(here, call, declared) : null;
        if (result == null) {
            Functions.handOver(here, call, target);
            here.run.add(call, null);
            Timing.notePause(here.run, call);
        } else {
            Functions.runUnused(here, call, target);
        }
        return result == null || result.equals(Values.UNASSIGNED) ? Symbol.result(call) : result;
    }

    private static boolean needsResolving(Activation here, Call call) {
        Run run = here.run;
        Value receiver = call.receiver();
        if (receiver instanceof Handle || buildsObject(run, call)) {
            return true;
        }
        if (receiver instanceof TypeName name && here.evaluator.resolver.names().model(name.type()) != null) {
            return true;
        }
        if (Functions.needsCallee(run, call)) {
            return true;
        }
        if (run.purpose != Run.Purpose.EFFECTS) {
            return false;
        }
        String name =
                call.constructs() ? here.evaluator.targets.receiverType(call).simpleName() : call.name();
        boolean open = run.open.hasName(name);
        if (!open && !here.evaluator.clients.isMethodName(name)) {
            return false;
        }
        Type type = here.evaluator.targets.receiverType(call);
        return (open && run.open.mayBeCalledOn(type, name)) || isClient(here.evaluator, type);
    }

    private static boolean isClient(Evaluator evaluator, Type type) {
        return evaluator.resolver.hierarchy().modelledAncestors(type).stream().anyMatch(evaluator.clients::mayBeClient);
    }

    /** Whether it is the {@code this(..)} or {@code super(..)} of an object under construction. */
    private static boolean buildsObject(Run run, Call call) {
        return call.constructs() && run.purpose == Run.Purpose.FIELDS && !(call.receiver() instanceof TypeName);
    }

    /** Runs the bodies that matter side by side; null where none does. */
    private static @Nullable Value enter(Activation here, Call call, Target.Declared target) {
        Run run = here.run;
        boolean wanted = buildsObject(run, call) || (!call.constructs() && Functions.needsCallee(run, call));
        List<MethodDecl> bodies = here.evaluator.targets.bodies(call, target);
        Activation.State before = here.save();
        Activation.State after = null;
        int entered = 0;
        for (MethodDecl body : bodies) {
            if ((wanted || run.open.contains(body)) && run.admits(call, body)) {
                here.resume(before);
                Value self = call.constructs() && call.receiver() instanceof TypeName
                        ? Symbol.result(call)
                        : call.receiver();
                Activation callee = new Activation(run, scopeOf(here.evaluator, body, self, call), captured(self));
                Value result = here.call(callee, packed(here.evaluator, body, call));
                after = here.join(after, here.save(Values.declared(result, callee.scope.written(body.returnType()))));
                entered++;
            }
        }
        if (entered == 0) {
            return null;
        }
        if (entered < bodies.size()) {
            here.resume(before);
            run.add(call, null);
            after = here.join(after, here.save(Symbol.result(call)));
        }
        return here.resume(after);
    }

    /** The scope of a method that runs on a receiver. */
    static Scope scopeOf(Evaluator evaluator, MethodDecl method, Value receiver, @Nullable Call caller) {
        TypeDecl owner = method.owner();
        if (method.header().is(Modifier.STATIC)) {
            return new Scope(method, new TypeName(Type.of(owner)), caller, null);
        }
        if (receiver instanceof Instance object) {
            Surroundings around = object.surroundings();
            return new Scope(method, receiver, caller, around == null ? null : around.scope());
        }
        Type type = evaluator.types.of(receiver);
        if (evaluator.resolver.hierarchy().isSubtype(type, owner)) {
            return new Scope(method, receiver.as(type), caller, null);
        }
        Value self = receiver instanceof Symbol ? receiver.as(Type.of(owner)) : Symbol.self(owner);
        return new Scope(method, self, caller, null);
    }

    static Locals captured(Value self) {
        return self instanceof Instance object && object.surroundings() != null
                ? object.surroundings().locals()
                : Locals.NONE;
    }

    /** A call's arguments, one for each parameter: those of a varargs parameter go into an array. */
    static List<Value> packed(Evaluator evaluator, MethodDecl method, Call call) {
        List<Value> arguments = call.arguments();
        int last = method.parameters().size() - 1;
        if (!method.header().is(Modifier.VARARGS) || arguments.size() < last) {
            return arguments;
        }
        Type array = Type.written(method.parameters().get(last).type(), method, Map.of());
        if (arguments.size() == last + 1
                && evaluator.types.of(arguments.get(last)).dimensions() >= array.dimensions()) {
            return arguments;
        }
        List<Value> packed = new ArrayList<>(arguments.subList(0, last));
        packed.add(Items.exactly(arguments.subList(last, arguments.size()), array));
        return packed;
    }
}
