package dev.redlint.program.model;

import dev.redlint.project.build.ArtifactVersion;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How some releases of a client write what a rule advises. Help texts show it, and fixes fill it in.
 *
 * @param replaces the methods whose calls a fix may turn into it
 * @param since the first release that has it; null where all have
 * @param before the first release in which it is no longer the way
 * @param code an expression with placeholders; any further lines are a method that it calls
 */
public record Idiom(
        Goal goal,
        List<String> replaces,
        @Nullable String since,
        @Nullable String before,
        Set<Trait> traits,
        String code) {

    public enum Goal {
        SET_WITH_TTL,
        SET_IF_ABSENT_WITH_TTL,
        /** The EXPIRE that follows a write which takes no TTL. */
        EXPIRE_AFTER,
        UNLINK,
        COMPARE_AND_DELETE,
        /** Starts to iterate over the keys that match a pattern. */
        SCAN,
        /** Gives what KEYS would, by SCAN. */
        LIST_KEYS,
        /** The code is the type of what the method opens, where try-with-resources takes it with no catch. */
        RESOURCE,
        SCANNING_CACHE_WRITER,
        STRING_SERIALIZER,
        /** JSON of one class, which loads no class that the data names. */
        JSON_SERIALIZER
    }

    public enum Trait {
        /** It answers "OK" or null, where the method that it replaces answered 1 or 0. */
        OK_FOR_ONE,
        /** It answers "OK" or null, where the method that it replaces answered true or false. */
        OK_FOR_TRUE,
        /** It takes only keys that are strings. */
        TEXT,
        /** It takes only keys that are arrays of bytes. */
        BYTES,
        /** It is the way on a cluster, where the goal's other idioms fail. */
        CLUSTER,
        /** It must be repeated for each master of a cluster. */
        EACH_MASTER,
        /** Its result must be closed. */
        OPENS,
        /** On some input it differs from the method that it replaces, so a fix only offers it. */
        DIFFERS
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    public boolean isIn(ArtifactVersion release) {
        return (since == null || release.isAtLeast(since)) && (before == null || !release.isAtLeast(before));
    }

    public boolean isInEvery(Artifact artifact) {
        return before == null && (since == null || artifact.first().isAtLeast(since));
    }
}
