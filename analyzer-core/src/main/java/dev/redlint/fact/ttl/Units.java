package dev.redlint.fact.ttl;

import dev.redlint.fact.Facts;
import dev.redlint.fact.SharedOutlines;
import dev.redlint.program.naming.TimeWords;
import dev.redlint.program.resolve.Shape;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.eval.Durations;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Outlines;
import dev.redlint.summary.eval.Target;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Closure;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Limit;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads from how an amount of time is computed, or named, which unit it is in. */
public final class Units {
    /**
     * What an amount measures.
     *
     * @param isPoint whether it counts from 1970
     */
    public record Measure(long unitMillis, boolean isPoint, Basis basis) {}

    /** What shows the unit. */
    public enum Basis {
        CODE,
        NAME,
        /** One factor of 60, which makes seconds of minutes and minutes of hours alike. */
        SIXTY
    }

    private static final long MILLI = 1;
    private static final long SECOND = 1000;
    /** In seconds, a day in 2001. */
    private static final long EARLIEST_DEADLINE = 1_000_000_000;

    private static final Set<String> SAME_AMOUNT =
            Set.of("intValue", "longValue", "toIntExact", "valueOf", "toString", "parseLong", "parseInt", "getBytes");
    private static final Set<Long> SECONDS_IN_A_UNIT = Set.of(60L, 3600L, 86_400L);

    private final Evaluator evaluator;
    private final Outlines outlines;

    public Units(Facts facts) {
        this.evaluator = facts.evaluator();
        this.outlines = SharedOutlines.of(facts);
    }

    static boolean isUnit(long millis) {
        return millis == MILLI
                || millis == SECOND
                || (millis % SECOND == 0 && SECONDS_IN_A_UNIT.contains(millis / SECOND));
    }

    public static String name(long unitMillis) {
        return unitMillis == MILLI
                ? "milliseconds"
                : unitMillis == SECOND
                        ? "seconds"
                        : unitMillis == 60_000 ? "minutes" : unitMillis == 3_600_000 ? "hours" : "days";
    }

    /** Whether the value is a reading of a clock. */
    public static boolean isNow(Value value) {
        if (!(value instanceof Symbol result) || !result.is(Symbol.Kind.RESULT)) {
            return false;
        }
        Call call = result.call();
        return call.name().equals("currentTimeMillis")
                || call.name().equals("nanoTime")
                || (call.receiver() instanceof Symbol clock
                        && clock.is(Symbol.Kind.RESULT)
                        && clock.call().arguments().isEmpty()
                        && (clock.name().equals("now") || clock.call().constructs())
                        && Set.of("getTime", "toEpochMilli", "getEpochSecond").contains(call.name()));
    }

    public @Nullable Measure of(Value amount) {
        return measure(amount, 0);
    }

    private @Nullable Measure measure(Value amount, int depth) {
        if (depth > Limit.MEANING_DEPTH.size() || !(amount instanceof Symbol symbol)) {
            return null;
        }
        Value source = source(symbol);
        Measure computed = source != null ? measure(source, depth + 1) : computed(symbol, depth + 1);
        return computed != null ? computed : byName(symbol);
    }

    private @Nullable Measure computed(Symbol symbol, int depth) {
        return switch (symbol.kind()) {
            case OPERATION -> ofOperation(symbol, depth);
            case RESULT -> ofCall(symbol.call(), depth);
            case REPLY -> symbol.name().equals("TTL") ? ofRemaining(symbol.call()) : null;
            case CHOICE -> ofAll(symbol.operands(), depth);
            case FIELD -> isConfigured(symbol) ? null : ofAll(evaluator.assignedValues(symbol), depth);
            default -> null;
        };
    }

    /** The unit in which a client gives the time that a key has left. */
    private @Nullable Measure ofRemaining(Call call) {
        long unit =
                switch (call.name()) {
                    case "ttl", "getExpire" ->
                        call.arguments().size() == 2 ? Durations.unitMillis(evaluator, call.argument(1)) : SECOND;
                    case "pttl", "pTtl", "remainTimeToLive" -> call.arguments().size() == 2 ? 0 : MILLI;
                    default -> 0;
                };
        return unit == 0 ? null : new Measure(unit, false, Basis.CODE);
    }

    /** A field that is not final may be set by a framework, in any unit. */
    private boolean isConfigured(Symbol access) {
        FieldDecl field = evaluator.fieldOf(access);
        return field == null || !field.header().is(Modifier.FINAL);
    }

    /** The unit that the code gives every one of the values. A bare number, such as a default, fits any. */
    private @Nullable Measure ofAll(List<Value> values, int depth) {
        List<@Nullable Measure> measures = values.stream()
                .filter(value -> !(value instanceof Constant))
                .map(value -> measure(value, depth))
                .distinct()
                .toList();
        Measure only = measures.size() == 1 ? measures.get(0) : null;
        return only != null && only.basis != Basis.NAME ? only : null;
    }

    /** The field that an amount is read from, directly or through a getter or a cast. */
    @Nullable
    FieldDecl field(Value amount) {
        if (!(amount instanceof Symbol result) || !result.is(Symbol.Kind.RESULT)) {
            return amount.is(Symbol.Kind.FIELD) ? evaluator.fieldOf(amount) : null;
        }
        Call call = result.call();
        if (SAME_AMOUNT.contains(call.name())) {
            return field(converted(call));
        }
        if (evaluator.targets().of(call) instanceof Target.Getter getter) {
            return getter.field();
        }
        List<Value> results = results(call);
        return results.size() == 1 && results.get(0).is(Symbol.Kind.FIELD) ? field(results.get(0)) : null;
    }

    private List<Value> results(Call call) {
        return outlines.bodies(call).stream().map(outlines::result).toList();
    }

    private static Value converted(Call call) {
        return call.receiver() instanceof TypeName && call.arguments().size() == 1 ? call.argument(0) : call.receiver();
    }

    /** What a constant field is defined as, or what a conversion is given. */
    private @Nullable Value source(Symbol symbol) {
        if (symbol.is(Symbol.Kind.RESULT)) {
            Call call = symbol.call();
            if (SAME_AMOUNT.contains(call.name())) {
                return converted(call);
            }
            return call.arguments().isEmpty() && evaluator.fold(symbol) instanceof Constant
                    ? evaluator.sources(symbol).stream()
                            .filter(each -> each.is(Symbol.Kind.FIELD) && each != call.receiver())
                            .findFirst()
                            .orElse(null)
                    : null;
        }
        if (!symbol.is(Symbol.Kind.FIELD) || !(evaluator.fold(symbol) instanceof Constant)) {
            return null;
        }
        List<Value> assigned = evaluator.assignedValues(symbol);
        return assigned.size() == 1 ? assigned.get(0) : null;
    }

    private @Nullable Measure ofCall(Call call, int depth) {
        return switch (call.name()) {
            case "currentTimeMillis", "toEpochMilli", "getTimeInMillis" -> new Measure(MILLI, true, Basis.CODE);
            case "getEpochSecond", "toEpochSecond" -> new Measure(SECOND, true, Basis.CODE);
            case "toMillis", "toSeconds", "toMinutes", "toHours", "toDays" ->
                new Measure(Durations.unitMillis(call.name().substring("to".length())), false, Basis.CODE);
            case "orElse", "orElseThrow" -> {
                List<Value> options = new ArrayList<>(call.arguments());
                options.add(call.receiver());
                yield ofAll(options, depth);
            }
            case "map" ->
                call.arguments().size() == 1 && call.argument(0) instanceof Closure function
                        ? ofAll(List.of(outlines.result(function.code())), depth)
                        : null;
            case "getSeconds" ->
                shape(call.receiver()) == Shape.DURATION ? new Measure(SECOND, false, Basis.CODE) : null;
            case "getTime" -> shape(call.receiver()) == Shape.INSTANT ? new Measure(MILLI, true, Basis.CODE) : null;
            default -> ofAll(results(call), depth);
        };
    }

    private Shape shape(Value value) {
        return evaluator.typeOf(value).shape();
    }

    private @Nullable Measure byName(Symbol symbol) {
        boolean named = symbol.is(Symbol.Kind.PARAMETER)
                || symbol.is(Symbol.Kind.FIELD)
                || (symbol.is(Symbol.Kind.RESULT) && symbol.name().startsWith("get"));
        List<String> words = named ? Words.of(symbol.name()) : List.of();
        String last = words.isEmpty() || words.contains("per") ? "" : words.get(words.size() - 1);
        String before = words.size() > 1 ? words.get(words.size() - 2) : "";
        long unit = TimeWords.MILLIS.contains(last)
                        || (TimeWords.MILLIS.contains(before) && TimeWords.SECONDS.contains(last))
                ? MILLI
                : TimeWords.SECONDS.contains(last) ? SECOND : 0;
        // A number that is spelled out, as in ONE_SECOND, names a length and not its unit.
        boolean length =
                unit == SECOND && (symbol.name().matches(".*\\d.*") || TimeWords.NO_UNIT_AFTER.contains(before));
        return unit == 0 || length ? null : new Measure(unit, false, Basis.NAME);
    }

    private @Nullable Measure ofOperation(Symbol operation, int depth) {
        List<Value> operands = operation.operands();
        if (operation.name().equals("*")) {
            return ofProduct(operation, depth);
        }
        Measure left = operands.size() == 2 ? measure(operands.get(0), depth) : null;
        Measure right = operands.size() == 2 ? measure(operands.get(1), depth) : null;
        return switch (operation.name()) {
            case "+" -> ofSum(operands, left, right);
            // Whatever a point in time is taken from is one too, and the difference is a duration.
            case "-" ->
                right != null && right.isPoint
                        ? new Measure(right.unitMillis, false, Basis.CODE)
                        : left != null && left.isPoint ? null : left;
            case "/" ->
                left != null && left.unitMillis == MILLI && Objects.equals(number(operands.get(1)), SECOND)
                        ? new Measure(SECOND, left.isPoint, left.basis)
                        : null;
            default -> null;
        };
    }

    /** A duration has the unit of its first term; what follows may be jitter. A difference may cancel a point in time. */
    private static @Nullable Measure ofSum(List<Value> terms, @Nullable Measure left, @Nullable Measure right) {
        if (!isPoint(left) && !isPoint(right)) {
            return left;
        }
        boolean cancelled = terms.stream()
                .anyMatch(term -> term instanceof Symbol symbol && symbol.name().equals("-"));
        return cancelled ? null : isPoint(left) ? left : right;
    }

    private @Nullable Measure ofProduct(Symbol product, int depth) {
        List<Value> factors = new ArrayList<>();
        addFactors(product, null, factors, depth);
        List<Long> numbers =
                factors.stream().map(this::number).filter(Objects::nonNull).toList();
        if (factors.stream().anyMatch(factor -> isPoint(measure(factor, depth)) || isRandom(factor))) {
            return null;
        }
        if (numbers.contains(SECOND)) {
            return new Measure(MILLI, false, Basis.CODE);
        }
        // In 60 * 60 * 500, the last factor may be half a second.
        boolean counted = numbers.size() == factors.size()
                && numbers.stream().anyMatch(SECONDS_IN_A_UNIT::contains)
                && numbers.stream().allMatch(number -> number <= 60 || SECONDS_IN_A_UNIT.contains(number));
        boolean once =
                numbers.stream().filter(SECONDS_IN_A_UNIT::contains).toList().equals(List.of(60L));
        return counted ? new Measure(SECOND, false, once ? Basis.SIXTY : Basis.CODE) : null;
    }

    private static boolean isRandom(Value factor) {
        return factor instanceof Symbol symbol && symbol.name().matches("random|next(Double|Float|Gaussian)");
    }

    private static boolean isPoint(@Nullable Measure measure) {
        return measure != null && measure.isPoint;
    }

    /** The factors of a product, down to the reads of one field. */
    List<Value> factors(Value product, FieldDecl whole) {
        List<Value> factors = new ArrayList<>();
        addFactors(product, whole, factors, 0);
        return factors;
    }

    private void addFactors(Value value, @Nullable FieldDecl whole, List<Value> factors, int depth) {
        if (!(value instanceof Symbol symbol)
                || depth >= Limit.MEANING_DEPTH.size()
                || (whole != null && field(value) == whole)) {
            factors.add(value);
            return;
        }
        Value source = source(symbol);
        if (source == null && !symbol.name().equals("*")) {
            factors.add(value);
            return;
        }
        (source != null ? List.of(source) : symbol.operands())
                .forEach(part -> addFactors(part, whole, factors, depth + 1));
    }

    public @Nullable Long number(Value value) {
        return Constant.number(evaluator.fold(value));
    }

    /** Whether a deadline lies decades in the past, in seconds or in milliseconds. */
    public boolean isTooEarly(Value deadline) {
        Long number = number(deadline);
        return number != null && number > 0 && number < EARLIEST_DEADLINE;
    }

    /** What a product of {@code int} constants in the amount wraps round to; null where none does. */
    public @Nullable Integer overflow(Value amount) {
        return overflow(amount, 0);
    }

    private @Nullable Integer overflow(Value amount, int depth) {
        if (depth > Limit.MEANING_DEPTH.size() || !(amount instanceof Symbol symbol)) {
            return null;
        }
        Value source = source(symbol);
        if (source != null || !symbol.is(Symbol.Kind.OPERATION)) {
            return source == null ? null : overflow(source, depth + 1);
        }
        Long exact =
                symbol.name().equals("*") && symbol.operands().stream().allMatch(this::isInt) ? number(symbol) : null;
        if (exact != null && exact != exact.intValue()) {
            return exact.intValue();
        }
        return symbol.operands().stream()
                .map(operand -> overflow(operand, depth + 1))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** A literal with no suffix has the type that every number starts with; any other has the type that is written. */
    @SuppressWarnings("ReferenceEquality")
    private boolean isInt(Value value) {
        if (value.is(Symbol.Kind.OPERATION) && !value.type().isKnown()) {
            return value.inputs().stream().allMatch(this::isInt);
        }
        Type type = evaluator.typeOf(value);
        return type.simpleName().equals("int")
                || type.simpleName().equals("Integer")
                || (value instanceof Constant && type == Type.NUMBER);
    }
}
