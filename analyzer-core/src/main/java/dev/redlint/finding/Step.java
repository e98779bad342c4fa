package dev.redlint.finding;

import dev.redlint.project.source.Location;

/**
 * One call on the way from a finding down to the client.
 *
 * @param method the method that holds the call, as in {@code RedisCache.put}
 * @param action what the call does, as in {@code calls RedisStore.write} or {@code sends SET}
 */
public record Step(Location location, String method, String action) {}
