package dev.redlint.fact.connection;

import dev.redlint.fact.Facts;
import dev.redlint.fact.RunFrequency;
import dev.redlint.program.model.Flag;
import dev.redlint.program.model.MethodModel;
import dev.redlint.program.model.TypeModel;
import dev.redlint.summary.effect.Mark;
import dev.redlint.summary.eval.SharedFields;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Handle;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.Modifier;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the fields through which several threads use a connection that is made for one. */
public final class SharedConnections {
    private SharedConnections() {}

    /** Each such field, with the first command on it that threads can send at once. */
    public static Map<FieldDecl, RedisCall> firstUses(Facts facts) {
        Map<FieldDecl, RedisCall> uses = new LinkedHashMap<>();
        Map<TypeModel, Boolean> bare = new HashMap<>();
        for (RedisCall call : facts.calls()) {
            FieldDecl field = call.command().isSent()
                            && bare.computeIfAbsent(call.command().client(), SharedConnections::isBareConnection)
                    ? field(facts, call)
                    : null;
            if (field != null
                    && (!uses.containsKey(field)
                            || (!RunFrequency.isConcurrent(uses.get(field)) && RunFrequency.isConcurrent(call)))
                    && (field.header().is(Modifier.STATIC) || RunFrequency.isSingleton(field.owner()))
                    && !call.anyInner(inner -> field(facts, inner) != null)
                    && (RunFrequency.isConcurrent(call) || RunFrequency.mayBeConcurrent(call))
                    && !mayBeGuarded(facts, call)
                    && !isScopedBean(facts, field)) {
                uses.put(field, call);
            }
        }
        return uses;
    }

    /** A type whose constructor opens a connection is nothing but that connection. */
    private static boolean isBareConnection(TypeModel type) {
        return type.methods(MethodModel.CONSTRUCTOR).stream()
                .limit(1)
                .anyMatch(line -> line.flags().contains(Flag.OPENS));
    }

    private static @Nullable FieldDecl field(Facts facts, RedisCall call) {
        Value receiver = call.chain().get(call.chain().size() - 1).receiver();
        if (receiver instanceof Handle) {
            // The method has just put a connection of its own into the field.
            return call.trace().flow().nodes().stream()
                    .filter(node -> node.is(Mark.Kind.STORE)
                            && node.index() < call.node().index()
                            && node.value() == receiver)
                    .map(node -> SharedFields.of(facts.evaluator(), node.place()))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
        }
        return SharedFields.of(facts.evaluator(), receiver);
    }

    private static boolean mayBeGuarded(Facts facts, RedisCall call) {
        return call.chain().stream()
                .anyMatch(each -> Stream.of("synchronized", "Synchronized", "ReentrantLock", "ReentrantReadWriteLock")
                        .anyMatch(
                                word -> RunFrequency.fileHas(facts, each.site().method(), word)));
    }

    /** An injected connection may be a proxy for one per request or per thread. */
    private static boolean isScopedBean(Facts facts, FieldDecl field) {
        Index index = facts.evaluator().resolver().index();
        String type = field.type().simpleName();
        return index.units(Index.mentioning("Bean", index.mentioning(type))).stream()
                .flatMap(unit -> unit.methods().stream())
                .anyMatch(method ->
                        method.returnType().simpleName().equals(type) && RunFrequency.isScoped(method.header()));
    }
}
