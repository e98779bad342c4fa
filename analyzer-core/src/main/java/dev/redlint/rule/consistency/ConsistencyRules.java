package dev.redlint.rule.consistency;

import dev.redlint.rule.Rule;
import java.util.List;

/** The rules of this package. */
public final class ConsistencyRules {
    public static final List<Rule> ALL = List.of(
            new EvictBeforeCommit(),
            new MissingEviction(),
            new SwallowedEvictionFailure(),
            new UpdateInsteadOfEvict(),
            new UncachedMiss(),
            new UnguardedRebuild(),
            new SpringCacheNoTtl(),
            new SpringCacheClearKeys(),
            new SpringCacheEvictFirst(),
            new SpringCacheKey(),
            new SpringCacheBypassed());

    private ConsistencyRules() {}
}
