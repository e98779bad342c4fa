package dev.redlint.fact.reply;

import dev.redlint.fact.Facts;
import dev.redlint.fact.SharedOutlines;
import dev.redlint.fact.Work;
import dev.redlint.program.model.Flag;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Point;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Scope;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import dev.redlint.syntax.tree.Site;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The reply to one command, and what the text of one method does with it. */
public final class Reply {
    private final Point start;
    private final Value value;

    Reply(RedisCall call) {
        this.start = new Point(call.trace().flow(), call.node());
        this.value = call.command().reply();
    }

    /** The reply as the result of a method that returns it. */
    Reply(Point call) {
        this.start = call;
        this.value = Symbol.result(call.call());
    }

    /** The call of the client's own method. */
    public static Call clientCall(RedisCall call) {
        return call.chain().get(call.chain().size() - 1);
    }

    /** The call of one of the client's option builders, such as {@code count(100)}, that went into the command. */
    public static @Nullable Call option(Evaluator evaluator, RedisCall call, Predicate<Call> test) {
        for (Value argument : clientCall(call).arguments()) {
            for (Value source : evaluator.sources(argument)) {
                Call option = producer(source);
                if (option != null && test.test(option)) {
                    return option;
                }
            }
        }
        return null;
    }

    /** The call whose result a value is. */
    public static @Nullable Call producer(Value value) {
        return value instanceof Symbol symbol && symbol.is(Symbol.Kind.RESULT) ? symbol.call() : null;
    }

    /** Whether the client's method itself returns the reply, and does not queue or defer the command. */
    static boolean isReturned(Command command) {
        return command.script() == null
                && !command.has(Flag.PIPELINED)
                && !command.has(Flag.ATOMIC)
                && !command.has(Flag.REACTIVE);
    }

    /** Whether a value is the reply, for which a helper may also give null. */
    boolean is(Value other) {
        List<Value> options = Values.options(other);
        return options.contains(value)
                && options.stream().allMatch(each -> each.equals(value) || Constant.isNull(each));
    }

    boolean flowsInto(Value other) {
        return other.provenance().contains(value);
    }

    boolean isTestedAt(Node node) {
        return node.guard().tests(value);
    }

    /** The calls and marks that some path passes after the command, in the method's own text. */
    List<Node> later() {
        List<Node> later = start.flow().after(start.node());
        later.removeIf(node -> {
            Scope scope = node.scope();
            return scope == null || scope.caller() != null;
        });
        return later;
    }

    /** The later calls that send no command and pass the test. */
    List<Point> calls(Predicate<Call> test) {
        return later().stream()
                .filter(Node::isWork)
                .map(node -> new Point(start.flow(), node))
                .filter(point -> test.test(point.call()))
                .toList();
    }

    /** The calls of the reply's own methods. */
    List<Point> callsOnIt() {
        return calls(use -> is(use.receiver()));
    }

    /** Whether the method, or a helper, tests the reply or hands it to other code before this node. */
    boolean isCheckedBefore(Evaluator evaluator, Node use) {
        return isTestedAt(use)
                || later().stream()
                        .filter(node -> start.flow().precedes(node, use))
                        .anyMatch(node -> isTestedAt(node) || isHandedTo(evaluator, node.call()));
    }

    private boolean isHandedTo(Evaluator evaluator, @Nullable Call other) {
        return other != null
                && !Work.isLogging(evaluator, other)
                && other.arguments().stream().anyMatch(this::flowsInto);
    }

    /** Whether the method makes the call as a statement of its own. */
    boolean isDropped(Facts facts) {
        // Most replies are plainly used, which spares a second walk of the method.
        boolean used = later().stream().anyMatch(node -> isTestedAt(node) || flowsInto(node.value()));
        Site site = Objects.requireNonNull(start.node().outermostCall()).site();
        return !used
                && SharedOutlines.of(facts).calls(start.flow().method()).stream()
                        .anyMatch(point ->
                                point.call().site().equals(site) && point.flow().isStatement(point.call()));
    }
}
