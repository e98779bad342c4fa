package dev.redlint.summary.interpret;

import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.Outline;
import dev.redlint.summary.effect.Summary;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Interpreter;
import dev.redlint.summary.eval.Target;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Closure;
import dev.redlint.summary.value.Locals;
import dev.redlint.summary.value.Scope;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import dev.redlint.syntax.tree.Expr;
import dev.redlint.syntax.tree.MethodDecl;
import java.util.List;
import java.util.Map;

/** The way into this package: runs one method, for its effects or for what it computes. */
public final class BodyInterpreter implements Interpreter {
    private final Evaluator evaluator;
    private final Scripts scripts;

    public BodyInterpreter(Evaluator evaluator, Scripts scripts) {
        this.evaluator = evaluator;
        this.scripts = scripts;
    }

    /** What a method does for any arguments. */
    public Summary summarize(MethodDecl method, Callees callees) {
        return run(method, callees, Run.Purpose.EFFECTS).summarize();
    }

    @Override
    public Value result(MethodDecl method) {
        return result(method, Symbol.self(method.owner()));
    }

    @Override
    public Value result(MethodDecl method, Value self) {
        return result(method, self, Symbol.parameters(method));
    }

    @Override
    public Value result(MethodDecl method, Value self, List<Value> arguments) {
        return aside(method, Run.Purpose.VALUE).start(method, self, arguments);
    }

    @Override
    public Value result(Closure function, List<Value> arguments) {
        return Functions.invoke(outside(function.surroundings().scope()), function, function.code(), arguments, false);
    }

    @Override
    public Value result(Call call, Target.Modelled target) {
        return ClientCalls.apply(outside(call.scope()), call, target);
    }

    @Override
    public Value evaluate(Expr expression, Scope scope) {
        return new Statements(outside(scope)).value(expression);
    }

    @Override
    public Map<Symbol, Value> assignments(MethodDecl method) {
        return assignments(method, Symbol.self(method.owner()), Symbol.parameters(method));
    }

    @Override
    public Map<Symbol, Value> assignments(MethodDecl method, Value self, List<Value> arguments) {
        Run run = aside(method, Run.Purpose.FIELDS);
        run.start(method, self, arguments);
        return run.heap;
    }

    @Override
    public Outline outline(MethodDecl method, Type type) {
        Run run = aside(method, Run.Purpose.VALUE);
        Value self = Symbol.self(method.owner()).as(type);
        Value result = method.code() == null ? Values.UNASSIGNED : run.start(method, self, Symbol.parameters(method));
        for (MethodDecl body : Functions.bodies(result)) {
            Functions.invoke(Activation.of(run, method, self, null), result, body, List.of(Values.UNASSIGNED), false);
        }
        return new Outline(run.finish(), result, run.calls);
    }

    @Override
    public Outline modelledOutline(MethodDecl method) {
        Run run = aside(method, Run.Purpose.EFFECTS);
        Value result = run.start(method, Symbol.self(method.owner()), Symbol.parameters(method));
        return new Outline(run.finish(), result, run.calls);
    }

    private Activation outside(Scope scope) {
        return new Activation(aside(scope.method(), Run.Purpose.VALUE), scope, Locals.NONE);
    }

    private Run aside(MethodDecl method, Run.Purpose purpose) {
        return run(method, Callees.NONE, purpose);
    }

    private Run run(MethodDecl method, Callees callees, Run.Purpose purpose) {
        Run.Walker walker = (activation, arguments) -> new Statements(activation).executeBody(arguments);
        return new Run(evaluator, walker, scripts, method, callees, purpose);
    }
}
