package dev.redlint.summary.database;

import dev.redlint.summary.effect.DatabaseAccess;
import dev.redlint.syntax.tree.Variable;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An access as a method's summary holds it.
 *
 * @param subject the parameter that the statement gets its row, its conditions or its SQL from, so that a caller's
 *     argument tells more; null where there is none
 * @param edited the columns that were set on that parameter on its way to the statement
 */
record Effect(DatabaseAccess access, @Nullable Variable subject, Set<String> edited) {
    static Effect closed(DatabaseAccess access) {
        return new Effect(access, null, Set.of());
    }
}
