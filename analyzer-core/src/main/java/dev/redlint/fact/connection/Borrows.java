package dev.redlint.fact.connection;

import dev.redlint.summary.effect.Connections;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.program.model.Flag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import java.util.Objects;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.effect.Region;
import dev.redlint.fact.reply.Reply;
import dev.redlint.program.model.Role;
import java.util.stream.Stream;
import dev.redlint.summary.value.Value;
/** Finds the connections that are taken from a pool while another of the same pool is held. */
public final class Borrows {
    private Borrows() {}

    /** The earlier borrow that the same method still holds, and gives back only afterwards. */
    public static @Nullable RedisCall heldDuring(Evaluator evaluator, RedisCall second) {
        for (RedisCall first : isBorrow(second) ? second.trace().calls() : List.<RedisCall>of()) {
            if (isBorrow(first)
                    && first.chain().get(0) != second.chain().get(0)
                    && first.leadsTo(second.node())
                    && !runsElsewhere(second, first)
                    && isSamePool(evaluator, first, second)
                    && isHeldAt(first, second)) {
                return first;
            }
        }
        return null;
    }

    private static boolean isBorrow(RedisCall call) {
        return call.command().is("OPEN") && call.command().client().flags().contains(Flag.POOL);
    }

    private static boolean runsElsewhere(RedisCall second, RedisCall first) {
        Region region = second.node().region();
        return Stream.of(Region.Kind.DETACHED, Region.Kind.DEFERRED)
                .map(region::find)
                .anyMatch(task -> task != null && !first.node().region().isIn(task.kind(), task.construct()));
    }

    private static boolean isSamePool(Evaluator evaluator, RedisCall first, RedisCall second) {
        Value one = Reply.clientCall(first).receiver();
        Value other = Reply.clientCall(second).receiver();
        return one.equals(other) || (evaluator.fieldOf(one) != null && evaluator.force(one).equals(evaluator.force(other)));
    }

    private static boolean isHeldAt(RedisCall first, RedisCall second) {
        List<RedisCall> returns = first.trace().calls().stream()
                .filter(close -> close.command().is("CLOSE")
                        && Connections.in(Objects.requireNonNull(close.command().argument(Role.CONNECTION)))
                                .contains(first.command().reply()))
                .toList();
        return returns.stream().noneMatch(close -> close.leadsTo(second.node()))
                && returns.stream().anyMatch(close -> second.leadsTo(close.node()));
    }
}
