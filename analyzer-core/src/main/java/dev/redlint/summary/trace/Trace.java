package dev.redlint.summary.trace;

import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Connections;
import dev.redlint.summary.effect.Flow;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Summary;
import dev.redlint.syntax.tree.MethodDecl;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The flow of one method, with the Redis commands in it. */
public final class Trace {
    private final Summary summary;
    private final Flow flow;
    private final List<RedisCall> calls = new ArrayList<>();
    private final Map<String, List<RedisCall>> byPattern = new HashMap<>();
    private final Map<RedisCall, List<RedisCall>> onSameKey = new HashMap<>();
    private final EntryPoints entryPoints;
    private @Nullable Boolean entryPoint;

    public Trace(Summary summary, EntryPoints entryPoints) {
        this.summary = summary;
        this.flow = summary.flow();
        for (Node node : flow.nodes()) {
            Command command = node.command();
            if (command != null) {
                RedisCall call = new RedisCall(this, node, command, Objects.requireNonNull(node.call()));
                calls.add(call);
                byPattern
                        .computeIfAbsent(command.key().pattern(), unused -> new ArrayList<>())
                        .add(call);
            }
        }
        this.entryPoints = entryPoints;
    }

    public Summary summary() {
        return summary;
    }

    /** Whether the method hands its caller the connection that the call opens. */
    boolean returns(RedisCall opening) {
        return !opening.command().is("CLOSE")
                && !opening.command().isSent()
                && (Connections.in(summary.result()).contains(opening.command().reply()) || keepsInNewObject(opening));
    }

    public Flow flow() {
        return flow;
    }

    public List<RedisCall> calls() {
        return calls;
    }

    /** Whether a framework calls the method. */
    public boolean isEntryPoint() {
        if (entryPoint == null) {
            entryPoint = entryPoints.includes(flow.method());
        }
        return entryPoint;
    }

    /** The other commands on the key of this one, on any path. */
    public List<RedisCall> onKeyOf(RedisCall call) {
        return onSameKey.computeIfAbsent(call, unused -> {
            List<RedisCall> same =
                    new ArrayList<>(byPattern.getOrDefault(call.key().pattern(), List.of()));
            same.removeIf(other -> other == call || !other.key().mayBe(call.key()));
            return same;
        });
    }

    @SuppressWarnings("ReferenceEquality") // A summary that is made again is another one.
    public boolean isOf(Summary other) {
        return summary == other;
    }

    /** Whether it is a constructor that keeps the connection in an object which can give it back. */
    public boolean keepsInNewObject(RedisCall opening) {
        MethodDecl method = flow.method();
        return method.name().equals(MethodDecl.CONSTRUCTOR)
                && opening.command().is("OPEN")
                && summary.leavesState()
                && method.owner().methods().stream()
                        .anyMatch(other -> other.called().contains(MethodDecl.CLOSE));
    }
}
