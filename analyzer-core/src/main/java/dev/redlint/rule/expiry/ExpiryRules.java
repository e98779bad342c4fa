package dev.redlint.rule.expiry;

import dev.redlint.rule.Rule;
import java.util.List;

/** The rules of this package. */
public final class ExpiryRules {
    public static final List<Rule> ALL = List.of(
            new TtlUnitMismatch(),
            new TtlAsOffset(),
            new NonAtomicExpire(),
            new KeyNeverRemoved(),
            new TtlWithoutJitter());

    private ExpiryRules() {}
}
