package dev.redlint.summary.database;

import dev.redlint.program.resolve.Hierarchy;
import dev.redlint.program.resolve.Shape;
import dev.redlint.program.resolve.Type;
import dev.redlint.project.source.Span;
import dev.redlint.summary.effect.DatabaseAccess;
import dev.redlint.summary.effect.DatabaseAccess.Kind;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Target;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Closure;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Items;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Text;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.Variable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Says what a statement's argument tells about it: the table of an entity, and the columns that the code has set. */
final class Rows {
    private static final Set<String> UNWRAPPING = Set.of("get", "orElse", "orElseGet", "orElseThrow", "block", "build");

    /** What happened to an object or a query wrapper before a statement got it. */
    private static final class History {
        final List<Call> calls = new ArrayList<>();
        Value origin = Values.UNASSIGNED;
    }

    private final Evaluator evaluator;
    private final Entities entities;
    private final Function<MethodDecl, List<Call>> callsOf;

    Rows(Evaluator evaluator, Entities entities, Function<MethodDecl, List<Call>> callsOf) {
        this.evaluator = evaluator;
        this.entities = entities;
        this.callsOf = callsOf;
    }

    /** The accesses of a statement in text, with the entities of JPQL as their tables. */
    List<DatabaseAccess> ofSql(String sql, Kind read, TypeDecl user) {
        List<DatabaseAccess> found = new ArrayList<>();
        for (DatabaseAccess access : Sql.accesses(sql, read)) {
            for (String table : access.table().isEmpty() ? Set.of("") : entities.tablesNamed(access.table(), user)) {
                found.add(new DatabaseAccess(access.kind(), table, access.columns()));
            }
        }
        return found;
    }

    /** The texts that a value may be, or the SQL inside an object such as a prepared statement. */
    List<String> texts(Value value) {
        Shape shape = evaluator.typeOf(value).shape();
        List<String> texts = evaluator.keysOf(value).stream().map(Key::pattern).toList();
        if (shape == Shape.STRING || texts.stream().anyMatch(Sql::isStatement)) {
            return texts;
        }
        return evaluator.sources(value).stream()
                .filter(source -> source instanceof Text || Constant.string(source) != null)
                .flatMap(source -> evaluator.keysOf(source).stream())
                .map(Key::pattern)
                .filter(Sql::isStatement)
                .limit(1)
                .toList();
    }

    /** An effect, with all that the value which the call gives it tells. */
    List<Effect> apply(Effect effect, Value argument, Call call) {
        DatabaseAccess access = effect.access();
        Type type = evaluator.typeOf(argument);
        History history = history(argument);
        Variable parameter = history.origin instanceof Symbol symbol && symbol.identity() instanceof Variable variable
                ? variable
                : null;
        List<Effect> found = new ArrayList<>();
        if (type.shape() == Shape.STRING) {
            for (String sql : access.table().isEmpty() ? texts(argument) : List.<String>of()) {
                ofSql(
                                sql,
                                access.writes() ? Kind.LOOKUP : access.kind(),
                                call.scope().method().owner())
                        .forEach(each -> found.add(Effect.closed(each)));
            }
            return found.isEmpty() ? List.of(new Effect(access, parameter, Set.of())) : found;
        }
        // A chain of a wrapper's methods has no type that is known, but its start has.
        Type row = Entities.rowOf(
                type.isKnown() || !isCreated(history.origin, type) ? type : evaluator.typeOf(history.origin));
        Set<String> edited = new HashSet<>(effect.edited());
        edited.addAll(access.writes() ? changed(history, row) : selected(history.calls, row));
        boolean created = isCreated(history.origin, type);
        boolean known = parameter == null && (created || isLoaded(history.origin, row)) && !isHandedOver(type, call);
        Kind kind = access.kind() == Kind.SAVE && created && !edited.contains("id") && !hasIdArgument(history.origin)
                ? Kind.INSERT
                : access.kind() == Kind.SAVE && known ? Kind.UPDATE : access.kind();
        Set<String> columns =
                (known || (kind == Kind.SAVE && parameter == null)) && kind != Kind.INSERT && kind != Kind.DELETE
                        ? narrowed(access.columns(), edited)
                        : access.columns();
        Set<String> tables = access.table().isEmpty()
                        && evaluator.resolver().names().mayBeDeclared(row)
                        && !isTypeParameter(parameter, call)
                ? entities.tablesOf(row)
                : Set.of(access.table());
        for (String table : tables) {
            found.add(new Effect(
                    new DatabaseAccess(kind, table, columns), parameter, parameter == null ? Set.of() : edited));
        }
        return found;
    }

    /** Such a parameter's type is only a bound, as in {@code T extends BaseEntity}. */
    private static boolean isTypeParameter(@Nullable Variable parameter, Call call) {
        MethodDecl method = call.scope().method().host();
        return parameter != null
                && (method.header()
                                .typeParameters()
                                .containsKey(parameter.type().name())
                        || method.owner()
                                .header()
                                .typeParameters()
                                .containsKey(parameter.type().name()));
    }

    private static boolean hasIdArgument(Value origin) {
        return origin instanceof Symbol made
                && made.is(Symbol.Kind.RESULT)
                && !made.call().arguments().isEmpty();
    }

    private static Set<String> narrowed(Set<String> listed, Set<String> edited) {
        Set<String> both = new HashSet<>(edited);
        // The key finds the row, and does not change.
        both.remove("id");
        if (!listed.isEmpty()) {
            both.retainAll(listed);
        }
        return both.isEmpty() ? listed : both;
    }

    private boolean isCreated(Value origin, Type type) {
        if (!(origin instanceof Symbol made
                && made.is(Symbol.Kind.RESULT)
                && made.call().receiver() instanceof TypeName)) {
            return false;
        }
        // A wrapper of MyBatis-Plus also comes from a factory.
        return made.call().constructs()
                || made.name().equals("builder")
                || type.simpleName().endsWith("Wrapper")
                || made.call().receiver().type().simpleName().equals("Wrappers");
    }

    boolean isLoaded(Value origin, Type row) {
        if (!(origin instanceof Symbol result && result.is(Symbol.Kind.RESULT))
                || result.call().constructs()) {
            return false;
        }
        // A converter is given the data that it makes a row of; a lookup is given ids and names.
        return result.call().arguments().stream()
                        .noneMatch(each -> evaluator.resolver().names().mayBeDeclared(each.type()))
                && !(result.call().receiver() instanceof TypeName)
                && evaluator.resolver().names().mayBeDeclared(row);
    }

    /** Whether code that is out of sight here may have set more, as {@code copyProperties(form, row)} does. */
    private boolean isHandedOver(Type type, Call statement) {
        Span span = statement.site().span();
        return type.isKnown()
                && callsOf.apply(statement.site().method()).stream()
                        .takeWhile(call -> !call.site().span().equals(span))
                        .filter(call -> call.arguments().stream()
                                .anyMatch(each -> each.type().name().equals(type.name())))
                        .anyMatch(call -> call.arguments().size() > 1 || call.isOnThis());
    }

    /** The columns of the setters, of a builder's methods and of a wrapper's {@code set}. */
    private Set<String> changed(History history, Type row) {
        Set<String> columns = assigned(history.calls, row);
        for (Call call : history.calls) {
            columns.addAll(setBy(call, row));
        }
        if (history.origin instanceof Symbol made
                && made.is(Symbol.Kind.RESULT)
                && made.call().constructs()
                && hasIdArgument(made)
                && evaluator.targets().of(made.call()) instanceof Target.Declared constructor) {
            constructor.method().parameters().forEach(each -> columns.add(DatabaseAccess.columnName(each.name())));
        }
        return columns;
    }

    /** The columns that a call on an entity changes: a setter's, or those that the method assigns. */
    Set<String> setBy(Call call, Type entity) {
        if (!evaluator.resolver().names().mayBeDeclared(entity)) {
            return Set.of();
        }
        Hierarchy hierarchy = evaluator.resolver().hierarchy();
        List<String> properties = new ArrayList<>();
        for (MethodDecl method :
                hierarchy.methods(entity, call.name(), call.arguments().size())) {
            method.owner().fields().keySet().stream().filter(method::assigns).forEach(properties::add);
        }
        if (properties.isEmpty() && call.arguments().size() == 1) {
            String property = call.name().startsWith("set") ? Entities.property(call.name()) : null;
            if (property != null || hierarchy.field(entity, call.name()) != null) {
                properties.add(property != null ? property : call.name());
            }
        }
        Set<String> columns = new HashSet<>();
        properties.forEach(property -> columns.addAll(entities.columnsOf(entity, property)));
        return columns;
    }

    /** The columns that the {@code set} calls of a query builder name. */
    Set<String> assigned(List<Call> calls, Type row) {
        Set<String> columns = new HashSet<>();
        for (Call call : calls) {
            if (call.name().equals("setSql") && !call.arguments().isEmpty()) {
                call.arguments()
                        .forEach(each -> texts(each).forEach(sql -> columns.addAll(Sql.assigned("set " + sql))));
            } else if (Set.of("set", "setIncrBy", "setDecrBy").contains(call.name())
                    && call.arguments().size() > 1) {
                // MyBatis-Plus takes a condition first.
                boolean conditional = call.arguments().size() > 2
                        && columnsNamedBy(call.argument(0), row).isEmpty();
                columns.addAll(columnsNamedBy(call.argument(conditional ? 1 : 0), row));
            }
        }
        return columns;
    }

    /** All the columns that a query builder names, where it selects only some. */
    Set<String> selected(List<Call> calls, Type row) {
        Set<String> columns = new HashSet<>();
        if (calls.stream()
                .anyMatch(call -> call.name().equals("select")
                        && !call.arguments().isEmpty()
                        && call.arguments().stream()
                                .allMatch(each -> each instanceof Closure || Constant.string(each) != null))) {
            calls.forEach(call -> call.arguments().forEach(each -> columns.addAll(columnsNamedBy(each, row))));
        }
        return columns;
    }

    /** A column is given as {@code User::getName}, as text, or as a constant of generated code. */
    private Set<String> columnsNamedBy(Value value, Type row) {
        Set<String> columns = new HashSet<>();
        String text = Constant.string(value);
        if (value instanceof Closure getter) {
            getter.code().called().stream()
                    .map(Entities::property)
                    .filter(Objects::nonNull)
                    .forEach(property -> columns.addAll(entities.columnsOf(row, property)));
        } else if (text != null) {
            Arrays.stream(text.split("\\W+", -1))
                    .filter(word -> !word.isEmpty())
                    .map(DatabaseAccess::columnName)
                    .forEach(columns::add);
        } else if (value instanceof Symbol field && field.is(Symbol.Kind.FIELD)) {
            columns.add(DatabaseAccess.columnName(field.name()));
        }
        return columns;
    }

    /** Where an object came from. */
    Value origin(Value value) {
        return history(value).origin;
    }

    private History history(Value value) {
        History history = new History();
        Set<Value> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Value> open = new ArrayDeque<>(List.of(value));
        while (!open.isEmpty()) {
            Value each = open.pop();
            if (!seen.add(each) || !(each instanceof Symbol symbol)) {
                open.addAll(each instanceof Items items && seen.size() == 1 ? items.elements() : List.of());
                continue;
            }
            // What a call on a variable did to it is among the variable's influences.
            open.addAll(symbol
                    .inputs()
                    .subList(symbol.operands().size(), symbol.inputs().size())
                    .stream()
                    .filter(influence -> !symbol.is(Symbol.Kind.CHOICE) && !symbol.is(Symbol.Kind.OPAQUE))
                    .toList());
            if (symbol.is(Symbol.Kind.RESULT) && passesOn(symbol.call())) {
                history.calls.add(symbol.call());
                open.add(symbol.call().receiver());
            } else if (symbol.is(Symbol.Kind.ELEMENT)) {
                open.add(symbol.operands().get(0));
            } else {
                history.origin = symbol;
            }
        }
        return history;
    }

    /** Whether the call gives its receiver back or takes it out of a wrapper, as a call on a service does not. */
    private boolean passesOn(Call call) {
        Value receiver = call.receiver();
        if (receiver instanceof TypeName || receiver.is(Symbol.Kind.FIELD) || call.isOnThis()) {
            return false;
        }
        return !call.arguments().isEmpty()
                || UNWRAPPING.contains(call.name())
                || Set.of("lambda", "or", "stream").contains(call.name());
    }
}
