package dev.redlint.fact.key;

import dev.redlint.program.model.Role;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells the offset of a SETRANGE from a TTL that ended up in its place. */
public final class Offsets {
    private static final Set<String> RANGE_WORDS = Set.of("range", "setrange", "offset", "overwrite");
    private static final Set<String> PLACE_WORDS =
            Set.of("offset", "position", "pos", "index", "length", "size", "start");
    private static final Set<String> TIME_WORDS = Set.of(
            "ttl",
            "expire",
            "expires",
            "expired",
            "expiry",
            "expiration",
            "timeout",
            "time",
            "duration",
            "lifetime",
            "seconds",
            "second",
            "millis",
            "minutes",
            "minute",
            "hours",
            "hour",
            "days",
            "day");
    private static final int SHORTEST_TTL = 10;

    private final Evaluator evaluator;

    public Offsets(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    public boolean isMeantAsTtl(RedisCall call) {
        Value offset = call.command().is("SETRANGE") ? call.command().argument(Role.OFFSET) : null;
        if (offset == null
                || call.command().script() != null
                || call.chain().stream().anyMatch(each -> Words.hasAny(each.name(), RANGE_WORDS))) {
            return false;
        }
        if (isNamed(offset, TIME_WORDS) || new Units(evaluator).of(offset) != null) {
            return true;
        }
        Long number = Constant.number(evaluator.force(offset));
        return number != null
                && number >= SHORTEST_TTL
                && !isNamed(offset, PLACE_WORDS)
                && !call.anyInner(inner -> isNamed(inner.command().argument(Role.OFFSET), PLACE_WORDS))
                && call.previous(earlier -> earlier.is("SET")) == null;
    }

    private static boolean isNamed(@Nullable Value value, Set<String> words) {
        return value instanceof Symbol symbol
                && (symbol.is(Symbol.Kind.OPERATION)
                        ? symbol.operands().stream().anyMatch(operand -> isNamed(operand, words))
                        : Words.hasAny(symbol.name(), words));
    }
}
