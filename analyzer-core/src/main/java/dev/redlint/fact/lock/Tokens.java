package dev.redlint.fact.lock;

import dev.redlint.fact.Facts;
import dev.redlint.fact.ttl.Lifetimes;
import dev.redlint.fact.ttl.Units;
import dev.redlint.program.model.Flag;
import dev.redlint.program.model.Role;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Guard;
import dev.redlint.summary.effect.Mark;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Limit;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Text;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what a hand-made lock stores as its owner, and whether anything checks it. */
public final class Tokens {
    public enum Weakness {
        CONSTANT,
        TIME,
        THREAD
    }

    private static final Set<String> CONVERSIONS = Set.of("valueOf", "toString", "getBytes", "serialize", "encode");

    private final Facts facts;
    private final Evaluator evaluator;

    public Tokens(Facts facts) {
        this.facts = facts;
        this.evaluator = facts.evaluator();
    }

    /** Null where the token may be unique. A bare SETNX has a worse fault, and may store a deadline. */
    public @Nullable Weakness weakness(RedisCall acquire) {
        Command command = acquire.command();
        Value token = command.argument(Role.VALUE);
        if (token == null || !command.expiry().isGiven()) {
            return null;
        }
        return token.equals(command.argument(Role.KEY)) ? Weakness.CONSTANT : weakness(token, 0);
    }

    private @Nullable Weakness weakness(Value value, int depth) {
        Value known = evaluator.force(value);
        if (known instanceof Constant || depth > Limit.MEANING_DEPTH.size()) {
            return known instanceof Constant && !Constant.isNull(known) ? Weakness.CONSTANT : null;
        }
        if (known instanceof Text text) {
            // A text of one known part is a field's default, which may be replaced.
            boolean replaceable =
                    value.is(Symbol.Kind.FIELD) && text.parts().stream().allMatch(Constant.class::isInstance);
            return replaceable ? null : combined(text.parts(), depth);
        }
        if (!(known instanceof Symbol symbol)) {
            return null;
        }
        if (Units.isNow(symbol)) {
            return Weakness.TIME;
        }
        if (symbol.is(Symbol.Kind.OPERATION)) {
            return combined(symbol.operands(), depth);
        }
        return symbol.is(Symbol.Kind.RESULT) ? ofResult(symbol.call(), depth) : null;
    }

    private @Nullable Weakness ofResult(Call call, int depth) {
        if (call.receiver() instanceof Symbol thread && thread.name().equals("currentThread")) {
            return Set.of("getId", "threadId", "getName").contains(call.name()) ? Weakness.THREAD : null;
        }
        boolean takesArgument =
                call.receiver() instanceof TypeName && call.arguments().size() == 1;
        return CONVERSIONS.contains(call.name())
                ? weakness(takesArgument ? call.argument(0) : call.receiver(), depth + 1)
                : null;
    }

    /** A thread together with a time is as good as unique. */
    private @Nullable Weakness combined(List<Value> parts, int depth) {
        Weakness all = Weakness.CONSTANT;
        for (Value part : parts) {
            Weakness each = weakness(part, depth + 1);
            if (each == null || (each != Weakness.CONSTANT && all != Weakness.CONSTANT && each != all)) {
                return null;
            }
            all = each == Weakness.CONSTANT ? all : each;
        }
        return all;
    }

    /** Whether a SETNX with no expiry stores a time in the future, after which others may take the key over. */
    public static boolean isDeadline(RedisCall setnx) {
        return !setnx.command().expiry().isGiven()
                && sources(setnx).stream()
                        .anyMatch(source -> source instanceof Symbol sum
                                && sum.name().equals("+")
                                && sum.is(Symbol.Kind.OPERATION)
                                && sum.provenance().stream().anyMatch(Units::isNow));
    }

    private static List<Value> sources(RedisCall write) {
        Value value = write.command().argument(Role.VALUE);
        return value == null ? List.of() : value.provenance();
    }

    /** Whether it stores a constant for at least so long, or for ever with callers that do not release it. */
    static boolean isOwnerless(Facts facts, RedisCall setnx, long millis) {
        Long lifetime = setnx.command().expiry().millis();
        Value token = setnx.command().argument(Role.VALUE);
        boolean lasts = lifetime != null
                ? lifetime >= millis
                : !setnx.outers().isEmpty() && Lifetimes.leftPermanent(facts, setnx) != null;
        return lasts && token != null && facts.evaluator().fold(token) instanceof Constant;
    }

    /** Whether the method also reads the key, to see if what it would store is there already. */
    static boolean comparesOwn(RedisCall setnx) {
        Value token = setnx.command().argument(Role.VALUE);
        return token instanceof Symbol
                && setnx.trace().onKeyOf(setnx).stream()
                        .filter(read -> read.command().is("GET"))
                        .flatMap(Tokens::comparisonsAfter)
                        .anyMatch(test -> test.operands().contains(token));
    }

    /** The tests for equality of what was read, in the branches that follow. */
    static Stream<Symbol> comparisonsAfter(RedisCall read) {
        return read.trace().flow().after(read.node()).stream()
                .filter(node -> node.is(Mark.Kind.BRANCH) && node.guard().holds())
                .flatMap(node -> comparisons(node.guard().condition(), read));
    }

    private static Stream<Symbol> comparisons(Value condition, RedisCall read) {
        Value reply = read.command().reply();
        List<Value> sources = condition.provenance();
        return (sources.contains(reply) ? sources : List.<Value>of())
                .stream()
                        .filter(test -> test instanceof Symbol symbol
                                && symbol.name().startsWith("equal")
                                && symbol.provenance().contains(reply))
                        .map(Symbol.class::cast);
    }

    /** Whether some release of the lock compares its value first. */
    public boolean isChecked(RedisCall acquire) {
        List<RedisCall> related = new ArrayList<>();
        for (RedisCall view : acquire.contexts()) {
            related.addAll(view.trace().onKeyOf(view));
        }
        if (related.stream().anyMatch(call -> call.command().deletesKey())) {
            return related.stream().anyMatch(Tokens::comparesAndDeletes);
        }
        acquire.contexts().forEach(view -> related.addAll(facts.family(view)));
        if (acquire.forwards() || !acquire.key().isSpecific()) {
            facts.callsIn(acquire.method().owner()).stream()
                    .filter(other -> other.key().pattern().equals(acquire.key().pattern())
                            && Locks.of(facts).isOnLock(other))
                    .forEach(related::add);
        }
        return related.stream().anyMatch(Tokens::comparesAndDeletes);
    }

    static boolean comparesAndDeletes(RedisCall call) {
        RedisCall read = call.command().deletesKey() ? call.previous(earlier -> earlier.is("GET")) : null;
        if (read == null) {
            return call.command().deletesKey() && call.command().has(Flag.IFEQ);
        }
        return call.command().has(Flag.IFEQ)
                || call.node().guard().since(Guard.NONE).stream()
                        .flatMap(guard -> comparisons(guard.condition(), read))
                        .findAny()
                        .isPresent();
    }
}
