package dev.redlint.fact.lock;

import dev.redlint.fact.Assumption;
import dev.redlint.fact.Facts;
import dev.redlint.fact.SharedOutlines;
import dev.redlint.fact.Work;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.DatabaseAccess;
import dev.redlint.summary.effect.Flow;
import dev.redlint.summary.effect.Guard;
import dev.redlint.summary.effect.Mark;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Paths;
import dev.redlint.summary.effect.Region;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.TransactionBounds;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One taking of a lock as one method sees it: what the method does while it has the lock. */
public final class Holding {
    private final Facts facts;
    private final Evaluator evaluator;
    private final RedisCall acquire;
    private final Flow flow;
    private final List<RedisCall> onKey;
    private final List<RedisCall> releases;

    private Holding(Facts facts, RedisCall acquire) {
        this.facts = facts;
        this.evaluator = facts.evaluator();
        this.acquire = acquire;
        this.flow = acquire.trace().flow();
        this.onKey = acquire.trace().onKeyOf(acquire);
        this.releases = onKey.stream()
                .filter(other -> isRelease(other.command())
                        && other.node().index() > acquire.node().index())
                .toList();
    }

    /** Every view of every taking of a lock, a library's or a hand-made one. */
    public static List<Holding> all(Facts facts) {
        return facts.derived(All.class, Holding::find).holdings;
    }

    private record All(List<Holding> holdings) {}

    private static All find(Facts facts) {
        List<Holding> all = new ArrayList<>();
        for (RedisCall call : facts.calls()) {
            if (call.command().is("LOCK") || Locks.of(facts).acquires(call)) {
                all.add(new Holding(facts, call));
            }
        }
        return new All(all);
    }

    private static boolean isRelease(Command command) {
        return command.is("UNLOCK") || command.deletesKey();
    }

    public RedisCall acquire() {
        return acquire;
    }

    Evaluator evaluator() {
        return evaluator;
    }

    /** The same taking in another view. */
    Holding in(RedisCall view) {
        return new Holding(facts, view);
    }

    List<RedisCall> releases() {
        return releases;
    }

    /** The releases that this method pairs with the acquire itself, not inside one helper that does both. */
    public List<RedisCall> ownReleases() {
        return releases.stream().filter(release -> !isInAcquire(release.node())).toList();
    }

    boolean isInAcquire(Node node) {
        return node.outermostCall() == acquire.chain().get(0);
    }

    boolean isWork(Node node) {
        return !isInAcquire(node)
                && onKey.stream().noneMatch(other -> other.chain().get(0) == node.outermostCall())
                && Work.isSubstantial(evaluator, node);
    }

    Assumption assuming(long answer) {
        List<Value> replies = repliesAboutOwner();
        return new Assumption(
                evaluator, acquire, answer, condition -> !Collections.disjoint(replies, condition.provenance()));
    }

    /** Whether the lock is taken at all says nothing about who has it, and what a helper learns shows in its result. */
    private List<Value> repliesAboutOwner() {
        boolean summedUp = helperReturnsResult();
        List<Value> replies = new ArrayList<>(List.of(acquire.command().reply()));
        for (RedisCall other : onKey) {
            if (!other.command().is("EXISTS") && !(summedUp && isInAcquire(other.node()))) {
                replies.add(other.command().reply());
            }
        }
        return replies;
    }

    boolean helperReturnsResult() {
        RedisCall inner = acquire.inner();
        return inner != null && in(inner).returnsResult();
    }

    private boolean returnsResult() {
        Value reply = acquire.command().reply();
        return flow.after(acquire.node()).stream()
                .anyMatch(node -> node.returnsFrom(acquire.method())
                        && !node.value().equals(Values.UNASSIGNED)
                        && (node.guard().tests(reply)
                                || node.value().provenance().contains(reply)));
    }

    /** The paths that keep the lock, where the method means to release it after its work; else null. */
    public @Nullable Paths unreleased() {
        List<RedisCall> own = ownReleases();
        if (own.size() < releases.size()
                || own.stream()
                        .anyMatch(release -> release.node()
                                .region()
                                .isCallbackFrom(acquire.node().region()))
                || own.stream().noneMatch(release -> followsWork(release) && !isSpecialCase(release))
                || isHandedOver()) {
            return null;
        }
        boolean hasFinally =
                own.stream().anyMatch(release -> release.node().region().isIn(Region.Kind.FINALLY));
        Paths paths = new Paths(
                flow,
                acquire.node(),
                assuming(1),
                node -> own.stream().anyMatch(release -> isPartOf(node, release)),
                node -> !hasFinally && isWork(node));
        return paths.escape() ? paths : null;
    }

    private boolean followsWork(RedisCall release) {
        return !release.node().region().isIn(Region.Kind.CATCH)
                && flow.after(acquire.node()).stream()
                        .anyMatch(node -> flow.precedes(node, release.node()) && isWork(node));
    }

    /** A method that gives the lock up only in some case means to keep it otherwise. */
    private boolean isSpecialCase(RedisCall release) {
        List<Guard> guards = release.node().guard().beyond(acquire.node().guard());
        return !release.node().region().isIn(Region.Kind.FINALLY)
                && flow.after(acquire.node()).stream()
                        .anyMatch(node -> node.is(Mark.Kind.BRANCH)
                                && node.outermostCall() == null
                                && node.guard().holds()
                                && guards.contains(node.guard())
                                && Collections.disjoint(
                                        repliesAboutOwner(),
                                        node.guard().condition().provenance()));
    }

    /** Whether the object of a library's lock is stored, returned or passed to code that may release it. */
    boolean isHandedOver() {
        Value lock = acquire.chain().get(acquire.chain().size() - 1).receiver();
        return acquire.command().is("LOCK")
                && flow.after(acquire.node()).stream().anyMatch(node -> {
                    Call call = node.call();
                    return call != null
                            ? node.isWork() && call.arguments().contains(lock)
                            : (node.is(Mark.Kind.STORE) || node.returnsFrom(acquire.method()))
                                    && node.value().equals(lock);
                });
    }

    /** The tests inside a releasing helper or a finally block are taken to be right. */
    private boolean isPartOf(Node node, RedisCall release) {
        Region always = release.node().region().find(Region.Kind.FINALLY);
        return node.outermostCall() == release.chain().get(0)
                || (always != null && node.region().isIn(Region.Kind.FINALLY, always.construct()));
    }

    /** For each release inside a transaction, the first write under the lock that has not committed by then. */
    public Map<RedisCall, Call> writesLeftUncommitted() {
        Map<RedisCall, Call> writes = new LinkedHashMap<>();
        for (RedisCall release : releases) {
            Call write = release.node().region().isIn(Region.Kind.CATCH) ? null : uncommittedWrite(release);
            if (write != null) {
                writes.put(release, write);
            }
        }
        return writes;
    }

    @SuppressWarnings("ReferenceEquality") // A method that is called twice runs in two transactions.
    private @Nullable Call uncommittedWrite(RedisCall release) {
        Region open = release.node().region().transaction();
        for (Node node : open == null ? List.<Node>of() : flow.after(acquire.node())) {
            Call call = node.call();
            if (call != null
                    && node.isWork()
                    && node.region().transaction() == open
                    && flow.precedes(node, release.node())
                    && evaluator.accesses(call).stream().anyMatch(DatabaseAccess::writes)
                    && !commitsAlone(call, release)) {
                return call;
            }
        }
        return null;
    }

    private boolean commitsAlone(Call write, RedisCall release) {
        return write.chain().stream()
                .filter(call -> !call.isOnThis() && !release.chain().contains(call))
                .flatMap(call -> SharedOutlines.of(facts).bodies(call).stream())
                .anyMatch(body -> TransactionBounds.commitsAlone(evaluator, body));
    }
}
