package dev.redlint.project.build;

import java.util.Optional;

/** The libraries that one module compiles against. The build is read at the first question, which can be slow. */
public interface ClassPath {
    ClassPath UNKNOWN = id -> Optional.empty();

    /**
     * The version of a direct or indirect dependency, else the one that a parent or BOM would give it. Empty where the
     * build does not tell. Ask for {@code org.springframework.boot:spring-boot} to learn Spring Boot's.
     *
     * @param id as in {@code redis.clients:jedis}
     */
    Optional<ArtifactVersion> version(String id);
}
