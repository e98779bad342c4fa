package dev.redlint.fact.ttl;

import dev.redlint.program.model.Role;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.eval.Containers;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Value;

/** HEXPIRE gives a lifetime only to the fields that it names. */
final class FieldExpiries {
    private FieldExpiries() {}

    /** Whether the write's field and all those of the expiry are known, and the write's is not among them. */
    static boolean misses(Evaluator evaluator, Command expiry, Command write) {
        Value field = write.argument(Role.FIELD);
        Value fields = expiry.argument(Role.FIELDS);
        String written = field == null || fields == null ? null : Constant.string(evaluator.force(field));
        return written != null
                && fields != null
                && Containers.spread(evaluator, fields.inputs()).stream()
                        .map(each -> Constant.string(evaluator.force(each)))
                        .allMatch(named -> named != null && !named.equals(written));
    }
}
