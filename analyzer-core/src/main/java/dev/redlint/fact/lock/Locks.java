package dev.redlint.fact.lock;

import dev.redlint.fact.Facts;
import dev.redlint.fact.key.Lifetimes;
import dev.redlint.program.model.Flag;
import dev.redlint.program.model.Role;
import dev.redlint.program.resolve.Hierarchy;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Guard;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Region;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.TypeDecl;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says which keys are locks, and where the code that takes and releases each one is. */
public final class Locks {
    private static final Set<String> LOCK_WORDS = Set.of("lock", "locks", "mutex", "locker", "trylock", "redlock");
    private static final Set<String> ACQUIRING_WORDS = Set.of("lock", "mutex", "trylock", "acquire");
    private static final Set<String> RELEASING_WORDS = Set.of("unlock", "release", "lock", "mutex");
    /** The words of keys that are meant to outlive the work. */
    private static final Set<String> MARKER_WORDS = Set.of(
            "throttle", "limit", "idempotent", "idempotency", "repeat", "nonce", "cooldown", "duplicate", "dedup");

    private static final Set<String> COMMAND_WORDS =
            Set.of("set", "setnx", "nx", "if", "absent", "put", "del", "delete", "remove", "key", "value", "ex", "px");

    private final Facts facts;
    private final Map<RedisCall, Boolean> verdicts = new HashMap<>();
    private final Map<RedisCall, Boolean> onLock = new HashMap<>();
    private @Nullable Set<String> families;

    public static Locks of(Facts facts) {
        return facts.derived(Locks.class, Locks::new);
    }

    private Locks(Facts facts) {
        this.facts = facts;
    }

    /** Whether a lock rule reports on this view of a SETNX or a DEL: it is in the lock helper, or else chooses the key. */
    public boolean isPlace(RedisCall call) {
        return mayBePlace(call) && !call.anyInner(Locks::mayBePlace);
    }

    private static boolean mayBePlace(RedisCall call) {
        return !call.site().file().library() && (call.choosesKey() || isInLockHelper(call));
    }

    private static boolean isInLockHelper(RedisCall call) {
        String method = call.method().name();
        TypeDecl owner = call.method().owner();
        return Words.hasAny(method, call.command().deletesKey() ? RELEASING_WORDS : ACQUIRING_WORDS)
                || (Words.hasAny(owner.name(), LOCK_WORDS)
                        && (!COMMAND_WORDS.containsAll(Words.of(method))
                                || (call.command().deletesKey() && lacksNamedRelease(owner))));
    }

    /** In a class with a {@code lock} and no {@code unlock}, a plain {@code remove} is the release. */
    private static boolean lacksNamedRelease(TypeDecl type) {
        List<String> names = type.methods().stream().map(MethodDecl::name).toList();
        return names.stream()
                .filter(name -> Words.hasAny(name, RELEASING_WORDS))
                .toList()
                .equals(List.of("lock"));
    }

    /** The view of a command on which the lock rules report; null where it is only forwarded. */
    public @Nullable RedisCall placeOf(RedisCall call) {
        RedisCall place = null;
        for (RedisCall each = call; each != null; each = each.inner()) {
            place = mayBePlace(each) ? each : place;
        }
        return place;
    }

    /** Whether the call, in any of its views, takes a lock with SETNX or SET NX. */
    public boolean acquires(RedisCall call) {
        RedisCall place = call.command().isSetIfAbsent() ? placeOf(call) : null;
        return place != null && verdicts.computeIfAbsent(place, this::guardsWork);
    }

    private boolean guardsWork(RedisCall place) {
        List<RedisCall> views = place.contexts();
        if (views.stream().anyMatch(Locks::isReleasedAfterWork) || hasRelease(place)) {
            return true;
        }
        String names = place.method() + " " + names(place.key());
        return !Words.hasAny(names, MARKER_WORDS)
                && (isInLockHelper(place)
                        || place.anyInner(Locks::isInLockHelper)
                        || storesDeadline(place.command())
                        || (Words.hasAny(names(place.key()), LOCK_WORDS) && !isResultIgnored(place)));
    }

    private static String names(Key key) {
        return key + " " + key.family();
    }

    private static boolean isResultIgnored(RedisCall call) {
        return call.trace().flow().isDropped(call.command().reply());
    }

    /** A marker is deleted only where the work failed; a lock is deleted however the work went. */
    private static boolean isReleasedAfterWork(RedisCall acquire) {
        Value reply = acquire.command().reply();
        Node work = acquire.trace().flow().after(acquire.node()).stream()
                .filter(node -> node.isWork() && node.guard().tests(reply))
                .findFirst()
                .orElse(null);
        for (RedisCall other : acquire.trace().onKeyOf(acquire)) {
            Node release = other.node();
            if (!other.command().deletesKey()
                    || !acquire.leadsTo(release)
                    || release.region().isIn(Region.Kind.CATCH)) {
                continue;
            }
            if (release.region().isIn(Region.Kind.FINALLY)
                    ? isAlwaysRun(release)
                    : work != null && testsOnlyReplies(release, acquire.node())) {
                return true;
            }
        }
        return false;
    }

    private static boolean isAlwaysRun(Node inFinally) {
        Guard entry = Objects.requireNonNull(inFinally.region().find(Region.Kind.FINALLY))
                .entry();
        return inFinally.guard().since(entry).stream().allMatch(Locks::testsReply);
    }

    private static boolean testsOnlyReplies(Node release, Node acquire) {
        List<Guard> guards = release.guard().since(release.guard().sharedWith(acquire.guard()));
        return !guards.isEmpty() && guards.stream().allMatch(Locks::testsReply);
    }

    private static boolean testsReply(Guard guard) {
        return guard.condition().provenance().stream().anyMatch(value -> value.is(Symbol.Kind.REPLY));
    }

    /** Whether the key is deleted somewhere with an owner check on the server, or by a method that says it unlocks. */
    private boolean hasRelease(RedisCall place) {
        for (RedisCall other : facts.family(place)) {
            if (other.command().deletesKey()
                    && (other.command().has(Flag.IFEQ)
                            || Words.hasAny(other.method().name(), Set.of("unlock")))) {
                return true;
            }
        }
        return false;
    }

    private static boolean storesDeadline(Command command) {
        Value value = command.argument(Role.VALUE);
        for (Value source : value == null || command.expiry().isGiven() ? List.<Value>of() : value.provenance()) {
            if (source instanceof Symbol sum
                    && sum.name().equals("+")
                    && sum.provenance().stream().anyMatch(Locks::isNow)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isNow(Value value) {
        return value instanceof Symbol symbol
                && Set.of("currentTimeMillis", "nanoTime", "toEpochMilli").contains(symbol.name());
    }

    /** Whether the call, here or for some caller, works on a key that the project takes as a lock. */
    public boolean isOnLock(RedisCall call) {
        return onLock.computeIfAbsent(call, this::findLock);
    }

    private boolean findLock(RedisCall call) {
        for (RedisCall view : call.contexts()) {
            if ((view.hasOwnFamily() && families().contains(view.key().family()))
                    || view.trace().onKeyOf(view).stream().anyMatch(this::acquires)) {
                return true;
            }
        }
        return isInLockHelper(call) && pairsWithAcquisition(call);
    }

    /** Whether a class that releases, or one of its kin, takes a lock on such a key. */
    private boolean pairsWithAcquisition(RedisCall release) {
        TypeDecl owner = release.method().owner();
        Hierarchy hierarchy = facts.evaluator().resolver().hierarchy();
        List<TypeDecl> kin = new ArrayList<>(hierarchy.subtypes(owner));
        hierarchy.lineage(Type.of(owner)).stream()
                .map(Hierarchy.Ancestor::declaration)
                .filter(Objects::nonNull)
                .forEach(kin::add);
        for (TypeDecl type : kin) {
            for (RedisCall other : facts.callsIn(type)) {
                if (acquires(other)
                        && other.key().pattern().equals(release.key().pattern())) {
                    return true;
                }
            }
        }
        return false;
    }

    private Set<String> families() {
        if (families == null) {
            families = new HashSet<>();
            for (RedisCall call : facts.calls()) {
                if (call.hasOwnFamily() && acquires(call)) {
                    families.add(call.key().family());
                }
            }
        }
        return families;
    }

    /** Whether the delete cannot remove another owner's lock. */
    public static boolean checksOwner(RedisCall delete) {
        return delete.outermost().stream()
                .allMatch(view -> view.command().has(Flag.IFEQ)
                        || undoesOwnAcquisition(view)
                        || (view.command().has(Flag.ATOMIC) && view.previous(earlier -> earlier.is("WATCH")) != null));
    }

    /** A script that takes several locks gives back those that it has, when one is refused. */
    private static boolean undoesOwnAcquisition(RedisCall delete) {
        return delete.trace().onKeyOf(delete).stream()
                .anyMatch(other -> other.command().isSetIfAbsent() && other.precedesInScript(delete));
    }

    /** The EXPIRE that follows a SETNX as a second command, where a finding about that belongs on this view. */
    public @Nullable RedisCall separateExpire(RedisCall setnx) {
        return setnx.anyInner(inner -> ownSeparateExpire(inner) != null) ? null : ownSeparateExpire(setnx);
    }

    /** Whether this view of a SETNX, or one below it, has a separate EXPIRE. */
    public boolean hasSeparateExpire(RedisCall setnx) {
        return ownSeparateExpire(setnx) != null || setnx.anyInner(inner -> ownSeparateExpire(inner) != null);
    }

    private @Nullable RedisCall ownSeparateExpire(RedisCall setnx) {
        if (setnx.site().file().library()) {
            return null;
        }
        for (RedisCall view : isPlace(setnx) ? setnx.contexts() : List.of(setnx)) {
            Command command = view.command();
            RedisCall expire =
                    command.isSetIfAbsent() && !command.expiry().isGiven() ? Lifetimes.expireAfter(view) : null;
            if (expire != null && !(command.has(Flag.ATOMIC) && expire.command().has(Flag.ATOMIC))) {
                return expire;
            }
        }
        return null;
    }
}
