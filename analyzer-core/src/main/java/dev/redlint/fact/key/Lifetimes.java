package dev.redlint.fact.key;

import dev.redlint.program.model.Role;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Expiry;
import dev.redlint.summary.effect.Guard;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says whether a write leaves its key with an expiry. */
public final class Lifetimes {
    private Lifetimes() {}

    /** The EXPIRE that some path sends on the same key after the write. */
    public static @Nullable RedisCall expireAfter(RedisCall write) {
        return write.next(Command::givesExpiry);
    }

    /** A view of the write, its own or a caller's, in which nothing gives the key an expiry. */
    public static @Nullable RedisCall leftPermanent(RedisCall write) {
        for (RedisCall view : write.outermost()) {
            if (view.command().expiry().kind() == Expiry.Kind.NONE
                    && view.next(later -> later.givesExpiry()
                                    || (later.is("SET") && later.expiry().isGiven()))
                            == null
                    && !mayExpireInScript(view)
                    && !addsToExpiringHash(view)
                    && !dependsOnUnknownTtl(view)) {
                return view;
            }
        }
        return null;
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
        List<Value> terms = new ArrayList<>(ttl.provenance());
        for (Role role : List.of(Role.SECONDS, Role.MILLIS, Role.TTL, Role.UNIT)) {
            Value written = command.argument(role);
            terms.addAll(written == null ? List.of() : written.provenance());
        }
        // The key may go into the TTL, as it does where the TTL is read back from Redis.
        terms.removeIf(term -> !(term instanceof Symbol) || term.is(Symbol.Kind.THIS));
        return terms;
    }
}
