package dev.redlint.project.build;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A library or module, as a build names it.
 *
 * @param group empty for a Gradle project, and for a jar that does not tell
 * @param version as written, so it may be empty, a property or a range
 * @param hasCode false for one that is only a POM
 * @param exclusions what it does not bring along, as in {@code redis.clients:*}
 * @param file its jar, where the build or the host names that
 */
public record Dependency(
        String group,
        String name,
        String version,
        Scope scope,
        boolean hasCode,
        List<String> exclusions,
        @Nullable Path file) {

    public enum Scope {
        /** Whoever depends on its user gets it too. */
        PASSED_ON,
        /** Optional or provided. */
        KEPT,
        TEST;

        /** Takes a scope's name in Maven. */
        public static Scope of(String name, boolean optional) {
            if (name.equals("test")) {
                return TEST;
            }
            return optional || name.equals("provided") || name.equals("system") ? KEPT : PASSED_ON;
        }
    }

    static Dependency pom(String group, String name, String version) {
        return new Dependency(group, name, version, Scope.PASSED_ON, false, List.of(), null);
    }

    /** As in {@code redis.clients:jedis}. */
    public String id() {
        return group + ":" + name;
    }

    public Dependency withVersion(String other) {
        return new Dependency(group, name, other, scope, hasCode, exclusions, file);
    }

    /** Whether its group is one of these, or below one. */
    public boolean isIn(Iterable<String> groups) {
        for (String other : groups) {
            if (group.startsWith(other) && (group.length() == other.length() || group.charAt(other.length()) == '.')) {
                return true;
            }
        }
        return false;
    }

    /** Those of its own dependencies that its user gets too. They take on its exclusions. */
    public List<Dependency> passOn(List<Dependency> own) {
        List<Dependency> passed = new ArrayList<>();
        for (Dependency each : own) {
            if (each.scope == Scope.PASSED_ON && !excludes(each)) {
                List<String> all = new ArrayList<>(exclusions);
                all.addAll(each.exclusions);
                passed.add(
                        new Dependency(each.group, each.name, each.version, each.scope, each.hasCode, all, each.file));
            }
        }
        return passed;
    }

    private boolean excludes(Dependency other) {
        return !exclusions.isEmpty()
                && (exclusions.contains(other.id())
                        || exclusions.contains(other.group + ":*")
                        || exclusions.contains("*:" + other.name)
                        || exclusions.contains("*:*"));
    }

    @Override
    public String toString() {
        if (group.isEmpty() && file != null) {
            return String.valueOf(file.getFileName());
        }
        return ArtifactVersion.isExact(version) ? id() + ":" + version : id();
    }
}
