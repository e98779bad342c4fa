package dev.redlint.summary.eval;

import dev.redlint.program.resolve.Shape;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Period;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Durations and time units. */
public final class Durations {
    private Durations() {}

    /** The length of a unit, by the name of its {@code TimeUnit} or {@code ChronoUnit}; 0 for any other name. */
    public static long unitMillis(String name) {
        return switch (name.toUpperCase(Locale.ROOT)) {
            case "MILLISECONDS", "MILLIS", "PX" -> 1;
            case "SECONDS", "EX" -> 1000;
            case "MINUTES" -> 60_000;
            case "HOURS" -> 3_600_000;
            case "DAYS" -> 86_400_000;
            default -> 0;
        };
    }

    public static long unitMillis(Evaluator evaluator, Value unit) {
        Value known = evaluator.force(unit);
        String name = evaluator.isLibraryConstant(known) ? ((Symbol) known).name() : Constant.string(known);
        return name == null ? 0 : unitMillis(name);
    }

    static @Nullable Value derived(Evaluator evaluator, Call call) {
        String name = call.name();
        List<Value> arguments = call.arguments();
        if (call.receiver() instanceof TypeName type) {
            if (type.type().shape() != Shape.DURATION || !name.startsWith("of") || arguments.isEmpty()) {
                return null;
            }
            return new Period(
                    arguments.get(0), arguments.size() > 1 ? arguments.get(1) : Constant.of(name.substring(2)));
        }
        long wanted = name.equals("getSeconds") ? 1000 : name.startsWith("to") ? unitMillis(name.substring(2)) : 0;
        if (wanted == 0 && !name.equals("isZero") && !name.equals("isNegative") && !name.equals("isPositive")) {
            return null;
        }
        Value period = arguments.size() == 1
                ? new Period(arguments.get(0), call.receiver())
                : evaluator.force(call.receiver());
        Long millis = period instanceof Period known ? millis(evaluator, known) : null;
        if (millis == null) {
            return null;
        }
        if (wanted > 0) {
            return Constant.of(millis / wanted);
        }
        return Constant.of(name.equals("isZero") ? millis == 0 : name.equals("isNegative") ? millis < 0 : millis > 0);
    }

    private static @Nullable Long millis(Evaluator evaluator, Period period) {
        Long amount = Constant.number(evaluator.force(period.amount()));
        long unit = amount == null ? 0 : unitMillis(evaluator, period.unit());
        return amount == null || unit == 0 ? null : amount * unit;
    }
}
