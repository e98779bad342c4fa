package dev.redlint.summary.eval;

import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.DatabaseAccess;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.tree.MethodDecl;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Says what calls do to the database. An answer is worked out when it is asked for, and may parse files. */
public interface Database {
    /** Whether the project imports any database library that the models know. */
    boolean isUsed();

    /** What the call does where it is itself a statement: a mapper's, a repository's or a library's method. */
    Set<DatabaseAccess> statement(Call call);

    /** Like {@link #statement}, but also for a default method of a mapper and a method of a generic base class. */
    Set<DatabaseAccess> statementOrWrapper(Call call);

    /** What a call that was not entered does, directly or through the project's methods. */
    Set<DatabaseAccess> accesses(Call call);

    /** The reads whose results went into a value. */
    default Set<DatabaseAccess> readsBehind(Value value) {
        return readsBehind(value, call -> true);
    }

    /** The same, of some calls only. A read has just the columns that went in, where getters show them. */
    Set<DatabaseAccess> readsBehind(Value value, Predicate<Call> counted);

    /** The tables that objects of a class are rows of, if it is an entity. A collection stands for its elements. */
    Set<String> tablesOf(Type entity);

    /** The methods whose own text may hold a statement that writes a table. */
    List<MethodDecl> mayWrite(String table);
}
