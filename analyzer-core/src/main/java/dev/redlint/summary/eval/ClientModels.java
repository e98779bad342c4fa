package dev.redlint.summary.eval;

import dev.redlint.program.model.Flag;
import dev.redlint.program.model.Library;
import dev.redlint.program.model.MethodModel;
import dev.redlint.program.model.Role;
import dev.redlint.program.model.TypeModel;
import dev.redlint.program.resolve.Resolver;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.value.Handle;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import dev.redlint.syntax.index.IndexedFile;
import dev.redlint.syntax.tree.Unit;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The models of the Redis clients that the project uses. Any thread may ask it. */
public final class ClientModels {
    /** The flags of the methods that make, take or close a client or a connection. */
    public static final Set<Flag> LIFE_CYCLE = Set.of(Flag.STARTS, Flag.OPENS, Flag.CLOSES);

    /** The name of the models that are made for a project's {@code @RedisHash} repositories. */
    public static final String REPOSITORIES = "Redis repositories";

    private final List<Library> libraries;
    private final Set<String> methodNames = new HashSet<>();
    private final Set<String> commandNames = new HashSet<>();
    private final List<String> prefixes;
    private final Map<Unit, Boolean> importing = new ConcurrentHashMap<>();

    public ClientModels(List<Library> libraries) {

        this.libraries = libraries;
        for (Library library : libraries) {
            for (TypeModel type : library.types()) {
                for (TypeModel each : type.lineage()) {
                    each.ownMethods().forEach(line -> register(type, line));
                }
            }
        }
        prefixes = commandNames.stream()
                .filter(name -> name.endsWith("*"))
                .map(name -> name.replace("*", ""))
                .toList();
    }

    public List<Library> libraries() {
        return libraries;
    }

    private void register(TypeModel type, MethodModel line) {
        methodNames.add(line.name());
        if (!Collections.disjoint(line.flags(), LIFE_CYCLE)) {
            commandNames.add(line.name().equals(MethodModel.CONSTRUCTOR) ? type.name() : line.name());
        }
        if (line.command() != null || line.parameters().stream().anyMatch(each -> each.role() == Role.CALLBACK)) {
            commandNames.add(line.name());
        }
    }

    public boolean isMethodName(String name) {
        return methodNames.contains(name) || hasPrefix(name);
    }

    public boolean isCommandName(String name) {
        return commandNames.contains(name) || hasPrefix(name);
    }

    private boolean hasPrefix(String name) {
        for (String prefix : prefixes) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }

    public boolean covers(Target.Modelled target) {
        return isClient(target.model());
    }

    private boolean isClient(TypeModel model) {
        for (Library library : libraries) {
            if (library == model.library() || library.type(model.name()) == model) {
                return true;
            }
        }
        return false;
    }

    /** False where the type is no client's and inherits from none; a class with no supertype stays unparsed. */
    public boolean mayBeClient(Resolver resolver, Type type) {
        TypeModel model = resolver.names().model(type);
        if (model != null || type.declaration() != null) {
            return model == null || isClient(model);
        }
        for (IndexedFile file : resolver.index().declaring(type.simpleName())) {
            if (file.words().hasSupertypes()) {
                return true;
            }
        }
        return false;
    }

    /** Whether a value is, or may be, a field that is read in a file that imports a client. */
    public boolean isUsedIn(Value value) {
        if (value instanceof Symbol symbol && symbol.is(Symbol.Kind.FIELD)) {
            return importing.computeIfAbsent(
                    symbol.call().scope().method().owner().unit(), this::importsClient);
        }
        return Values.options(value).stream().anyMatch(option -> option instanceof Handle);
    }

    private boolean importsClient(Unit unit) {
        return unit.imports().stream()
                .anyMatch(each -> libraries.stream()
                        .anyMatch(library -> library.packages().stream().anyMatch(each.name()::startsWith)));
    }
}
