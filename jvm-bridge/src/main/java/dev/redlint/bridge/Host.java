package dev.redlint.bridge;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the engine may ask of the build while it works. Each call crosses between the JVMs, so all values are
 * serializable, and no two methods share a name. Null says that the build does not know.
 *
 * <p>Only Maven is asked about libraries, since it fetches just those that matter. Gradle lists {@link BuildModule#jars}.
 */
public interface Host {

    /** Every module of the project, whether or not it is being built. */
    List<BuildModule> modules(String root);

    /** The file of the rule set {@code group:name:version}. */
    @Nullable
    String ruleSet(String coordinates);

    /** What a module declares or inherits. */
    default List<Library> dependencies(String module) {
        return Collections.emptyList();
    }

    /** The version of {@code group:name} that a module's effective POM states, which may be a range. */
    default @Nullable String statedVersion(String module, String id) {
        return null;
    }

    /** The version of {@code group:name} that a module gets. This takes the POMs of all its dependencies. */
    default @Nullable String resolvedVersion(String module, String id) {
        return null;
    }

    default @Nullable List<Library> dependenciesOf(String module, Library library) {
        return null;
    }

    default @Nullable String jar(String module, Library library, String classifier) {
        return null;
    }
}
