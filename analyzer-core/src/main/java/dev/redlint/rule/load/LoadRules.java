package dev.redlint.rule.load;

import dev.redlint.rule.Rule;
import java.util.List;

/** What slows or endangers the server. */
public final class LoadRules {
    public static final List<Rule> ALL = List.of(
            new DangerousCommand(),
            new BigKey(),
            new CrossSlot(),
            new BlockingScan(),
            new BrokenScan(),
            new LossyScore(),
            new CommandInLoop(),
            new UnboundedCollection(),
            new SetAlgebra(),
            new BlockingDelete());

    private LoadRules() {}
}
