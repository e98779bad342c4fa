package dev.redlint.summary.effect;

import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The conditions that are known to hold on a path, newest first. Paths share them up to where they part. */
public final class Guard {
    public static final Guard NONE = new Guard(Constant.of(true), true, null);

    private final Value condition;
    private final boolean holds;
    private final Guard earlier;
    private final int size;
    private @Nullable List<Value> replies;

    private Guard(Value condition, boolean holds, @Nullable Guard earlier) {
        this.condition = condition;
        this.holds = holds;
        this.earlier = earlier == null ? this : earlier;
        this.size = earlier == null ? 0 : earlier.size + 1;
    }

    public Guard and(Value next, boolean nextHolds) {
        return new Guard(next, nextHolds, this);
    }

    public Value condition() {
        return condition;
    }

    public boolean holds() {
        return holds;
    }

    /** This guard and the earlier ones, back to {@code shared} and without it. */
    public List<Guard> since(Guard shared) {
        List<Guard> guards = new ArrayList<>();
        for (Guard each = this; each.size > shared.size; each = each.earlier) {
            guards.add(each);
        }
        return guards;
    }

    /** The guards of this path that the other one lacks. */
    public List<Guard> beyond(Guard other) {
        return since(sharedWith(other));
    }

    /** What holds on both paths. */
    public Guard sharedWith(Guard other) {
        Guard mine = this;
        for (Guard theirs = other; mine != theirs; ) {
            if (mine.size >= theirs.size) {
                mine = mine.earlier;
            } else {
                theirs = theirs.earlier;
            }
        }
        return mine;
    }

    /** Whether the value went into any of the conditions. */
    public boolean tests(Value value) {
        boolean isReply = value.is(Symbol.Kind.REPLY);
        for (Guard each = this; each.size > 0; each = each.earlier) {
            if ((isReply ? each.replies() : each.condition.provenance()).contains(value)) {
                return true;
            }
        }
        return false;
    }

    /** Every node of a branch is asked the same question, so the answer is kept. */
    private List<Value> replies() {
        if (replies == null) {
            replies = condition.provenance().stream()
                    .filter(source -> source.is(Symbol.Kind.REPLY))
                    .toList();
        }
        return replies;
    }

    public Guard earlier() {
        return earlier;
    }
}
