package dev.redlint.summary.trace;

import dev.redlint.program.model.Role;
import dev.redlint.program.resolve.Hierarchy;
import dev.redlint.program.resolve.Resolver;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Region;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.value.Limit;
import dev.redlint.summary.value.Symbol;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Modifier;
import dev.redlint.syntax.tree.Site;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.TypeRef;
import dev.redlint.syntax.tree.Variable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Stream;

/** Says whether a method's callers can change what is known about a command in it, and so are worth parsing. */
public final class CallerRelevance {
    /** How far above its key's choice a lock is followed, for the work and the release around it. */
    private static final int REACH_OF_LOCKS = 3;

    /** The order of a change is followed through so many classes, and then only through those that few files use. */
    private static final int REACH_OF_ORDER = 2;

    /** The types of data that hold copies of rows; a command for any type has none. */
    private static final Set<String> COPIES = Set.of("string", "hash", "");

    private static final List<Role> DECIDING_ROLES =
            List.of(Role.SECONDS, Role.MILLIS, Role.TTL, Role.START, Role.STOP);

    private final Evaluator evaluator;
    private final Forwarding forwarding;
    private final Map<Trace, Boolean> writingRows = new WeakHashMap<>();
    private final Map<String, Site> firstChanges = new HashMap<>();
    private final Set<String> changedTwice = new HashSet<>();
    private final Set<String> unexpired = new HashSet<>();
    private final Set<String> expiredApart = new HashSet<>();

    public CallerRelevance(Evaluator evaluator, Forwarding forwarding) {
        this.evaluator = evaluator;
        this.forwarding = forwarding;
    }

    /**
     * Learns of what may answer a command far below: an EXPIRE with no write beside it, and a second place that changes
     * a key. Says whether that is news.
     */
    public boolean learn(RedisCall call) {
        if (!call.choosesKey() || !call.hasOwnFamily()) {
            return false;
        }
        String family = call.key().family();
        if (call.command().givesExpiry()) {
            return isApart(call) && expiredApart.add(family);
        }
        boolean awaitsNow = lacksExpiry(call) && unexpired.add(family);
        boolean isSecond = mayChangeCopy(call)
                && !firstChanges.computeIfAbsent(family, unused -> call.site()).equals(call.site());
        return (isSecond && changedTwice.add(family)) || (awaitsNow && expiredApart.contains(family));
    }

    private static boolean isApart(RedisCall expire) {
        return expire.trace().onKeyOf(expire).stream()
                .noneMatch(write -> write.command().writes() && write.height() == 0 && write.leadsTo(expire.node()));
    }

    /** Whether a caller may set a callee's change in order, finish it, repeat it, or do its work under it. */
    boolean mattersToCallers(RedisCall call) {
        String family = call.key().family();
        if (call.command().givesExpiry()) {
            return expiredApart.contains(family);
        }
        return isLock(call)
                || (expiredApart.contains(family) && awaitsExpiry(call))
                || ((changedTwice.contains(family) || call.key().isWildcard()) && mayChangeCopy(call))
                || isOrderOpen(call);
    }

    public boolean needsCallers(RedisCall call, List<RedisCall> siblings) {
        Command command = call.command();
        if (call.forwards()) {
            return true;
        }
        if (call.key().parts().isEmpty()) {
            return (command.is("EVAL", "RAW", "START") && call.height() == 0 && !isPlugIn(call.method()))
                    || call.trace().returns(call);
        }
        if (call.height() == 0 && forwarding.mayBeNamespace(call, siblings)) {
            return true;
        }
        return call.height() < Limit.CALLS_ABOVE_A_KEY.size()
                && (takesDecidingArgument(call)
                        || awaitsExpiry(call)
                        || awaitsWrite(call)
                        || isLock(call)
                        || isOrderOpen(call))
                && !isPlugIn(call.method());
    }

    static boolean takesDecidingArgument(RedisCall call) {
        for (Role role : DECIDING_ROLES) {
            if (call.command().argument(role) instanceof Symbol symbol
                    && symbol.identity() instanceof Variable variable
                    && call.method().parameters().contains(variable)) {
                return true;
            }
        }
        return false;
    }

    private boolean awaitsExpiry(RedisCall write) {
        return lacksExpiry(write)
                && ((write.height() == 0 && !write.isInNamespace())
                        || (expiredApart.contains(write.key().family()) && isNear(write)));
    }

    private boolean awaitsWrite(RedisCall expire) {
        return expire.command().givesExpiry()
                && unexpired.contains(expire.key().family())
                && expire.previous(Command::writes) == null
                && isNear(expire);
    }

    private static boolean lacksExpiry(RedisCall write) {
        return write.command().writes()
                && !write.command().expiry().isGiven()
                && write.next(Command::givesExpiry) == null;
    }

    /** The caller that holds the lock also holds the DEL that releases it. */
    private boolean isLock(RedisCall call) {
        return (call.command().isSetIfAbsent() || call.command().is("LOCK", "UNLOCK"))
                && call.height() < REACH_OF_LOCKS
                && (call.height() == 0 || isNear(call))
                && !call.isInNamespace();
    }

    /** Whether a caller may yet write the database after the change, or hold a transaction open around it. */
    private boolean isOrderOpen(RedisCall change) {
        Region region = change.node().region();
        RedisCall inner = change.inner();
        return mayChangeCopy(change)
                && !change.isInNamespace()
                && !region.isIn(Region.Kind.DEFERRED)
                && evaluator.usesDatabase()
                && isNear(change)
                && (inner == null || inner.forwards() || isOrderOpen(inner))
                // A method with writes of its own sets the order.
                && ((change.height() <= 1 && region.transaction() == null) || !writesRows(change.trace()));
    }

    /** Whether it is an eviction or a rewrite, which a fill after a miss and a message to a queue are not. */
    private static boolean mayChangeCopy(RedisCall call) {
        Command command = call.command();
        return (command.writes() || command.evicts())
                && (call.height() == 0 ? !command.dataType().equals("stream") : COPIES.contains(command.dataType()))
                && !followsMiss(call);
    }

    private static boolean followsMiss(RedisCall write) {
        return write.command().writes()
                && write.lookup(read -> read.key().pattern().equals(write.key().pattern()) || write.dependsOn(read))
                        != null;
    }

    private boolean writesRows(Trace trace) {
        return writingRows.computeIfAbsent(
                trace,
                unused -> trace.flow().nodes().stream()
                        .anyMatch(node ->
                                node.isWork() && evaluator.isDatabaseWrite(Objects.requireNonNull(node.call()))));
    }

    /** The caller of a method that many classes implement knows nothing of any one's keys. */
    private boolean isPlugIn(MethodDecl method) {
        if (method.header().annotation("Override") == null) {
            return false;
        }
        Resolver resolver = evaluator.resolver();
        for (Hierarchy.Ancestor ancestor : resolver.hierarchy().lineage(Type.of(method.owner()))) {
            TypeDecl type = ancestor.declaration();
            if (type != null
                    && !Hierarchy.declaredMethods(
                                    type, method.name(), method.parameters().size())
                            .isEmpty()
                    && resolver.index().family().descendants(type.name()).size() > Limit.PLUG_INS.size()) {
                return true;
            }
        }
        return false;
    }

    /** A service that much of an application calls would have all of that parsed, for what is seldom decided so far up. */
    private boolean isNear(RedisCall change) {
        long classes = change.chain().stream()
                .limit(change.height() + 1L)
                .map(call -> call.site().method().owner())
                .distinct()
                .count();
        if (change.method().header().is(Modifier.PRIVATE)
                || (classes <= (change.hasOwnFamily() ? REACH_OF_ORDER : 1))) {
            return true;
        }
        Index index = evaluator.resolver().index();
        TypeDecl owner = change.method().owner();
        return change.hasOwnFamily()
                && Stream.concat(
                                Stream.of(owner.name()),
                                owner.supertypes().stream().map(TypeRef::simpleName))
                        .filter(name -> !index.declaring(name).isEmpty())
                        .allMatch(name -> index.mentioning(name).size() <= Limit.USERS.size());
    }
}
