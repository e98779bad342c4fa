package dev.redlint.fact.connection;

import dev.redlint.fact.reply.Reply;
import dev.redlint.summary.effect.Connections;
import dev.redlint.summary.effect.Mark;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Value;
import java.util.Set;

/** Spring's {@code executeWithStickyConnection} leaves its connection open, for the cursor that it returns to close. */
public final class StickyCursors {
    private static final Set<String> GIVING_BACK = Set.of("close", "release");

    private StickyCursors() {}

    /** Whether the method makes such a cursor, and neither closes it nor passes it on. */
    public static boolean isNeverClosed(RedisCall scan) {
        return scan.command().name().endsWith("SCAN")
                && scan.inner() == null
                && Reply.clientCall(scan).scope().method().enclosing() != null
                && scan.method().called().contains("executeWithStickyConnection")
                && !scan.method().mayCall(name -> Words.hasAny(name, GIVING_BACK))
                && scan.trace().flow().after(scan.node()).stream().noneMatch(node -> passesOn(node, scan));
    }

    private static boolean passesOn(Node node, RedisCall scan) {
        Call call = node.call();
        if (call == null) {
            return (node.returnsFrom(scan.method()) || node.is(Mark.Kind.STORE)) && holds(node.value(), scan);
        }
        return Words.hasAny(call.name(), GIVING_BACK)
                || (!call.constructs() && call.arguments().stream().anyMatch(each -> holds(each, scan)));
    }

    /** Whether a value is the cursor, or an object that is built around it. */
    private static boolean holds(Value value, RedisCall scan) {
        Call made = Reply.producer(value);
        return Connections.in(value).contains(scan.command().reply())
                || (made != null
                        && made.constructs()
                        && made.arguments().stream().anyMatch(each -> holds(each, scan)));
    }
}
