package dev.redlint.summary.eval;

import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import dev.redlint.syntax.tree.FieldDecl;
import org.jspecify.annotations.Nullable;

/** Recognises the fields that every call of a method reads the same value from. */
public final class SharedFields {
    private SharedFields() {}

    /** The field that a value is read from, directly or by a getter, where it is reached from {@code this} or a class. */
    public static @Nullable FieldDecl of(Evaluator evaluator, Value value) {
        Value each = value;
        if (value instanceof Symbol symbol
                && symbol.is(Symbol.Kind.RESULT)
                && symbol.call().arguments().isEmpty()) {
            each = returned(evaluator, symbol.call());
        }
        return each instanceof Symbol access && access.isSetting() ? evaluator.fieldOf(access) : null;
    }

    private static Value returned(Evaluator evaluator, Call call) {
        Target target = evaluator.targets().of(call);
        if (target instanceof Target.Getter getter) {
            return Symbol.field(Call.access(call.receiver(), getter.field().name(), call.scope()));
        }
        return target instanceof Target.Declared declared && declared.method().code() != null
                ? evaluator.interpreter().result(declared.method(), call.receiver())
                : Values.UNASSIGNED;
    }
}
