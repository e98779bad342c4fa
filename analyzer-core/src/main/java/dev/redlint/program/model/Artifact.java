package dev.redlint.program.model;

import dev.redlint.project.build.ArtifactVersion;

/**
 * One name under which a library is released.
 *
 * @param id as in {@code redis.clients:jedis}
 * @param rootPackage the package from which idioms name its types
 * @param first its first release
 */
public record Artifact(String id, String rootPackage, ArtifactVersion first) {}
