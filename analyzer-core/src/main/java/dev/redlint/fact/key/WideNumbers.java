package dev.redlint.fact.key;

import dev.redlint.program.naming.DataWords;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.tree.Annotation;
import dev.redlint.syntax.tree.Expr;
import dev.redlint.syntax.tree.FieldDecl;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises whole numbers that need more than the 53 bits which a double keeps. */
public final class WideNumbers {
    private static final long WIDEST_EXACT = 1L << 53;
    private static final Pattern KEEPS_WIDTH =
            Pattern.compile("[+*|]|<<|doubleValue|longValue|valueOf|parseDouble|parseLong|toString");
    private static final Set<String> SNOWFLAKE_STRATEGIES = Set.of("ASSIGN_ID", "ID_WORKER");

    private WideNumbers() {}

    /** What the value is, as in "a snowflake id"; null where it is not known to be wide. */
    public static @Nullable String describe(Evaluator evaluator, Value value) {
        if (!(value instanceof Symbol symbol)) {
            Long number = value instanceof Constant constant && constant.value() instanceof Long whole ? whole : null;
            return number != null
                            && number > WIDEST_EXACT
                            && number != Long.MAX_VALUE
                            && (long) number.doubleValue() != number
                    ? "a number above 2^53"
                    : null;
        }
        boolean negates = symbol.name().equals("-") && symbol.operands().get(0).equals(Constant.of(0L));
        if (negates
                || symbol.is(Symbol.Kind.CHOICE)
                || KEEPS_WIDTH.matcher(symbol.name()).matches()) {
            return symbol.operands().stream()
                    .map(each -> describe(evaluator, each))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
        }
        boolean result = symbol.is(Symbol.Kind.RESULT);
        if (result && symbol.name().equals("nanoTime")) {
            return "a time in nanoseconds";
        }
        boolean id = (result || symbol.is(Symbol.Kind.FIELD)) && Words.hasAny(symbol.name(), DataWords.ID);
        return id && isSnowflake(evaluator, symbol) ? "a 64-bit id" : null;
    }

    private static boolean isSnowflake(Evaluator evaluator, Symbol id) {
        Value receiver = id.call().receiver();
        Type owner = evaluator.typeOf(receiver);
        String maker = receiver instanceof Symbol made && !owner.isKnown() ? made.name() : owner.simpleName();
        if (id.is(Symbol.Kind.RESULT)
                && DataWords.WIDE_ID_MAKERS.stream().anyMatch((maker + id.name()).toLowerCase(Locale.ROOT)::contains)) {
            return !Words.hasAny(id.name(), DataWords.ID_MAKER_SETTINGS);
        }
        String name = id.name().replaceFirst("^get(?=[A-Z])", "");
        FieldDecl field = evaluator
                .resolver()
                .hierarchy()
                .field(owner, Character.toLowerCase(name.charAt(0)) + name.substring(1));
        Annotation key = field == null ? null : field.header().annotation("TableId");
        return key != null
                && key.members().get("type") instanceof Expr.Select strategy
                && SNOWFLAKE_STRATEGIES.contains(strategy.name());
    }
}
