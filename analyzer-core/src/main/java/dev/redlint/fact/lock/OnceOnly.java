package dev.redlint.fact.lock;

import dev.redlint.fact.Assumption;
import dev.redlint.fact.Facts;
import dev.redlint.fact.Work;
import dev.redlint.fact.key.KeyWords;
import dev.redlint.fact.ttl.Units;
import dev.redlint.program.model.Role;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Flow;
import dev.redlint.summary.effect.Mark;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Paths;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds what is meant to happen once, and is tested and recorded by two commands. */
public final class OnceOnly {
    private final Facts facts;
    private final Races races;

    public OnceOnly(Facts facts) {
        this.facts = facts;
        this.races = new Races(facts);
    }

    /** The read that turns callers away once this write has left its mark. */
    public @Nullable RedisCall guardBefore(RedisCall write) {
        RedisCall test = ownGuard(write);
        return test != null && !write.anyInner(inner -> ownGuard(inner) != null) && races.isExposed(write, test)
                ? test
                : null;
    }

    private @Nullable RedisCall ownGuard(RedisCall write) {
        Command command = write.command();
        RedisCall test = command.is("SET") && !command.isSetIfAbsent() && leavesMark(command)
                ? write.previous(earlier -> earlier.is("EXISTS", "GET"))
                : null;
        // The first of several writes starts a count, whose later steps have a finding of their own.
        if (test == null
                || !write.key().varies()
                || write.trace().onKeyOf(write).stream()
                        .anyMatch(other ->
                                other.command().writes() && !other.site().equals(write.site()))) {
            return null;
        }
        Paths absent = Assumption.paths(facts.evaluator(), test, 0);
        boolean turnsAway = write.trace().flow().after(test.node()).stream()
                .anyMatch(node -> isRefusal(node, test) && !absent.reach(node) && !write.leadsTo(node));
        return turnsAway && absent.reach(write.node()) && guardsWork(write, absent) ? test : null;
    }

    /** A constant or the time; anything else is data, which a second caller only writes again. */
    private boolean leavesMark(Command write) {
        Value value = write.argument(Role.VALUE);
        return value != null
                && (facts.evaluator().force(value) instanceof Constant constant
                        ? !"".equals(constant.value())
                        : value.provenance().stream().limit(4).anyMatch(Units::isNow));
    }

    /** A cache's hit also leaves early, but with what it has read. */
    private static boolean isRefusal(Node node, RedisCall test) {
        return node.guard().tests(test.command().reply())
                && (node.is(Mark.Kind.THROW)
                        || (node.returnsFrom(test.method())
                                && node.value().provenance().stream().noneMatch(each -> each.is(Symbol.Kind.REPLY))));
    }

    /** Work of its own, or of a caller that it gives its answer. */
    private boolean guardsWork(RedisCall write, Paths absent) {
        return Verdicts.returnsTruth(write.method())
                || absent.nodes().stream()
                        .anyMatch(node -> node.isWork()
                                && node.outermostCall() != write.chain().get(0)
                                && Work.isSubstantial(facts.evaluator(), node));
    }

    /** The GET of a token that this delete uses up, where nobody looks at which of two deletes came first. */
    public @Nullable RedisCall tokenReadBefore(RedisCall delete) {
        RedisCall read = ownTokenRead(delete);
        return read != null && !delete.anyInner(inner -> ownTokenRead(inner) != null) && races.isExposed(delete, read)
                ? read
                : null;
    }

    private @Nullable RedisCall ownTokenRead(RedisCall delete) {
        Flow flow = delete.trace().flow();
        RedisCall read = delete.command().is("DEL", "UNLINK")
                        && delete.hasOwnFamily()
                        && delete.key().varies()
                ? delete.previous(earlier -> earlier.is("GET"))
                : null;
        if (read == null
                || read.next(Command::writes) != null
                || !isAlwaysUsedUp(delete)
                || Locks.of(facts).isOnLock(delete)
                || isUsed(delete.command().reply(), flow.after(delete.node()))) {
            return null;
        }
        List<Node> later = flow.after(read.node());
        Paths absent = Assumption.paths(facts.evaluator(), read, 0);
        Value reply = read.command().reply();
        // A hand-over or a download is read and deleted too, but comes to no harm by being read twice.
        boolean refusesUnknown = absent.nodes().stream()
                .anyMatch(node -> isRefusal(node, read)
                        && (node.is(Mark.Kind.THROW) || KeyWords.sayPassing(read.key()) || writesRows(later)));
        // An answer to a challenge is known only to the one who was asked, who gains nothing by giving it twice.
        boolean isChallenge = Tokens.comparisonsAfter(read).findAny().isPresent();
        boolean grants = refusesUnknown
                && !isChallenge
                && later.stream()
                        .anyMatch(node -> !absent.reach(node)
                                && (node.returnsFrom(read.method()) || Work.isSubstantial(facts.evaluator(), node))
                                && node.command() == null
                                && isUsed(reply, List.of(node)));
        return grants ? read : null;
    }

    private boolean writesRows(List<Node> nodes) {
        return nodes.stream()
                .filter(Node::isWork)
                .map(Node::call)
                .anyMatch(
                        call -> call != null && !facts.evaluator().writes(call).isEmpty());
    }

    private static boolean isUsed(Value reply, List<Node> nodes) {
        return nodes.stream().anyMatch(node -> {
            Call call = node.call();
            return node.is(Mark.Kind.BRANCH)
                    ? node.guard().tests(reply)
                    : (call == null ? node.value() : Symbol.result(call))
                            .provenance()
                            .contains(reply);
        });
    }

    /** A session is read and deleted at logout too, but elsewhere only read. */
    private boolean isAlwaysUsedUp(RedisCall delete) {
        return facts.family(delete).stream()
                .filter(use -> use.command().is("GET") && use.isOutermost())
                .allMatch(read -> read.next(Command::deletesKey) != null);
    }
}
