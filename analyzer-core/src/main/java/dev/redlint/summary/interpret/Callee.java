package dev.redlint.summary.interpret;

import dev.redlint.program.model.Flag;
import dev.redlint.program.model.Role;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Flow;
import dev.redlint.summary.effect.Guard;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Summary;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Items;
import dev.redlint.summary.value.Limit;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Site;
import dev.redlint.syntax.tree.Variable;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A summary as its callers get it. The calls in it that lead to no command which a caller can still learn from count
 * as plain calls, so what is passed up stays small however many paths lie below.
 */
public final class Callee {
    private static final Set<Role> DATA = Set.of(Role.KEY, Role.KEYS, Role.ENTRIES, Role.FIELD, Role.VALUE);

    private final Summary summary;
    private final Set<Node> shown;
    private final @Nullable Limit exceeded;
    private final Map<Integer, Flow.Entered> folded = new HashMap<>();
    private final Set<List<Site>> hiddenRoutes = new HashSet<>();
    private final Set<MethodDecl> methods = new HashSet<>();
    private final Set<Object> steering = new HashSet<>();
    private boolean sendsText;

    /**
     * @param shown the commands that callers see
     * @param exceeded the limit that keeps further ones from them
     */
    public Callee(Summary summary, Set<Node> shown, @Nullable Limit exceeded) {
        this.summary = summary;
        this.shown = shown;
        this.exceeded = exceeded;
        List<Node> nodes = summary.flow().nodes();
        BitSet kept = new BitSet();
        BitSet commands = new BitSet();
        Set<Guard> guards = new HashSet<>();
        for (Node node : nodes) {
            commands.set(node.index(), node.command() != null);
            if (shown.contains(node)) {
                kept.set(node.index());
                noteSteering(node, guards);
            }
        }
        for (Flow.Entered each : summary.flow().entered()) {
            if (hasAny(kept, each)) {
                steerBy(each.call().receiver());
            } else {
                hiddenRoutes.add(route(each.call(), 0));
                if (hasAny(commands, each)) {
                    // An outer call ends later, and so takes the place of those in it.
                    folded.put(each.from(), each);
                }
            }
        }
    }

    private static boolean hasAny(BitSet nodes, Flow.Entered part) {
        int first = nodes.nextSetBit(part.from());
        return first >= 0 && first < part.to();
    }

    private void noteSteering(Node node, Set<Guard> seen) {
        Command command = Objects.requireNonNull(node.command());
        Call call = Objects.requireNonNull(node.call());
        call.chain().forEach(each -> methods.add(each.site().method()));
        for (Guard guard : node.guard().since(Guard.NONE)) {
            if (seen.add(guard)) {
                steerBy(guard.condition());
            }
        }
        sendsText |= command.is("EVAL", "RAW") || command.has(Flag.EXPIRES);
        steerBy(call.receiver());
        call.arguments().stream()
                .filter(argument ->
                        sendsText || DATA.stream().noneMatch(role -> isGiven(argument, command.argument(role))))
                .forEach(this::steerBy);
    }

    @SuppressWarnings("ReferenceEquality") // A key and a TTL may be equal values.
    private static boolean isGiven(Value argument, @Nullable Value role) {
        return role == argument
                || (role instanceof Items several && several.elements().contains(argument));
    }

    private void steerBy(Value value) {
        for (Value source : value.provenance()) {
            if (source instanceof Symbol symbol && symbol.identity() instanceof Variable parameter) {
                steering.add(parameter);
            }
        }
    }

    private static List<Site> route(Call call, int from) {
        List<Call> chain = call.chain();
        return chain.subList(Math.min(from, chain.size()), chain.size()).stream()
                .map(Call::site)
                .toList();
    }

    public Summary summary() {
        return summary;
    }

    public Set<Node> shown() {
        return shown;
    }

    public @Nullable Limit exceeded() {
        return exceeded;
    }

    /** The call that starts at a node and that callers see as a plain one. */
    Flow.@Nullable Entered foldedAt(int index) {
        return folded.get(index);
    }

    /** Whether a call in a specialized run of the method, which was entered so many calls deep, is of no use to callers. */
    boolean hides(Call call, int depth) {
        return !hiddenRoutes.isEmpty() && hiddenRoutes.contains(route(call, depth));
    }

    /** Whether a branch, a receiver, a TTL or an option depends on the parameter, which as a mere part of a key it does not. */
    boolean isSteeredBy(Variable parameter) {
        return steering.contains(parameter);
    }

    /** Whether a text that it is given may be a script or an option. */
    boolean sendsText() {
        return sendsText;
    }

    /** Without the commands that it sends through the caller itself, which is how recursion is cut. */
    Callee apartFrom(MethodDecl caller) {
        if (!methods.contains(caller)) {
            return this;
        }
        Set<Node> others = new HashSet<>(shown);
        others.removeIf(node -> Objects.requireNonNull(node.call()).chain().stream()
                .anyMatch(call -> call.site().method() == caller));
        return new Callee(summary, others, exceeded);
    }

    /** Whether all that it sends goes through one of these methods, as a decorator's commands go through its siblings. */
    boolean onlyHandsOnTo(List<MethodDecl> siblings) {
        return shown.stream()
                .allMatch(node -> Objects.requireNonNull(node.call()).chain().stream()
                        .map(call -> call.site().method())
                        .anyMatch(method -> method != summary.method() && siblings.contains(method)));
    }
}
