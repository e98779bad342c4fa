package dev.redlint.fact.lock;

import dev.redlint.fact.Assumption;
import dev.redlint.fact.Facts;
import dev.redlint.fact.SharedOutlines;
import dev.redlint.program.model.Flag;
import dev.redlint.program.model.Role;
import dev.redlint.program.naming.DataWords;
import dev.redlint.program.naming.LockWords;
import dev.redlint.program.resolve.Shape;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Point;
import dev.redlint.summary.effect.Region;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.eval.Outlines;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Text;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.tree.MethodDecl;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the writes that depend on a separate read of their key, with nothing to keep other clients out. */
public final class Races {

    private static final Set<String> LOCAL_LOCKS =
            Set.of("ReentrantLock", "ReentrantReadWriteLock", "StampedLock", "Semaphore");

    private final Facts facts;

    public Races(Facts facts) {
        this.facts = facts;
    }

    /** The read of a number that this write stores again, changed by arithmetic. */
    public @Nullable RedisCall countBehind(RedisCall write) {
        RedisCall read = ownCountBehind(write);
        return read != null && !write.anyInner(inner -> ownCountBehind(inner) != null) && isExposed(write, read)
                ? read
                : null;
    }

    private @Nullable RedisCall ownCountBehind(RedisCall write) {
        Command command = write.command();
        Value value = command.argument(Role.VALUE);
        if (value == null || !command.is("SET", "HSET") || command.has(Flag.NX)) {
            return null;
        }
        for (RedisCall read : write.trace().onKeyOf(write)) {
            if (read.command().is(command.is("SET") ? "GET" : "HGET")
                    && Objects.equals(read.command().argument(Role.FIELD), command.argument(Role.FIELD))
                    && carries(value, read.command().reply(), false, new HashSet<>())) {
                return read;
            }
        }
        return null;
    }

    private record Visit(Value value, boolean summed) {}

    /** Whether the value is the reply, after nothing but conversions and at least one addition or subtraction. */
    private boolean carries(Value value, Value reply, boolean summed, Set<Visit> seen) {
        if (value.equals(reply) || !seen.add(new Visit(value, summed))) {
            return summed && value.equals(reply);
        }
        boolean sum = value instanceof Symbol symbol && isSum(symbol);
        return (sum ? terms((Symbol) value) : converted(value))
                .stream().anyMatch(part -> carries(part, reply, summed || sum, seen));
    }

    private boolean isSum(Symbol symbol) {
        return symbol.is(Symbol.Kind.OPERATION)
                && (symbol.name().equals("-")
                        || (symbol.name().equals("+")
                                && facts.evaluator().typeOf(symbol).shape() != Shape.STRING));
    }

    /** In {@code now - last}, what was read is not counted on. */
    private static List<Value> terms(Symbol sum) {
        return sum.name().equals("-") ? sum.operands().subList(0, 1) : sum.operands();
    }

    private static List<Value> converted(Value value) {
        if (value instanceof Text text) {
            boolean bare = text.parts().stream()
                            .filter(part -> !"".equals(Constant.string(part)))
                            .count()
                    == 1;
            return bare ? text.parts() : List.of();
        }
        return value instanceof Symbol symbol
                        && (symbol.is(Symbol.Kind.CHOICE)
                                || (symbol.is(Symbol.Kind.RESULT)
                                        && (symbol.call().constructs()
                                                || Words.hasAny(symbol.name(), DataWords.PARSING))))
                ? symbol.operands()
                : List.of();
    }

    /** The EXISTS or GET that finds a lock free before this write takes it. */
    public @Nullable RedisCall lockTestBefore(RedisCall write) {
        RedisCall test = absenceTestBefore(write);
        return test != null
                        && write.contexts().stream().anyMatch(this::isUsedAsLock)
                        && !write.anyInner(inner -> absenceTestBefore(inner) != null)
                        && isExposed(write, test)
                ? test
                : null;
    }

    private @Nullable RedisCall absenceTestBefore(RedisCall write) {
        RedisCall test = write.command().is("SET") && !write.command().has(Flag.NX)
                ? write.previous(earlier -> earlier.is("EXISTS", "GET"))
                : null;
        return test != null
                        && write.dependsOn(test)
                        && Assumption.paths(facts.evaluator(), test, 0).reach(write.node())
                        && !Assumption.paths(facts.evaluator(), test, 1).reach(write.node())
                ? test
                : null;
    }

    /** It is deleted after the work that follows it, or a method that says it locks has a twin that deletes it. */
    private boolean isUsedAsLock(RedisCall write) {
        RedisCall release = write.next(Command::deletesKey);
        if (release != null) {
            Region region = release.node().region();
            return region.isIn(Region.Kind.FINALLY) || (!region.isIn(Region.Kind.CATCH) && Locks.saysLock(write.key()));
        }
        return Verdicts.returnsTruth(write.method())
                && Words.hasAny(write.method().name(), LockWords.TAKING)
                && !new LockHelpers(facts).releasesBeside(write).isEmpty();
    }

    boolean isExposed(RedisCall write, RedisCall read) {
        return read.command().script() == null && write.outermost().stream().anyMatch(view -> !isProtected(view));
    }

    private boolean isProtected(RedisCall write) {
        boolean annotated = write.chain().stream()
                .flatMap(call -> call.site().method().header().annotations().stream())
                .anyMatch(annotation -> Words.hasAny(annotation.name(), LockWords.TAKING));
        return annotated
                || write.trace().calls().stream()
                        .anyMatch(other -> other.leadsTo(write.node())
                                && (other.command().is("WATCH", "LOCK")
                                        || Locks.of(facts).acquires(other)
                                        || isLockScript(other)))
                || write.trace().flow().nodes().stream().anyMatch(this::takesUnseenLock);
    }

    private static boolean isLockScript(RedisCall call) {
        return call.command().is("EVAL")
                && call.chain().stream().anyMatch(each -> Words.hasAny(each.name(), LockWords.TAKING));
    }

    private boolean takesUnseenLock(Node node) {
        Call call = node.call();
        return call != null && node.isWork() && mayLockAcrossHosts(call, new HashSet<>());
    }

    /** A {@code Lock} or a library that is out of sight may well be a distributed one. The JDK's own hold in one JVM. */
    private boolean mayLockAcrossHosts(Call call, Set<MethodDecl> seen) {
        if (call.constructs() || call.name().startsWith("get") || !Words.hasAny(call.name(), LockWords.TAKING)) {
            return false;
        }
        Outlines outlines = SharedOutlines.of(facts);
        List<MethodDecl> bodies = outlines.bodies(call);
        if (bodies.isEmpty()) {
            return facts.evaluator().sources(call.receiver()).stream()
                    .noneMatch(source -> LOCAL_LOCKS.contains(source.type().simpleName()));
        }
        return bodies.stream()
                .filter(seen::add)
                .flatMap(body -> outlines.calls(body).stream())
                .map(Point::call)
                .anyMatch(inner -> mayLockAcrossHosts(inner, seen)
                        || !facts.evaluator().accesses(inner).isEmpty()
                        || facts.evaluator().clients().isUsedIn(inner.receiver()));
    }
}
