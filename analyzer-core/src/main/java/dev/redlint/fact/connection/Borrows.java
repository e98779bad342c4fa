package dev.redlint.fact.connection;

import dev.redlint.fact.Facts;
import dev.redlint.fact.SharedOutlines;
import dev.redlint.fact.reply.Reply;
import dev.redlint.program.model.Flag;
import dev.redlint.program.model.Role;
import dev.redlint.summary.effect.Connections;
import dev.redlint.summary.effect.Flow;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Region;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Outlines;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Handle;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.MethodDecl;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the connections that are taken from a pool while another of the same pool is held. */
public final class Borrows {
    private static final int MOST_UNTRACED_CALLS = 3;

    private final Evaluator evaluator;
    private final Outlines outlines;
    private final Map<MethodDecl, List<RedisCall>> byMethod;
    private final boolean hasOnePool;

    /** The call that is made while {@code held} is, and the borrow that it leads to. */
    public record Nesting(RedisCall held, Call call, RedisCall second) {}

    public Borrows(Facts facts) {
        this.evaluator = facts.evaluator();
        this.outlines = SharedOutlines.of(facts);
        this.byMethod = facts.calls().stream()
                .filter(call -> call.command().is("OPEN") && isOfPool(call))
                .collect(Collectors.groupingBy(RedisCall::method, LinkedHashMap::new, Collectors.toList()));
        this.hasOnePool = facts.calls().stream()
                        .filter(call ->
                                call.command().is("START") && call.chain().size() == 1 && isOfPool(call))
                        .map(RedisCall::method)
                        .distinct()
                        .count()
                == 1;
    }

    private static boolean isOfPool(RedisCall call) {
        return call.command().client().flags().contains(Flag.POOL);
    }

    public List<Nesting> nested() {
        List<Nesting> found = new ArrayList<>();
        byMethod.values().stream().flatMap(List::stream).forEach(first -> {
            for (Node node : whileHeld(first)) {
                RedisCall second = borrowAt(first, node);
                if (second != null) {
                    found.add(new Nesting(first, Objects.requireNonNull(node.outermostCall()), second));
                }
            }
        });
        return found;
    }

    /** The other calls of the method that the same thread makes before it gives the connection back. */
    private static List<Node> whileHeld(RedisCall first) {
        List<RedisCall> returns = first.trace().calls().stream()
                .filter(close -> close.command().is("CLOSE")
                        && Connections.in(Objects.requireNonNull(close.command().argument(Role.CONNECTION)))
                                .contains(first.command().reply()))
                .toList();
        Flow flow = first.trace().flow();
        return flow.after(first.node()).stream()
                .filter(node -> node.call() != null
                        && node.outermostCall() != first.chain().get(0)
                        && !runsElsewhere(node.region(), first.node().region())
                        && returns.stream().noneMatch(close -> close.leadsTo(node))
                        && returns.stream().anyMatch(close -> flow.precedes(node, close.node())))
                .toList();
    }

    private static boolean runsElsewhere(Region region, Region start) {
        return Stream.of(Region.Kind.DETACHED, Region.Kind.DEFERRED)
                .map(region::find)
                .anyMatch(task -> task != null && !start.isIn(task.kind(), task.construct()));
    }

    private @Nullable RedisCall borrowAt(RedisCall first, Node node) {
        if (node.isWork()) {
            return borrowBehind(first, Objects.requireNonNull(node.call()), MOST_UNTRACED_CALLS);
        }
        return borrows(first.method())
                .filter(second -> second.node() == node && isSamePool(first, second))
                .findFirst()
                .orElse(null);
    }

    /** A callee that chooses its own keys is not traced into its callers. One that is given a connection needs none. */
    private @Nullable RedisCall borrowBehind(RedisCall first, Call call, int depth) {
        boolean reachesPool = call.isOnThis() || (hasOnePool && call.receiver().is(Symbol.Kind.FIELD));
        if (depth == 0 || !reachesPool || call.arguments().stream().anyMatch(Handle.class::isInstance)) {
            return null;
        }
        return outlines.bodies(call).stream()
                .filter(body -> body.header().annotation("Async") == null)
                .flatMap(body -> Stream.concat(
                        borrows(body)
                                .filter(second -> !runsElsewhere(second.node().region(), Region.TOP)
                                        && isSamePool(first, second)),
                        outlines.calls(body).stream()
                                .filter(point -> !runsElsewhere(point.node().region(), Region.TOP))
                                .flatMap(point -> Stream.ofNullable(borrowBehind(first, point.call(), depth - 1)))))
                .findFirst()
                .orElse(null);
    }

    private Stream<RedisCall> borrows(MethodDecl method) {
        return byMethod.getOrDefault(method, List.of()).stream();
    }

    /** Two classes that are each given a pool share it where the project makes only one. */
    private boolean isSamePool(RedisCall first, RedisCall second) {
        Value one = Reply.clientCall(first).receiver();
        Value other = Reply.clientCall(second).receiver();
        FieldDecl field = evaluator.fieldOf(one);
        FieldDecl otherField = evaluator.fieldOf(other);
        return one.equals(other)
                || (field != null
                        && otherField != null
                        && (field.owner() != otherField.owner()
                                ? hasOnePool
                                : evaluator.force(one).equals(evaluator.force(other))));
    }
}
