package dev.redlint.summary.effect;

import dev.redlint.summary.value.Scope;
import dev.redlint.summary.value.Value;

/**
 * A step of control that is no call. A flow has marks only from its first command on.
 *
 * @param value what is returned, assigned or stored, or the condition under which a loop goes on
 * @param place the field that a value is stored in
 */
public record Mark(Kind kind, Value value, Value place, Scope scope) {
    public enum Kind {
        /** The start of one side of an {@code if}, or of a loop's body. The node's guard says which. */
        BRANCH,
        /** The end of a loop's round. */
        ROUND,
        RETURN,
        /** An assignment to a local variable. */
        ASSIGN,
        /** An assignment to a field or an array. */
        STORE,
        THROW,
        /** The start of a catch clause that takes only some exceptions. */
        CATCH,
        /** The start of a catch clause that takes whatever work or a client throws. */
        CATCH_ALL
    }
}
