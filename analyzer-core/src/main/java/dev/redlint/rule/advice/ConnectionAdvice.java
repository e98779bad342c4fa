package dev.redlint.rule.advice;

import dev.redlint.fact.Facts;
import dev.redlint.program.model.Flag;
import dev.redlint.program.model.Idiom.Goal;
import dev.redlint.summary.trace.RedisCall;

/** How to hold and use connections. */
public final class ConnectionAdvice {
    private ConnectionAdvice() {}

    public static String close(RedisCall opening) {
        return ClientCall.of(opening)
                .way(Goal.RESOURCE)
                .map(way -> "open it in a try-with-resources statement" + way.proviso())
                .orElse("start a try as soon as it is open, and close it in the finally block");
    }

    /** What a piece of advice that names a pipeline must add. */
    public static String pipelineProviso(Facts facts, RedisCall call) {
        return ClientCall.withTopology(facts, call).flags().contains(Flag.CLUSTER)
                ? "; on a cluster, Spring has no pipeline with the Jedis driver"
                : "";
    }
}
