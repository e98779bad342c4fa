package dev.redlint.rule.key;

import dev.redlint.rule.Rule;
import java.util.List;

/** The rules of this package. */
public final class KeyRules {
    public static final List<Rule> ALL = List.of(new KeyMismatch(), new KeyCollision(), new DeleteThenRefill());

    private KeyRules() {}
}
