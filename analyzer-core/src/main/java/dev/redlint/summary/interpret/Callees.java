package dev.redlint.summary.interpret;

import dev.redlint.program.resolve.Type;
import dev.redlint.syntax.tree.MethodDecl;
import org.jspecify.annotations.Nullable;

/** The methods that are known to reach Redis, and that a caller therefore enters. */
public interface Callees {
    Callees NONE = new Callees() {
        @Override
        public boolean mayInclude(String name, @Nullable String receiver) {
            return false;
        }

        @Override
        public @Nullable Callee of(MethodDecl method) {
            return null;
        }
    };

    /**
     * Whether a call of this name may run one of them. It rules out most calls without parsing anything.
     *
     * @param receiver the simple name of the type that the call is made on; null for any
     */
    boolean mayInclude(String name, @Nullable String receiver);

    @Nullable
    Callee of(MethodDecl method);

    default boolean mayBeCalledOn(Type receiver, String name) {
        return mayInclude(name, receiver.declaration() != null ? null : receiver.simpleName());
    }
}
