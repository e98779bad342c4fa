package dev.redlint.summary.database;

import dev.redlint.program.model.Library;
import dev.redlint.program.resolve.Hierarchy;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.DatabaseAccess;
import dev.redlint.summary.effect.Outline;
import dev.redlint.summary.eval.Database;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Target;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Modifier;
import dev.redlint.syntax.tree.TypeDecl;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Puts together what statements, entities and the summaries of methods say about the database. */
public final class Databases implements Database {
    private final Evaluator evaluator;
    private final MapperFiles files;
    private final Gateways gateways;
    private final Entities entities;
    private final Statements statements;
    private final DirtyChecking dirtyChecking;
    private final Summaries everything;
    private final Summaries results;
    private final Map<List<Object>, Outline> outlines = new HashMap<>();
    private final Map<Call, List<Effect>> knownStatements = new HashMap<>();
    private final Map<Call, Set<DatabaseAccess>> knownAccesses = new HashMap<>();

    public Databases(Evaluator evaluator, List<Library> libraries, MapperFiles files) {
        this.evaluator = evaluator;
        this.files = files;
        this.gateways = new Gateways(evaluator, libraries, files);
        this.entities = new Entities(evaluator);
        Rows rows = new Rows(
                evaluator,
                entities,
                method -> outline(method, Type.of(method.owner())).calls());
        this.statements = new Statements(evaluator, libraries, files, gateways, entities, rows);
        this.dirtyChecking = new DirtyChecking(evaluator, gateways, entities, rows);
        this.everything = new Summaries(
                new Calls(outline -> outline.calls().stream().map(Use::whole).toList()), rows);
        this.results = new Summaries(new Calls(outline -> uses(outline.result())), rows);
    }

    @Override
    public boolean isUsed() {
        return gateways.exist();
    }

    @Override
    public Set<DatabaseAccess> statement(Call call) {
        return accesses(effects(call));
    }

    @Override
    public Set<DatabaseAccess> accesses(Call call) {
        Set<DatabaseAccess> found = knownAccesses.get(call);
        if (found == null) {
            found = accesses(everything.of(Use.whole(call)));
            knownAccesses.put(call, found);
        }
        return found;
    }

    @Override
    public Set<DatabaseAccess> readsBehind(Value value, Predicate<Call> counted) {
        List<Effect> found = new ArrayList<>();
        uses(value).stream().filter(use -> counted.test(use.call())).forEach(use -> found.addAll(results.of(use)));
        found.removeIf(effect -> effect.access().writes());
        return accesses(found);
    }

    @Override
    public Set<String> tablesOf(Type entity) {
        Type row = Entities.rowOf(entity);
        return evaluator.resolver().names().mayBeDeclared(row) ? entities.tablesOf(row) : Set.of();
    }

    @Override
    public List<MethodDecl> mayWrite(String table) {
        return new Writers(evaluator, files, gateways, entities).of(table);
    }

    @Override
    public Set<DatabaseAccess> statementOrWrapper(Call call) {
        Set<DatabaseAccess> own = statement(call);
        boolean wraps = own.isEmpty()
                && gateways.mayBeStatement(call)
                && evaluator.targets().of(call) instanceof Target.Declared target
                && (!target.method().owner().header().typeParameters().isEmpty()
                        || (target.method().owner().kind() == TypeDecl.Kind.INTERFACE
                                && target.method().code() != null));
        return wraps ? accesses(call) : own;
    }

    private static Set<DatabaseAccess> accesses(Collection<Effect> effects) {
        Set<DatabaseAccess> found = new LinkedHashSet<>();
        effects.forEach(effect -> found.add(effect.access()));
        return Collections.unmodifiableSet(found);
    }

    private List<Effect> effects(Call call) {
        List<Effect> found = knownStatements.get(call);
        if (found == null) {
            found = dirtyChecking.of(call);
            found = found.isEmpty() ? statements.of(call) : found;
            knownStatements.put(call, found);
        }
        return found;
    }

    private List<Use> uses(Value value) {
        return Use.behind(value, this::mayQuery, evaluator.resolver().names());
    }

    /** A converter is a method of the same class, a static one, or one that a generator implements. */
    private boolean mayQuery(Call call) {
        return !effects(call).isEmpty()
                || (call.receiver().is(Symbol.Kind.FIELD)
                        && gateways.mayLeadToStatement(call)
                        && evaluator.targets().of(call) instanceof Target.Declared target
                        && !evaluator.targets().fewBodies(call, target).isEmpty());
    }

    private Outline outline(MethodDecl method, Type self) {
        Outline outline = outlines.get(List.of(method, self));
        if (outline == null) {
            outline = evaluator.interpreter().outline(method, self);
            outlines.put(List.of(method, self), outline);
        }
        return outline;
    }

    private final class Calls implements Summaries.Calls {
        private final Function<Outline, List<Use>> counted;

        Calls(Function<Outline, List<Use>> counted) {
            this.counted = counted;
        }

        @Override
        public List<Use> in(Summaries.Entry method) {
            return counted.apply(outline(method.method(), method.self()));
        }

        @Override
        public List<Effect> statement(Call call) {
            return effects(call);
        }

        @Override
        public List<Summaries.Entry> callees(Call call, int hubs) {
            if (!gateways.mayLeadToStatement(call)
                    || !(evaluator.targets().of(call) instanceof Target.Declared target)) {
                return List.of();
            }
            return evaluator.targets().fewBodies(call, target).stream()
                    .filter(body -> !body.called().isEmpty())
                    .map(body -> new Summaries.Entry(body, self(call, body), hubs))
                    .toList();
        }

        /** The class of the object matters only to a method that classes inherit. */
        private Type self(Call call, MethodDecl body) {
            TypeDecl owner = body.owner();
            Hierarchy hierarchy = evaluator.resolver().hierarchy();
            Type receiver = evaluator.typeOf(call.receiver());
            TypeDecl declared = evaluator.resolver().names().declaration(receiver);
            if (declared == null
                    || (owner.header().typeParameters().isEmpty()
                            && !owner.header().is(Modifier.ABSTRACT))) {
                return Type.of(owner);
            }
            if (hierarchy.isSubtype(receiver, owner)) {
                return receiver.arguments().isEmpty() ? Type.of(declared) : receiver;
            }
            List<TypeDecl> classes = evaluator
                                    .resolver()
                                    .index()
                                    .family()
                                    .descendants(declared.name())
                                    .size()
                            == 1
                    ? hierarchy.subtypes(declared)
                    : List.of();
            return Type.of(classes.size() == 1 ? classes.get(0) : owner);
        }
    }
}
