package dev.redlint.rule.key;

import java.util.List;
import dev.redlint.rule.Rule;
/** The rules of this package. */
public final class KeyRules {
    public static final List<Rule> ALL = List.of(new KeyMismatch(), new KeyCollision(), new DeleteThenRefill());

    private KeyRules() {}
}
