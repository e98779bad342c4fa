package dev.redlint.summary.interpret;

import dev.redlint.program.resolve.Shape;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.Summary;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Text;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Modifier;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.Variable;
import java.util.List;

/**
 * Says whether a callee's summary holds for a call. It does not where the call gives the callee something that steers
 * it: a function, a client's object, a subclass, or a constant that decides a branch. The callee is then specialized.
 */
final class Steering {
    private Steering() {}

    static boolean steers(Run run, Callee callee, Value receiver, List<Value> arguments) {
        Summary summary = callee.summary();
        MethodDecl method = summary.method();
        if (run.inMulti || !run.heap.isEmpty() || summary.leavesState() || isObject(summary.result())) {
            return true;
        }
        if (!method.header().is(Modifier.STATIC) && isParticular(run.evaluator, receiver, method.owner())) {
            return true;
        }
        for (int i = 0; i < Math.min(arguments.size(), method.parameters().size()); i++) {
            Variable parameter = method.parameters().get(i);
            Value argument = arguments.get(i);
            if (isObject(argument)
                    || (callee.isSteeredBy(parameter)
                            && saysMore(run.evaluator, argument, summary.scope().written(parameter.type()), callee))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isObject(Value value) {
        for (Value option : Values.options(value)) {
            if (!(option instanceof Symbol || option instanceof Constant || option instanceof Text)) {
                return true;
            }
        }
        return false;
    }

    /** Whether more is known of the argument than of a parameter of this type. */
    private static boolean saysMore(Evaluator evaluator, Value argument, Type declared, Callee callee) {
        if (argument.is(Symbol.Kind.PARAMETER) && argument.type().name().equals(declared.name())) {
            return false;
        }
        Shape shape = declared.shape();
        if (shape == Shape.STRING || shape == Shape.NUMBER || shape == Shape.BOOLEAN) {
            return callee.sendsText() || evaluator.fold(argument) instanceof Constant;
        }
        if (shape == Shape.ANY) {
            return callee.sendsText()
                    || !(evaluator.fold(argument) instanceof Symbol)
                    || evaluator.resolver().names().model(argument.type()) != null;
        }
        TypeDecl own = shape == Shape.OTHER ? evaluator.resolver().names().declaration(declared) : null;
        return own == null || isParticular(evaluator, argument, own);
    }

    /** Whether it is an object whose making is in sight, or one of a subclass. */
    private static boolean isParticular(Evaluator evaluator, Value value, TypeDecl declared) {
        if (value.is(Symbol.Kind.RESULT) || !(evaluator.fold(value) instanceof Symbol)) {
            return true;
        }
        TypeDecl actual = evaluator.resolver().names().declaration(evaluator.typeOf(value));
        return actual != null
                && actual != declared
                && evaluator.resolver().hierarchy().isSubtype(Type.of(actual), declared);
    }
}
