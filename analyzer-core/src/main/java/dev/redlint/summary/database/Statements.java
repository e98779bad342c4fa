package dev.redlint.summary.database;

import dev.redlint.program.model.Library;
import dev.redlint.program.model.MethodModel;
import dev.redlint.program.model.Role;
import dev.redlint.program.model.TypeModel;
import dev.redlint.program.resolve.Shape;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.DatabaseAccess;
import dev.redlint.summary.effect.DatabaseAccess.Kind;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Target;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Closure;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.tree.Annotation;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.TypeDecl;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the calls that are themselves statements: those of a library, and those that a framework implements. */
final class Statements {
    /** The annotations of MyBatis, Spring Data, Micronaut Data, Jakarta Data and JDBI that make a method a statement. */
    private static final Map<String, Kind> ANNOTATIONS = Map.ofEntries(
            Map.entry("Select", Kind.LOOKUP),
            Map.entry("SelectProvider", Kind.LOOKUP),
            Map.entry("Query", Kind.LOOKUP),
            Map.entry("SqlQuery", Kind.LOOKUP),
            Map.entry("Find", Kind.LOOKUP),
            Map.entry("Insert", Kind.INSERT),
            Map.entry("InsertProvider", Kind.INSERT),
            Map.entry("Update", Kind.UPDATE),
            Map.entry("UpdateProvider", Kind.UPDATE),
            Map.entry("Modifying", Kind.UPDATE),
            Map.entry("Delete", Kind.DELETE),
            Map.entry("DeleteProvider", Kind.DELETE),
            Map.entry("Save", Kind.SAVE),
            Map.entry("SqlUpdate", Kind.SAVE),
            Map.entry("SqlBatch", Kind.SAVE));

    // These match the names of libraries' methods, and of the queries that Spring Data derives from a name.
    private static final Pattern SAVES = Pattern.compile("(?:save|insert)OrUpdate.*|upsert.*|merge.*|store|putItem");
    private static final Pattern INSERTS = Pattern.compile("(?:execute)?[iI]nsert.*|persist.*");
    private static final Pattern DELETES = Pattern.compile("(?:execute)?[dD]elete.*|remove.*|truncate|.*AndRemove");
    private static final Pattern UPDATES = Pattern.compile("(?:lambda)?[uU]pdate.*|.*And(?:Modify|Replace)");
    private static final Pattern SEARCHES =
            Pattern.compile("(?!.*Ids?$)(?:(?i:.*(?:list|all|page|count|stream|maps|objs|scan).*)|query|fetch)");
    private static final Pattern MANY = Pattern.compile(".*Page|Slice|Stream|Flux|Cursor");

    private record Link(Call call, Target.Modelled target) {}

    private final Evaluator evaluator;
    private final List<Library> libraries;
    private final MapperFiles files;
    private final Gateways gateways;
    private final Entities entities;
    private final Rows rows;
    private final Map<List<Object>, List<DatabaseAccess>> declared = new HashMap<>();

    Statements(
            Evaluator evaluator,
            List<Library> libraries,
            MapperFiles files,
            Gateways gateways,
            Entities entities,
            Rows rows) {
        this.evaluator = evaluator;
        this.libraries = libraries;
        this.files = files;
        this.gateways = gateways;
        this.entities = entities;
        this.rows = rows;
    }

    /** Empty where the call is no statement. */
    List<Effect> of(Call call) {
        if (!gateways.mayBeStatement(call)) {
            return List.of();
        }
        if (evaluator.targets().of(call) instanceof Target.Declared target) {
            return target.method().code() == null
                            && evaluator.targets().bodies(call, target).isEmpty()
                    ? ofInterface(call, target)
                    : List.of();
        }
        Target.Modelled target = modelled(call);
        return target == null ? List.of() : ofLibrary(call, target);
    }

    /** Also where the receiver is a lambda's parameter with no written type, as JDBI's handle is. */
    private Target.@Nullable Modelled modelled(Call call) {
        Target target = evaluator.targets().of(call);
        if (target == Target.EXTERNAL
                && !call.receiver().type().isKnown()
                && call.receiver() instanceof Symbol receiver) {
            Type type = Type.UNKNOWN;
            if (receiver.is(Symbol.Kind.ELEMENT)) {
                type = callbackType(evaluator.typeOf(receiver.operands().get(0)));
            } else if (receiver.is(Symbol.Kind.RESULT) && !receiver.call().constructs()) {
                Target.Modelled link = modelled(receiver.call());
                String returns = link == null ? null : link.line().returns();
                TypeModel model = link == null || returns == null
                        ? null
                        : returns.equals(MethodModel.THIS)
                                ? link.model()
                                : link.model().library().type(returns);
                type = model == null ? type : Type.of(model);
            }
            target = type.isKnown() ? evaluator.targets().inheritedModel(type, call) : target;
        }
        return target instanceof Target.Modelled modelled
                        && libraries.contains(modelled.model().library())
                ? modelled
                : null;
    }

    private Type callbackType(Type owner) {
        TypeModel model = evaluator.resolver().names().model(owner);
        return model == null
                ? Type.UNKNOWN
                : model.ownMethods().stream()
                        .flatMap(line -> line.parameters().stream())
                        .map(MethodModel.Parameter::callbackType)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .map(name ->
                                Type.of(Objects.requireNonNull(model.library().type(name))))
                        .orElse(Type.UNKNOWN);
    }

    private List<Effect> ofLibrary(Call call, Target.Modelled target) {
        if (target.line().command() == null
                || entities.livesInRedis(target.type().element())) {
            return List.of();
        }
        // A query's statement, table and columns are given to the calls that build it.
        List<Link> chain = new ArrayList<>(List.of(new Link(call, target)));
        for (Value each = call.receiver();
                each instanceof Symbol step && step.is(Symbol.Kind.RESULT);
                each = step.call().receiver()) {
            Target.Modelled link = modelled(step.call());
            if (link != null) {
                chain.add(new Link(step.call(), link));
            }
        }
        Kind kind = kind(chain);
        for (Value sql : arguments(chain, Role.SQL)) {
            List<Effect> found = ofText(sql, kind, call);
            if (found.stream()
                    .anyMatch(each -> each.subject() != null
                            || !each.access().table().isEmpty()
                            || each.access().kind() != kind)) {
                return withRow(
                        found,
                        call.arguments().stream().filter(each -> each != sql).toList(),
                        call);
            }
        }
        Type row = row(chain);
        List<Call> calls = chain.stream().map(Link::call).toList();
        Set<String> columns = kind == Kind.UPDATE
                ? rows.assigned(calls, row)
                : kind == Kind.LOOKUP || kind == Kind.SEARCH ? rows.selected(calls, row) : Set.of();
        List<Effect> found = new ArrayList<>();
        tables(chain, row).forEach(table -> found.add(Effect.closed(new DatabaseAccess(kind, table, columns))));
        if (!columns.isEmpty()) {
            return found;
        }
        // An active record is its own row.
        boolean active = call.arguments().isEmpty()
                && row.name().equals(evaluator.typeOf(call.receiver()).name());
        List<Value> given = arguments(chain, Role.ENTITY);
        return withRow(found, active ? List.of(call.receiver()) : given.isEmpty() ? call.arguments() : given, call);
    }

    /** The text is a statement, or the id of one in a mapper file. */
    private List<Effect> ofText(Value sql, Kind kind, Call call) {
        DatabaseAccess unknown = new DatabaseAccess(kind, "", Set.of());
        List<Effect> found = new ArrayList<>();
        TypeDecl user = call.scope().method().owner();
        for (String text : rows.texts(sql)) {
            int dot = text.lastIndexOf('.');
            String mapped = dot < 0 || Sql.isStatement(text)
                    ? null
                    : files.sql(text.substring(0, dot), text.substring(dot + 1));
            rows.ofSql(mapped == null ? text : mapped, unknown.writes() ? Kind.LOOKUP : kind, user)
                    .forEach(each -> found.add(Effect.closed(each)));
        }
        return found.isEmpty() && evaluator.typeOf(sql).shape() == Shape.STRING
                ? rows.apply(Effect.closed(unknown), sql, call)
                : found;
    }

    /** Lets the argument that holds the row or the wrapper tell more. Of two, the columns of both are changed. */
    private List<Effect> withRow(List<Effect> effects, List<Value> arguments, Call call) {
        List<Value> objects = arguments.stream().filter(this::mayBeRow).toList();
        List<Effect> found = new ArrayList<>();
        for (Effect effect : effects) {
            List<Effect> applied = new ArrayList<>();
            if (effect.subject() == null
                    && (effect.access().writes() || effect.access().columns().isEmpty())) {
                objects.forEach(object -> applied.addAll(rows.apply(effect, object, call)));
            }
            // A wrapper that only holds conditions says nothing about what is changed.
            if (applied.stream().anyMatch(each -> !each.access().columns().isEmpty())) {
                applied.removeIf(each -> each.access().columns().isEmpty() && each.subject() == null);
            }
            found.addAll(applied.isEmpty() ? List.of(effect) : applied);
        }
        return found;
    }

    private boolean mayBeRow(Value argument) {
        if (argument instanceof Closure || Constant.isNull(argument)) {
            return false;
        }
        Type type = Entities.rowOf(evaluator.typeOf(argument));
        return type.shape() == Shape.OTHER || type.shape() == Shape.ANY;
    }

    private static Kind kind(List<Link> chain) {
        Link last = chain.get(0);
        if (!"DB_WRITE".equals(last.target.line().command())) {
            return SEARCHES.matcher(last.call.name()).matches() ? Kind.SEARCH : Kind.LOOKUP;
        }
        for (Link link : chain) {
            String name = link.call.name();
            // What MyBatis-Plus and MyBatis-Flex call saving only inserts.
            boolean inserts = name.startsWith("save")
                    && link.target.model().library().name().startsWith("MyBatis");
            if (SAVES.matcher(name).matches()) {
                return Kind.SAVE;
            } else if (inserts || INSERTS.matcher(name).matches()) {
                return Kind.INSERT;
            } else if (DELETES.matcher(name).matches()) {
                return Kind.DELETE;
            } else if (UPDATES.matcher(name).matches()) {
                return Kind.UPDATE;
            }
        }
        return Kind.SAVE;
    }

    private static List<Value> arguments(List<Link> chain, Role role) {
        List<Value> found = new ArrayList<>();
        for (Link link : chain) {
            for (int i = 0; i < link.call.arguments().size(); i++) {
                if (link.target.line().parameterAt(i).role() == role) {
                    found.add(link.call.argument(i));
                }
            }
        }
        return found;
    }

    /** The entity that a gateway's type argument names, or that is itself the receiver. */
    private Type row(List<Link> chain) {
        for (Link link : chain) {
            Type row = Entities.typeArgument(link.target.type(), link.target.model());
            if (row.shape() == Shape.OTHER) {
                return row;
            }
        }
        Type receiver = evaluator.typeOf(chain.get(chain.size() - 1).call.receiver());
        return entities.declaredTables(receiver).isEmpty() ? Type.UNKNOWN : receiver;
    }

    private Set<String> tables(List<Link> chain, Type row) {
        if (row.isKnown()) {
            return entities.tablesOf(row);
        }
        for (Value argument : arguments(chain, Role.ENTITY)) {
            Set<String> named =
                    tablesNamedBy(argument, chain.get(0).call.scope().method().owner());
            if (!named.isEmpty()) {
                return named;
            }
        }
        return Set.of("");
    }

    /** The table of a constant of generated code, such as jOOQ's or QueryDSL's, or that of a request to DynamoDB. */
    private Set<String> tablesNamedBy(Value argument, TypeDecl user) {
        if (argument instanceof Symbol constant && constant.isSetting()) {
            Value generated = evaluator.assignedValues(constant).stream()
                    .filter(each -> each.is(Symbol.Kind.FIELD))
                    .findFirst()
                    .orElse(constant);
            Symbol field = (Symbol) generated;
            String owner = field.call().receiver().type().simpleName();
            if (field.call().receiver() instanceof TypeName) {
                return entities.tablesNamed(owner.matches("Q[A-Z].*") ? owner.substring(1) : field.name(), user);
            }
        }
        for (Value source : argument.provenance()) {
            if (source instanceof Symbol call
                    && call.is(Symbol.Kind.RESULT)
                    && call.name().matches("(?:withT|t)ableName")
                    && call.operands().size() == 2) {
                return evaluator.keysOf(call.operands().get(1)).stream()
                        .filter(Key::isSpecific)
                        .map(key -> DatabaseAccess.tableName(key.family()))
                        .collect(Collectors.toSet());
            }
        }
        return Set.of();
    }

    /** A method that a framework implements: a mapper's statement or a repository's query. */
    private List<Effect> ofInterface(Call call, Target.Declared target) {
        List<DatabaseAccess> accesses =
                declared.get(List.of(target.method(), target.receiver().name()));
        if (accesses == null) {
            accesses = declaredBy(call, target);
            declared.put(List.of(target.method(), target.receiver().name()), accesses);
        }
        List<Effect> effects = accesses.stream().map(Effect::closed).toList();
        return accesses.stream().anyMatch(each -> each.kind() == Kind.UPDATE || each.kind() == Kind.SAVE)
                ? withRow(effects, call.arguments(), call)
                : effects;
    }

    private List<DatabaseAccess> declaredBy(Call call, Target.Declared target) {
        MethodDecl method = target.method();
        Type row = entities.ofGateway(target.receiver());
        TypeDecl gateway = evaluator.resolver().names().declaration(target.receiver());
        if (gateway == null || entities.livesInRedis(row)) {
            return List.of();
        }
        Type result = Type.written(method.returnType(), method, Map.of());
        boolean many = result.shape() == Shape.COLLECTION
                || result.shape() == Shape.ARRAY
                || MANY.matcher(result.simpleName()).matches();
        Kind read = many ? Kind.SEARCH : Kind.LOOKUP;
        Kind kind = null;
        String sql = files.sql(gateway, method.name());
        sql = sql.isEmpty() ? files.sql(method.owner(), method.name()) : sql;
        for (Annotation annotation : method.header().annotations()) {
            Kind annotated = ANNOTATIONS.get(annotation.name());
            if (annotated != null) {
                kind = kind == null || kind == Kind.LOOKUP ? annotated : kind;
                sql += annotation.name().endsWith("Provider")
                        ? ""
                        : MapperFiles.script(entities.text(method.owner(), annotation, "value"));
            }
        }
        List<DatabaseAccess> found = new ArrayList<>(rows.ofSql(sql, read, method.owner()));
        if (!found.isEmpty() && !found.get(0).table().isEmpty()) {
            addUnprefixed(found, row);
            return found;
        }
        Target.Modelled inherited = evaluator.targets().inheritedModel(target.receiver(), call);
        if (!found.isEmpty()) {
            kind = found.get(0).kind();
        } else if (kind == null && inherited != null && inherited.line().command() != null) {
            kind = kind(List.of(new Link(call, inherited)));
        } else if (kind == null
                && (gateways.isMapper(gateway)
                        || (row.isKnown()
                                && inherited == null
                                && gateway.name().equals(method.owner().name())
                                && evaluator
                                        .resolver()
                                        .index()
                                        .extending(gateway.name())
                                        .isEmpty()))) {
            kind = UnseenStatements.kind(method);
        }
        if (kind == null) {
            return List.of();
        }
        Kind known = kind == Kind.LOOKUP ? read : kind;
        Set<String> tables = entities.tablesOf(
                row.isKnown()
                        ? row
                        : UnseenStatements.row(gateway, evaluator.resolver().names()));
        return (tables.isEmpty() ? Set.of("") : tables)
                .stream()
                        .map(table -> new DatabaseAccess(known, table, Set.of()))
                        .toList();
    }

    /** Where an entity names no table, its mapper's SQL shows the prefix that the configuration gives it. */
    private void addUnprefixed(List<DatabaseAccess> accesses, Type row) {
        for (String table :
                row.isKnown() && entities.declaredTables(row).isEmpty() ? entities.tablesOf(row) : Set.<String>of()) {
            DatabaseAccess first = accesses.get(0);
            if (first.table().endsWith("_" + table)) {
                accesses.add(new DatabaseAccess(first.kind(), table, first.columns()));
            }
        }
    }
}
