package dev.redlint.summary.eval;

import dev.redlint.program.model.Flag;
import dev.redlint.program.model.Library;
import dev.redlint.program.model.MethodModel;
import dev.redlint.program.model.Role;
import dev.redlint.program.model.TypeModel;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.Mark;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Handle;
import dev.redlint.summary.value.Items;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import dev.redlint.syntax.index.IndexedFile;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Unit;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Applies the models of the Redis clients to calls. */
final class Clients {
    private static final Set<Flag> LIFE_CYCLE = EnumSet.of(Flag.STARTS, Flag.OPENS, Flag.CLOSES);

    private final Evaluator evaluator;
    private final List<Library> libraries;
    private final Set<String> methodNames = new HashSet<>();
    private final Set<String> commandNames = new HashSet<>();
    private final List<String> prefixes;
    private final Map<Unit, Boolean> importing = new HashMap<>();
    private final Map<Call, Value> patterns = new HashMap<>();

    Clients(Evaluator evaluator, List<Library> libraries) {
        this.evaluator = evaluator;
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

    private void register(TypeModel type, MethodModel line) {
        methodNames.add(line.name());
        if (!Collections.disjoint(line.flags(), LIFE_CYCLE)) {
            commandNames.add(line.name().equals(MethodModel.CONSTRUCTOR) ? type.name() : line.name());
        }
        if (line.command() != null || line.parameters().stream().anyMatch(each -> each.role() == Role.CALLBACK)) {
            commandNames.add(line.name());
        }
    }

    boolean isMethodName(String name) {
        return methodNames.contains(name) || hasPrefix(name);
    }

    boolean isCommandName(String name) {
        return commandNames.contains(name) || hasPrefix(name);
    }

    private boolean hasPrefix(String name) {
        return prefixes.stream().anyMatch(name::startsWith);
    }

    boolean covers(Target.Modelled target) {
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
    boolean mayBeClient(Type type) {
        TypeModel model = evaluator.resolver.names().model(type);
        if (model != null || type.declaration() != null) {
            return model == null || isClient(model);
        }
        for (IndexedFile file : evaluator.resolver.index().declaring(type.simpleName())) {
            if (file.words().hasSupertypes()) {
                return true;
            }
        }
        return false;
    }

    /** Whether a value is, or may be, a field that is read in a file that imports a client. */
    boolean isUsedIn(Value value) {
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

    @Nullable
    Handle handleOf(Value value) {
        for (Value option : Values.options(evaluator.force(value))) {
            if (option instanceof Handle handle) {
                return handle;
            }
        }
        return null;
    }

    Value apply(Activation here, Call call, Target.Modelled target) {
        MethodModel line = target.line();
        Request request = new Request(evaluator, target.model());
        Handle receiver = call.receiver() instanceof TypeName ? null : handleOf(call.receiver());
        if (receiver != null) {
            request.inherit(receiver, line);
        }
        request.flags.addAll(line.flags());
        request.flags.removeAll(LIFE_CYCLE);
        if (line.flags().contains(Flag.NAMED)) {
            request.bind(Role.COMMAND, Constant.of(Words.of(line.name()).get(0)));
        }
        Value answer = bindArguments(here, call, line, request);
        if (line.command() != null) {
            Type type = request.flags.contains(Flag.REACTIVE) ? Type.jdk("Mono") : Type.UNKNOWN;
            answer = Symbol.reply(line.command(), call, type);
            new Sender(here, call, answer).send(line.command(), request);
            rememberPattern(line.command(), call, request);
            request = request.withoutArguments();
        }
        if (line.flags().contains(Flag.CLOSES)) {
            close(here, call, line, request);
        }
        Value opened = open(here, call, line, request, answer);
        String returns = line.returns();
        if (returns == null) {
            return answer;
        }
        TypeModel model = returns.equals(MethodModel.THIS)
                ? target.model()
                : target.model().library().type(returns);
        Handle handle = request.toHandle(Objects.requireNonNull(model), answer);
        if (opened != null) {
            handle.roles().put(Role.CONNECTION, opened);
        }
        return handle;
    }

    /** Gives the reply that stands for the new client, connection or cursor, where the line makes one. */
    private static @Nullable Value open(Activation here, Call call, MethodModel line, Request request, Value answer) {
        String name =
                line.flags().contains(Flag.STARTS) ? "START" : line.flags().contains(Flag.OPENS) ? "OPEN" : null;
        // A publisher ends its own scan.
        if (name == null || (line.command() != null && request.flags.contains(Flag.REACTIVE))) {
            return null;
        }
        Value reply = line.command() != null ? answer : Symbol.reply(name, call, Type.UNKNOWN);
        Request opening = request.withoutArguments();
        String returns = line.returns();
        TypeModel opened = returns == null ? null : request.client.library().type(returns);
        if (opened != null && opened.flags().contains(Flag.CLUSTER)) {
            opening.flags.add(Flag.CLUSTER);
        }
        new Sender(here, call, reply).send(name, opening);
        return reply;
    }

    private static void close(Activation here, Call call, MethodModel line, Request request) {
        boolean given = line.parameters().stream().anyMatch(each -> each.role() == Role.CONNECTION);
        Value closed = given ? request.roles.getOrDefault(Role.CONNECTION, call.receiver()) : call.receiver();
        // What a field holds is not followed, so the callers of its shutdown need not be found.
        if (!closed.is(Symbol.Kind.FIELD)) {
            new Sender(here, call, Values.UNASSIGNED).close(request.withoutArguments(), closed);
        }
    }

    /** Gives the result of the callback, where the method has one. */
    private Value bindArguments(Activation here, Call call, MethodModel line, Request request) {
        Value result = Symbol.opaque(call.name(), Type.UNKNOWN, List.of(Symbol.result(call)));
        for (int i = 0; i < call.arguments().size(); i++) {
            MethodModel.Parameter parameter = line.parameterAt(i);
            Value argument = call.argument(i);
            String given = parameter.callbackType();
            if (given != null || parameter.role() == Role.CALLBACK) {
                TypeModel model =
                        given == null ? null : request.client.library().type(given);
                Value object = model == null
                        ? Values.UNASSIGNED
                        : request.withoutArguments().toHandle(model, result);
                for (MethodDecl body : Functions.bodies(call.argument(i))) {
                    argument = Functions.invoke(here, call.argument(i), body, List.of(object), false);
                }
            }
            if (parameter.role() == Role.CALLBACK) {
                result = argument == call.argument(i) ? result : argument;
            } else {
                request.bind(parameter.role(), argument);
            }
            if (call.constructs() && argument instanceof Handle) {
                // The new object wraps the connection, and closes it in turn.
                here.statements.mark(Mark.Kind.STORE, argument);
            }
        }
        return result;
    }

    private void rememberPattern(String command, Call call, Request request) {
        Value pattern = command.equals("KEYS") || command.equals("SCAN") ? request.roles.get(Role.KEY) : null;
        for (int i = 0;
                command.equals("SCAN")
                        && pattern == null
                        && i < call.arguments().size();
                i++) {
            for (Value source : call.argument(i).provenance()) {
                if (source instanceof Symbol option
                        && option.is(Symbol.Kind.RESULT)
                        && Words.hasAny(option.name(), Set.of("match", "matches", "pattern"))
                        && option.operands().size() == 2) {
                    pattern = option.call().argument(0);
                }
            }
        }
        if (pattern != null) {
            patterns.put(call, pattern);
        }
    }

    /** The keys that KEYS or SCAN answers with stand for their pattern. */
    Value listedKeys(Symbol reply) {
        Value pattern = patterns.get(reply.call());
        return pattern == null ? reply : Items.including(List.of(pattern));
    }
}
