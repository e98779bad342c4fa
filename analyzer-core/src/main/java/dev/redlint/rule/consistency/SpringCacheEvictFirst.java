package dev.redlint.rule.consistency;

import dev.redlint.fact.Facts;
import dev.redlint.fact.cache.SpringCaches;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.effect.CacheOperation;
import java.util.List;

final class SpringCacheEvictFirst implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "spring-cache-evict-first",
            "A Spring cache is evicted before the database is written",
            Severity.WARNING,
            false,
            RuleDescription.Quality.CORRECTNESS,
            5,
            """
            With `beforeInvocation = true`, the entry is deleted before the method runs, even by a transaction-aware \
            manager. A reader in between caches the old row again, and the stale copy is served until it expires.""",
            """
            Remove `beforeInvocation`, so that the entry is evicted once the method has returned.""",
            """
            Methods that write no database; a second `@CacheEvict` or a `@CachePut` on the same cache that acts \
            afterwards; caches that are not in Redis.""",
            Examples.spring(
                    "connections",
                    "defaultCacheConfig().entryTtl(java.time.Duration.ofHours(1))",
                    "key = \"#id\", beforeInvocation = true"),
            Examples.spring(
                    "connections", "defaultCacheConfig().entryTtl(java.time.Duration.ofHours(1))", "key = \"#id\""));

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        SpringCaches caches = SpringCaches.of(facts);
        for (CacheOperation eviction : caches.operations()) {
            if (eviction.has(CacheOperation.Option.BEFORE_INVOCATION)
                    && !caches.isRepeated(eviction, other -> !other.has(CacheOperation.Option.BEFORE_INVOCATION))
                    && caches.annotatesWrite(eviction)) {
                findings.report(
                        eviction.site().location(),
                        eviction.keys(),
                        "\"" + eviction.keys() + "\" is evicted before " + eviction.method()
                                + " writes the database, so a reader in between caches the old data again",
                        caches.awaitsCommit(eviction)
                                ? "remove beforeInvocation = true"
                                : "remove beforeInvocation = true; if a transaction is open, also make the cache manager transactionAware()",
                        List.of(),
                        List.of());
            }
        }
    }
}
