package dev.redlint.fact.spring;

import dev.redlint.project.source.Location;
import org.jspecify.annotations.Nullable;

/**
 * A manager of Spring caches that live in Redis.
 *
 * @param location where it is set up
 * @param longestTtl the longest TTL that any of its caches is given, in milliseconds; null where that is not known
 * @param lacksTtl whether it is certain that its entries never expire
 */
public record CacheManager(
        Origin origin,
        Location location,
        @Nullable Long longestTtl,
        boolean lacksTtl,
        boolean clearsWithKeys,
        boolean transactionAware) {
    public enum Origin {
        /** Spring Boot makes it from the application's properties. */
        PROPERTIES,
        /** Spring Boot makes it from the project's configuration bean, and ignores the properties. */
        CONFIGURATION_BEAN,
        /** Spring Boot makes it, and a customizer replaces the defaults that the properties gave. */
        CUSTOMIZER,
        MANAGER_BEAN,
        /** A manager bean of Spring Data Redis 1. */
        VERSION_1,
        REDISSON,
        /** A class of the project that keeps its caches in Redis. */
        OWN,
        JETCACHE
    }

    /** Whether Spring Boot builds it, so that only a customizer can get at the builder. */
    public boolean isAutomatic() {
        return origin == Origin.PROPERTIES || origin == Origin.CUSTOMIZER || origin == Origin.CONFIGURATION_BEAN;
    }
}
