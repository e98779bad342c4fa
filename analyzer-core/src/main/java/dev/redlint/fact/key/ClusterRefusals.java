package dev.redlint.fact.key;

import dev.redlint.fact.Facts;
import dev.redlint.fact.reply.Reply;
import dev.redlint.program.model.Flag;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;

/** Finds the commands that a cluster's client does not send at all. */
public final class ClusterRefusals {
    private ClusterRefusals() {}

    /** Spring has no transactions on a cluster, even for keys of one slot. */
    public static boolean startsTransaction(Facts facts, RedisCall call) {
        return call.command().is("MULTI", "WATCH")
                && call.inner() == null
                && call.command().client().library().name().startsWith("Spring")
                && Slots.isOnCluster(facts, call);
    }

    /** Jedis takes the node to scan from the pattern's hash tag, which any unknown part may hold. */
    public static boolean scansWithoutTag(Evaluator evaluator, RedisCall call) {
        Command command = call.command();
        boolean onCluster = command.is("SCAN")
                && command.has(Flag.CLUSTER)
                && command.has(Flag.PAGED)
                && command.client().library().name().equals("Jedis");
        Call match = onCluster
                ? Reply.option(
                        evaluator,
                        call,
                        option -> option.name().equals("match")
                                && option.arguments().size() == 1)
                : null;
        String pattern = match == null ? null : Constant.string(evaluator.force(match.argument(0)));
        return pattern != null && !pattern.contains("{") && !call.anyInner(inner -> scansWithoutTag(evaluator, inner));
    }
}
