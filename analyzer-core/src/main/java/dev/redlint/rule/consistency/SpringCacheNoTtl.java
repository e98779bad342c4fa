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
import dev.redlint.summary.effect.CacheOperation;
import java.util.List;

final class SpringCacheNoTtl implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "spring-cache-no-ttl",
            "A Spring cache in Redis has no TTL",
            Severity.WARNING,
            false,
            RuleDescription.Quality.PERFORMANCE,
            5,
            """
            By default, Spring's Redis caches keep every entry for ever. Memory grows with each distinct key, and a \
            copy that misses one eviction is wrong for good.""",
            """
            Set `spring.cache.redis.time-to-live`. A `RedisCacheManager` or `RedisCacheConfiguration` bean of the \
            project's own ignores that property: call `entryTtl` there, and use the configuration that it returns. \
            Redisson's manager takes a `CacheConfig` for each cache.""",
            """
            An application that sets a TTL for any of its caches, in code or in the properties of any profile; \
            properties that come from a config server; a cache writer of the project's own; managers that nothing \
            stores in; caches whose keys, such as `titles::*`, are in `permanent-keys`. It reports once, where the \
            manager is set up.""",
            Examples.spring("connections", "defaultCacheConfig()", "key = \"#id\""),
            Examples.spring(
                    "connections", "defaultCacheConfig().entryTtl(java.time.Duration.ofHours(1))", "key = \"#id\""));

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        SpringCaches caches = SpringCaches.of(facts);
        for (CacheOperation operation : caches.operations()) {
            CacheManager manager = caches.manager(operation);
            if (manager.lacksTtl() && !operation.evicts() && !operation.isAmong(settings.permanentKeys())) {
                findings.report(
                        manager.location(),
                        "",
                        "the Redis caches that are set up here have no TTL, so their entries stay in memory for ever",
                        help(manager),
                        List.of(),
                        List.of(new Step(
                                operation.site().location(),
                                operation.method().toString(),
                                "writes \"" + operation.keys() + "\"")));
            }
        }
    }

    private static String help(CacheManager manager) {
        return switch (manager.origin()) {
            case PROPERTIES -> "set spring.cache.redis.time-to-live, for example to 1h";
            case VERSION_1 -> "call setDefaultExpiration(seconds) on the manager";
            case CONFIGURATION_BEAN, MANAGER_BEAN ->
                "use the RedisCacheConfiguration that entryTtl(ttl) returns; with this bean, spring.cache.redis.time-to-live is ignored";
            case CUSTOMIZER ->
                "call entryTtl(ttl) on the configuration that the customizer gives to cacheDefaults, which replaces the one with spring.cache.redis.time-to-live";
            case REDISSON, OWN, JETCACHE -> "give the manager a CacheConfig with a TTL for each cache";
        };
    }
}
