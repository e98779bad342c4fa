package dev.redlint.summary.interpret;

import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Flow;
import dev.redlint.summary.effect.Guard;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Region;
import dev.redlint.summary.effect.Summary;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Limit;
import dev.redlint.summary.value.Locals;
import dev.redlint.summary.value.Surroundings;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.index.Reads;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Stmt;
import dev.redlint.syntax.tree.TypeDecl;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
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

    private record Specialization(@Nullable Callee callee, Call call) {}

    /** Of so many implementations, few enough may still reach Redis. */
    private static final int SEARCHED_BODIES = 8 * Limit.IMPLEMENTATIONS.size();

    private static final int STEPS_PER_OWN_CALL = 100;

    final Evaluator evaluator;
    final Scripts scripts;
    final Flow flow;
    final Callees callees;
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
    private final List<Specialization> specializing = new ArrayList<>();
    private int specialized;
    private int ownCalls;
    private @Nullable Node thrown;

    Run(Evaluator evaluator, Walker walker, Scripts scripts, MethodDecl method, Callees callees, Purpose purpose) {
        this.evaluator = evaluator;
        this.walker = walker;
        this.scripts = scripts;
        this.flow = new Flow(method);
        this.callees = callees;
        this.purpose = purpose;
        this.tail = flow.add(List.of(), null, null, guard, region);
    }

    /** A run whose effects nobody will see. */
    Run aside(MethodDecl method) {
        return new Run(evaluator, walker, scripts, method, Callees.NONE, Purpose.VALUE);
    }

    Value start(MethodDecl method, Value self, List<Value> arguments) {
        return start(Activation.of(this, method, self, null), arguments);
    }

    private Value start(Activation activation, List<Value> arguments) {
        Value result = walk(activation, arguments);
        Activation.State throwing = activation.take(Stmt.JumpKind.THROW, null);
        thrown = throwing == null ? null : throwing.tail();
        return result;
    }

    Summary summarize() {
        MethodDecl method = flow.method();
        Activation activation = Activation.of(this, method, Symbol.self(method.owner()), null);
        Value result = start(activation, Symbol.parameters(method));
        return new Summary(activation.scope, finish(), result, tail, thrown, inMulti || !heap.isEmpty());
    }

    /** Closes the flow with one node that every path ends in. */
    Flow finish() {
        flow.add(Stream.of(thrown, tail).filter(Objects::nonNull).toList(), null, null, Guard.NONE, Region.TOP);
        return flow;
    }

    void add(Call call, @Nullable Command command) {
        if (tail != null) {
            tail = node(List.of(tail), call, command);
        }
    }

    Node node(List<Node> after, @Nullable Call call, @Nullable Command command) {
        if (flow.nodes().size() > Limit.NODES.size()) {
            throw new IllegalStateException("it makes more calls than the limit of a million");
        }
        return flow.add(after, call, command, guard, region);
    }

    /** Those of a call's bodies that reach Redis; all of them where they are too many to ask about. */
    List<MethodDecl> reachingRedis(List<MethodDecl> bodies) {
        if (purpose != Purpose.EFFECTS) {
            return List.of();
        }
        return bodies.size() > SEARCHED_BODIES
                ? bodies
                : bodies.stream().filter(body -> addsCommands(body, bodies)).toList();
    }

    private boolean addsCommands(MethodDecl body, List<MethodDecl> siblings) {
        Callee callee = callees.of(body);
        return callee != null && (siblings.size() == 1 || !callee.onlyHandsOnTo(siblings));
    }

    /** The limit that keeps a call with so many bodies from being entered. */
    @Nullable
    Limit limitAt(Call call, int bodies) {
        if (call.scope().caller() == null) {
            specialized = 0;
            ownCalls++;
        }
        if (bodies > Limit.IMPLEMENTATIONS.size()) {
            return Limit.IMPLEMENTATIONS;
        }
        if (flow.nodes().size() > Limit.CALLEE_STEPS.size() + STEPS_PER_OWN_CALL * ownCalls) {
            return Limit.CALLEE_STEPS;
        }
        return specialized > Limit.SPECIALIZED_CALLS.size() ? Limit.SPECIALIZED_CALLS : null;
    }

    /** Walks a callee for what one call gives it. Its summary still says which of its own calls matter. */
    Value specialize(@Nullable Callee callee, Call call, Supplier<Value> walk) {
        specialized++;
        specializing.add(new Specialization(callee, call));
        Value result = walk.get();
        specializing.remove(specializing.size() - 1);
        return result;
    }

    /** Whether a method that is being specialized keeps this call of its own from its callers. */
    boolean hides(Call call) {
        for (Specialization each : specializing) {
            if (each.callee != null
                    && each.callee.hides(call, each.call.chain().size())
                    && call.chain().contains(each.call)) {
                return true;
            }
        }
        return false;
    }

    void addUnknown(Call call, Limit exceeded) {
        add(call, null);
        if (tail != null) {
            tail.exceed(exceeded);
        }
    }

    boolean isRunning(MethodDecl method) {
        return running.contains(method);
    }

    /** Runs a body in the regions that its declaration gives it. */
    Value walk(Activation activation, List<Value> arguments) {
        MethodDecl method = activation.scope.method();
        for (TypeDecl type = method.owner(); type != null; type = type.outer()) {
            Reads.type(type.name());
        }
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
                && (callees.mayInclude(name, null) || evaluator.clients().isCommandName(name));
    }
}
