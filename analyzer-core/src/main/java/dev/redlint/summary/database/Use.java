package dev.redlint.summary.database;

import dev.redlint.program.resolve.Type;
import dev.redlint.program.resolve.TypeNames;
import dev.redlint.summary.effect.DatabaseAccess;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Closure;
import dev.redlint.summary.value.Limit;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A call whose result goes into a value.
 *
 * @param columns the only properties of its rows that do; empty where the rows go in whole
 */
record Use(Call call, Set<String> columns) {

    /** The methods of the JDK and of database libraries that give one row, not a page around several. */
    private static final Pattern ONE_ROW = Pattern.compile("get|orElse.*|.*ById|.*One");

    private record Step(Value value, Set<String> columns, boolean chooses) {}

    static Use whole(Call call) {
        return new Use(call, Set.of());
    }

    /**
     * The calls behind a value, but not those that only decide which of several values it is.
     *
     * @param queries whether a call may read the database; the objects that it is given choose rows, and are not passed on
     */
    static List<Use> behind(Value value, Predicate<Call> queries, TypeNames names) {
        Set<Use> found = new LinkedHashSet<>();
        IdentityHashMap<Value, Set<List<Object>>> seen = new IdentityHashMap<>();
        Deque<Step> open = new ArrayDeque<>(List.of(new Step(value, Set.of(), false)));
        while (!open.isEmpty() && seen.size() < Limit.SOURCES.size()) {
            Step step = open.pop();
            if (!seen.computeIfAbsent(step.value, unused -> new HashSet<>()).add(List.of(step.columns, step.chooses))) {
                continue;
            }
            List<Value> inputs = step.value.inputs();
            if (step.value instanceof Symbol symbol && symbol.is(Symbol.Kind.RESULT)) {
                Call call = symbol.call();
                if (!step.chooses || !step.columns.isEmpty() || !names.mayBeDeclared(symbol.type())) {
                    found.add(new Use(call, step.columns));
                }
                Set<String> picked = picked(call, names);
                boolean query = queries.test(call);
                Set<String> columns = picked.isEmpty() ? step.columns : picked;
                open.add(new Step(call.receiver(), columns, step.chooses));
                call.arguments()
                        .forEach(each -> open.add(new Step(each, query ? Set.of() : columns, step.chooses || query)));
                inputs = inputs.subList(symbol.operands().size(), inputs.size());
            } else if (step.value instanceof Symbol symbol
                    && (symbol.is(Symbol.Kind.CHOICE) || symbol.is(Symbol.Kind.REPLY))) {
                inputs = symbol.is(Symbol.Kind.CHOICE) ? symbol.operands() : List.of();
            }
            inputs.forEach(input -> open.add(new Step(input, step.columns, step.chooses)));
        }
        return List.copyOf(found);
    }

    /** The properties that a getter takes from a row, or a function such as {@code User::getName} from each of many. */
    private static Set<String> picked(Call call, TypeNames names) {
        List<Value> arguments = call.arguments();
        Collection<String> getters = List.of();
        if (arguments.isEmpty()) {
            Type owner = call.receiver().type();
            boolean isRow = owner.isKnown()
                    ? owner.arguments().isEmpty() && names.mayBeDeclared(owner)
                    : call.receiver().is(Symbol.Kind.ELEMENT)
                            || (call.receiver() instanceof Symbol source
                                    && ONE_ROW.matcher(source.name()).matches());
            getters = isRow ? List.of(call.name()) : List.of();
        } else if (arguments.get(arguments.size() - 1) instanceof Closure function
                && (call.receiver() instanceof TypeName
                        ? arguments.size() == 2
                        : call.name().matches("map.*|flatMap"))) {
            getters = function.code().called().stream()
                    .filter(name -> !name.equals("stream"))
                    .toList();
        }
        List<@Nullable String> properties =
                getters.stream().map(Entities::property).toList();
        return properties.stream().anyMatch(Objects::isNull)
                ? Set.of()
                : properties.stream()
                        .map(each -> DatabaseAccess.columnName(Objects.requireNonNull(each)))
                        .collect(Collectors.toSet());
    }

    /** The call's effects, where its reads of whole rows of one table count only for these columns. */
    Collection<Effect> narrow(Collection<Effect> effects) {
        if (columns.isEmpty()
                || effects.stream()
                                .map(Effect::access)
                                .filter(each -> each.columns().isEmpty())
                                .map(DatabaseAccess::table)
                                .distinct()
                                .count()
                        > 1) {
            return effects;
        }
        return effects.stream()
                .map(each -> each.access().writes() || !each.access().columns().isEmpty()
                        ? each
                        : Effect.closed(new DatabaseAccess(
                                each.access().kind(), each.access().table(), columns)))
                .toList();
    }
}
