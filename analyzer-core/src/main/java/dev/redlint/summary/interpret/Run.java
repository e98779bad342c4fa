package dev.redlint.summary.interpret;

import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Flow;
import dev.redlint.summary.effect.Guard;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Region;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Locals;
import dev.redlint.summary.value.Surroundings;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Stmt;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One walk through a method and the callees that it enters: the flow so far, and the point that it has reached. */
final class Run {
    enum Purpose {
        EFFECTS,
        /** Only the result or the calls matter. */
        VALUE,
        /** The fields that it assigns matter. */
        FIELDS
    }

    /** Walks the statements of a body, and gives what it returns. */
    interface Walker {
        Value walk(Activation activation, List<Value> arguments);
    }

    private static final int MAX_NODES = 1_000_000;
    /** Bounds the paths through helpers that each call the next more than once. Every call is still entered once. */
    private static final int MAX_REPEATED_ENTRIES = 80;

    final Evaluator evaluator;
    final Scripts scripts;
    final Flow flow;
    final OpenMethods open;
    final Purpose purpose;
    /** The fields assigned so far, by the symbol that would otherwise stand for them. */
    final Map<Symbol, Value> heap = new LinkedHashMap<>();

    /** Every call that it has made, of whatever kind. */
    final List<Call> calls = new ArrayList<>();

    final Set<Surroundings> invoked = new HashSet<>();
    /** The captured variables as each function left them. */
    final Map<Surroundings, Locals> changes = new HashMap<>();
    /** Null where the path has ended. */
    @Nullable
    Node tail;

    Guard guard = Guard.NONE;
    Region region = Region.TOP;
    boolean inMulti;

    private final Walker walker;
    private final Set<MethodDecl> running = new HashSet<>();
    private final Set<List<Object>> entries = new HashSet<>();
    private int repeatedEntries;
    private final List<Node> ends = new ArrayList<>();

    Run(Evaluator evaluator, Walker walker, Scripts scripts, MethodDecl method, OpenMethods open, Purpose purpose) {
        this.evaluator = evaluator;
        this.walker = walker;
        this.scripts = scripts;
        this.flow = new Flow(method);
        this.open = open;
        this.purpose = purpose;
        this.tail = flow.add(List.of(), null, null, guard, region);
    }

    /** A run whose effects nobody will see. */
    Run aside(MethodDecl method) {
        return new Run(evaluator, walker, scripts, method, open, Purpose.VALUE);
    }

    Value start(MethodDecl method, Value self, List<Value> arguments) {
        Activation activation = Activation.of(this, method, self, null);
        Value result = walk(activation, arguments);
        Activation.State thrown = activation.take(Stmt.JumpKind.THROW, null);
        if (thrown != null) {
            ends.add(thrown.tail());
        }
        return result;
    }

    /** Closes the flow with one node that every path ends in. */
    Flow finish() {
        if (tail != null) {
            ends.add(tail);
        }
        flow.add(ends, null, null, Guard.NONE, Region.TOP);
        return flow;
    }

    void add(Call call, @Nullable Command command) {
        if (tail != null) {
            tail = node(List.of(tail), call, command);
        }
    }

    Node node(List<Node> after, @Nullable Call call, @Nullable Command command) {
        if (flow.nodes().size() > MAX_NODES) {
            throw new IllegalStateException("it makes more calls than the limit of a million");
        }
        return flow.add(after, call, command, guard, region);
    }

    /** Whether to enter a callee: not where it is running already, which is how recursion is cut. */
    boolean admits(Call call, MethodDecl callee) {
        if (call.scope().caller() == null) {
            entries.clear();
            repeatedEntries = 0;
        }
        return !running.contains(callee)
                && (entries.add(List.of(call.site(), callee)) || ++repeatedEntries <= MAX_REPEATED_ENTRIES);
    }

    boolean isRunning(MethodDecl method) {
        return running.contains(method);
    }

    /** Runs a body in the regions that its declaration gives it. */
    Value walk(Activation activation, List<Value> arguments) {
        MethodDecl method = activation.scope.method();
        Region outer = region;
        Call last = calls.isEmpty() ? null : calls.get(calls.size() - 1);
        ExecutionRegions.ofBody(evaluator, method, last).forEach(kind -> enter(kind, method));
        running.add(method);
        Value result = walker.walk(activation, arguments);
        running.remove(method);
        region = outer;
        return result;
    }

    void inRegion(Region.Kind kind, Object construct, Runnable body) {
        Region outer = region;
        enter(kind, construct);
        body.run();
        region = outer;
    }

    /** The region lasts until the one around it ends. */
    void enter(Region.Kind kind, Object construct) {
        region = region.enter(kind, construct, guard);
    }

    /** Whether a call of this name may lead to Redis. */
    boolean isOfInterest(String name) {
        return purpose == Purpose.EFFECTS
                && (open.hasName(name) || evaluator.clients().isCommandName(name));
    }
}
