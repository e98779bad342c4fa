package dev.redlint.summary.database;

import dev.redlint.program.model.Library;
import dev.redlint.program.model.Role;
import dev.redlint.program.resolve.Hierarchy;
import dev.redlint.program.resolve.Shape;
import dev.redlint.program.resolve.Type;
import dev.redlint.program.resolve.Users;
import dev.redlint.summary.effect.DatabaseAccess;
import dev.redlint.summary.effect.Entities;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Target;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.index.Family;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.index.IndexedFile;
import dev.redlint.syntax.tree.Annotation;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.TypeDecl;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what a call does to the database. It is asked only about the calls near a cache's fill or eviction. */
public final class Databases {
    private static final int MAX_DEPTH = 3;

    private static final Pattern TABLE =
            Pattern.compile("(?i)\\b(?:from|into|update|join)\\s+(?:[`\"]?\\w+[`\"]?\\.)?[`\"]?(\\w+)");
    private static final Pattern WRITING_SQL =
            Pattern.compile("(?is)\\s*(?:insert|update|delete|merge|replace|truncate)\\b.*");
    /** The methods of an entity or a query that may reach the database. */
    private static final Set<String> ACTIVE_WORDS = Set.of(
            "insert", "update", "delete", "remove", "save", "select", "execute", "store", "persist", "merge", "fetch",
            "query", "find", "list", "one", "count", "page", "result");

    private static final Set<String> IDLE_WORDS =
            Set.of("serialize", "deserialize", "equals", "debug", "info", "warn", "trace");
    private static final Set<String> READING_WORDS = Set.of(
            "get",
            "find",
            "select",
            "list",
            "query",
            "count",
            "is",
            "has",
            "exists",
            "validate",
            "to",
            "convert",
            "build",
            "parse",
            "search");
    private static final Set<String> WRITING_WORDS =
            Set.of("insert", "update", "delete", "remove", "save", "create", "increment");

    private record Entry(MethodDecl method, String receiver, boolean writes, int depth) {}

    private final Evaluator evaluator;
    private final List<Library> libraries;
    private final MapperFiles files;
    private final Mappers mappers;
    private final Map<Entry, Set<DatabaseAccess>> summaries = new HashMap<>();

    private final Map<Call, Set<DatabaseAccess>> knownReads = new HashMap<>();
    private final Map<Call, Set<DatabaseAccess>> knownWrites = new HashMap<>();
    private @Nullable Boolean used;

    public Databases(Evaluator evaluator, List<Library> libraries, MapperFiles files) {
        this.files = files;
        this.evaluator = evaluator;
        this.libraries = libraries;
        this.mappers = new Mappers(evaluator, files);
    }

    public boolean areUsed() {
        if (used == null) {
            Index index = evaluator.resolver().index();
            used = libraries.stream()
                            .anyMatch(
                                    library -> !Users.importing(library, index).isEmpty())
                    || files.hasMappers();
        }
        return used;
    }

    public boolean isWrite(Call call) {
        return !call.constructs()
                && areUsed()
                && mayReachDatabase(call, MAX_DEPTH)
                && resolve(call, true, MAX_DEPTH).stream().anyMatch(DatabaseAccess::writes);
    }

    public Set<DatabaseAccess> accesses(Call call, boolean writes, int depth) {
        if (call.constructs() || !areUsed()) {
            return Set.of();
        }
        Map<Call, Set<DatabaseAccess>> known = writes ? knownWrites : knownReads;
        Set<DatabaseAccess> found = known.get(call);
        if (found == null) {
            boolean worthwhile = !isNamedAgainst(call.name(), writes) && mayReachDatabase(call, depth);
            found = worthwhile ? resolve(call, writes, depth) : Set.of();
            found = found.isEmpty()
                    ? Set.of()
                    : found.stream()
                            .filter(access -> access.writes() == writes)
                            .collect(Collectors.toCollection(LinkedHashSet::new));
            known.put(call, found);
        }
        return found;
    }

    /** A getter is not searched for writes, nor a save for reads: that would parse much and find little. */
    private static boolean isNamedAgainst(String method, boolean writes) {
        List<String> words = Words.of(method);
        if (words.isEmpty() || IDLE_WORDS.contains(words.get(0))) {
            return true;
        }
        return writes
                ? READING_WORDS.contains(words.get(0)) && Collections.disjoint(WRITING_WORDS, words)
                : WRITING_WORDS.contains(words.get(0));
    }

    private Set<DatabaseAccess> resolve(Call call, boolean writes, int depth) {
        Target target = evaluator.targets().of(call);
        if (target instanceof Target.Modelled modelled) {
            return modelled(call, modelled);
        }
        if (!(target instanceof Target.Declared declared)) {
            return Set.of();
        }
        List<MethodDecl> bodies = evaluator.targets().fewBodies(call, declared);
        if (bodies.isEmpty()) {
            return ofInterface(call, declared);
        }
        Set<DatabaseAccess> found = new LinkedHashSet<>();
        for (int i = 0; i < bodies.size() && depth < MAX_DEPTH; i++) {
            found.addAll(summary(bodies.get(i), call.receiver(), writes, depth));
        }
        return found;
    }

    /** Services and mappers are fields, beans or {@code this}; calls on other values mostly handle data. */
    private boolean mayReachDatabase(Call call, int depth) {
        Value receiver = call.receiver();
        boolean collaborator = receiver.is(Symbol.Kind.THIS)
                || receiver.is(Symbol.Kind.FIELD)
                || receiver == call.scope().self()
                || (receiver instanceof TypeName && depth == 0 && reachesBeans(receiver.type()))
                || (receiver instanceof Symbol symbol
                        && Words.hasAny(symbol.name(), Set.of("bean", "mapper", "service", "repository", "dao")));
        return collaborator || Words.hasAny(call.name(), ACTIVE_WORDS);
    }

    /** Whether a class of static methods can get at a mapper or a connection. */
    private boolean reachesBeans(Type type) {
        Family family = evaluator.resolver().index().family();
        return Stream.of("getBean", "sql", "Autowired", "Resource")
                .anyMatch(word -> family.mayHave(type.simpleName(), word));
    }

    private Set<DatabaseAccess> summary(MethodDecl method, Value receiver, boolean writes, int depth) {
        Type type = evaluator.typeOf(receiver);
        Entry entry = new Entry(method, type.name() + type.arguments(), writes, depth);
        Set<DatabaseAccess> found = summaries.get(entry);
        if (found == null) {

            found = new LinkedHashSet<>();
            for (Node node :
                    evaluator.interpreter().outline(method, type).flow().nodes()) {
                if (node.call() != null) {
                    found.addAll(accesses(node.call(), writes, depth + 1));
                }
            }
            summaries.put(entry, found);
        }
        return found;
    }

    /** A method that a framework implements: a mapper's statement or a repository's query. */
    private Set<DatabaseAccess> ofInterface(Call call, Target.Declared target) {
        Boolean writes = mappers.writes(target);
        Target.Modelled inherited = evaluator.targets().inheritedModel(target.receiver(), call);
        if (writes == null) {
            return inherited == null ? Set.of() : modelled(call, inherited);
        }
        Set<String> entities = new TreeSet<>();
        for (Hierarchy.Ancestor ancestor : evaluator.resolver().hierarchy().lineage(target.receiver())) {
            if (isRedisRepository(ancestor.type())) {
                return Set.of();
            }
            addTypeArguments(ancestor.type(), entities);
        }
        entities.add(Entities.name(target.receiver().simpleName()));
        for (Annotation annotation : target.method().header().annotations()) {
            annotation.strings("value").forEach(sql -> addTables(sql, writes, entities));
        }
        return Set.of(new DatabaseAccess(writes, entities));
    }

    private Set<DatabaseAccess> modelled(Call call, Target.Modelled target) {
        String command = target.line().command();
        if (command == null || !libraries.contains(target.model().library()) || isRedisRepository(target.type())) {
            return Set.of();
        }
        Set<String> entities = new TreeSet<>();
        addTypeArguments(target.type(), entities);
        boolean writes = command.equals("DB_WRITE");
        // A query's statement and entity are given to the calls that build it.
        for (Value each = Symbol.result(call);
                each instanceof Symbol step && step.is(Symbol.Kind.RESULT);
                each = step.call().receiver()) {
            if (evaluator.targets().of(step.call()) instanceof Target.Modelled link) {
                writes = addArguments(step.call(), link, writes, entities);
            }
        }
        return Set.of(new DatabaseAccess(writes, entities));
    }

    /** Gives whether the access still counts as a write, once its statement is seen. */
    private boolean addArguments(Call call, Target.Modelled target, boolean writes, Set<String> entities) {
        addTypeArguments(target.type(), entities);
        boolean stillWrites = writes;
        for (int i = 0; i < call.arguments().size(); i++) {
            Role role = target.line().parameterAt(i).role();
            if (role == Role.SQL) {
                for (Key sql : evaluator.keysOf(call.argument(i))) {
                    stillWrites &= !sql.hasLiteralWord()
                            || !sql.pattern().strip().toLowerCase(Locale.ROOT).startsWith("select");
                    addTables(sql.pattern(), WRITING_SQL.matcher(sql.pattern()).matches(), entities);
                }
            } else if (role == Role.ENTITY && entities.isEmpty()) {
                addEntity(call.argument(i), entities);
            }
        }
        return stillWrites;
    }

    private void addEntity(Value argument, Set<String> entities) {
        Type type = evaluator.typeOf(argument);
        Type row = type.shape() == Shape.CLASS || type.shape().holdsMany() ? type.element() : type;
        if (argument instanceof Symbol constant && constant.isSetting()) {
            entities.add(Entities.name(constant.name()));
        }
        if (row.shape() == Shape.OTHER) {
            entities.add(Entities.name(row.simpleName()));
        }
    }

    private static void addTypeArguments(Type type, Set<String> entities) {
        for (Type argument : type.arguments()) {
            if (argument.shape() == Shape.OTHER && !argument.simpleName().equals("UUID")) {
                entities.add(Entities.name(argument.simpleName()));
            }
        }
    }

    /** A write changes only the first table that it names. */
    private static void addTables(String sql, boolean writes, Set<String> entities) {
        Matcher table = TABLE.matcher(sql);
        for (boolean more = true; more && table.find(); more = !writes) {
            entities.add(Entities.name(table.group(1)));
        }
    }

    private boolean isRedisRepository(Type type) {
        List<IndexedFile> files =
                evaluator.resolver().index().declaring(type.element().simpleName());
        TypeDecl entity = Index.mentioning("RedisHash", files).isEmpty()
                ? null
                : evaluator.resolver().names().declaration(type.element());
        return entity != null && entity.header().annotation("RedisHash") != null;
    }
}
