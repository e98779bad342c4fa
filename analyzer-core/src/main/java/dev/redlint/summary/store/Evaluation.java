package dev.redlint.summary.store;

import dev.redlint.program.model.Library;
import dev.redlint.program.resolve.Resolver;
import dev.redlint.program.resolve.Type;
import dev.redlint.project.source.ResourceTexts;
import dev.redlint.summary.database.Databases;
import dev.redlint.summary.database.MapperFiles;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.eval.ClientModels;
import dev.redlint.summary.eval.Database;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Fields;
import dev.redlint.summary.eval.Keys;
import dev.redlint.summary.eval.Targets;
import dev.redlint.summary.eval.Types;
import dev.redlint.summary.eval.ValueSolver;
import dev.redlint.summary.interpret.BodyInterpreter;
import dev.redlint.summary.interpret.Scripts;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Instance;
import dev.redlint.summary.value.Surroundings;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.TypeDecl;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts the parts of an {@link Evaluator} together. They call each other through it, and each remembers its answers. */
public final class Evaluation implements Evaluator {
    private final Resolver resolver;
    private final ClientModels clients;
    private final Targets targets = new Targets(this);
    private final Fields fields = new Fields(this);
    private final Types types = new Types(this, fields);
    private final ValueSolver solver = new ValueSolver(this, fields);
    private final Keys keys = new Keys(this);
    private final BodyInterpreter interpreter;
    private final List<Library> databases;
    private final ResourceTexts resources;
    private @Nullable Database database;

    public Evaluation(
            Resolver resolver,
            ClientModels clients,
            List<Library> databases,
            ResourceTexts resources,
            Scripts scripts) {
        this.resolver = resolver;
        this.clients = clients;
        this.interpreter = new BodyInterpreter(this, scripts);
        this.databases = databases;
        this.resources = resources;
    }

    @Override
    public Resolver resolver() {
        return resolver;
    }

    @Override
    public ClientModels clients() {
        return clients;
    }

    @Override
    public Targets targets() {
        return targets;
    }

    @Override
    public Value force(Value value) {
        return solver.force(value);
    }

    @Override
    public Value fold(Value value) {
        return solver.fold(value);
    }

    @Override
    public List<Value> sources(Value value) {
        return solver.sources(value);
    }

    @Override
    public Type typeOf(Value value) {
        return types.of(value);
    }

    @Override
    public Type typeOfReceiver(Value receiver) {
        return types.ofReceiver(receiver);
    }

    @Override
    public List<Key> keysOf(Value text) {
        return keys.of(text);
    }

    @Override
    public @Nullable FieldDecl fieldOf(Value value) {
        return value instanceof Symbol access && access.is(Symbol.Kind.FIELD) ? fields.declaration(access) : null;
    }

    @Override
    public List<Value> assignedValues(Symbol access) {
        return fields.assignedValues(access);
    }

    @Override
    public boolean isLibraryConstant(Value value) {
        return fields.isLibraryConstant(value);
    }

    @Override
    public Instance construct(TypeDecl type, Call creation, @Nullable Surroundings surroundings) {
        return fields.construct(type, creation, surroundings);
    }

    @Override
    public BodyInterpreter interpreter() {
        return interpreter;
    }

    @Override
    public Database database() {
        if (database == null) {
            database = new Databases(this, databases, new MapperFiles(resources));
        }
        return database;
    }
}
