package dev.redlint.summary.value;

import dev.redlint.program.resolve.Type;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.TypeRef;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One run of a method or lambda.
 *
 * @param caller the call that entered the named method around this code; null in the method under analysis
 * @param outer the scope around a lambda or a method of an anonymous class
 */
public record Scope(
        MethodDecl method,
        Value self,
        @Nullable Call caller,
        @Nullable Scope outer) {

    public Type written(TypeRef type) {
        return Type.written(type, method, Map.of());
    }

    /** The object that {@code this} means in the code of a type around this scope. */
    public Value selfOf(TypeDecl type) {
        for (Scope each = this; each != null; each = each.outer) {
            if (each.method.owner() == type) {
                return each.self;
            }
        }
        return Symbol.self(type);
    }
}
