package dev.redlint.fact.ttl;

import dev.redlint.fact.Assumption;
import dev.redlint.program.model.Flag;
import dev.redlint.program.model.Role;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Expiry;
import dev.redlint.summary.effect.Guard;
import dev.redlint.summary.effect.Paths;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the EXPIRE that a key waits for after the command that creates it. */
public final class LateExpiries {
    private static final long LATER_COUNT = 1_000_003;

    private final Evaluator evaluator;

    public LateExpiries(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    /** The separate EXPIRE that follows a plain SET. */
    public static @Nullable RedisCall afterSet(RedisCall set) {
        Command command = set.command();
        boolean plain =
                command.is("SET") && !command.has(Flag.NX) && command.expiry().kind() == Expiry.Kind.NONE;
        RedisCall expire = plain ? separate(set) : null;
        return expire == null || belongsToLaterWrite(expire, set) ? null : expire;
    }

    private static boolean belongsToLaterWrite(RedisCall expire, RedisCall set) {
        return set.trace().onKeyOf(set).stream()
                .anyMatch(
                        other -> other.command().writes() && set.leadsTo(other.node()) && other.leadsTo(expire.node()));
    }

    private static @Nullable RedisCall separate(RedisCall write) {
        RedisCall expire = Lifetimes.expireAfter(write);
        return expire == null
                        || (write.command().has(Flag.ATOMIC) && expire.command().has(Flag.ATOMIC))
                ? null
                : expire;
    }

    /** The separate EXPIRE that follows an increment only where that has created the counter. */
    public @Nullable RedisCall onFirstCount(RedisCall count) {
        RedisCall expire = count.command().is("INCR", "INCRBY", "INCRBYFLOAT") ? separate(count) : null;
        if (expire == null
                || count.previous(earlier ->
                                earlier.isSetIfAbsent() && earlier.expiry().isGiven())
                        != null) {
            return null;
        }
        List<RedisCall> expires = count.trace().onKeyOf(count).stream()
                .filter(other -> other.command().givesExpiry())
                .toList();
        RedisCall lookup = count.previous(earlier -> earlier.is("EXISTS", "GET"));
        boolean once = expire.dependsOn(count)
                ? expiresOnlyAt(count, 1, expires) || equalsStep(count, expires)
                : lookup != null && expire.dependsOn(lookup) && expiresOnlyAt(lookup, 0, expires);
        return once ? expire : null;
    }

    private boolean expiresOnlyAt(RedisCall question, long first, List<RedisCall> expires) {
        // Whatever is not understood may give a later count its expiry.
        Assumption later = new Assumption(evaluator, question, LATER_COUNT, condition -> false);
        Paths afterLater = new Paths(question.trace().flow(), question.node(), later, node -> false, node -> false);
        Paths afterFirst = Assumption.paths(evaluator, question, first);
        return expires.stream().anyMatch(expire -> afterFirst.reach(expire.node()))
                && expires.stream().noneMatch(expire -> afterLater.reach(expire.node()));
    }

    /** The read that has found a counter which may expire before this command changes it, and so makes it anew. */
    public @Nullable RedisCall readBeforeRevival(RedisCall count) {
        Command command = count.command();
        RedisCall read = command.is("INCR", "INCRBY", "DECR", "DECRBY") && !command.has(Flag.ATOMIC)
                ? count.previous(earlier -> earlier.is("GET", "EXISTS"))
                : null;
        if (read == null || !partHere(read, count) || !count.dependsOn(read) || Lifetimes.expireAfter(count) != null) {
            return null;
        }
        // Where a missing key is counted too, it lacks its TTL with or without a race.
        Paths afterMiss = new Paths(
                read.trace().flow(),
                read.node(),
                new Assumption(evaluator, read, 0, condition -> false),
                node -> false,
                node -> false);
        return afterMiss.reach(count.node()) ? null : read;
    }

    /** The TTL whose reply a SET gives the key again. */
    public static @Nullable RedisCall copiedTtl(RedisCall set) {
        Value amount = set.command().expiry().amount();
        RedisCall ttl = amount != null
                        && set.command().is("SET")
                        && !set.command().has(Flag.ATOMIC)
                        && !set.command().has(Flag.XX)
                        && !set.command().has(Flag.NX)
                ? set.previous(earlier -> earlier.is("TTL"))
                : null;
        return ttl != null && ttl.command().reply().equals(amount) && partHere(ttl, set) ? ttl : null;
    }

    /** Whether this is the method that sends the two by different calls. */
    private static boolean partHere(RedisCall first, RedisCall second) {
        return !first.site().equals(second.site());
    }

    /** A count that equals its step is the first one too. */
    private static boolean equalsStep(RedisCall count, List<RedisCall> expires) {
        Value step = count.command().argument(Role.VALUE);
        Guard guard = expires.get(0).node().guard();
        return expires.size() == 1
                && step != null
                && guard.holds()
                && guard.condition().provenance().stream()
                        .anyMatch(test -> test instanceof Symbol symbol
                                && symbol.name().equals("==")
                                && symbol.operands()
                                        .containsAll(
                                                List.of(step, count.command().reply())))
                && guard.condition().provenance().stream()
                        .noneMatch(test ->
                                test instanceof Symbol symbol && symbol.name().equals("||"));
    }
}
