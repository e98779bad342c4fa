package dev.redlint.fact;

import dev.redlint.summary.effect.Guard;
import dev.redlint.summary.effect.Mark;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Paths;
import dev.redlint.summary.effect.Region;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Decides conditions on the assumption that one command got a certain answer. An answer is a number, whatever type the
 * client gives it: 0 is also false and null, and any other is also true and "OK".
 */
public final class Assumption implements Paths.Conditions {
    private record Answer(long number) {}

    private enum Presence {
        NULL,
        OBJECT
    }

    private final Evaluator evaluator;
    private final Node start;
    private final Value reply;
    private final Answer answer;
    private final Predicate<Value> doubtful;
    private final IdentityHashMap<Value, List<Node>> definitions = new IdentityHashMap<>();
    private final IdentityHashMap<Value, Boolean> doubts = new IdentityHashMap<>();
    private final IdentityHashMap<Value, Optional<Object>> known = new IdentityHashMap<>();

    /** @param doubtful the conditions that no path is taken to meet, either way, unless they can be decided */
    public Assumption(Evaluator evaluator, RedisCall call, long answer, Predicate<Value> doubtful) {
        this.evaluator = evaluator;
        this.start = call.node();
        this.reply = call.command().reply();
        this.answer = new Answer(answer);
        this.doubtful = doubtful;
        for (Node node : call.trace().flow().nodes()) {
            if (node.index() > start.index() && (node.is(Mark.Kind.RETURN) || node.is(Mark.Kind.ASSIGN))) {
                definitions
                        .computeIfAbsent(node.value(), unused -> new ArrayList<>())
                        .add(node);
            }
        }
        definitions.remove(Constant.NULL);
    }

    /** The paths after a command that got the answer. None goes through a test of the answer that is not understood. */
    public static Paths paths(Evaluator evaluator, RedisCall call, long answer) {
        Predicate<Value> testsReply =
                condition -> condition.provenance().contains(call.command().reply());
        Assumption assumption = new Assumption(evaluator, call, answer, testsReply);
        return new Paths(call.trace().flow(), call.node(), assumption, node -> false, node -> false);
    }

    @Override
    public boolean allow(Value condition, boolean holds, Paths soFar) {
        Boolean truth = truth(condition, soFar);
        return truth == null ? !doubts.computeIfAbsent(condition, doubtful::test) : truth == holds;
    }

    @Nullable
    public Boolean truth(Value condition, Paths paths) {
        Object value = evaluate(condition, paths);
        if (value instanceof Answer given) {
            return given.number != 0;
        }
        return value == Presence.NULL ? Boolean.FALSE : value instanceof Boolean truth ? truth : null;
    }

    /** An answer, a presence or a constant's value; null where it is not known. */
    private @Nullable Object evaluate(Value value, Paths paths) {
        Optional<Object> result = known.get(value);
        if (result == null) {
            result = Optional.ofNullable(workOut(value, paths));
            known.put(value, result);
        }
        return result.orElse(null);
    }

    private @Nullable Object workOut(Value value, Paths paths) {
        if (value instanceof Constant constant) {
            return constant.value() == null ? Presence.NULL : constant.value();
        }
        if (!(value instanceof Symbol symbol)) {
            return Presence.OBJECT;
        }
        if (symbol.equals(reply)) {
            return answer;
        }
        for (Guard earlier : start.guard().since(Guard.NONE)) {
            // A loop's condition is asked again, and may have changed.
            if (isSame(earlier.condition(), symbol) && !start.region().isIn(Region.Kind.LOOP)) {
                return earlier.holds();
            }
        }
        return switch (symbol.kind()) {
            case OPERATION -> apply(symbol.name(), symbol.operands(), paths);
            case RESULT -> call(symbol.call(), paths);
            case CHOICE -> chosen(symbol, paths);
            case FIELD ->
                symbol.call().receiver() instanceof TypeName && evaluator.force(symbol) instanceof Constant constant
                        ? workOut(constant, paths)
                        : null;
            default -> null;
        };
    }

    /** Two choices are equal when their options are, as the results of any two helpers that say yes or no. */
    @SuppressWarnings("ReferenceEquality")
    private static boolean isSame(Value a, Value b) {
        return a == b || (a.equals(b) && a.provenance().stream().noneMatch(source -> source.is(Symbol.Kind.CHOICE)));
    }

    private @Nullable Object call(Call call, Paths paths) {
        List<Value> operands = call.subjects();
        return switch (call.name() + operands.size()) {
            case "equals2", "equal2", "equalsIgnoreCase2" -> apply("==", operands, paths);
            case "isFalse1", "isNotTrue1" -> apply("!", operands, paths);
            case "isNull1", "isEmpty1", "isBlank1", "isNullOrEmpty1" -> apply("==", withNull(operands), paths);
            case "nonNull1", "isNotNull1", "isNotEmpty1", "isNotBlank1", "hasText1", "isPresent1" ->
                apply("!=", withNull(operands), paths);
            case "isTrue1",
                    "toBoolean1",
                    "booleanValue1",
                    "longValue1",
                    "intValue1",
                    "requireNonNull1",
                    "ofNullable1",
                    "orElse2",
                    "get1",
                    "join1",
                    "block1" ->
                evaluate(operands.get(0), paths) instanceof Answer same ? same : truth(operands.get(0), paths);
            default -> null;
        };
    }

    private static List<Value> withNull(List<Value> operands) {
        return List.of(operands.get(0), Constant.NULL);
    }

    private @Nullable Boolean apply(String operator, List<Value> operands, Paths paths) {
        Value left = operands.get(0);
        Value right = operands.get(operands.size() - 1);
        return switch (operator) {
            case "!" -> not(truth(left, paths));
            case "&&", "&" -> and(truth(left, paths), truth(right, paths));
            case "||", "|" -> not(and(not(truth(left, paths)), not(truth(right, paths))));
            case "==" -> same(evaluate(left, paths), evaluate(right, paths));
            case "!=" -> not(same(evaluate(left, paths), evaluate(right, paths)));
            case "<" -> less(evaluate(left, paths), evaluate(right, paths));
            case ">" -> less(evaluate(right, paths), evaluate(left, paths));
            case "<=" -> not(less(evaluate(right, paths), evaluate(left, paths)));
            case ">=" -> not(less(evaluate(left, paths), evaluate(right, paths)));
            default -> null;
        };
    }

    private static @Nullable Boolean not(@Nullable Boolean truth) {
        return truth == null ? null : !truth;
    }

    private static @Nullable Boolean and(@Nullable Boolean a, @Nullable Boolean b) {
        if (Boolean.FALSE.equals(a) || Boolean.FALSE.equals(b)) {
            return false;
        }
        return (a == null || b == null) ? null : true;
    }

    private static @Nullable Boolean same(@Nullable Object a, @Nullable Object b) {
        if (a == null || b == null) {
            return null;
        }
        if (a instanceof Answer given) {
            boolean yes = b != Presence.NULL && !b.equals(false) && !b.equals("0");
            return b instanceof Long number ? given.number == number : (given.number != 0) == yes;
        }
        if (b instanceof Answer) {
            return same(b, a);
        }
        boolean comparable =
                a == Presence.NULL || b == Presence.NULL || !(a == Presence.OBJECT || b == Presence.OBJECT);
        return comparable ? a.equals(b) : null;
    }

    private static @Nullable Boolean less(@Nullable Object a, @Nullable Object b) {
        Object x = a instanceof Answer given ? given.number : a;
        Object y = b instanceof Answer given ? given.number : b;
        return (x instanceof Long first && y instanceof Long second) ? first < second : null;
    }

    /** A variable or result is what the paths gave it since the command, or else what it was before. */
    private @Nullable Object chosen(Symbol choice, Paths paths) {
        List<Value> given = new ArrayList<>();
        List<Value> older = new ArrayList<>();
        split(choice, paths, given, older, Collections.newSetFromMap(new IdentityHashMap<>()));
        Set<Object> results = new HashSet<>();
        for (Value option : given.isEmpty() ? older : given) {
            Object result = option == choice ? null : evaluate(option, paths);
            // A token that is returned in place of null is there.
            if (result == null && choice.operands().stream().noneMatch(Constant::isNull)) {
                return null;
            }
            if (result == null && option.provenance().contains(reply)) {
                return null;
            }
            results.add(result == null ? Presence.OBJECT : result);
        }
        if (results.contains(answer)) {
            results.removeIf(other -> other != answer && Boolean.TRUE.equals(same(answer, other)));
        }
        return results.size() == 1 ? results.iterator().next() : null;
    }

    private void split(Value value, Paths paths, List<Value> given, List<Value> older, Set<Value> seen) {
        Choice choice = Choice.of(value);
        if (choice == null) {
            older.add(value);
            return;
        }
        // The sides of a conditional expression have no marks, and come in the order in which they are written.
        boolean unmarked = !definitions.containsKey(choice.first()) && !definitions.containsKey(choice.second());
        Boolean taken = (choice.condition() != null && unmarked) ? truth(choice.condition(), paths) : null;
        for (Value side : taken == null
                ? List.of(choice.first(), choice.second())
                : List.of(taken ? choice.first() : choice.second())) {
            List<Node> places = definitions.get(side);
            if (places == null && seen.add(side)) {
                split(side, paths, given, older, seen);
            } else if (places != null && places.stream().anyMatch(paths::reach)) {
                given.add(side);
            }
        }
    }
}
