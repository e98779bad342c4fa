package dev.redlint.fact.cache;

import dev.redlint.summary.effect.Flow;
import dev.redlint.summary.effect.Mark;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Region;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.syntax.tree.Stmt;
import java.util.List;
import java.util.Set;

/** Says what becomes of a command's failure. */
public final class Recoveries {
    private static final Set<String> REPORTING_WORDS = Set.of(
            "log", "logger", "warning", "severe", "print", "println", "printf", "error", "warn", "info", "debug",
            "trace", "message", "format", "string", "get", "fail", "failed");

    /** A catch beyond these never gets the failure, or gets it after the write is rolled back. */
    private static final Set<Region.Kind> BOUNDS =
            Set.of(Region.Kind.DETACHED, Region.Kind.DEFERRED, Region.Kind.TRANSACTION);

    private Recoveries() {}

    /** Whether a catch clause takes the command's failure and at most logs it. */
    public static boolean isSwallowed(RedisCall call) {
        Flow flow = call.trace().flow();
        for (Region region = call.node().region(); region != null; region = region.outer()) {
            if (BOUNDS.contains(region.kind())) {
                return false;
            }
            List<Node> handling = region.kind() == Region.Kind.TRY ? handling(flow, call.node(), region) : List.of();
            for (Node node : handling) {
                if (node.is(Mark.Kind.CATCH_ALL)) {
                    return !isRetried(region) && handling.stream().noneMatch(Recoveries::recovers);
                }
            }
        }
        return false;
    }

    private static List<Node> handling(Flow flow, Node failing, Region attempt) {
        return flow.nodes().subList(failing.index(), flow.nodes().size()).stream()
                .filter(node -> node.region().isIn(Region.Kind.CATCH, attempt.construct()))
                .toList();
    }

    /** A loop over elements tries each only once. */
    private static boolean isRetried(Region attempt) {
        Region loop = attempt.find(Region.Kind.LOOP);
        return loop != null && loop.construct() instanceof Stmt.Loop;
    }

    /** Whether it throws, sends a command, or hands the key on. */
    private static boolean recovers(Node node) {
        Call call = node.call();
        return node.is(Mark.Kind.THROW)
                || node.command() != null
                || (call != null && !Words.hasAny(call.name(), REPORTING_WORDS));
    }
}
