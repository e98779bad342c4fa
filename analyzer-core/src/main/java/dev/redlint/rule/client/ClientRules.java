package dev.redlint.rule.client;

import dev.redlint.rule.Rule;
import java.util.List;

/** The rules of this package. */
public final class ClientRules {
    public static final List<Rule> ALL = List.of(
            new ConnectionLeak(),
            new SharedConnection(),
            new ClientPerCall(),
            new NestedBorrow(),
            new PipelineMisuse(),
            new MisreadReply(),
            new EmptyArguments(),
            new ReactiveMisuse());

    private ClientRules() {}
}
