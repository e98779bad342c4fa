package dev.redlint.summary.effect;

import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Limit;
import dev.redlint.summary.value.Scope;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import dev.redlint.syntax.tree.MethodDecl;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A point of a {@link Flow}: a Redis command, a call that was not entered, a mark, or a place where paths meet. */
public final class Node {
    private final int index;
    private final @Nullable Call call;
    private @Nullable Command command;
    private final @Nullable Mark mark;
    private @Nullable Limit limit;
    private final Guard guard;
    private final Region region;
    private final List<Node> previous;
    private final List<Node> next = new ArrayList<>(1);

    Node(
            int index,
            List<Node> previous,
            @Nullable Call call,
            @Nullable Command command,
            @Nullable Mark mark,
            Guard guard,
            Region region) {
        this.index = index;
        this.previous = previous;
        this.call = call;
        this.command = command;
        this.mark = mark;
        this.guard = guard;
        this.region = region;
    }

    /** Its place in the flow; every path goes from lower to higher. */
    public int index() {
        return index;
    }

    public @Nullable Call call() {
        return call;
    }

    public @Nullable Command command() {
        return command;
    }

    /** Whether it is a call that may do anything but talk to Redis: read the database, throw, take its time. */
    public boolean isWork() {
        return call != null && command == null;
    }

    public boolean is(Mark.Kind kind) {
        return mark != null && mark.kind() == kind;
    }

    /** Whether it is a {@code return} of this method, not of a lambda in it or of a callee. */
    public boolean returnsFrom(MethodDecl method) {
        return mark != null && mark.kind() == Mark.Kind.RETURN && mark.scope().method() == method;
    }

    /** The value of its mark. */
    public Value value() {
        return mark == null ? Values.UNASSIGNED : mark.value();
    }

    /** The field that its mark stores the value in. */
    public Value place() {
        return mark == null ? Values.UNASSIGNED : mark.place();
    }

    /** The run of the method or lambda that it is in; null where paths meet. */
    public @Nullable Scope scope() {
        return call != null ? call.scope() : mark != null ? mark.scope() : null;
    }

    /** The call in the text of the flow's own method that it is, or is a part of. */
    public @Nullable Call outermostCall() {
        Call each = call != null || mark == null ? call : mark.scope().caller();
        while (each != null && each.scope().caller() != null) {
            each = each.scope().caller();
        }
        return each;
    }

    public Guard guard() {
        return guard;
    }

    public Region region() {
        return region;
    }

    public List<Node> next() {
        return next;
    }

    /** For a publisher that nobody subscribes to. */
    public void cancel() {
        command = null;
    }

    public List<Node> previous() {
        return previous;
    }

    public @Nullable Mark mark() {
        return mark;
    }

    /** The limit past which its call sends commands that are not in the flow. */
    public @Nullable Limit limit() {
        return limit;
    }

    public void exceed(@Nullable Limit exceeded) {
        limit = exceeded;
    }
}
