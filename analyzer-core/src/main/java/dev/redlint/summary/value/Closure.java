package dev.redlint.summary.value;

import dev.redlint.program.resolve.Type;
import dev.redlint.syntax.tree.MethodDecl;

/** A lambda or method reference. */
public record Closure(MethodDecl code, Surroundings surroundings) implements Value {

    @Override
    public Type type() {
        return Type.FUNCTION;
    }
}
