package dev.redlint.rule.lock;

import dev.redlint.rule.Rule;
import java.util.List;

/** The rules of this package. */
public final class LockRules {
    public static final List<Rule> ALL = List.of(
            new LockResultIgnored(),
            new UnlockWithoutAcquire(),
            new LockMismatch(),
            new UnlockNotInFinally(),
            new UnlockBeforeCommit(),
            new ConstantLockToken(),
            new CheckThenAct());

    private LockRules() {}
}
