package dev.redlint.summary.interpret;

import dev.redlint.program.resolve.Shape;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.Guard;
import dev.redlint.summary.effect.Mark;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Handle;
import dev.redlint.summary.value.Instance;
import dev.redlint.summary.value.Locals;
import dev.redlint.summary.value.Scope;
import dev.redlint.summary.value.Surroundings;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Modifier;
import dev.redlint.syntax.tree.Stmt;
import dev.redlint.syntax.tree.TypeDecl;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run of one body: its variables, and the paths that have left its statements by a jump. */
final class Activation {
    /** A path that is put aside, with the value that it returns or yields. */
    record State(Node tail, Guard guard, boolean inMulti, Locals locals, Value value) {}

    record Exit(Stmt.JumpKind kind, @Nullable String label) {}

    final Run run;
    final Evaluator evaluator;
    final Scope scope;
    final Guard entryGuard;

    /** The lambdas and anonymous objects made here. */
    final List<Value> functions = new ArrayList<>();

    Locals locals;
    List<Value> arguments = List.of();
    /** Whether its caller is unknown, so that a method reference may take fewer arguments than it is given. */
    boolean argumentsGuessed;

    Map<Exit, State> exits = new LinkedHashMap<>();

    Activation(Run run, Scope scope, Locals locals) {
        this.run = run;
        this.evaluator = run.evaluator;
        this.scope = scope;
        this.locals = locals;
        this.entryGuard = run.guard;
    }

    void bind(String variable, Type type, Value value) {
        locals = locals.with(variable, type, value);
    }

    boolean isAlive() {
        return run.tail != null;
    }

    @Nullable
    State save() {
        return save(Values.UNASSIGNED);
    }

    @Nullable
    State save(Value value) {
        return run.tail == null ? null : new State(run.tail, run.guard, run.inMulti, locals, value);
    }

    /** Goes on along a path, and gives the value that it carries. */
    Value resume(@Nullable State state) {
        run.tail = state == null ? null : state.tail;
        if (state == null) {
            return Values.UNASSIGNED;
        }
        run.guard = state.guard;
        run.inMulti = state.inMulti;
        locals = state.locals;
        return state.value;
    }

    @Nullable
    State join(@Nullable State a, @Nullable State b) {
        if (a == null || b == null) {
            return a == null ? b : a;
        }
        Guard shared = a.guard.sharedWith(b.guard);
        List<Value> conditions = new ArrayList<>();
        for (Guard parting : List.of(a.guard, b.guard)) {
            for (Guard each : parting.since(shared)) {
                conditions.add(each.condition());
            }
        }
        Node tail = a.tail == b.tail ? a.tail : run.node(List.of(a.tail, b.tail), null, null);
        return new State(
                tail,
                shared,
                a.inMulti && b.inMulti,
                a.locals.join(b.locals, conditions),
                Values.join(a.value, b.value, conditions));
    }

    /** Takes the side that a condition allows, or both. */
    Value either(Value condition, Supplier<Value> whenTrue, Supplier<Value> whenFalse) {
        Boolean known = Constant.truth(evaluator.fold(condition));
        if (known != null) {
            return known ? whenTrue.get() : whenFalse.get();
        }
        State before = save();
        run.guard = run.guard.and(condition, true);
        State first = save(whenTrue.get());
        resume(before);
        run.guard = run.guard.and(condition, false);
        return resume(join(first, save(whenFalse.get())));
    }

    /** Runs something that may as well not run. */
    void optionally(Runnable body) {
        State skipped = save();
        body.run();
        resume(join(skipped, save()));
    }

    /** Ends the current path with a jump. */
    void jump(Stmt.JumpKind kind, @Nullable String label, Value value) {
        leave(new Exit(kind, label), save(value));
        run.tail = null;
    }

    void leave(Exit exit, @Nullable State state) {
        State joined = join(exits.get(exit), state);
        if (joined != null) {
            exits.put(exit, joined);
        }
    }

    @Nullable
    State take(Stmt.JumpKind kind, @Nullable String label) {
        return exits.remove(new Exit(kind, label));
    }

    /** Runs a callee, whose exceptions become this body's. */
    Value call(Activation callee, List<Value> given) {
        Value result = run.walk(callee, given);
        State thrown = callee.take(Stmt.JumpKind.THROW, null);
        if (thrown != null) {
            leave(
                    new Exit(Stmt.JumpKind.THROW, null),
                    new State(thrown.tail, thrown.guard, thrown.inMulti, locals, Values.UNASSIGNED));
        }
        return result;
    }

    void mark(Mark.Kind kind, Value value) {
        markStoredHandles();
        mark(kind, value, Values.UNASSIGNED);
    }

    private void mark(Mark.Kind kind, Value value, Value place) {

        if (run.tail != null) {
            run.tail = run.flow.mark(run.tail, new Mark(kind, value, place, scope), run.guard, run.region);
        }
    }

    /** An assignment may stand anywhere in an expression, so a client's object is looked for where it ends up. */
    void markStoredHandles() {
        run.heap.forEach((field, value) -> {
            if (value instanceof Handle && run.flow.hasCommands() && run.flow.noteStored(value)) {
                mark(Mark.Kind.STORE, value, field);
            }
        });
    }

    /** The run of a method on a receiver. */
    static Activation of(Run run, MethodDecl method, Value receiver, @Nullable Call caller) {
        Surroundings around = receiver instanceof Instance object ? object.surroundings() : null;
        Scope scope = new Scope(
                method, self(run.evaluator, method, receiver), caller, around == null ? null : around.scope());
        return new Activation(run, scope, around == null ? Locals.NONE : around.locals());
    }

    /** What {@code this} is in a method that runs on a receiver. */
    static Value self(Evaluator evaluator, MethodDecl method, Value receiver) {
        TypeDecl owner = method.owner();
        if (method.header().is(Modifier.STATIC)) {
            return new TypeName(Type.of(owner));
        }
        if (receiver instanceof Instance) {
            return receiver;
        }
        Type type = evaluator.typeOf(receiver);
        if (evaluator.resolver().hierarchy().isSubtype(type, owner)) {
            return receiver.as(type);
        }
        return receiver instanceof Symbol ? receiver.as(Type.of(owner)) : Symbol.self(owner);
    }

    /** An argument's own type knows the subclass and the type arguments. */
    static Type typeOfParameter(Evaluator evaluator, Value argument, Type declared) {
        Type given = argument.type();
        boolean morePrecise = given.isKnown()
                && (given.toString().equals(declared.toString())
                        || (declared.shape() == Shape.OTHER
                                && evaluator.resolver().names().mayBeDeclared(given)));
        return morePrecise ? given : declared;
    }
}
