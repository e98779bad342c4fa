package dev.redlint.summary.effect;

import dev.redlint.summary.value.Call;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A call in a flow. */
public record Point(Flow flow, Node node) {
    public Call call() {
        return Objects.requireNonNull(node.call());
    }

    /** The calls other than Redis commands that some path makes before this one, nearest first. */
    public List<Point> workBefore() {
        List<Point> earlier = new ArrayList<>();
        for (int i = node.index() - 1; i >= 0; i--) {
            Node each = flow.nodes().get(i);
            if (each.isWork() && flow.precedes(each, node)) {
                earlier.add(new Point(flow, each));
            }
        }
        return earlier;
    }
}
