package dev.redlint.summary.eval;

import dev.redlint.program.resolve.Resolver;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.DatabaseAccess;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Handle;
import dev.redlint.summary.value.Instance;
import dev.redlint.summary.value.Surroundings;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.TypeDecl;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Answers questions about values. A call that does not reach Redis stays a symbol, which is worked out if and when
 * something asks, so most files are never parsed. One evaluator serves one thread.
 */
public interface Evaluator {
    Resolver resolver();

    ClientModels clients();

    Targets targets();

    /** Works out a value as far as the source tells. Its parts stay as they are. */
    Value force(Value value);

    /** Like {@link #force}, but parses nothing for a value that cannot come out constant, as most conditions cannot. */
    Value fold(Value value);

    /** A value and all that went into it, looking into fields and into the project's methods. */
    List<Value> sources(Value value);

    Type typeOf(Value value);

    /** Like {@link #typeOf}, but knows that a field declared as a {@code Map} or a {@code Lock} may hold a client's object. */
    Type typeOfReceiver(Value receiver);

    /** The templates that a text may be. */
    List<Key> keysOf(Value text);

    /** The project's field that a value is read from. */
    @Nullable
    FieldDecl fieldOf(Value value);

    /** What the code gives the field that an access reads. */
    List<Value> assignedValues(Symbol access);

    /** Whether it is a static field of a library's type, such as {@code TimeUnit.SECONDS}. */
    boolean isLibraryConstant(Value value);

    /** The object that a {@code new} makes, with the fields that its constructor fills. */
    Instance construct(TypeDecl type, Call creation, @Nullable Surroundings surroundings);

    Interpreter interpreter();

    Database database();

    default boolean usesDatabase() {
        return database().isUsed();
    }

    /** Whether the call is itself a statement that writes the database. No body of the project is searched. */
    default boolean isDatabaseWrite(Call call) {
        return database().statement(call).stream().anyMatch(DatabaseAccess::writes);
    }

    /** What a call that was not entered does to the database, directly or through the project's methods. */
    default Set<DatabaseAccess> accesses(Call call) {
        return database().accesses(call);
    }

    default List<DatabaseAccess> reads(Call call) {
        return accesses(call).stream().filter(access -> !access.writes()).toList();
    }

    default List<DatabaseAccess> writes(Call call) {
        return accesses(call).stream().filter(DatabaseAccess::writes).toList();
    }

    /** Whether a call runs a method of the project. */
    default boolean isOwn(Call call) {
        return targets().of(call) instanceof Target.Declared;
    }

    /** The object of a client that a value is or may be. */
    default @Nullable Handle handleOf(Value value) {
        for (Value option : Values.options(force(value))) {
            if (option instanceof Handle handle) {
                return handle;
            }
        }
        return null;
    }
}
