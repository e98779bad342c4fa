package dev.redlint.summary.interpret;

import dev.redlint.program.model.Flag;
import dev.redlint.program.model.Role;
import dev.redlint.program.resolve.Resolver;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.eval.ClientModels;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Target;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Scope;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Text;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.tree.Annotation;
import dev.redlint.syntax.tree.Expr;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.TypeRef;
import dev.redlint.syntax.tree.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Adds to a request what the project's annotations say of an object that a library makes from them. */
final class Proxies {
    /** Parameters of these types steer Lettuce, and are not sent. */
    private static final Set<String> NOT_SENT = Set.of("Timeout", "CommandBatching");

    private Proxies() {}

    /** Says whether the request is known to go to Redis. */
    static boolean complete(Evaluator evaluator, Call call, Target.Modelled target, Request request) {
        return switch (target.model().library().name()) {
                    case ClientModels.REPOSITORIES -> addKeyspace(evaluator, call, target, request);
                    case ProxyModels.COMMAND_INTERFACES -> addWords(evaluator, call, target, request);
                    case "JetCache" -> addCacheName(evaluator, call, request);
                    default -> true;
                }
                && !request.flags.contains(Flag.LOCAL);
    }

    /** The keyspace is the key of the set of all ids, and each entity's key starts with it. */
    private static boolean addKeyspace(Evaluator evaluator, Call call, Target.Modelled target, Request request) {
        TypeDecl entity = ProxyModels.entityOf(target.type(), evaluator.resolver());
        if (entity == null) {
            return false;
        }
        Value named = member(evaluator, entity, entity.header().annotation(ProxyModels.HASH), "value");
        Value keyspace = named == null ? Constant.of(entity.binaryName()) : named;
        switch (Objects.requireNonNull(target.line().command())) {
            case "SMEMBERS", "SCARD" -> request.bind(Role.KEY, keyspace);
            case "KEYS" -> request.bind(Role.KEY, Text.of(List.of(keyspace, Constant.of(":*"))));
            default -> {
                request.bind(Role.NAMESPACE, keyspace);
                if (!request.namesKeys()) {
                    request.bind(Role.KEY, Symbol.opaque("id", Type.STRING, call.arguments()));
                }
            }
        }
        return true;
    }

    /** A cache whose making is out of sight may be a local one. */
    private static boolean addCacheName(Evaluator evaluator, Call call, Request request) {
        FieldDecl field = evaluator.fieldOf(call.receiver());
        Annotation created = field == null ? null : field.header().annotation("CreateCache");
        if (field != null && created != null) {
            Value name = member(evaluator, field.owner(), created, "name");
            Value type = member(evaluator, field.owner(), created, "cacheType");
            request.bind(Role.PREFIX, name == null ? Constant.of(field.owner() + "." + field.name()) : name);
            request.bind(Role.OPTIONS, type == null ? Constant.NULL : type);
        }
        return request.roles.containsKey(Role.PREFIX);
    }

    /** The words are those of {@code @Command} or of the method's name, and then the arguments that these leave. */
    private static boolean addWords(Evaluator evaluator, Call call, Target.Modelled target, Request request) {
        Resolver resolver = evaluator.resolver();
        int count = call.arguments().size();
        MethodDecl method = resolver.overloads()
                .method(
                        resolver.hierarchy().methods(target.type(), call.name(), count),
                        count,
                        i -> evaluator.typeOf(call.argument(i)));
        if (method == null) {
            return false;
        }
        Value given = member(evaluator, method.owner(), method.header().annotation("Command"), "value");
        String text = given == null ? String.join(" ", Words.of(call.name())) : Constant.string(evaluator.force(given));
        if (text == null) {
            return false;
        }
        List<Variable> parameters = method.parameters();
        List<Value> arguments = evaluator.targets().arguments(method, call);
        List<Integer> left = new ArrayList<>();
        for (int i = 0; i < Math.min(parameters.size(), arguments.size()); i++) {
            if (!NOT_SENT.contains(parameters.get(i).type().simpleName())) {
                left.add(i);
            }
        }
        for (String word : text.strip().split("\\s+", -1)) {
            int index = parameterFor(word, parameters);
            if (index < 0 && word.matches("[?:].+")) {
                return false;
            }
            left.remove(Integer.valueOf(index));
            request.bind(Role.ARGS, index < 0 ? Constant.of(word) : arguments.get(index));
        }
        left.forEach(index -> request.bind(Role.ARGS, arguments.get(index)));
        return true;
    }

    /** The index of the parameter that {@code ?0} or {@code :name} stands for; -1 for any other word. */
    private static int parameterFor(String word, List<Variable> parameters) {
        for (int i = 0; i < parameters.size(); i++) {
            if (word.equals("?" + i) || word.equals(":" + parameters.get(i).name())) {
                return i;
            }
        }
        return -1;
    }

    private static @Nullable Value member(
            Evaluator evaluator, TypeDecl owner, @Nullable Annotation annotation, String name) {
        Expr written = annotation == null ? null : annotation.members().get(name);
        // An annotation is evaluated as if in a method of the class.
        MethodDecl around = new MethodDecl(owner, owner.header(), List.of(), TypeRef.INFERRED, null);
        return written == null
                ? null
                : evaluator.interpreter().evaluate(written, new Scope(around, Symbol.self(owner), null, null));
    }
}
