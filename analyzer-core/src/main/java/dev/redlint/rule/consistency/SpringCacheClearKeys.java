package dev.redlint.rule.consistency;

import dev.redlint.fact.Facts;
import dev.redlint.fact.cache.SpringCaches;
import dev.redlint.fact.spring.CacheManager;
import dev.redlint.finding.Severity;
import dev.redlint.finding.Step;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.rule.advice.SpringAdvice;
import dev.redlint.summary.effect.CacheOperation;
import java.util.List;

final class SpringCacheClearKeys implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "spring-cache-clear-keys",
            "Clearing a Spring cache sends KEYS",
            Severity.WARNING,
            false,
            RuleDescription.Quality.PERFORMANCE,
            10,
            """
            `allEntries = true`, `Cache.clear()` and `Cache.invalidate()` find the cache's entries with KEYS. That \
            walks every key of the database, however small the cache is, and the server answers nobody else \
            meanwhile.""",
            """
            Give the manager a writer that scans: `RedisCacheWriter.nonLockingRedisCacheWriter(connections, \
            BatchStrategies.scan(1000))`, from Spring Data Redis 2.6 on. That one change settles every finding of \
            this rule. With Jedis on a cluster, where that strategy does not work, evict by key.""",
            """
            An application that uses `BatchStrategies.scan`, or a batch strategy, cache or writer of its own; \
            Redisson's manager, which deletes one hash; caches that are not in Redis.""",
            Examples.spring(
                    "connections", "defaultCacheConfig().entryTtl(java.time.Duration.ofHours(1))", "allEntries = true"),
            Examples.spring(
                    "connections, BatchStrategies.scan(1000)",
                    "defaultCacheConfig().entryTtl(java.time.Duration.ofHours(1))",
                    "allEntries = true"));

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        SpringCaches caches = SpringCaches.of(facts);
        for (CacheOperation operation : caches.operations()) {
            CacheManager manager = caches.manager(operation);
            if (operation.kind() == CacheOperation.Kind.CLEAR && manager.clearsWithKeys()) {
                findings.report(
                        operation.site().location(),
                        operation.keys(),
                        "clearing the cache sends KEYS \"" + operation.keys()
                                + "\", which blocks the server while it walks every key",
                        SpringAdvice.clearWithoutKeys(facts, manager),
                        List.of(),
                        List.of(new Step(manager.location(), manager.location().type(), "sets up the cache manager")));
            }
        }
    }
}
