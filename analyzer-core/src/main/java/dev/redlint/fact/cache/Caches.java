package dev.redlint.fact.cache;

import dev.redlint.fact.Facts;
import dev.redlint.fact.lock.Locks;
import dev.redlint.program.resolve.Shape;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.DatabaseAccess;
import dev.redlint.summary.effect.Flow;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Region;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Inspector;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.trace.Trace;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Relates the changes of a cache to the reads and writes of the database around them. */
public final class Caches {
    private static final Pattern LOGS_OR_CONVERTS =
            Pattern.compile("(?i)debug|info|warn|error|trace|.*(serialize|json|asString).*");
    private final Facts facts;
    private final Evaluator evaluator;
    private final CacheContents contents;
    private final Map<Trace, List<Node>> rowWrites = new HashMap<>();
    private @Nullable Boolean transactionAware;

    public static Caches of(Facts facts) {
        return facts.derived(Caches.class, Caches::new);
    }

    private Caches(Facts facts) {
        this.facts = facts;
        this.evaluator = facts.evaluator();
        this.contents = new CacheContents(facts);
    }

    /** Whether the command changes data that may be a copy; locks and queues hold none. */
    public boolean isChange(RedisCall call) {
        Command command = call.command();
        return (command.writes() || command.evicts())
                && !command.dataType().equals("lock")
                && !command.dataType().equals("stream")
                && !command.name().contains("POP")
                && !Locks.of(facts).isOnLock(call);
    }

    /** Whether the call changes a key that may be a copy, at once and not to fill it after a miss. */
    public boolean mayPrecedeWrite(RedisCall call) {
        return evaluator.usesDatabase()
                && !call.forwards()
                && isChange(call)
                && !isDeferred(call)
                && !isReadThroughFill(call);
    }

    /** The calls that write the database after some such change. */
    public List<Node> rowWrites(Trace trace) {
        return rowWrites.computeIfAbsent(trace, unused -> {
            Set<Node> later = new TreeSet<>(Comparator.comparingInt(Node::index));
            for (RedisCall call : trace.calls()) {
                if (!later.contains(call.node()) && mayPrecedeWrite(call)) {
                    later.addAll(trace.flow().after(call.node()));
                }
            }
            return later.stream()
                    .filter(node -> node.isWork()
                            && !evaluator
                                    .writes(Objects.requireNonNull(node.call()))
                                    .isEmpty())
                    .toList();
        });
    }

    /** Whether the node writes rows that the call's key holds a copy of. */
    public boolean writesRowsOf(Node node, RedisCall call) {
        Call work = node.isWork() ? node.call() : null;
        for (DatabaseAccess access : work == null ? Set.<DatabaseAccess>of() : evaluator.writes(work)) {
            if (contents.holds(call, access.entities())) {
                return true;
            }
        }
        return false;
    }

    public Set<DatabaseAccess> accesses(Node node) {
        Call call = node.call();
        return call != null && node.isWork() ? evaluator.accesses(call) : Set.of();
    }

    /** Whether the write stores what was fetched, from the database or a service, because the key was missing. */
    public boolean isReadThroughFill(RedisCall call) {
        return call.command().writes()
                && (workAfterMiss(call).stream().anyMatch(node -> fetches(Objects.requireNonNull(node.call())))
                        || !readsAfterMiss(call).isEmpty());
    }

    private static boolean fetches(Call call) {
        return isService(call.receiver())
                && !LOGS_OR_CONVERTS.matcher(call.name()).matches();
    }

    private static boolean isService(Value receiver) {
        return receiver.is(Symbol.Kind.FIELD)
                || receiver.is(Symbol.Kind.THIS)
                || receiver.type().shape() == Shape.FUNCTION;
    }

    List<DatabaseAccess> readsAfterMiss(RedisCall fill) {
        List<DatabaseAccess> reads = new ArrayList<>();
        for (Node node : workAfterMiss(fill)) {
            reads.addAll(evaluator.reads(Objects.requireNonNull(node.call())));
        }
        return reads;
    }

    /** The calls between a read of the key and its fill that run only for some outcome of a test. */
    private static List<Node> workAfterMiss(RedisCall fill) {
        Flow flow = fill.trace().flow();
        for (RedisCall lookup : fill.trace().onKeyOf(fill)) {
            if (lookup.command().reads() && lookup.leadsTo(fill.node())) {
                return flow.after(lookup.node()).stream()
                        .filter(node -> node.isWork()
                                && flow.leads(node, fill.node())
                                && node.guard() != lookup.node().guard())
                        .toList();
            }
        }
        return List.of();
    }

    /** Whether the command is sent only after the method's writes, wherever it stands. */
    public boolean isDeferred(RedisCall call) {
        Region region = call.node().region();
        return region.isIn(Region.Kind.DEFERRED)
                || (region.transaction() != null
                        && call.command().client().library().name().startsWith("Spring")
                        && hasTransactionAwareTemplate());
    }

    private boolean hasTransactionAwareTemplate() {
        if (transactionAware == null) {
            transactionAware = new Inspector(evaluator)
                    .calls("setEnableTransactionSupport").stream()
                            .anyMatch(call -> call.arguments().size() == 1
                                    && !Boolean.FALSE.equals(Constant.truth(evaluator.force(call.argument(0)))));
        }
        return transactionAware;
    }
}
