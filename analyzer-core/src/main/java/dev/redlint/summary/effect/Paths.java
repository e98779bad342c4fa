package dev.redlint.summary.effect;

import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Value;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The paths of a flow from one node on, exceptional ones included. The flow's own edges lead into a catch clause from
 * before its try; here they lead there from whatever throws.
 */
public final class Paths {
    /** Says which conditions a path can meet. */
    public interface Conditions {
        /** Whether the condition can come out so, after the paths that lead up to it. */
        boolean allow(Value condition, boolean holds, Paths soFar);
    }

    private final Flow flow;
    private final Node start;
    private final Predicate<Node> stops;
    private final BitSet entered = new BitSet();
    private final BitSet reached = new BitSet();
    private final IdentityHashMap<Region, List<Node>> clauses = new IdentityHashMap<>();
    private final IdentityHashMap<Region, Boolean> stopping = new IdentityHashMap<>();
    private @Nullable Node uncaught;

    /**
     * @param stops the nodes at which a path ends; one in a finally block ends the exceptions that pass that block
     * @param fails the nodes that may throw
     */
    public Paths(Flow flow, Node start, Conditions conditions, Predicate<Node> stops, Predicate<Node> fails) {
        this.flow = flow;
        this.start = start;
        this.stops = stops;
        goOn(start);
        for (int i = entered.nextSetBit(0); i >= 0; i = entered.nextSetBit(i + 1)) {
            Node node = flow.nodes().get(i);
            if (!isOpen(node, conditions)) {
                continue;
            }
            reached.set(i);
            if (!stops.test(node)) {
                goOn(node);
                if (node.is(Mark.Kind.THROW) || fails.test(node)) {
                    raise(node);
                }
            }
        }
    }

    private boolean isOpen(Node node, Conditions conditions) {
        // Where paths meet, the node's guard is that of only one of them.
        if (node.scope() == null) {
            return true;
        }
        for (Guard guard : node.guard().beyond(start.guard())) {
            if (!conditions.allow(guard.condition(), guard.holds(), this)) {
                return false;
            }
        }
        return !node.is(Mark.Kind.ROUND) || conditions.allow(node.value(), false, this);
    }

    private void goOn(Node node) {
        for (Node next : node.next()) {
            if (!isCatch(next)) {
                entered.set(next.index());
            }
        }
    }

    private static boolean isCatch(Node node) {
        return node.is(Mark.Kind.CATCH) || node.is(Mark.Kind.CATCH_ALL);
    }

    private void raise(Node thrower) {
        for (Region region = thrower.region(); region != null; region = region.outer()) {
            if (region.kind() == Region.Kind.DETACHED
                    || region.kind() == Region.Kind.DEFERRED
                    || (region.kind() == Region.Kind.TRY && catches(region, thrower))
                    || ((region.kind() == Region.Kind.TRY || region.kind() == Region.Kind.CATCH)
                            && stopping.computeIfAbsent(region, this::stopsInFinally))) {
                return;
            }
        }
        uncaught = uncaught == null ? thrower : uncaught;
    }

    /** A {@code throw} is taken to fit a clause of the try around it. */
    private boolean catches(Region attempt, Node thrower) {
        boolean caught = false;
        for (Node clause : clauses.computeIfAbsent(attempt, this::clausesOf)) {
            entered.set(clause.index());
            caught |= clause.is(Mark.Kind.CATCH_ALL) || thrower.is(Mark.Kind.THROW);
        }
        return caught;
    }

    private List<Node> clausesOf(Region attempt) {
        return flow.nodes().subList(start.index(), flow.nodes().size()).stream()
                .filter(node -> isCatch(node) && isPart(node.region(), Region.Kind.CATCH, attempt))
                .toList();
    }

    private boolean stopsInFinally(Region attempt) {
        for (Node node : flow.nodes()) {
            if (node.region().isIn(Region.Kind.FINALLY, attempt.construct()) && stops.test(node)) {
                return true;
            }
        }
        return false;
    }

    @SuppressWarnings("ReferenceEquality") // A helper that is called twice runs the same statement twice.
    private static boolean isPart(Region region, Region.Kind kind, Region attempt) {
        return region.kind() == kind && region.construct() == attempt.construct() && region.outer() == attempt.outer();
    }

    public boolean reach(Node node) {
        return reached.get(node.index());
    }

    /** Whether a return or an exception leaves the method without passing a stop. */
    public boolean escape() {
        return uncaught != null || reached.get(flow.nodes().size() - 1);
    }

    /** How they escape, as messages say it. */
    public String wayOut() {
        if (uncaught == null) {
            return "on every path";
        }
        Call call = uncaught.outermostCall();
        return call == null ? "when the method throws" : "if " + call.name() + "(...) throws";
    }

    public List<Node> nodes() {
        return reached.stream().mapToObj(flow.nodes()::get).toList();
    }
}
