package dev.redlint.fact.spring;

import dev.redlint.project.source.Location;

/**
 * A manager of Spring caches that live in Redis.
 *
 * @param location where it is set up
 * @param lacksTtl whether it is certain that its entries never expire
 */
public record CacheManager(
        Origin origin, Location location, boolean lacksTtl, boolean clearsWithKeys, boolean transactionAware) {
    public enum Origin {
        /** Spring Boot makes it from the application's properties. */
        PROPERTIES,
        /** Spring Boot makes it from the project's configuration bean, and ignores the properties. */
        CONFIGURATION_BEAN,
        MANAGER_BEAN,
        /** A manager bean of Spring Data Redis 1. */
        VERSION_1,
        REDISSON
    }

    /** Whether Spring Boot builds it, so that only a customizer can get at the builder. */
    public boolean isAutomatic() {
        return origin == Origin.PROPERTIES || origin == Origin.CONFIGURATION_BEAN;
    }
}
