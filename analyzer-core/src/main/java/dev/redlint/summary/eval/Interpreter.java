package dev.redlint.summary.eval;

import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.Outline;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Closure;
import dev.redlint.summary.value.Scope;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.tree.Expr;
import dev.redlint.syntax.tree.MethodDecl;
import java.util.List;
import java.util.Map;

/** Runs code for what it computes. Its effects on Redis are seen where it really runs. */
public interface Interpreter {
    /** What a method returns on any object and any arguments. */
    Value result(MethodDecl method);

    Value result(MethodDecl method, Value self);

    Value result(MethodDecl method, Value self, List<Value> arguments);

    /** What a function returns. */
    Value result(Closure function, List<Value> arguments);

    /** What a call of a client's method returns, by its model. */
    Value result(Call call, Target.Modelled target);

    /** An expression that stands outside any body, as an annotation's member does. */
    Value evaluate(Expr expression, Scope scope);

    /** The fields that a method assigns, by the symbols that stand for them. */
    Map<Symbol, Value> assignments(MethodDecl method);

    Map<Symbol, Value> assignments(MethodDecl method, Value self, List<Value> arguments);

    /** A method's calls on an object of this type. The function that it returns is run too, as its receiver would. */
    Outline outline(MethodDecl method, Type self);

    /** A method's calls, with the models applied to those on a client. */
    Outline modelledOutline(MethodDecl method);
}
