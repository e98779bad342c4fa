package dev.redlint.project.build;

import java.util.List;
import java.util.Map;

/**
 * All that a POM or a Gradle script says about versions, with what it inherits and with its variables filled in.
 *
 * @param forced versions by id that win over all others
 * @param managed versions by id for dependencies that state none, and for indirect ones
 * @param boms where more managed versions are, of which the first wins
 */
record Declarations(
        List<Dependency> dependencies,
        Map<String, String> forced,
        Map<String, String> managed,
        List<Dependency> boms,
        Conflicts conflicts) {
    static final Declarations UNREADABLE =
            new Declarations(List.of(), Map.of(), Map.of(), List.of(), Conflicts.UNKNOWN);

    /** Which version a library gets that is neither declared nor managed, or in Gradle that several ask for. */
    enum Conflicts {
        NEAREST_WINS,
        HIGHEST_WINS,
        /** A parent that is not at hand may manage any version. */
        UNKNOWN
    }
}
