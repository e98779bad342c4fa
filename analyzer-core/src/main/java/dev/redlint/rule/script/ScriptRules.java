package dev.redlint.rule.script;

import java.util.List;
import dev.redlint.rule.Rule;
/** The rules of this package. */
public final class ScriptRules {
    public static final List<Rule> ALL = List.of(new BrokenScript(), new ScriptNotReloaded());

    private ScriptRules() {}
}
