package dev.redlint.audit.code;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Matches keys against patterns in which {@code *} stands for any text, at one table step for each byte however many
 * patterns there are. The patterns form a trie, and the sets of its nodes that keys reach become the states of an
 * automaton, which is built as it is needed. An instance serves one thread.
 */
public final class PatternIndex {
    public static final int NONE = -1;

    /** The references that the states may hold before they are dropped and built again. */
    private static final int MAX_CELLS = 12_000_000;

    private static final int CELLS_OF_A_STATE = 32;
    private static final int STAR = -1;

    /** More literal text is more specific, and then more of it at the start. */
    private static final Comparator<String> MOST_SPECIFIC_FIRST = Comparator.<String>comparingInt(
                    pattern -> -pattern.replace("*", "").length())
            .thenComparingInt(pattern -> -(pattern + "*").indexOf('*'))
            .thenComparingInt(String::length)
            .thenComparing(Comparator.naturalOrder());

    private final List<String> patterns;
    /** A column of the tables for each byte that the patterns have. All other bytes share column 0. */
    private final int[] columns = new int[256];

    private final Node root = new Node(0, 0);
    private final Map<List<Node>, State> states = new HashMap<>();
    private int width = 1;
    private int nodeCount = 1;
    private int cells;
    private State start;

    private static final class Node {
        final int id;
        final int column;

        @Nullable
        Node firstChild;

        @Nullable
        Node sibling;

        int pattern = NONE;

        Node(int id, int column) {
            this.id = id;
            this.column = column;
        }

        @Nullable
        Node child(int wanted) {
            Node child = firstChild;
            while (child != null && child.column != wanted) {
                child = child.sibling;
            }
            return child;
        }
    }

    private static final class State {
        final List<Node> nodes;
        final @Nullable State[] next;
        final int best;
        /** Whether no further byte can change the answer. */
        final boolean settled;

        State(List<Node> nodes, int width) {
            this.nodes = nodes;
            next = new State[width];
            int first = NONE;
            boolean open = false;
            for (Node node : nodes) {
                first = node.pattern != NONE && (first == NONE || node.pattern < first) ? node.pattern : first;
                open |= node.column != STAR || node.firstChild != null;
            }
            best = first;
            settled = !open;
        }
    }

    public PatternIndex(Collection<String> given) {
        patterns = given.stream().distinct().sorted(MOST_SPECIFIC_FIRST).toList();
        for (int i = patterns.size() - 1; i >= 0; i--) {
            add(patterns.get(i)).pattern = i;
        }
        start = startState();
    }

    /** The most specific first. */
    public List<String> patterns() {
        return patterns;
    }

    /** Where the most specific pattern that matches stands in {@link #patterns}, or {@link #NONE}. */
    public int best(byte[] key, int length) {
        return run(key, length).best;
    }

    /** All the patterns that match, the most specific first. */
    public List<String> all(byte[] key) {
        return run(key, key.length).nodes.stream()
                .map(node -> node.pattern)
                .filter(pattern -> pattern != NONE)
                .sorted()
                .map(patterns::get)
                .toList();
    }

    private State run(byte[] key, int length) {
        State state = start;
        for (int i = 0; i < length && !state.settled; i++) {
            int column = columns[key[i] & 0xFF];
            State next = state.next[column];
            state = next != null ? next : step(state, column);
        }
        return state;
    }

    private Node add(String pattern) {
        Node node = root;
        for (byte each : pattern.getBytes(UTF_8)) {
            if (each != '*' && columns[each & 0xFF] == 0) {
                columns[each & 0xFF] = width++;
            }
            int column = each == '*' ? STAR : columns[each & 0xFF];
            Node child = column == STAR && node.column == STAR ? node : node.child(column);
            if (child == null) {
                child = new Node(nodeCount++, column);
                child.sibling = node.firstChild;
                node.firstChild = child;
            }
            node = child;
        }
        return node;
    }

    private State step(State from, int column) {
        if (cells > MAX_CELLS) {
            states.clear();
            cells = 0;
            start = startState();
        }
        List<Node> reached = new ArrayList<>();
        for (Node node : from.nodes) {
            if (node.column == STAR) {
                reached.add(node);
            }
            Node child = node.child(column);
            if (child != null) {
                reached.add(child);
            }
        }
        State next = state(reached);
        from.next[column] = next;
        return next;
    }

    private State startState() {
        return state(List.of(root));
    }

    /** A star may match nothing, so a node brings the star that follows it. */
    private State state(List<Node> reached) {
        Set<Node> closed = new TreeSet<>(Comparator.comparingInt(node -> node.id));
        for (Node node : reached) {
            closed.add(node);
            Node star = node.child(STAR);
            if (star != null) {
                closed.add(star);
            }
        }
        return states.computeIfAbsent(List.copyOf(closed), nodes -> {
            cells += width + nodes.size() + CELLS_OF_A_STATE;
            return new State(nodes, width);
        });
    }
}
