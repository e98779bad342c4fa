package dev.redlint.summary.effect;

import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.tree.MethodDecl;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one method does, with the callees that reach Redis entered: a graph of its effects in the order in which they
 * may happen. A loop is walked once, so an order that only its next round makes is not in the graph.
 */
public final class Flow {
    /**
     * A callee's part of a flow: the nodes from the index {@code from} up to {@code to}, which hang on {@code before}.
     *
     * @param guard what held at the call
     */
    public record Entered(Call call, Node before, int from, int to, Guard guard, Region region) {}

    private final MethodDecl method;
    private final List<Entered> entered = new ArrayList<>();
    private final List<Node> nodes = new ArrayList<>();
    private final Set<Value> dropped = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Value> stored = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Map<Node, BitSet> reach = new HashMap<>();
    private final Map<Node, BitSet> ancestors = new HashMap<>();
    private boolean hasCommands;

    public Flow(MethodDecl method) {
        this.method = method;
    }

    public MethodDecl method() {
        return method;
    }

    public List<Node> nodes() {
        return nodes;
    }

    public Node add(List<Node> after, @Nullable Call call, @Nullable Command command, Guard guard, Region region) {
        hasCommands |= command != null;
        return link(after, new Node(nodes.size(), after, call, command, null, guard, region));
    }

    /** Gives the new end of the path. No question starts before the first command, so no mark is kept there. */
    public Node mark(Node after, Mark mark, Guard guard, Region region) {
        return hasCommands
                ? link(List.of(after), new Node(nodes.size(), List.of(after), null, null, mark, guard, region))
                : after;
    }

    public boolean hasCommands() {
        return hasCommands;
    }

    private Node link(List<Node> after, Node node) {
        for (Node earlier : after) {
            earlier.next().add(node);
        }
        nodes.add(node);
        return node;
    }

    public List<Entered> entered() {
        return entered;
    }

    public Set<Value> dropped() {
        return dropped;
    }

    /** Whether a command that a limit keeps out of the flow may follow the node. */
    public boolean hasUnknownAfter(Node node) {
        return nodes.stream().anyMatch(later -> later.limit() != null && leads(node, later));
    }

    public void noteDropped(Value result) {
        dropped.add(result);
    }

    /** Whether the value is that of a call whose result nobody reads. */
    public boolean isDropped(Value result) {
        return dropped.contains(result);
    }

    /** Whether the call stands as a statement of its own. */
    public boolean isStatement(Call call) {
        return dropped.stream()
                .anyMatch(value ->
                        value instanceof Symbol result && result.is(Symbol.Kind.RESULT) && result.call() == call);
    }

    /** Says whether this is the first that is heard of the value being in a field. */
    public boolean noteStored(Value value) {
        return stored.add(value);
    }

    /** Whether some path passes the first and later the second. */
    public boolean leads(Node first, Node second) {
        return first.index() < second.index() && reachable(first).get(second.index());
    }

    /** The same as {@link #leads}, for asking about many nodes before one. */
    public boolean precedes(Node first, Node second) {
        return first.index() < second.index()
                && ancestors.computeIfAbsent(second, this::reaching).get(first.index());
    }

    private BitSet reaching(Node end) {
        BitSet reaching = new BitSet();
        for (int i = end.index(); i >= 0; i = reaching.previousSetBit(i - 1)) {
            nodes.get(i).previous().forEach(earlier -> reaching.set(earlier.index()));
        }
        return reaching;
    }

    /** The nodes that some path passes after this one. */
    public List<Node> after(Node node) {
        List<Node> later = new ArrayList<>();
        BitSet reachable = reachable(node);
        for (int i = reachable.nextSetBit(0); i >= 0; i = reachable.nextSetBit(i + 1)) {
            later.add(nodes.get(i));
        }
        return later;
    }

    private BitSet reachable(Node start) {
        BitSet reached = reach.get(start);
        if (reached == null) {
            reached = new BitSet();
            for (int i = start.index(); i >= 0; i = reached.nextSetBit(i + 1)) {
                for (Node next : nodes.get(i).next()) {
                    reached.set(next.index());
                }
            }
            reach.put(start, reached);
        }
        return reached;
    }
}
