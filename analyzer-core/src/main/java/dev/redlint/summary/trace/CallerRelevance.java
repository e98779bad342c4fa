package dev.redlint.summary.trace;

import dev.redlint.program.model.Role;
import dev.redlint.program.resolve.Hierarchy;
import dev.redlint.program.resolve.Resolver;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Region;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Says whether a method's callers can change what is known about a command in it. */
public final class CallerRelevance {
    /** How many calls above the choice of its key a change is followed, for the order of what comes around it. */
    private static final int REACH_OF_CHANGES = 3;
    /** A method that more classes implement is a plug-in point, whose caller knows nothing of any one's keys. */
    private static final int MAX_IMPLEMENTERS = 4;

    /** A longer method does work of its own, and is not called for what it does to the cache. */
    private static final int MAX_CALLS_OF_A_FACADE = 15;

    private static final Set<String> WRITING_WORDS = Set.of("insert", "update", "delete", "remove", "save");
    private static final List<Role> DECIDING_ROLES =
            List.of(Role.SECONDS, Role.MILLIS, Role.TTL, Role.START, Role.STOP);

    private final Resolver resolver;

    public CallerRelevance(Resolver resolver) {
        this.resolver = resolver;
    }

    /** Whether a caller that is traced anyway should see the command. */
    public boolean showsToCallers(RedisCall call) {
        return call.height() == 0 || call.method().isTask() || needsCallers(call);
    }

    /** Whether to find and trace the method's callers. */
    public boolean needsCallers(RedisCall call) {
        Command command = call.command();
        if (call.forwards()) {
            return true;
        }
        if (call.key().parts().isEmpty()) {
            return command.is("EVAL", "RAW", "START") && call.height() == 0 && !isPlugIn(call.method());
        }
        if (call.height() >= REACH_OF_CHANGES || isPlugIn(call.method())) {
            return false;
        }
        return takesDecidingArgument(call) || ((command.writes() || command.evicts()) && isOrderOpen(call));
    }

    private static boolean takesDecidingArgument(RedisCall call) {
        for (Role role : DECIDING_ROLES) {
            Value value = call.command().argument(role);
            if (value instanceof Symbol symbol
                    && symbol.identity() instanceof Variable variable
                    && call.method().parameters().contains(variable)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isOrderOpen(RedisCall change) {
        Command command = change.command();
        Region region = change.node().region();
        boolean fillsAfterMiss = command.writes() && !command.is("LOCK") && change.previous(Command::reads) != null;
        if (fillsAfterMiss || region.isIn(Region.Kind.DEFERRED)) {
            // A caller may still send the EXPIRE.
            return change.height() == 0
                    && command.writes()
                    && change.next(Command::givesExpiry) == null
                    && !command.expiry().isGiven()
                    && !hasTtlElsewhere(change);
        }
        if (change.height() > 0 && ownCalls(change.trace()).size() > MAX_CALLS_OF_A_FACADE) {
            return false;
        }
        // A method with writes of its own sets the order; only a transaction around it can still come from a caller.
        return !seemsToWriteRows(change.trace()) || (change.height() <= 1 && region.transaction() == null);
    }

    /** Whether the write is only the other branch of one that has a TTL. */
    private static boolean hasTtlElsewhere(RedisCall write) {
        return write.trace().onKeyOf(write).stream()
                .anyMatch(other -> other.site().equals(write.site())
                        && other.command().expiry().isGiven());
    }

    private static boolean seemsToWriteRows(Trace trace) {
        return ownCalls(trace).stream()
                .anyMatch(call -> Words.hasAny(call.name(), WRITING_WORDS)
                        && call.receiver().is(Symbol.Kind.FIELD));
    }

    /** The calls in the method's own text that were not entered. */
    private static List<Call> ownCalls(Trace trace) {
        List<Call> calls = new ArrayList<>();
        for (Node node : trace.flow().nodes()) {
            Call call = node.isWork() ? node.call() : null;
            if (call != null && call.scope().caller() == null) {
                calls.add(call);
            }
        }
        return calls;
    }

    private boolean isPlugIn(MethodDecl method) {
        if (method.header().annotation("Override") == null) {
            return false;
        }
        for (Hierarchy.Ancestor ancestor : resolver.hierarchy().lineage(Type.of(method.owner()))) {
            TypeDecl type = ancestor.declaration();
            if (type != null
                    && !Hierarchy.declaredMethods(
                                    type, method.name(), method.parameters().size())
                            .isEmpty()
                    && resolver.index().family().descendants(type.name()).size() > MAX_IMPLEMENTERS) {
                return true;
            }
        }
        return false;
    }
}
