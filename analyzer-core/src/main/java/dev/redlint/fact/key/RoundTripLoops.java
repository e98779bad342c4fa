package dev.redlint.fact.key;

import dev.redlint.program.model.Flag;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Region;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Recognises a command that costs a round trip for each element of a loop. */
public final class RoundTripLoops {
    /** A longer way down is a service's work, not a helper's. */
    private static final int MAX_CHAIN = 4;

    private RoundTripLoops() {}

    /** The loop of the call's own method whose rounds could send it as one batch; else null. */
    public static @Nullable Region batchableLoop(RedisCall call) {
        Region loop = call.node().region().find(Region.Kind.LOOP);
        if (loop == null
                || !awaitsReply(call)
                || call.chain().size() > MAX_CHAIN
                || call.anyInner(RoundTripLoops::doesMoreThanForward)
                || followsOpenedPipeline(call)
                || steersItsRound(call)
                || !(call.forwards() || call.choosesKey())
                || call.anyInner(inner -> inner.node().region().isIn(Region.Kind.LOOP))
                || runsApart(call.node().region(), loop)) {
            return null;
        }
        List<Value> arguments = new ArrayList<>();
        call.command().arguments().values().forEach(each -> arguments.addAll(each.provenance()));
        boolean varies = !call.key().holes().isEmpty()
                || call.key().isWildcard()
                || !(call.command().dataType().equals("string")
                        || call.command().is("HMSET", "HMGET"));
        return varies
                        && arguments.stream().anyMatch(RoundTripLoops::isElement)
                        && !needsEarlierReply(call, loop, arguments)
                ? loop
                : null;
    }

    private static boolean doesMoreThanForward(RedisCall helper) {
        return helper.trace().calls().stream()
                .anyMatch(other -> other.key().isSpecific()
                        && !other.key().family().equals(helper.key().family()));
    }

    /** Spring's connections are switched to pipelining by a call, and keep their type. */
    private static boolean followsOpenedPipeline(RedisCall call) {
        for (Node node : call.trace().flow().nodes().subList(0, call.node().index())) {
            Call earlier = node.call();
            if (earlier != null && earlier.name().equals("openPipeline")) {
                return true;
            }
        }
        return false;
    }

    /** A write whose reply decides what happens next cannot wait for the end of a batch. */
    private static boolean steersItsRound(RedisCall call) {
        return !call.command().reads()
                && call.trace().flow().after(call.node()).stream()
                        .anyMatch(later -> later.guard().tests(call.command().reply()));
    }

    private static boolean awaitsReply(RedisCall call) {
        Command command = call.command();
        String method = command.client().name()
                + call.chain().get(call.chain().size() - 1).name();
        return command.script() == null
                && Collections.disjoint(
                        command.flags(), Set.of(Flag.PIPELINED, Flag.ATOMIC, Flag.REACTIVE, Flag.CLUSTER))
                && !method.contains("Async")
                && !Words.hasAny(command.client().library().name(), Set.of("glide", "vert"));
    }

    @SuppressWarnings("ReferenceEquality") // Two loops that look alike are still two loops.
    private static boolean runsApart(Region region, Region loop) {
        for (Region each = region; each != null && each != loop; each = each.outer()) {
            if (each.kind() == Region.Kind.DETACHED || each.kind() == Region.Kind.DEFERRED) {
                return true;
            }
        }
        return false;
    }

    /** The variable of a for-each loop, or {@code list.get(i)}. */
    private static boolean isElement(Value value) {
        return value instanceof Symbol symbol
                && (symbol.is(Symbol.Kind.ELEMENT)
                        || ((symbol.name().equals("get") || symbol.name().equals("[]"))
                                && symbol.operands().size() == 2
                                && symbol.operands().get(1).is(Symbol.Kind.OPAQUE)));
    }

    /** A batch cannot hold a command that depends on what Redis answered in the same round. */
    private static boolean needsEarlierReply(RedisCall call, Region loop, List<Value> arguments) {
        for (RedisCall earlier : call.trace().calls()) {
            Value reply = earlier.command().reply();
            if (earlier.node().region().isIn(Region.Kind.LOOP, loop.construct())
                    && earlier.leadsTo(call.node())
                    && (arguments.contains(reply) || call.node().guard().tests(reply))) {
                return true;
            }
        }
        return false;
    }
}
