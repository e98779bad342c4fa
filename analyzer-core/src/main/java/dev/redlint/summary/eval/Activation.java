package dev.redlint.summary.eval;

import dev.redlint.program.resolve.Shape;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.Guard;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Locals;
import dev.redlint.summary.value.Scope;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import dev.redlint.syntax.tree.Stmt;
import dev.redlint.syntax.tree.Variable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
    final Expressions expressions = new Expressions(this);
    final Statements statements = new Statements(this);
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

    /** Runs the body, and gives what it returns. The paths that throw stay among the exits. */
    Value execute(List<Value> given) {
        arguments = given;
        List<Variable> parameters = scope.method().parameters();
        for (int i = 0; i < parameters.size(); i++) {
            Variable parameter = parameters.get(i);
            Type type = scope.written(parameter.type());
            Value argument = i < given.size() ? given.get(i) : Symbol.opaque(parameter.name(), type, List.of());
            bind(parameter.name(), isMorePrecise(argument.type(), type) ? argument.type() : type, argument);
        }
        statements.execute(Objects.requireNonNull(scope.method().code()).statement());
        Value result = resume(join(save(Values.UNASSIGNED), take(Stmt.JumpKind.RETURN, null)));
        Functions.runUnused(this, functions);
        return result;
    }

    /** An argument's own type knows the subclass and the type arguments. */
    private boolean isMorePrecise(Type given, Type declared) {
        return given.isKnown()
                && (given.toString().equals(declared.toString())
                        || (declared.shape() == Shape.OTHER
                                && evaluator.resolver.names().mayBeDeclared(given)));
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
        Boolean known = Constant.truth(evaluator.forcing.fold(condition));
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
        Value result = run.within(callee.scope.method(), () -> callee.execute(given));
        State thrown = callee.take(Stmt.JumpKind.THROW, null);
        if (thrown != null) {
            leave(
                    new Exit(Stmt.JumpKind.THROW, null),
                    new State(thrown.tail, thrown.guard, thrown.inMulti, locals, Values.UNASSIGNED));
        }
        return result;
    }
}
