package dev.redlint.fact.reply;

import dev.redlint.fact.Facts;
import dev.redlint.fact.SharedOutlines;
import dev.redlint.program.model.Flag;
import dev.redlint.program.resolve.Shape;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Point;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Outlines;
import dev.redlint.summary.eval.Target;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Closure;
import dev.redlint.summary.value.Handle;
import dev.redlint.summary.value.Scope;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.index.IndexedFile;
import dev.redlint.syntax.tree.MethodDecl;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Follows reactive commands, which are sent only when something subscribes to them. */
public final class Publishers {
    private static final Pattern SUBSCRIBES = Pattern.compile(
            "subscribe(?!On).*|block.*|await.*|to(Future|Iterable|Stream|Completion\\w+|Processor)|as|to|test");
    private static final Pattern BLOCKS = Pattern.compile("block(First|Last|Optional|ingGet|ingAwait)?");
    /** These drop what their function returns. */
    private static final Pattern CONSUMES = Pattern.compile("do(On|After)\\w+|doFinally|forEach|ifPresent|subscribe");

    private static final Pattern OPERATORS = Pattern.compile("do(On|After)\\w+|flatMapMany|concatMap|onErrorResume");
    private static final Pattern SHARED_WITH_STREAMS = Pattern.compile("map|flatMap|filter|handle|subscribe");

    private final Facts facts;
    private final Evaluator evaluator;
    private final Outlines outlines;
    /** The project's methods that return a publisher of a command. */
    private final Set<MethodDecl> helpers = new LinkedHashSet<>();

    public Publishers(Facts facts) {
        this.facts = facts;
        this.evaluator = facts.evaluator();
        this.outlines = SharedOutlines.of(facts);
        for (RedisCall call : facts.calls()) {
            if (isLazy(call.command().flags())
                    && Shape.of(call.method().returnType().simpleName()) == Shape.REACTIVE) {
                helpers.add(call.method());
            }
        }
    }

    /** A batch sends its calls whether or not they were subscribed to. */
    private static boolean isLazy(Set<Flag> flags) {
        return flags.contains(Flag.REACTIVE) && !flags.contains(Flag.PIPELINED) && !flags.contains(Flag.ATOMIC);
    }

    /** The calls that make a publisher of a command, which nothing subscribes to. They are in no trace. */
    public List<Call> dropped() {
        Set<MethodDecl> methods = new LinkedHashSet<>(usersOfReactiveClients());
        helpers.forEach(helper -> outlines.callers(helper)
                .forEach(point -> methods.add(point.flow().method())));
        List<Call> dropped = new ArrayList<>();
        for (MethodDecl method : methods) {
            List<Point> points = outlines.calls(method);
            for (Point point : points) {
                Call source = sourceOf(discardedAt(point));
                // A variable's publisher is made anew wherever the variable is used.
                if (source != null
                        && points.stream()
                                        .filter(each -> each.call().site().equals(source.site()))
                                        .count()
                                == 1) {
                    dropped.add(source);
                }
            }
        }
        return dropped;
    }

    private List<MethodDecl> usersOfReactiveClients() {
        Index index = evaluator.resolver().index();
        List<IndexedFile> files = index.parsed().stream()
                .filter(file -> !file.words().redisImports().isEmpty()
                        && (file.words().has("reactive")
                                || file.words().redisImports().stream()
                                        .anyMatch(name -> name.matches(".*(Reactive|Rx).*"))))
                .toList();
        return index.units(files).stream()
                .flatMap(unit -> unit.methods().stream())
                .filter(method -> method.mayCall(evaluator.clients()::isCommandName))
                .toList();
    }

    /** What a statement gives, or what a function returns to a call that ignores it. */
    private Value discardedAt(Point point) {
        Call call = point.call();
        if (CONSUMES.matcher(call.name()).matches()
                && !call.arguments().isEmpty()
                && call.argument(0) instanceof Closure function) {
            Value returned = evaluator.interpreter().result(function, List.of(Symbol.element("item", call.receiver())));
            if (sourceOf(returned) != null) {
                return returned;
            }
        }
        return point.flow().isStatement(call) ? Symbol.result(call) : Values.UNASSIGNED;
    }

    /** The command at the start of a chain of operators, unless one of them subscribes. */
    private @Nullable Call sourceOf(Value publisher) {
        for (Call call = Reply.producer(publisher); call != null; call = Reply.producer(call.receiver())) {
            if (SUBSCRIBES.matcher(call.name()).matches()) {
                return null;
            }
            if (makesPublisher(call)) {
                return call;
            }
        }
        return null;
    }

    private boolean makesPublisher(Call call) {
        if (helpers.stream().anyMatch(helper -> helper.name().equals(call.name()))
                && !Collections.disjoint(outlines.bodies(call), helpers)) {
            return true;
        }
        if (!evaluator.clients().isCommandName(call.name())
                || !(evaluator.targets().of(call) instanceof Target.Modelled target)
                || target.line().command() == null) {
            return false;
        }
        Set<Flag> flags = EnumSet.noneOf(Flag.class);
        flags.addAll(target.model().flags());
        Handle receiver = evaluator.handleOf(call.receiver());
        flags.addAll(receiver == null ? Set.of() : receiver.flags());
        return isLazy(flags);
    }

    /** A wait for a reply: {@code view} is the command as the function of {@code operator} sees it. */
    public record Block(Call waiting, RedisCall view, Call operator) {}

    public List<Block> blockedInOperators() {
        List<Block> blocks = new ArrayList<>();
        for (RedisCall call : facts.calls()) {
            Call waiting = call.command().has(Flag.REACTIVE) ? waitFor(call) : null;
            for (RedisCall view : waiting == null ? List.<RedisCall>of() : call.contexts()) {
                Call operator = operatorAround(
                        view,
                        view == call
                                ? Objects.requireNonNull(waiting)
                                : view.chain().get(0));
                if (operator != null
                        && !view.method().mayCall(name -> name.matches("publishOn|subscribeOn|observeOn"))) {
                    blocks.add(new Block(Objects.requireNonNull(waiting), view, operator));
                }
            }
        }
        return blocks;
    }

    private static @Nullable Call waitFor(RedisCall call) {
        Reply reply = new Reply(call);
        return reply.calls(use -> BLOCKS.matcher(use.name()).matches() && reply.is(startOf(use.receiver()))).stream()
                .map(Point::call)
                .findFirst()
                .orElse(null);
    }

    private static Value startOf(Value chain) {
        Call last = Reply.producer(chain);
        return last == null ? chain : startOf(last.receiver());
    }

    /** Work that is handed to an executor has left the operator's thread. */
    private @Nullable Call operatorAround(RedisCall view, Call inside) {
        for (Scope scope = inside.scope(); scope.outer() != null; scope = Objects.requireNonNull(scope.outer())) {
            MethodDecl function = scope.method();
            Call taker = view.trace().flow().nodes().stream()
                    .map(Node::call)
                    .filter(call -> call != null
                            && call.arguments().stream()
                                    .anyMatch(each -> each instanceof Closure given && given.code() == function))
                    .findFirst()
                    .orElse(null);
            if (taker == null || isOperator(taker)) {
                return taker;
            }
            if (!taker.name().matches("forEach|ifPresent|map")) {
                return null;
            }
        }
        return null;
    }

    private boolean isOperator(Call call) {
        return OPERATORS.matcher(call.name()).matches()
                || (SHARED_WITH_STREAMS.matcher(call.name()).matches() && isReactive(call.receiver()));
    }

    private boolean isReactive(Value value) {
        Call last = Reply.producer(value);
        return (last == null || !SUBSCRIBES.matcher(last.name()).matches())
                && (evaluator.typeOf(value).shape() == Shape.REACTIVE || (last != null && isReactive(last.receiver())));
    }
}
