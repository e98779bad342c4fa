package dev.redlint.rule.advice;

import dev.redlint.fact.Facts;
import dev.redlint.program.model.Idiom;
import dev.redlint.program.model.MethodModel;
import dev.redlint.program.model.Role;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Modifier;
import dev.redlint.syntax.tree.Variable;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Finds the method to call, in the helper or the client that the code already calls. */
final class Methods {
    private Methods() {}

    /** A method of the helper that the call goes through, whose own view of a command passes the test. */
    static Optional<MethodDecl> ofHelper(Facts facts, RedisCall call, Predicate<RedisCall> test) {
        RedisCall inner = call.inner();
        if (inner == null) {
            return Optional.empty();
        }
        MethodDecl used = inner.method();
        Set<List<Object>> seen = new HashSet<>();
        return facts.callsIn(used.owner()).stream()
                .filter(other -> seen.add(List.of(
                        other.site(),
                        other.command().toString(),
                        other.command().expiry().kind())))
                .filter(other -> other.method() == used
                        || (other.forwards() && !other.method().header().is(Modifier.PRIVATE)))
                .filter(test)
                .map(RedisCall::method)
                .min(Comparator.comparing((MethodDecl method) -> method != used)
                        .thenComparing(method -> !method.name().equals(used.name()))
                        .thenComparing(method -> method.parameters().size()));
    }

    /** The client's way to a goal. A model that names no artifact has no releases, so any line of it may serve. */
    static Optional<String> ofClient(ClientCall call, Idiom.Goal goal, Predicate<MethodModel> test) {
        return call.type().lineage().stream()
                .filter(type -> type.library().artifacts().isEmpty())
                .flatMap(type -> type.ownMethods().stream())
                .filter(test)
                .min(Comparator.comparing((MethodModel line) -> !line.name().equals(call.method()))
                        .thenComparing(line -> line.parameters().size()))
                .map(Methods::signature)
                .or(() -> call.way(goal).map(Way::toString));
    }

    /** The method whose own code calls the client. */
    static MethodDecl sender(RedisCall call) {
        return call.chain().get(call.chain().size() - 1).site().method();
    }

    static String signature(MethodDecl method) {
        return method.parameters().stream()
                .map(Variable::name)
                .collect(Collectors.joining(", ", method.name() + "(", ")"));
    }

    private static String signature(MethodModel line) {
        return line.parameters().stream()
                .map(parameter -> parameter.role() == Role.IGNORED
                        ? "..."
                        : parameter.role().name().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(", ", line.name() + "(", ")"));
    }
}
