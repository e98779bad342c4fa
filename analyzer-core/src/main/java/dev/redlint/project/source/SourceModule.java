package dev.redlint.project.source;

import dev.redlint.project.build.ClassPath;
import dev.redlint.project.build.GivenJars;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One module of the user's build.
 *
 * @param dependencies the names of the project's modules that this one can see; empty where the host cannot tell
 * @param classPath its libraries, which play no part in telling modules apart
 */
public record SourceModule(String name, Path directory, Set<String> dependencies, ClassPath classPath) {

    /** A module of which no build tells the libraries. */
    public SourceModule(String name, Path directory, Set<String> dependencies) {
        this(name, directory, dependencies, ClassPath.UNKNOWN);
    }

    /** This module with the class path that a host gives it. */
    public SourceModule with(GivenJars jars) {
        return new SourceModule(name, directory, dependencies, jars.before(classPath));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof SourceModule module
                        && name.equals(module.name)
                        && directory.equals(module.directory)
                        && dependencies.equals(module.dependencies));
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }
}
