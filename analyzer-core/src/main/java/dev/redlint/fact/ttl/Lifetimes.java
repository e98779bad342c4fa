package dev.redlint.fact.ttl;

import dev.redlint.fact.Facts;
import dev.redlint.fact.Work;
import dev.redlint.program.model.Role;
import dev.redlint.program.resolve.Shape;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Expiry;
import dev.redlint.summary.effect.Flow;
import dev.redlint.summary.effect.Guard;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Target;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Limit;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Says whether a write leaves its key with an expiry. */
public final class Lifetimes {
    private Lifetimes() {}

    /** The EXPIRE that some path sends on the same key after the write. */
    public static @Nullable RedisCall expireAfter(RedisCall write) {
        return write.next(Command::givesExpiry);
    }

    /** Whether the call gives an expiry to data, and not only to the null that stands for a missing row. */
    public static boolean expiresData(RedisCall call) {
        return call.command().expiry().isGiven()
                && !Constant.isNull(call.command().argument(Role.VALUE));
    }

    /** A view of the write, its own or a caller's, in which nothing gives the key an expiry. */
    public static @Nullable RedisCall leftPermanent(Facts facts, RedisCall write) {
        for (RedisCall view : write.outermost()) {
            if (view.command().expiry().kind() == Expiry.Kind.NONE
                    && !storesNull(facts, view)
                    && view.next(later -> (later.givesExpiry()
                                            && !FieldExpiries.misses(facts.evaluator(), later, view.command()))
                                    || (later.is("SET") && later.expiry().isGiven()))
                            == null
                    && !mayExpireInScript(view)
                    && !mayExpireUnseen(facts, view)
                    && !addsToExpiringHash(view)
                    && !dependsOnUnknownTtl(view)) {
                return view;
            }
        }
        return null;
    }

    /** A helper that tests the value, and is given null, deletes the key or does nothing. */
    private static boolean storesNull(Facts facts, RedisCall write) {
        Value value = write.command().argument(Role.VALUE);
        return value instanceof Symbol
                && write.node().guard().tests(value)
                && value.provenance().stream().anyMatch(Constant::isNull)
                && Constant.isNull(facts.evaluator().force(value));
    }

    /** A key that a script works out in ways that are not followed may be any that it goes on to expire. */
    private static boolean mayExpireInScript(RedisCall write) {
        return !write.key().hasLiteralWord()
                && write.key().holes().stream()
                        .anyMatch(hole ->
                                hole.value().inputs().contains(write.command().reply()))
                && write.trace().calls().stream()
                        .anyMatch(other -> other.command().givesExpiry() && write.precedesInScript(other));
    }

    /** A hash keeps its expiry, but an EXPIRE before its first write sets none. */
    private static boolean addsToExpiringHash(RedisCall write) {
        RedisCall expire = write.previous(earlier -> earlier.is("EXPIRE") && earlier.givesExpiry());
        return write.command().dataType().equals("hash") && expire != null && expire.previous(Command::writes) != null;
    }

    /** A TTL whose value is unknown is taken to be real, so the branch for "no TTL" is not taken. */
    private static boolean dependsOnUnknownTtl(RedisCall write) {
        for (RedisCall sibling : write.trace().onKeyOf(write)) {
            Value ttl = sibling.command().expiry().amount();
            if (ttl == null || sibling.leadsTo(write.node())) {
                continue;
            }
            Guard shared = write.node().guard().sharedWith(sibling.node().guard());
            List<Value> terms = terms(sibling.command(), ttl);
            for (Guard guard : write.node().guard().since(shared)) {
                if (!Collections.disjoint(guard.condition().provenance(), terms)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static List<Value> terms(Command command, Value ttl) {
        List<Value> terms = new ArrayList<>();
        addTerms(ttl, terms);
        for (Role role : List.of(Role.SECONDS, Role.MILLIS, Role.TTL, Role.UNIT)) {
            Value written = command.argument(role);
            if (written != null) {
                addTerms(written, terms);
            }
        }
        // The key may go into the TTL, as it does where the TTL is read back from Redis.
        terms.removeIf(term -> !(term instanceof Symbol) || term.is(Symbol.Kind.THIS));
        return terms;
    }

    /** Two fields of one bean have nothing to do with each other. */
    private static void addTerms(Value value, List<Value> terms) {
        if (terms.size() < Limit.SOURCES.size()
                && terms.add(value)
                && !(value instanceof Symbol field && field.isSetting())) {
            value.inputs().forEach(input -> addTerms(input, terms));
        }
    }

    /** Whether an EXPIRE may follow that cannot be seen: past a limit, on a key that is unknown, or in unseen code. */
    private static boolean mayExpireUnseen(Facts facts, RedisCall write) {
        Flow flow = write.trace().flow();
        if ((write.cutOff() != null || flow.hasUnknownAfter(write.node()))
                && facts.family(write).stream()
                        .anyMatch(other -> other.command().expiry().isGiven())) {
            return true;
        }
        return write.trace().calls().stream()
                        .anyMatch(later ->
                                expiresUnknownKey(later) && write.key().isSpecific() && write.leadsTo(later.node()))
                || flow.nodes().stream()
                        .anyMatch(node -> node.index() > write.node().index()
                                && node.isWork()
                                && mayExpire(facts.evaluator(), Objects.requireNonNull(node.call()), write)
                                && write.leadsTo(node));
    }

    private static boolean expiresUnknownKey(RedisCall call) {
        return call.command().givesExpiry()
                && call.key().parts().size() == 1
                && !call.key().isSpecific()
                && (call.choosesKey() || call.forwards());
    }

    /** Whether a library that is out of sight gets the key, with a client or a length of time. */
    private static boolean mayExpire(Evaluator evaluator, Call call, RedisCall write) {
        return call.arguments().size() > 1
                && call.arguments().stream().anyMatch(argument -> isKey(argument, write))
                && !Work.isLogging(evaluator, call)
                && evaluator.targets().of(call) == Target.EXTERNAL
                && evaluator.targets().receiverType(call).shape() == Shape.OTHER
                && call.arguments().stream().anyMatch(argument -> isClientOrTime(evaluator, argument));
    }

    private static boolean isKey(Value argument, RedisCall write) {
        return write.chain().stream()
                        .anyMatch(call ->
                                !call.arguments().isEmpty() && call.argument(0).equals(argument))
                || argument.equals(write.command().argument(Role.KEY));
    }

    private static boolean isClientOrTime(Evaluator evaluator, Value argument) {
        Type type = evaluator.typeOf(argument);
        return type.shape() == Shape.DURATION
                || type.shape() == Shape.UNIT
                || Constant.number(evaluator.fold(argument)) != null
                || evaluator.resolver().names().model(type) != null;
    }
}
