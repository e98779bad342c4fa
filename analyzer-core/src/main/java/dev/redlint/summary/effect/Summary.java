package dev.redlint.summary.effect;

import dev.redlint.summary.value.Scope;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What one method does and returns, in terms of its parameters. Nothing changes it once it is made, so it serves all
 * callers, all threads, and later runs.
 *
 * @param scope the run of the method that its values belong to
 * @param returned where its returning paths end; null where it always throws
 * @param thrown where its throwing paths end
 * @param leavesState whether it leaves a MULTI open or a client's object in a field, which only its caller's own run can carry on
 */
public record Summary(
        Scope scope,
        Flow flow,
        Value result,
        @Nullable Node returned,
        @Nullable Node thrown,
        boolean leavesState) {

    public MethodDecl method() {
        return scope.method();
    }

    /** One line for each command, with the constructs around it and the way to it. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(method().parameters().stream()
                .map(Variable::name)
                .collect(Collectors.joining(", ", method() + "(", ")\n")));
        for (Node node : flow.nodes()) {
            Command command = node.command();
            if (command != null) {
                String expiry = command.expiry().isGiven() ? " for " + command.expiry() : "";
                text.append(
                        ("  " + command + " " + command.key()).stripTrailing() + expiry + surroundings(node) + "\n");
            } else if (node.limit() != null) {
                text.append("  unknown: " + node.limit() + "\n");
            }
        }
        return result.equals(Values.UNASSIGNED) ? text.toString() : text + "  returns " + result + "\n";
    }

    private static String surroundings(Node node) {
        List<String> notes = new ArrayList<>();
        for (Guard guard : node.guard().since(Guard.NONE)) {
            notes.add(0, (guard.holds() ? "if " : "unless ") + guard.condition());
        }
        for (Region region = node.region(); region != null; region = region.outer()) {
            if (region.kind() != Region.Kind.METHOD) {
                notes.add("in " + region.kind().name().toLowerCase(Locale.ROOT));
            }
        }
        Objects.requireNonNull(node.call()).chain().stream()
                .skip(1)
                .forEach(call -> notes.add("via " + call.site().method()));
        return notes.stream().map(note -> ", " + note).collect(Collectors.joining());
    }
}
