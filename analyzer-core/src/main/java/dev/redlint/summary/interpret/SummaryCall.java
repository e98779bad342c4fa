package dev.redlint.summary.interpret;

import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Flow;
import dev.redlint.summary.effect.Guard;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.effect.Mark;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Region;
import dev.redlint.summary.effect.Summary;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Limit;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import dev.redlint.syntax.tree.Stmt;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Enters a callee without walking it: its summary goes into the caller's flow, with the call's arguments put in. */
final class SummaryCall {
    private final Activation here;
    private final Run run;
    private final Callee callee;
    private final Call call;
    private final Substitution substitution;
    private final Node[] copies;
    private final Map<Guard, Guard> guards = new HashMap<>();
    private final IdentityHashMap<Region, Region> regions = new IdentityHashMap<>();
    private final IdentityHashMap<Command, Command> commands = new IdentityHashMap<>();
    private final IdentityHashMap<List<Key>, List<Key>> keys = new IdentityHashMap<>();

    SummaryCall(Activation here, Callee callee, Call call, Value receiver, List<Value> arguments) {
        this.here = here;
        this.run = here.run;
        this.callee = callee;
        this.call = call;
        this.substitution = new Substitution(here.evaluator, callee.summary().scope(), call, receiver, arguments);
        this.copies = new Node[callee.summary().flow().nodes().size()];
        copies[0] = Objects.requireNonNull(run.tail);
        guards.put(Guard.NONE, run.guard);
        regions.put(Region.TOP, run.region);
    }

    /** Gives the result, and leaves the run where the callee returns. */
    Value apply() {
        Summary summary = callee.summary();
        copyFlow(summary.flow());
        Node thrown = summary.thrown();
        if (thrown != null) {
            goTo(thrown);
            here.jump(Stmt.JumpKind.THROW, null, Values.UNASSIGNED);
        }
        goTo(summary.returned());
        Value result = summary.result();
        return result.provenance().size() > Limit.RESULT_PARTS.size() ? Symbol.result(call) : substitution.of(result);
    }

    private void goTo(@Nullable Node end) {
        run.tail = end == null ? null : copies[end.index()];
    }

    private void copyFlow(Flow flow) {
        // The last node only joins the ends.
        int last = copies.length - 1;
        int[] starts = new int[copies.length];
        List<Flow.Entered> parts = new ArrayList<>();
        for (int i = 1; i < last; ) {
            Flow.Entered folded = callee.foldedAt(i);
            int end = folded == null ? i + 1 : folded.to();
            Arrays.fill(starts, i, end, run.flow.nodes().size());
            Arrays.fill(copies, i, end, folded == null ? copy(flow.nodes().get(i)) : fold(folded));
            i = end;
        }
        starts[last] = run.flow.nodes().size();
        for (Flow.Entered part : flow.entered()) {
            if (!substitution.isInsideFolded(part.call())) {
                parts.add(new Flow.Entered(
                        substitution.of(part.call()),
                        copies[part.before().index()],
                        starts[part.from()],
                        starts[part.to()],
                        of(part.guard()),
                        of(part.region())));
            }
        }
        run.flow.entered().addAll(parts);
        flow.dropped().forEach(value -> substitution.ifCopied(value, run.flow::noteDropped));
    }

    private Node fold(Flow.Entered part) {
        substitution.fold(part.call());
        return run.flow.add(
                List.of(copies[part.before().index()]),
                substitution.of(part.call()),
                null,
                of(part.guard()),
                of(part.region()));
    }

    private Node copy(Node node) {
        List<Node> after = new ArrayList<>(1);
        for (Node earlier : node.previous()) {
            after.add(copies[earlier.index()]);
        }
        Guard guard = of(node.guard());
        Region region = of(node.region());
        Mark mark = node.mark();
        if (mark != null) {
            Mark copy = new Mark(
                    mark.kind(),
                    substitution.of(mark.value()),
                    substitution.of(mark.place()),
                    substitution.of(mark.scope()));
            return run.flow.mark(after.get(0), copy, guard, region);
        }
        Call made = node.call() == null ? null : substitution.of(node.call());
        Command command = node.command();
        if (command == null) {
            Node copy = run.flow.add(after, made, null, guard, region);
            copy.exceed(node.limit());
            return copy;
        }
        for (Key key : substitution.of(command.key())) {
            after = List.of(run.flow.add(after, made, on(key, command), guard, region));
        }
        return after.get(0);
    }

    private Command on(Key key, Command command) {
        Command copy = new Command(
                command.name(),
                key,
                command.keys().size() == 1
                        ? List.of(key)
                        : keys.computeIfAbsent(
                                command.keys(),
                                all -> all.stream()
                                        .flatMap(each -> substitution.of(each).stream())
                                        .toList()),
                substitution.of(command.expiry()),
                substitution.of(command.arguments()),
                command.flags(),
                command.client(),
                substitution.of(command.reply()),
                commands.get(command.script()));
        commands.put(command, copy);
        return copy;
    }

    private Guard of(Guard guard) {
        Guard known = guards.get(guard);
        if (known == null) {
            known = of(guard.earlier()).and(substitution.of(guard.condition()), guard.holds());
            guards.put(guard, known);
        }
        return known;
    }

    private Region of(Region region) {
        Region known = regions.get(region);
        if (known == null) {
            Region outer = of(Objects.requireNonNull(region.outer()));
            // A call on this does not pass Spring's proxy.
            boolean isOfProxy =
                    region.construct() == callee.summary().method() && region.kind() != Region.Kind.DEFERRED;
            known = isOfProxy && call.isOnThis()
                    ? outer
                    : outer.enter(region.kind(), region.construct(), of(region.entry()));
            regions.put(region, known);
        }
        return known;
    }
}
