package dev.redlint.rule.script;

import dev.redlint.rule.Rule;
import java.util.List;

/** The rules of this package. */
public final class ScriptRules {
    public static final List<Rule> ALL = List.of(new BrokenScript(), new ScriptNotReloaded());

    private ScriptRules() {}
}
