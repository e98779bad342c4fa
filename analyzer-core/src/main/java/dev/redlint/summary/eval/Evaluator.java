package dev.redlint.summary.eval;

import dev.redlint.program.model.Library;
import dev.redlint.program.resolve.Resolver;
import dev.redlint.program.resolve.Type;
import dev.redlint.project.source.Problem;
import dev.redlint.project.source.SourceFile;
import dev.redlint.summary.effect.DatabaseAccess;
import dev.redlint.summary.effect.Flow;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Unit;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Turns a method into a {@link Flow}. It enters only the callees that reach Redis; any other call becomes a symbol
 * that is worked out if and when something asks, so most files are never parsed.
 */
public final class Evaluator {
    final Resolver resolver;
    final Targets targets = new Targets(this);
    final Types types = new Types(this);
    final Fields fields = new Fields(this);
    final Forcing forcing = new Forcing(this);
    final Keys keys = new Keys(this);
    final Resources resources;
    final Clients clients;
    private final Databases databases;

    /** @param usedClients the clients that the project imports */
    public Evaluator(Resolver resolver, List<Library> usedClients, List<Library> databases, List<SourceFile> files) {
        this.resolver = resolver;
        this.resources = new Resources(files);
        this.clients = new Clients(this, usedClients);
        this.databases = new Databases(this, databases);
    }

    /** What a method does for any arguments. */
    public Flow flow(MethodDecl method, OpenMethods open) {
        Run run = new Run(this, method, open, Run.Purpose.EFFECTS);
        run.start(method);
        return run.finish();
    }

    public Resolver resolver() {
        return resolver;
    }

    /** Works out a value as far as the source tells. Its parts stay as they are. */
    public Value force(Value value) {
        return forcing.force(value);
    }

    /** Whether a call runs a method of the project. */
    public boolean isOwn(Call call) {
        return targets.of(call) instanceof Target.Declared;
    }

    public Type typeOf(Value value) {
        return types.of(value);
    }

    /** A value and all that went into it, looking into fields and into the project's methods. */
    public List<Value> sources(Value value) {
        return forcing.sources(value);
    }

    /** What a call that was not entered does to the database, directly or through the project's methods. */
    public Set<DatabaseAccess> accesses(Call call) {
        Set<DatabaseAccess> all = new LinkedHashSet<>(reads(call));
        all.addAll(writes(call));
        return all;
    }

    /** Whether the project imports any database library that the models know. */
    public boolean usesDatabase() {
        return databases.areUsed();
    }

    public Set<DatabaseAccess> reads(Call call) {
        return databases.accesses(call, false, 0);
    }

    public Set<DatabaseAccess> writes(Call call) {
        return databases.accesses(call, true, 0);
    }

    /** Every call of a method of this name, for what the project sets up once, such as a template. */
    public List<Call> callsNamed(String name) {
        List<Call> calls = new ArrayList<>();
        for (Unit unit : resolver.index().units(resolver.index().mentioning(name))) {
            for (MethodDecl method : unit.methods()) {
                if (method.called().contains(name)) {
                    Run run = Run.aside(this, method, Run.Purpose.VALUE);
                    run.start(method);
                    run.calls.stream().filter(call -> call.name().equals(name)).forEach(calls::add);
                }
            }
        }
        return calls;
    }

    /** Whether a client has a method of this name that sends a command. */
    public boolean isCommandName(String name) {
        return clients.isCommandName(name);
    }

    /** The resource files that were needed and could not be read. */
    public List<Problem> problems() {
        return resources.problems();
    }
}
