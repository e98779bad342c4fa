package dev.redlint.rule.catalog;

import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.client.ClientRules;
import dev.redlint.rule.consistency.ConsistencyRules;
import dev.redlint.rule.core.CoreRules;
import dev.redlint.rule.expiry.ExpiryRules;
import dev.redlint.rule.key.KeyRules;
import dev.redlint.rule.load.LoadRules;
import dev.redlint.rule.lock.LockRules;
import dev.redlint.rule.script.ScriptRules;
import dev.redlint.rule.setup.SetupRules;
import java.util.ArrayList;
import java.util.List;

/** Every rule. A rule that is listed in one of these groups appears in every host. */
public final class Rules {
    private Rules() {}

    public static List<Rule> all() {
        List<Rule> rules = new ArrayList<>();
        rules.addAll(CoreRules.ALL);
        rules.addAll(LockRules.ALL);
        rules.addAll(ExpiryRules.ALL);
        rules.addAll(ConsistencyRules.ALL);
        rules.addAll(KeyRules.ALL);
        rules.addAll(LoadRules.ALL);
        rules.addAll(ClientRules.ALL);
        rules.addAll(ScriptRules.ALL);
        rules.addAll(SetupRules.ALL);
        return rules;
    }

    public static List<RuleDescription> descriptions() {
        List<RuleDescription> descriptions = new ArrayList<>();
        for (Rule rule : all()) {
            descriptions.add(rule.description());
        }
        return descriptions;
    }
}
