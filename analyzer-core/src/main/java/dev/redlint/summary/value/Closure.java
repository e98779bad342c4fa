package dev.redlint.summary.value;

import dev.redlint.program.resolve.Type;
import dev.redlint.syntax.tree.MethodDecl;

/**
 * A lambda or method reference.
 *
 * @param declared the type of the variable or parameter that it last went through, which may say what it is given
 */
public record Closure(MethodDecl code, Surroundings surroundings, Type declared) implements Value {
    @Override
    public Value as(Type other) {
        return new Closure(code, surroundings, other);
    }

    @Override
    public Type type() {
        return Type.FUNCTION;
    }
}
