package dev.redlint.project.build;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The libraries of one module. Nothing is read before the first question, and any thread may ask. */
public interface ClassPath {
    ClassPath UNKNOWN = id -> Optional.empty();

    /**
     * The version of a direct or indirect dependency, else the one that a parent or BOM would give it. Empty where the
     * build does not tell. Ask for {@code org.springframework.boot:spring-boot} to learn Spring Boot's. This can be
     * slow, so ask only for what is needed.
     *
     * @param id as in {@code redis.clients:jedis}
     */
    Optional<ArtifactVersion> version(String id);

    /** The module's own group; empty if it has none. */
    default String group() {
        return "";
    }

    /** What the module declares or inherits. */
    default List<Dependency> dependencies() {
        return List.of();
    }

    /** What a dependency declares in its turn; empty if its POM cannot be found. */
    default Optional<List<Dependency>> dependenciesOf(Dependency dependency) {
        return Optional.empty();
    }

    /** Whether a dependency is a module of the same build. */
    default boolean builds(Dependency dependency) {
        return false;
    }

    /**
     * A jar of exactly this version of a dependency.
     *
     * @param classifier {@code sources}, or empty for its classes
     */
    default Optional<Path> jar(Dependency dependency, String classifier) {
        return Optional.empty();
    }
}
